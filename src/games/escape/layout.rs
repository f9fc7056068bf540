//! Where things stand on the screen, for the view and for the pointer.

use super::levels::LEVELS;
use crate::{gfx::SCREEN, maze::Square, spell::Grid};

/// Levels in a row of the level screen.
pub const COLUMNS: i32 = 10;
/// The top of its first row.
pub const LIST_TOP: i32 = 15;
/// From one of its columns to the next.
pub const COLUMN_WIDTH: i32 = SCREEN / COLUMNS;
/// From one of its rows to the next.
pub const ROW_HEIGHT: i32 = 133 / LEVELS.len().div_ceil(COLUMNS as usize) as i32;
/// Pixels through a wall.
pub const WALL: i32 = 4;

/// A level's maze, in the middle of the screen. The largest just fits between header and footer.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub struct Board {
    /// Pixels from one pillar to the next.
    pub pitch: i32,
    /// Pixels from the screen's left edge, and from its top, to the outer wall.
    pub margin: i32,
}

impl Board {
    /// The board for so many chambers along each side.
    pub fn new(size: i32) -> Self {
        let pitch = 40 - 3 * size;
        Self { pitch, margin: (SCREEN - WALL - size * pitch) / 2 }
    }

    /// Its scale.
    #[inline(always)]
    pub fn grid(self) -> Grid {
        Grid { pitch: self.pitch, wall: WALL }
    }

    /// The middle of a square, from the board's corner.
    #[inline(always)]
    pub fn middle(self, square: Square) -> (i32, i32) {
        (self.grid().middle(square.x), self.grid().middle(square.y))
    }
}
