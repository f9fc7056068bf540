//! The one path between two chambers.
//!
//! A hand kept on the wall of a perfect maze passes every chamber, and needs no memory.

use super::{Maze, Square};
use crate::geometry::Side;

/// The most chambers along a side of a maze that a [`PerChamber`] can describe.
pub const MOST_CHAMBERS: usize = 9;

/// Something for each chamber of a small maze.
pub type PerChamber<T> = [T; MOST_CHAMBERS * MOST_CHAMBERS];

impl Square {
    /// A chamber's place in a [`PerChamber`].
    #[inline(never)]
    pub fn place(self) -> usize {
        self.y as usize / 2 * MOST_CHAMBERS + self.x as usize / 2
    }
}

impl Maze {
    /// The side by which the path from one chamber to another leaves the first, unless they are
    /// the same. Both must be in the maze.
    pub fn step_towards(&self, from: Square, to: Square) -> Option<Side> {
        let (mut at, mut heading, mut last_exit) = (from, Side::Right, None);
        while at != to {
            heading = self.follow_wall(at, heading);
            if at == from {
                last_exit = Some(heading);
            }
            at = at.towards(heading, 2);
        }
        last_exit
    }

    /// How many steps each chamber of a small maze is from one of them.
    pub fn distances(&self, from: Square) -> PerChamber<u8> {
        let mut distances = [u8::MAX; _];
        let (mut at, mut heading, mut distance) = (from, Side::Right, 0);
        // The tour takes each passage once each way.
        for _ in 0..2 * self.chamber_count() {
            distance = distances[at.place()].min(distance);
            distances[at.place()] = distance;
            heading = self.follow_wall(at, heading);
            (at, distance) = (at.towards(heading, 2), distance + 1);
        }
        distances
    }

    /// The way out of a chamber that keeps the left hand on the wall.
    fn follow_wall(&self, chamber: Square, heading: Side) -> Side {
        let mut side = heading.turned(3);
        while self.is_wall(chamber.towards(side, 1)) {
            side = side.turned(1);
        }
        side
    }
}
