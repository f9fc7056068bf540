//! Sprites, drawn as strips eight pixels wide.

use super::{Canvas, Sheet, Style, atlas::Row, canvas::Bounds};

const BYTES_A_ROW: usize = 40;
/// A row is merged into a window of this many bytes, which holds it at any alignment.
const WINDOW: usize = 4;
const LAST_WINDOW: i32 = (BYTES_A_ROW - WINDOW) as i32;
/// The height of the strips that are quickest to draw.
const SQUARE: usize = 8;
const TALLEST_RESHAPED: usize = 32;

impl Canvas<'_> {
    /// Draws a frame of a sheet 8 pixels wide, as it is. For 8×8 this is the cheapest way.
    #[inline(never)]
    pub fn tile(&mut self, sheet: Sheet, frame: usize, x: i32, y: i32) {
        self.strip(self.atlas.strip(sheet, frame), x, y, Style::PLAIN.ink());
    }

    /// Draws a frame with its top left corner at `x`, `y`.
    pub fn sprite(&mut self, sheet: Sheet, frame: usize, x: i32, y: i32, style: Style) {
        let count = usize::from(sheet.layout().strips);
        for index in 0..count {
            let from = if style.has(Style::MIRROR) { count - 1 - index } else { index };
            let rows = self.atlas.strip(sheet, frame * count + from);
            let x = x + 8 * index as i32 * style.scale();
            if style.has(Style::MIRROR | Style::BIG) {
                self.reshaped_strip(rows, x, y, style);
            } else {
                self.tall_strip(rows, x, y, style.ink());
            }
        }
    }

    fn reshaped_strip(&mut self, rows: &[Row], x: i32, y: i32, style: Style) {
        let scale = style.scale() as usize;
        let mut buffer = [[0; 2]; TALLEST_RESHAPED / 2];
        for half in 0..scale {
            let mut any = 0;
            for (index, &row) in rows.iter().enumerate() {
                any |= row;
                if scale == 2 {
                    buffer[index] = [doubled(row >> (8 * half)); 2];
                } else {
                    buffer[index / 2][index % 2] = mirrored(row);
                }
            }
            let reshaped = &buffer.as_flattened()[..rows.len() * scale];
            self.tall_strip(reshaped, x + 8 * half as i32, y, style.ink());
            // Most glyphs have nothing in their right half.
            if any >> 24 == 0 {
                return;
            }
        }
    }

    fn tall_strip(&mut self, rows: &[Row], x: i32, mut y: i32, ink: u32) {
        let (squares, rest) = rows.as_chunks::<SQUARE>();
        for square in squares {
            self.strip(square, x, y, ink);
            y += SQUARE as i32;
        }
        if !rest.is_empty() {
            self.strip(rest, x, y, ink);
        }
    }

    /// Nearly every strip is a square and wholly visible, and takes the short way.
    #[inline(never)]
    pub(super) fn strip(&mut self, rows: &[Row], x: i32, y: i32, ink: u32) {
        let (x, y) = (x + self.origin_x, y + self.origin_y);
        let Bounds { left, top, right, bottom } = self.clip;
        let frame: &mut [u8] = bytemuck::must_cast_slice_mut(self.frame);
        let at = (y * BYTES_A_ROW as i32 + (x >> 2)) as usize;
        if let Ok(rows) = rows.try_into()
            && (x - left) | (y - top) | (right - 8 - x) | (bottom - 8 - y) >= 0
            && let Some(area) = frame.get_mut(at..at + (SQUARE - 1) * BYTES_A_ROW + WINDOW)
        {
            merge_square(area, rows, 2 * (x as u32 % 4), ink);
        } else {
            self.clipped_strip(rows, x, y, ink);
        }
    }

    #[inline(never)]
    fn clipped_strip(&mut self, rows: &[Row], x: i32, y: i32, ink: u32) {
        let (left, right) = (x.max(self.clip.left), (x + 8).min(self.clip.right));
        let (top, bottom) = (y.max(self.clip.top), (y + rows.len() as i32).min(self.clip.bottom));
        let Some(rows) = rows.get((top - y) as usize..(bottom - y) as usize) else { return };
        if left >= right {
            return;
        }
        let window = (left >> 2).min(LAST_WINDOW);
        let visible = u32::MAX >> (32 - 2 * (right - left)) << (2 * (left - 4 * window));
        // A rotation serves both directions: whatever wraps around lies outside `visible`.
        let turn = (2 * (x - 4 * window)) as u32;
        let frame: &mut [u8] = bytemuck::must_cast_slice_mut(self.frame);
        let mut at = top as usize * BYTES_A_ROW + window as usize;
        for &row in rows {
            let Some([a, b, c, d]) = frame.get_mut(at..at + WINDOW) else { return };
            let old = u32::from_le_bytes([*a, *b, *c, *d]);
            let changed = (old ^ (row & ink).rotate_left(turn)) & (row >> 16).rotate_left(turn);
            [*a, *b, *c, *d] = (old ^ changed & visible).to_le_bytes();
            at += BYTES_A_ROW;
        }
    }
}

/// Written out row by row: a loop would spend as much on itself as on the pixels.
#[inline(always)]
fn merge_square(area: &mut [u8], rows: &[Row; SQUARE], shift: u32, ink: u32) {
    merge(area, rows, 0, shift, ink);
    merge(area, rows, 1, shift, ink);
    merge(area, rows, 2, shift, ink);
    merge(area, rows, 3, shift, ink);
    merge(area, rows, 4, shift, ink);
    merge(area, rows, 5, shift, ink);
    merge(area, rows, 6, shift, ink);
    merge(area, rows, 7, shift, ink);
}

#[inline(always)]
fn merge(area: &mut [u8], rows: &[Row; SQUARE], index: usize, shift: u32, ink: u32) {
    let (at, row) = (index * BYTES_A_ROW, rows[index]);
    if let Some([a, b, c, d]) = area.get_mut(at..at + WINDOW) {
        let old = u32::from_le_bytes([*a, *b, *c, *d]);
        [*a, *b, *c, *d] = (old & !(row >> 16 << shift) | (row & ink) << shift).to_le_bytes();
    }
}

/// The row with its eight pixels in reverse order.
fn mirrored(row: Row) -> Row {
    let swap = |row: Row, mask: u32, bits: u32| (row & mask) << bits | row >> bits & mask;
    swap(swap(swap(row, 0x3333_3333, 2), 0x0f0f_0f0f, 4), 0x00ff_00ff, 8)
}

/// The row's first four pixels, each twice.
fn doubled(row: Row) -> Row {
    let row = row & 0x00ff_00ff;
    let row = (row | row << 4) & 0x0f0f_0f0f;
    ((row | row << 2) & 0x3333_3333) * 0b101
}
