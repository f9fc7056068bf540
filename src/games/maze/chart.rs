//! The map of what has been seen. It is kept as a picture, so that showing it costs the same
//! for a maze of any size.

use super::cave::{Cave, Ground, Spot};
use crate::lookup::lookup;
use bytemuck::Zeroable;

/// The x at which the chart is shown.
const LEFT: i32 = 16;
/// The y at which it is shown: between the counters and the record that a result was up against.
pub(super) const TOP: i32 = 12;
/// Its width and height in pixels.
const SIZE: u32 = 126;
/// The pixels that a row takes, and the distance to the pixel below and to the right.
const STRIDE: i32 = 128;
const DIAGONAL: i32 = STRIDE + 1;
/// Squares of this size have space for a lit edge and a shadow.
const BEVELLED: i32 = 8;

#[derive(Clone, Zeroable)]
#[repr(C)]
pub(super) struct Chart {
    /// Pixels a square.
    pub scale: i32,
    /// Centres the maze.
    margin: i32,
    /// Four pixels a byte, as in the framebuffer.
    pub rows: [[u8; STRIDE as usize / 4]; SIZE as usize],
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

    /// Copies the cave's squares within so many columns and rows of a spot.
    pub fn copy(&mut self, cave: &Cave, spot: Spot, columns: i32, rows: i32) {
        for y in spot.y() - rows..spot.y() + rows + 1 {
            for x in spot.x() - columns..spot.x() + columns + 1 {
                if (x as u32).max(y as u32) < cave.width as u32 {
                    let ground = match cave.ground(Spot::at(x, y)) {
                        // Until the survey every square counts as wall, so ask the pillars.
                        Ground::Wall if !cave.is_blocked(x, y) => Ground::Floor,
                        ground => ground,
                    };
                    self.mark(x, y, ground);
                }
            }
        }
    }

    /// How many pixels into the chart the middle of a column or a row lies.
    #[inline(never)]
    fn middle(&self, square: i32) -> i32 {
        self.margin + square * self.scale + self.scale / 2
    }

    /// Inks one square: a wall as a block, a path as a dot.
    fn mark(&mut self, x: i32, y: i32, ground: Ground) {
        let scale = self.scale;
        let corner = (y * STRIDE + x) * scale + self.margin * DIAGONAL;
        let shade = lookup!(ground, {
            Ground::Wall => 1,
            Ground::Floor => 0,
            Ground::Goal => 0,
            Ground::Torch => 0,
            Ground::PrintsAcross => 2,
            Ground::PrintsDown => 2,
            Ground::Shortest => 3,
        });
        let mut inset = if shade > 1 { (scale - 1) / 3 } else { 0 };
        if ground == Ground::Wall && scale >= BEVELLED {
            self.fill(corner, scale - 1, 2);
            inset = 1;
        }
        self.fill(corner + inset * DIAGONAL, scale - 2 * inset, shade);
    }

    /// Fills a square, given its top left pixel's place in reading order.
    #[inline(never)]
    fn fill(&mut self, corner: i32, size: i32, shade: u8) {
        for down in 0..size as u32 {
            for right in 0..size as u32 {
                let pixel = corner as u32 + down * STRIDE as u32 + right;
                let byte = &mut self.rows.as_flattened_mut()[pixel as usize / 4];
                let shift = 2 * (pixel % 4);
                *byte = *byte & !(3 << shift) | shade << shift;
            }
        }
    }
}
