//! The map of what has been seen. It is kept as a picture, so that showing it costs the same
//! for a maze of any size.

use super::cave::{Ground, Spot};
use crate::gfx::SCREEN;
use bytemuck::Zeroable;

/// Where the chart starts on the screen.
pub(super) const TOP: i32 = 22;
const WIDTH: i32 = 128;
const HEIGHT: i32 = 126;
/// Squares of this size have room for a lit edge and a shadow.
const BEVELLED: i32 = 8;

#[derive(Clone, Zeroable)]
#[repr(C)]
pub(super) struct Chart {
    /// Pixels a square.
    pub scale: i32,
    /// The margins that centre the maze.
    left: i32,
    top: i32,
    /// Four pixels a byte, as in the framebuffer.
    pub rows: [[u8; WIDTH as usize / 4]; HEIGHT as usize],
}

impl Chart {
    /// Chooses the largest scale for a maze that is no higher than it is wide.
    pub fn fit(&mut self, width: i32, height: i32) {
        self.scale = (HEIGHT as u32 / width as u32) as i32;
        self.left = (WIDTH - width * self.scale) / 2;
        self.top = (HEIGHT - height * self.scale) / 2;
    }

    /// The x of a square's middle, when the chart is shown.
    pub fn screen_x(&self, spot: Spot) -> i32 {
        (SCREEN - WIDTH) / 2 + self.left + spot.x() * self.scale + self.scale / 2
    }

    /// The y of the same.
    pub fn screen_y(&self, spot: Spot) -> i32 {
        TOP + self.top + spot.y() * self.scale + self.scale / 2
    }

    /// Inks one square: a wall as a block, a path as a dot.
    pub fn mark(&mut self, x: i32, y: i32, ground: Ground) {
        let scale = self.scale;
        let (x, y) = (self.left + x * scale, self.top + y * scale);
        let (inset, shade) = match ground {
            Ground::Wall if scale >= BEVELLED => {
                self.blot(x, y, scale - 1, 2);
                return self.blot(x + 1, y + 1, scale - 2, 1);
            }
            Ground::Wall => (0, 1),
            Ground::Floor | Ground::Goal | Ground::Torch => (0, 0),
            Ground::PrintsAcross | Ground::PrintsDown => ((scale - 1) / 3, 2),
            Ground::Shortest => ((scale - 1) / 3, 3),
        };
        self.blot(x + inset, y + inset, scale - 2 * inset, shade);
    }

    fn blot(&mut self, left: i32, top: i32, size: i32, shade: u8) {
        for y in top..top + size {
            for x in left..left + size {
                let (byte, shift) = (&mut self.rows[y as usize][x as usize / 4], 2 * (x & 3));
                *byte = *byte & !(3 << shift) | shade << shift;
            }
        }
    }
}
