//! The cells that have come to rest.

use super::piece::Piece;
use bytemuck::Zeroable;

/// Columns in the well.
pub const COLUMNS: i32 = 10;
/// Rows in the well.
pub const ROWS: i32 = 20;
/// Rows in the well and hidden above it.
pub const ALL_ROWS: usize = 32;
/// A row with no gap.
pub const FULL: u32 = (1 << COLUMNS) - 1;
/// What garbage is made of; other cells have the number of their piece's kind.
pub const STONE: u8 = 7;
/// How far into a wall a kick may look.
const WALL: i32 = 8;

/// One row of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Row {
    /// A bit for each cell that is taken, the leftmost lowest.
    pub filled: u16,
    /// What each taken cell is made of.
    pub stuff: [u8; COLUMNS as usize],
}

/// The stack, from the floor up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Board(pub [Row; ALL_ROWS]);

impl Board {
    /// What is solid in the 4×4 box at a column and row, laid out as [`Piece::shape`]. Walls and floor count.
    pub fn around(&self, x: i32, y: i32) -> u32 {
        let mut solid = 0;
        for up in 0..4 {
            let free = match self.0.get((y + up) as usize) {
                Some(row) => u32::from(row.filled) ^ FULL,
                None => 0,
            };
            solid |= (!(free << WALL) >> (x + WALL) & 15) << (4 * up);
        }
        solid
    }

    /// Whether a piece overlaps nothing.
    pub fn fits(&self, piece: &Piece) -> bool {
        self.has_room(piece, 0, 0)
    }

    /// Whether a piece would fit if it moved.
    pub fn has_room(&self, piece: &Piece, dx: i32, dy: i32) -> bool {
        self.around(piece.x + dx, piece.y + dy) & piece.shape() == 0
    }

    /// Moves a piece if it fits there.
    pub fn nudge(&self, piece: &mut Piece, dx: i32, dy: i32) -> bool {
        let fits = self.has_room(piece, dx, dy);
        if fits {
            (piece.x, piece.y) = (piece.x + dx, piece.y + dy);
        }
        fits
    }

    /// Lets a piece fall until it lands.
    pub fn sink(&self, piece: &mut Piece) {
        while self.nudge(piece, 0, -1) {}
    }

    /// Adds a piece to the stack and takes full rows out. Returns a bit for each of those.
    pub fn place(&mut self, piece: &Piece) -> u32 {
        for (x, y) in piece.cells() {
            let row = &mut self.0[y as usize];
            row.filled |= 1 << x;
            row.stuff[x as usize] = piece.kind as u8;
        }
        let mut cleared = 0;
        for y in (0..ALL_ROWS).rev() {
            if u32::from(self.0[y].filled) == FULL {
                cleared |= 1 << y;
                for to in y..ALL_ROWS - 1 {
                    self.0[to] = self.0[to + 1];
                }
                self.0[ALL_ROWS - 1].filled = 0;
            }
        }
        cleared
    }

    /// Pushes a row of garbage in from below, with a gap in one column.
    pub fn raise(&mut self, gap: u32) {
        self.0.copy_within(..ALL_ROWS - 1, 1);
        self.0[0] = Row { filled: (FULL ^ 1 << gap) as u16, stuff: [STONE; _] };
    }
}
