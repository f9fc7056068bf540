//! The place to be walked: what lies on each square, and the way from each to the goal.

use crate::{
    geometry::Side,
    maze::{Grain, LARGEST, Maze, Size, Square, Tour},
    random::Random,
};
use bytemuck::{CheckedBitPattern, Zeroable, checked};

const STRIDE: i32 = LARGEST + 1;
/// The first level: a row a byte, the leftmost square in the high bit, 1 for wall.
const FIRST_MAP: [u8; 7] = [
    0b1111_1111, //
    0b1010_1001,
    0b1010_1101,
    0b1000_0001,
    0b1101_1011,
    0b1000_1001,
    0b1111_1111,
];
const SQUARES_A_TORCH: u32 = 40;

/// A square, as its place in reading order. Sideways off the map lies the far border, so wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Zeroable)]
pub struct Spot(i32);

impl Spot {
    /// The square at a column and a row.
    #[inline(always)]
    pub const fn at(x: i32, y: i32) -> Self {
        Self(y * STRIDE + x)
    }

    #[inline(always)]
    pub(super) const fn of(square: Square) -> Self {
        Self::at(square.x, square.y)
    }

    /// Its column.
    #[inline(always)]
    pub fn x(self) -> i32 {
        self.0 & (STRIDE - 1)
    }

    /// Its row.
    #[inline(always)]
    pub fn y(self) -> i32 {
        self.0 >> STRIDE.ilog2()
    }

    /// The square this far right and down.
    #[inline(always)]
    pub fn moved(self, right: i32, down: i32) -> Self {
        Self(self.0 + Self::at(right, down).0)
    }

    /// The neighbour on one side.
    pub fn towards(self, side: Side) -> Self {
        self.moved(side.dx(), side.dy())
    }
}

/// What lies on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, CheckedBitPattern)]
#[repr(u8)]
pub enum Ground {
    /// It blocks the way.
    Wall,
    /// Nobody has been here.
    Floor,
    /// The stairs.
    Goal,
    /// Taken, it widens the view.
    Torch,
    /// Footprints that run left or right.
    PrintsAcross,
    /// Footprints that run up or down.
    PrintsDown,
    /// Part of the shortest path, shown once the round is over.
    Shortest,
}

/// A level, finished or being made.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Cave {
    /// The width in squares, which no level's height passes.
    pub width: i32,
    /// Where the walk begins.
    pub start: Spot,
    /// Where it ends.
    pub goal: Spot,
    /// Where the survey has got to.
    tour: Tour,
    is_first_map: bool,
    random: Random,
    /// The pillars, of which the first level has none.
    pub maze: Maze,
    /// A square's [`Ground`] times four, plus the [`Side`] that leads to the goal.
    squares: [u8; (STRIDE * LARGEST) as usize],
}

impl Cave {
    /// Makes a zeroed cave the first level.
    pub(super) fn lay_first_map(&mut self) {
        (self.is_first_map, self.width) = (true, u8::BITS as i32);
        (self.start, self.goal) = (Spot::at(5, 1), Spot::at(6, 5));
    }

    /// Fills a zeroed cave with standing pillars, around this many chambers a side.
    pub(super) fn stand_pillars(&mut self, chambers: i32, grain: Grain, seed: u32) {
        self.random = Random::new(seed);
        self.maze.stand(Size::chambers(chambers), grain);
        self.width = 2 * chambers + 1;
        (self.start, self.goal) = (Spot::at(1, 1), Spot::at(self.width - 2, self.width - 2));
    }

    /// Marks the goal, from which the survey sets out.
    pub(super) fn begin_survey(&mut self) {
        self.tour = Tour::starting_at(Square { x: self.goal.x(), y: self.goal.y() });
        self.set_ground(self.goal, Ground::Goal);
    }

    /// Knocks the next pillar over, if any is left.
    pub(super) fn knock(&mut self) -> Option<Square> {
        self.maze.knock(&mut self.random)
    }

    /// Takes one turn of a [`Tour`] from the goal, which lays each open square's ground and finds
    /// its way to the goal. Says whether the tour is over.
    pub(super) fn survey(&mut self) -> bool {
        let here = Spot::of(self.tour.at);
        if self.ground(here) == Ground::Wall {
            let lit = self.random.below(SQUARES_A_TORCH) == 0 && !self.is_first_map;
            self.set_ground(here, if lit { Ground::Torch } else { Ground::Floor });
        }
        let square = &mut self.squares[here.0 as usize];
        *square = *square & !3 | self.tour.heading as u8;
        self.tour.advance(self.is_blocked(self.tour.ahead()), 1);
        Spot::of(self.tour.at) == self.goal && self.tour.heading == Side::Right
    }

    /// Whether a wall stands on a square. Unlike [`Cave::ground`], it does not wait for the survey.
    pub(super) fn is_blocked(&self, square: Square) -> bool {
        if self.is_first_map {
            FIRST_MAP.get(square.y as usize).is_some_and(|row| row << square.x >= 0x80)
        } else {
            self.maze.is_wall(square)
        }
    }

    /// What lies on a square; outside the map, wall.
    #[inline(never)]
    pub fn ground(&self, spot: Spot) -> Ground {
        let square = self.squares.get(spot.0 as usize);
        square.and_then(|square| checked::try_cast(square / 4).ok()).unwrap_or(Ground::Wall)
    }

    pub(super) fn set_ground(&mut self, spot: Spot, ground: Ground) {
        let square = &mut self.squares[spot.0 as usize];
        *square = *square % 4 + ground as u8 * 4;
    }

    /// The side of an open square that leads to the goal.
    pub fn way(&self, spot: Spot) -> Side {
        Side::Right.turned(self.squares[spot.0 as usize].into())
    }

    /// The next square on the way to the goal.
    pub fn onward(&self, spot: Spot) -> Spot {
        spot.towards(self.way(spot))
    }

    /// The steps from the start to the goal.
    pub(super) fn shortest_path(&self) -> u32 {
        let (mut spot, mut steps) = (self.start, 0);
        while spot != self.goal {
            (spot, steps) = (self.onward(spot), steps + 1);
        }
        steps
    }
}
