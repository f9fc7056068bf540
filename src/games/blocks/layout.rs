//! Where the wells stand on the screen.

use crate::gfx::{Sheet, art};

/// The y of every well's floor.
pub const FLOOR: i32 = 147;

/// The place among a round's wells of the left or only one.
pub const OWN: usize = 0;
/// The same for the right one.
pub const RIVAL: usize = 1;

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

impl Layout {
    /// A well alone.
    pub const ALONE: Self = Self { cells: art::blocks::LARGE, size: 7, left: 45 };
    /// The left and the right of two.
    pub const VERSUS: [Self; 2] = [
        Self { cells: art::blocks::MEDIUM, size: 6, left: 12 },
        Self { cells: art::blocks::MEDIUM, size: 6, left: 88 },
    ];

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
