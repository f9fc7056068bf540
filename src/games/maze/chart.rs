//! The map: where it lies on the screen, and which walls are on it.

use super::cave::{Cave, Spot};
use crate::maze::{LARGEST, Square};
use bytemuck::Zeroable;

/// The space for the chart, between the header and the record that a result was up against.
const LEFT: i32 = 16;
const TOP: i32 = 12;
const SIZE: u32 = 126;

#[derive(Clone, Zeroable)]
#[repr(C)]
pub(super) struct Chart {
    /// Pixels a square.
    pub scale: i32,
    /// Centres the maze.
    margin: i32,
    /// For each row, a bit for each column in which a wall was seen.
    walls: [u64; LARGEST as usize],
}

impl Chart {
    /// Chooses the largest scale for a maze that is no higher than it is wide.
    pub fn fit(&mut self, width: u32) {
        (self.scale, self.margin) = ((SIZE / width) as i32, (SIZE % width / 2) as i32);
    }

    /// The x on the screen of a square's middle.
    pub fn x_of(&self, spot: Spot) -> i32 {
        LEFT + self.middle(spot.x())
    }

    /// The y on the screen of a square's middle.
    pub fn y_of(&self, spot: Spot) -> i32 {
        TOP + self.middle(spot.y())
    }

    /// The x and y on the screen of the maze's corner.
    pub fn corner(&self) -> (i32, i32) {
        (LEFT + self.margin, TOP + self.margin)
    }

    pub fn has_wall(&self, square: Square) -> bool {
        self.walls[square.y as usize] >> square.x & 1 == 1
    }

    /// Copies the cave's walls and gaps within so many columns and rows of a spot.
    pub fn copy(&mut self, cave: &Cave, spot: Spot, columns: i32, rows: i32) {
        for y in spot.y() - rows..spot.y() + rows + 1 {
            for x in spot.x() - columns..spot.x() + columns + 1 {
                if (x as u32).max(y as u32) < cave.width as u32 {
                    let row = &mut self.walls[y as usize];
                    *row = *row & !(1 << x) | u64::from(cave.is_blocked(Square { x, y })) << x;
                }
            }
        }
    }

    /// How many pixels into the chart the middle of a column or a row lies.
    #[inline(never)]
    fn middle(&self, square: i32) -> i32 {
        self.margin + square * self.scale + self.scale / 2
    }
}
