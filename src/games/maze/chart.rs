//! The map of what has been seen. It is kept as a picture, so that showing it costs the same
//! for a maze of any size.

use super::cave::Ground;
use bytemuck::Zeroable;

/// The x at which the chart is shown.
pub(super) const LEFT: i32 = 16;
/// The y at which it is shown.
pub(super) const TOP: i32 = 22;
/// Its width and height in pixels.
const SIZE: u32 = 126;
/// The pixels that a row takes, and the distance to the pixel below and to the right.
const STRIDE: i32 = 128;
const DIAGONAL: i32 = STRIDE + 1;
/// Squares of this size have room for a lit edge and a shadow.
const BEVELLED: i32 = 8;
/// The shade of each [`Ground`].
const SHADES: [u8; 7] = [1, 0, 0, 0, 2, 2, 3];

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

    /// How many pixels into the chart the middle of a column or a row lies.
    #[inline(never)]
    pub fn middle(&self, square: i32) -> i32 {
        self.margin + square * self.scale + self.scale / 2
    }

    /// Inks one square: a wall as a block, a path as a dot.
    pub fn mark(&mut self, x: i32, y: i32, ground: Ground) {
        let scale = self.scale;
        let corner = (y * STRIDE + x) * scale + self.margin * DIAGONAL;
        let shade = SHADES[ground as usize];
        let mut inset = if shade > 1 { (scale - 1) / 3 } else { 0 };
        if ground == Ground::Wall && scale >= BEVELLED {
            self.blot(corner, scale - 1, 2);
            inset = 1;
        }
        self.blot(corner + inset * DIAGONAL, scale - 2 * inset, shade);
    }

    /// Fills a square, given its top left pixel's place in reading order.
    #[inline(never)]
    fn blot(&mut self, corner: i32, size: i32, shade: u8) {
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
