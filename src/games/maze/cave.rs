//! The place to be walked: what lies on each square, and the way from each to the goal.

use super::chart::Chart;
use crate::{
    geometry::Side,
    maze::{Grain, LARGEST, Maze, Size, Square},
    random::Random,
};
use bytemuck::Zeroable;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    scout: Spot,
    heading: Side,
    random: Random,
    /// The pillars, of which the first level has none.
    pub maze: Maze,
    pub(super) chart: Chart,
    /// A square's [`Ground`] times four, plus the [`Side`] that leads to the goal.
    squares: [u8; (STRIDE * LARGEST) as usize],
}

impl Cave {
    /// Readies a zeroed cave: the first level if `rooms` is 0, and otherwise standing pillars.
    pub(super) fn found(&mut self, rooms: i32, grain: Grain, seed: u32) {
        self.random = Random::new(seed);
        if rooms == 0 {
            self.width = u8::BITS as i32;
            (self.start, self.goal) = (Spot::at(5, 1), Spot::at(6, 5));
        } else {
            self.maze.stand(Size::chambers(rooms), grain);
            self.width = 2 * rooms + 1;
            (self.start, self.goal) = (Spot::at(1, 1), Spot::at(2 * rooms - 1, 2 * rooms - 1));
        }
        self.scout = self.goal;
        self.set_ground(self.goal, Ground::Goal);
        self.chart.fit(self.width as u32);
    }

    /// Knocks the next pillar over, if any is left.
    pub(super) fn knock(&mut self) -> Option<Square> {
        self.maze.knock(&mut self.random)
    }

    /// Takes one turn of a tour from the goal with a hand on the wall, and says whether the tour
    /// is over. In a perfect maze it passes every open square, and leaves each for the last time
    /// towards the goal, so it needs no queue.
    pub(super) fn survey(&mut self) -> bool {
        let ahead = self.scout.towards(self.heading);
        if self.is_blocked(ahead.x(), ahead.y()) {
            self.heading = self.heading.turned(1);
        } else {
            if self.ground(ahead) == Ground::Wall {
                let lit = self.random.below(SQUARES_A_TORCH) == 0 && self.maze.width() > 0;
                self.set_ground(ahead, if lit { Ground::Torch } else { Ground::Floor });
            }
            let square = &mut self.squares[self.scout.0 as usize];
            *square = *square & !3 | self.heading as u8;
            (self.scout, self.heading) = (ahead, self.heading.turned(3));
        }
        self.scout == self.goal && self.heading == Side::Right
    }

    fn is_blocked(&self, x: i32, y: i32) -> bool {
        match self.maze.width() {
            0 => FIRST_MAP.get(y as usize).is_some_and(|row| row << x >= 0x80),
            _ => self.maze.is_wall(Square { x, y }),
        }
    }

    /// What lies on a square; outside the map, wall.
    #[inline(never)]
    pub fn ground(&self, spot: Spot) -> Ground {
        match self.squares.get(spot.0 as usize).map_or(0, |square| square / 4) {
            0 => Ground::Wall,
            1 => Ground::Floor,
            2 => Ground::Goal,
            3 => Ground::Torch,
            4 => Ground::PrintsAcross,
            5 => Ground::PrintsDown,
            _ => Ground::Shortest,
        }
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

    /// Copies the squares within `reach` of a spot onto the chart.
    pub(super) fn map_around(&mut self, spot: Spot, reach: i32) {
        for y in spot.y() - reach..spot.y() + reach + 1 {
            for x in spot.x() - reach..spot.x() + reach + 1 {
                if (x as u32).max(y as u32) < self.width as u32 {
                    let ground = match self.ground(Spot::at(x, y)) {
                        // Until the survey every square counts as wall, so ask the pillars.
                        Ground::Wall if !self.is_blocked(x, y) => Ground::Floor,
                        ground => ground,
                    };
                    self.chart.mark(x, y, ground);
                }
            }
        }
    }
}
