//! The one path between two chambers.
//!
//! A hand kept on the wall of a perfect maze passes every chamber, and needs no memory.

use super::{Maze, Square};
use crate::geometry::Side;
use bytemuck::Zeroable;

/// The most chambers along a side of a maze that a [`PerChamber`] can describe.
pub const MOST_CHAMBERS: usize = 9;

/// Something for each chamber of a small maze.
pub type PerChamber<T> = [T; MOST_CHAMBERS * MOST_CHAMBERS];

impl Square {
    /// A chamber's place in a [`PerChamber`]. Panics if that would lie past its end.
    #[inline(never)]
    pub fn place(self) -> usize {
        let place = self.y as usize / 2 * MOST_CHAMBERS + self.x as usize / 2;
        // Checked here, it need not be wherever it is used.
        assert!(place < MOST_CHAMBERS * MOST_CHAMBERS, "no chamber of a small maze");
        place
    }
}

/// A walk with the left hand on the wall. In a perfect maze it faces each side of each place once
/// and is then back as it began. The last side that it faces in a place leads to where it began,
/// or, if it stops early, to where it stops.
#[derive(Clone, Copy, Zeroable)]
pub(crate) struct Tour {
    pub at: Square,
    pub heading: Side,
}

impl Tour {
    #[inline(always)]
    pub fn starting_at(at: Square) -> Self {
        Self { at, heading: Side::Right }
    }

    /// The square that it faces.
    #[inline(always)]
    pub fn ahead(&self) -> Square {
        self.at.towards(self.heading, 1)
    }

    /// Turns right if the square ahead is `blocked`, or else goes `stride` squares and turns left.
    pub fn advance(&mut self, blocked: bool, stride: i32) {
        let (steps, quarters) = if blocked { (0, 1) } else { (stride, 3) };
        (self.at, self.heading) =
            (self.at.towards(self.heading, steps), self.heading.turned(quarters));
    }
}

impl Maze {
    /// The side by which the path from one chamber to another leaves the first, unless they are
    /// the same. Both must be in the maze.
    pub fn step_towards(&self, from: Square, to: Square) -> Option<Side> {
        let (mut tour, mut last_faced) = (Tour::starting_at(from), None);
        while tour.at != to {
            if tour.at == from {
                last_faced = Some(tour.heading);
            }
            self.lead(&mut tour);
        }
        last_faced
    }

    /// How many steps each chamber of a small maze is from one of them.
    pub fn distances(&self, from: Square) -> PerChamber<u8> {
        let mut distances = [u8::MAX; _];
        let (mut tour, mut steps) = (Tour::starting_at(from), 0);
        for _ in 0..Side::ALL.len() as i32 * self.chamber_count() {
            let distance = &mut distances[tour.at.place()];
            *distance = steps.min(*distance);
            steps = *distance + 1;
            self.lead(&mut tour);
        }
        distances
    }

    /// Takes one turn of a tour from chamber to chamber.
    fn lead(&self, tour: &mut Tour) {
        tour.advance(self.is_shut(tour.at, tour.heading), 2);
    }
}
