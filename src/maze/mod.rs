//! A maze is a field of fallen pillars.
//!
//! On a grid of odd size with a wall around it, a pillar stands at every inner (even, even)
//! square and has fallen onto one neighbour. The maze is perfect, with one path between any two
//! open squares, exactly when following fallen pillars from any pillar ends at the border.
//! The (odd, odd) squares are always open; they are the maze's chambers.

mod path;
mod topple;

pub(crate) use path::Tour;
pub use path::{MOST_CHAMBERS, PerChamber};
pub use topple::Topple;

use crate::{geometry::Side, random::Random};
use bytemuck::{Pod, Zeroable, must_cast};

/// The smallest width or height.
pub const SMALLEST: i32 = 5;
/// The largest width or height.
pub const LARGEST: i32 = 63;
/// The pillar that every maze knocks first.
pub(crate) const FIRST_PILLAR: Square = Square { x: 2, y: 2 };
/// A row of pillars or of chambers takes this many places in an array.
const STRIDE: usize = LARGEST as usize / 2 + 1;

/// How the pillars are knocked over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Grain {
    /// Stick-knockdown: only the first row may fall up, and none onto a fallen pillar.
    Knockdown,
    /// Any way at all, with cycles knocked again: every perfect maze is equally likely.
    Uniform,
}

/// Why a size is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeError {
    /// A side is even, so walls and chambers cannot alternate.
    Even,
    /// A side is under [`SMALLEST`], which leaves no space for a pillar.
    TooSmall,
    /// A side is over [`LARGEST`].
    TooLarge,
}

/// A width and height that a maze can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Size {
    width: i32,
    height: i32,
}

impl Size {
    /// Checks a size in squares.
    pub fn new(width: i32, height: i32) -> Result<Self, SizeError> {
        match (width.min(height), width.max(height)) {
            (..SMALLEST, _) => Err(SizeError::TooSmall),
            (_, longest) if longest > LARGEST => Err(SizeError::TooLarge),
            _ if width & height & 1 == 0 => Err(SizeError::Even),
            _ => Ok(Self { width, height }),
        }
    }

    /// A square with this many chambers along each side, from 2 to 31.
    pub const fn chambers(chambers: i32) -> Self {
        debug_assert!(SMALLEST / 2 <= chambers && chambers <= LARGEST / 2);
        Self { width: 2 * chambers + 1, height: 2 * chambers + 1 }
    }
}

/// A square of the grid.
#[derive(Clone, Copy, Debug, Eq, Hash, Pod, Zeroable)]
#[allow(clippy::derived_hash_with_manual_eq, reason = "both go by every bit")]
#[repr(C)]
pub struct Square {
    /// Its column.
    pub x: i32,
    /// Its row.
    pub y: i32,
}

/// One wide comparison is half the code of two narrow ones.
impl PartialEq for Square {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        must_cast::<_, u64>(*self) == must_cast::<_, u64>(*other)
    }
}

impl Square {
    /// The square `steps` away to one side.
    #[inline(always)]
    pub fn towards(self, side: Side, steps: i32) -> Self {
        Self { x: self.x + side.dx() * steps, y: self.y + side.dy() * steps }
    }

    /// Whether a pillar stands here, unless it is on the border or beyond.
    #[inline(always)]
    fn is_corner(self) -> bool {
        (self.x | self.y) & 1 == 0
    }

    /// The place of a pillar among pillars, or of a chamber among chambers.
    #[inline(never)]
    fn index(self) -> usize {
        let index = self.y as usize / 2 * STRIDE + self.x as usize / 2;
        // Checked here, it need not be wherever it is used.
        assert!(index < STRIDE * STRIDE);
        index
    }
}

#[derive(Clone, Copy)]
enum Footing {
    Standing,
    /// Fallen, but perhaps into a cycle.
    Loose,
    /// Following it ends at the border.
    Anchored,
}

/// A [`Side`] in the low two bits, and above them a [`Footing`].
#[derive(Clone, Copy, Zeroable)]
struct Pillar(u8);

impl Pillar {
    fn new(side: Side, footing: Footing) -> Self {
        Self(side as u8 | (footing as u8) << 2)
    }

    fn side(self) -> Side {
        Side::Right.turned(self.0.into())
    }

    fn is(self, footing: Footing) -> bool {
        self.0 >> 2 == footing as u8
    }
}

/// A maze, finished or being made.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Maze {
    size: Size,
    grain: Grain,
    /// The first pillar in reading order that is not anchored.
    first_loose: Square,
    /// The pillar to knock next.
    hand: Square,
    pillars: [Pillar; STRIDE * STRIDE],
}

