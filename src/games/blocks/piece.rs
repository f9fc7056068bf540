//! The seven pieces, and how the Super Rotation System turns them.

use bytemuck::Zeroable;

/// A piece, named for the letter that it looks like.
#[expect(missing_docs, reason = "the letter says it all")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Kind {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

impl Kind {
    /// Every kind, in order.
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    /// Its shape at each turn.
    const fn shapes(self) -> [u16; 4] {
        match self {
            Self::I => turns(b"..../####/..../....", 4),
            Self::O => [turns(b".##./.##./..../....", 4)[0]; 4],
            Self::T => turns(b".#./###/...", 3),
            Self::S => turns(b".##/##./...", 3),
            Self::Z => turns(b"##./.##/...", 3),
            Self::J => turns(b"#../###/...", 3),
            Self::L => turns(b"..#/###/...", 3),
        }
    }
}

/// How many places a rotation tries.
pub const KICKS: usize = 5;

/// Each kind at each turn: a table, because every test of a fit asks.
static SHAPES: [[u16; 4]; Kind::ALL.len()] = {
    let mut shapes = [[0; 4]; _];
    let mut at = 0;
    while at < shapes.len() {
        shapes[Kind::ALL[at] as usize] = Kind::ALL[at].shapes();
        at += 1;
    }
    shapes
};

/// Clockwise from each turn, for the other pieces and then for the I. The way back is the
/// same steps negated.
static CLOCKWISE_KICKS: [[[(i8, i8); KICKS]; 4]; 2] = [
    [
        [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
        [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
        [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
        [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
    ],
    [
        [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
        [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
        [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
        [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
    ],
];

/// A piece in a well. Columns count from the left and rows from the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Piece {
    /// Which piece it is.
    pub kind: Kind,
    /// Quarter turns clockwise from the way it spawned, 0 to 3.
    pub turn: i32,
    /// The left column of its 4×4 box.
    pub x: i32,
    /// The bottom row of its 4×4 box.
    pub y: i32,
}

impl Piece {
    /// Lying flat in the middle, just above the well.
    pub fn spawn(kind: Kind) -> Self {
        Self { kind, turn: 0, x: 3, y: 18 }
    }

    /// Its cells within its box: bit `4 * row + column`.
    #[inline(never)]
    pub fn shape(&self) -> u32 {
        SHAPES[self.kind as usize][self.turn as usize % 4].into()
    }

    /// The row of its lowest cell.
    pub fn bottom(&self) -> i32 {
        self.y + self.shape().trailing_zeros() as i32 / 4
    }

    /// The column and row of each of its cells.
    #[inline(always)]
    pub fn cells(&self) -> impl Iterator<Item = (i32, i32)> {
        Cells { piece: self, bits: Bits(self.shape()) }
    }

    /// Where a quarter turn, 1 clockwise or -1 against, tries to put it at the `kick`th attempt.
    pub fn turned(&self, way: i32, kick: usize) -> Self {
        let turn = (self.turn + way) & 3;
        let from = if way > 0 { self.turn & 3 } else { turn };
        let (dx, dy) = CLOCKWISE_KICKS[usize::from(self.kind == Kind::I)][from as usize][kick];
        let (x, y) = (self.x + way * i32::from(dx), self.y + way * i32::from(dy));
        Self { kind: self.kind, turn, x, y }
    }
}

struct Cells<'a> {
    piece: &'a Piece,
    bits: Bits,
}

impl Iterator for Cells<'_> {
    type Item = (i32, i32);

    #[inline(always)]
    fn next(&mut self) -> Option<(i32, i32)> {
        let bit = self.bits.next()?;
        Some((self.piece.x + bit % 4, self.piece.y + bit / 4))
    }
}

/// The places of the set bits of a mask, lowest first.
pub(super) struct Bits(pub u32);

impl Iterator for Bits {
    type Item = i32;

    #[inline(always)]
    fn next(&mut self) -> Option<i32> {
        let mask = self.0;
        self.0 &= mask.wrapping_sub(1);
        if mask == 0 { None } else { Some(mask.trailing_zeros() as i32) }
    }
}

/// The four turns of a square picture, `size` cells a side, in the top left of a 4×4 box.
const fn turns(picture: &[u8], size: usize) -> [u16; 4] {
    let mut shapes = [0; 4];
    let mut at = 0;
    while at < picture.len() {
        let (mut across, mut down, mut turn) = (at % (size + 1), at / (size + 1), 0);
        while picture[at] == b'#' && turn < 4 {
            shapes[turn] |= 1 << (4 * (3 - down) + across);
            (across, down, turn) = (size - 1 - down, across, turn + 1);
        }
        at += 1;
    }
    shapes
}
