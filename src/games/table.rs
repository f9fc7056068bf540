//! Reads a table that is packed as one text, with a line for each row and tabs between its cells.

use crate::gfx::field;

/// A cell of a packed table, or nothing if there is none.
#[inline(never)]
pub(super) fn cell(table: &[u8], row: usize, column: usize) -> &[u8] {
    field(field(table, b'\n', row), b'\t', column)
}
