//! Where the wells stand on the screen.

use crate::gfx::{Sheet, art};

/// The y of every well's floor.
pub const FLOOR: i32 = 147;

/// Cells of one size, counted from a point on the screen.
#[derive(Clone, Copy)]
pub struct Layout {
    /// A frame for each kind of piece, then stone, the ghost and a flash.
    pub cells: Sheet,
    /// A cell's side in pixels.
    pub size: u8,
    /// The x of column 0.
    pub left: u8,
}

/// A well alone, then the left and the right of two.
pub static ALL: [Layout; 3] = [
    Layout { cells: art::blocks::LARGE, size: 7, left: 45 },
    Layout { cells: art::blocks::MEDIUM, size: 6, left: 12 },
    Layout { cells: art::blocks::MEDIUM, size: 6, left: 88 },
];

impl Layout {
    /// The x of a column's left side.
    #[inline(always)]
    pub fn x(&self, column: i32) -> i32 {
        i32::from(self.left) + column * i32::from(self.size)
    }

    /// The y of a row's underside.
    #[inline(always)]
    pub fn y(&self, row: i32) -> i32 {
        FLOOR - row * i32::from(self.size)
    }
}
