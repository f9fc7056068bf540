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
    /// What is solid in a piece's box, laid out as [`Piece::shape`]. Walls and floor count.
    pub fn around(&self, piece: &Piece) -> u32 {
        let mut solid = 0;
        for up in 0..4 {
            let free = match self.0.get((piece.y + up) as usize) {
                Some(row) => u32::from(row.filled) ^ FULL,
                None => 0,
            };
            solid |= (!(free << WALL) >> (piece.x + WALL) & 15) << (4 * up);
        }
        solid
    }

    /// Whether a piece overlaps nothing.
    pub fn fits(&self, piece: &Piece) -> bool {
        self.around(piece) & piece.shape() == 0
    }

    /// Moves a piece if it fits there.
    pub fn nudge(&self, piece: &mut Piece, dx: i32, dy: i32) -> bool {
        let fits = self.fits(&Piece { x: piece.x + dx, y: piece.y + dy, ..*piece });
        if fits {
            (piece.x, piece.y) = (piece.x + dx, piece.y + dy);
        }
        fits
    }

    /// Lets a piece fall until it lands, and returns how many rows that was.
    pub fn sink(&self, piece: &mut Piece) -> i32 {
        let mut rows = 0;
        while self.nudge(piece, 0, -1) {
            rows += 1;
        }
        rows
    }

    /// Adds a piece to the stack and takes full rows out. Returns a bit for each of those.
    pub fn place(&mut self, piece: &Piece) -> u32 {
        for (x, y) in piece.cells() {
            let row = &mut self.0[y as usize];
            row.filled |= 1 << x;
            row.stuff[x as usize] = piece.kind as u8;
        }
        let (mut cleared, mut kept) = (0, 0);
        for y in 0..ALL_ROWS {
            let row = self.0[y];
            self.0[y].filled = 0;
            if u32::from(row.filled) == FULL {
                cleared |= 1 << y;
            } else {
                self.0[kept] = row;
                kept += 1;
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