impl Maze {
    /// Stands every pillar up, ready for [`Maze::knock`].
    #[inline(never)]
    pub fn stand(&mut self, size: Size, grain: Grain) {
        *self = Self::zeroed();
        (self.size, self.grain) = (size, grain);
        (self.first_loose, self.hand) = (FIRST_PILLAR, FIRST_PILLAR);
    }

    /// Makes a whole maze at once.
    pub fn generate(&mut self, size: Size, grain: Grain, random: &mut Random) {
        self.stand(size, grain);
        while self.knock(random).is_some() {}
    }

    /// Knocks one pillar over and returns it, or nothing once the maze is finished.
    ///
    /// In the uniform grain this is Wilson's algorithm: the hand follows each fallen pillar to the
    /// next, and knocks again any that it comes back to, until it reaches anchored ground.
    pub fn knock(&mut self, random: &mut Random) -> Option<Square> {
        let pillar = self.hand;
        if !self.is_inner(pillar) {
            return None;
        }
        let side = loop {
            let side = Side::Right.turned(random.below(4));
            if self.grain == Grain::Uniform || self.may_knock_down(pillar, side) {
                break side;
            }
        };
        self.lay_and_follow(side, Footing::Loose);
        if self.grain == Grain::Knockdown || self.pillar(self.hand).is(Footing::Anchored) {
            self.anchor();
        }
        Some(pillar)
    }

    /// The rule of [`Grain::Knockdown`].
    #[inline(never)]
    fn may_knock_down(&self, pillar: Square, side: Side) -> bool {
        !self.is_shut(pillar, side) && (side != Side::Up || pillar.y <= FIRST_PILLAR.y)
    }

    /// Lays the pillar under the hand, and follows it to the next.
    fn lay_and_follow(&mut self, side: Side, footing: Footing) {
        self.pillars[self.hand.index()] = Pillar::new(side, footing);
        self.hand = self.hand.towards(side, 2);
    }

    /// Anchors the chain from the first loose pillar, and moves on to the next such pillar.
    fn anchor(&mut self) {
        self.hand = self.first_loose;
        while let pillar = self.pillar(self.hand)
            && pillar.is(Footing::Loose)
        {
            self.lay_and_follow(pillar.side(), Footing::Anchored);
        }
        while self.is_inner(self.first_loose) && self.pillar(self.first_loose).is(Footing::Anchored)
        {
            let at = &mut self.first_loose;
            at.x += 2;
            if at.x == self.size.width - 1 {
                *at = Square { x: FIRST_PILLAR.x, y: at.y + 2 };
            }
        }
        self.hand = self.first_loose;
    }

    /// The width in squares.
    pub fn width(&self) -> i32 {
        self.size.width
    }

    /// The height in squares.
    pub fn height(&self) -> i32 {
        self.size.height
    }

    /// How many chambers there are.
    pub fn chamber_count(&self) -> i32 {
        self.size.width / 2 * (self.size.height / 2)
    }

    /// A chamber by its number in reading order.
    pub fn chamber(&self, number: i32) -> Square {
        let (number, across) = (number as u32, self.size.width as u32 / 2);
        Square { x: (number % across) as i32 * 2 + 1, y: (number / across) as i32 * 2 + 1 }
    }

    /// Whether a square lies inside the border.
    #[inline(never)]
    pub(crate) fn is_inner(&self, Square { x, y }: Square) -> bool {
        x > 0 && y > 0 && x < self.size.width - 1 && y < self.size.height - 1
    }

    /// The border counts as anchored pillars.
    fn pillar(&self, at: Square) -> Pillar {
        if self.is_inner(at) {
            self.pillars[at.index()]
        } else {
            Pillar::new(Side::Right, Footing::Anchored)
        }
    }

    /// The side that a pillar lies on, if there is one here and it has fallen.
    pub fn fallen(&self, pillar: Square) -> Option<Side> {
        let found =
            (pillar.is_corner() && self.is_inner(pillar)).then(|| self.pillars[pillar.index()])?;
        (!found.is(Footing::Standing)).then_some(found.side())
    }

    /// The side that the pillar lying on a square fell to, if one does.
    fn fell_onto(&self, square: Square) -> Option<Side> {
        let along = if square.x & 1 == 1 { Side::Right } else { Side::Down };
        let lies = |side: Side| self.fallen(square.towards(side, -1)) == Some(side);
        if lies(along) { Some(along) } else { lies(along.opposite()).then_some(along.opposite()) }
    }

    /// Whether a square is blocked. Everything outside the grid is.
    pub fn is_wall(&self, square: Square) -> bool {
        !self.is_inner(square) || square.is_corner() || self.fell_onto(square).is_some()
    }

    /// Whether the square on one side of another is blocked.
    #[inline(never)]
    pub(crate) fn is_shut(&self, square: Square, side: Side) -> bool {
        self.is_wall(square.towards(side, 1))
    }
}
