//! Sprites, drawn as strips eight pixels wide.

use super::{Canvas, Sheet, Style, atlas::Row};

const BYTES_A_ROW: usize = 40;
/// The last byte of a screen row at which a four-byte window fits.
const LAST_WINDOW: i32 = 36;
const TALLEST_RESHAPED: usize = 32;

impl Canvas<'_> {
    /// Draws a frame of a sheet 8 pixels wide, as it is. This is the cheapest way to draw.
    #[inline(never)]
    pub fn tile(&mut self, sheet: Sheet, frame: usize, x: i32, y: i32) {
        self.strip(self.atlas.strip(sheet, frame), x, y, Style::PLAIN.ink());
    }

    /// Draws a frame with its top left corner at `x`, `y`.
    pub fn sprite(&mut self, sheet: Sheet, frame: usize, x: i32, y: i32, style: Style) {
        let strips = usize::from(sheet.layout().strips);
        if style.has(Style::SHADOW) {
            self.strips(sheet, frame * strips, strips, x + 1, y + 1, style | Style::BLACK);
        }
        self.strips(sheet, frame * strips, strips, x, y, style);
    }

    fn strips(&mut self, sheet: Sheet, first: usize, count: usize, x: i32, y: i32, style: Style) {
        for index in 0..count {
            let from = if style.has(Style::MIRROR) { count - 1 - index } else { index };
            let rows = self.atlas.strip(sheet, first + from);
            let x = x + 8 * index as i32 * style.scale();
            if style.has(Style::MIRROR | Style::BIG | Style::SOLID) {
                self.reshaped_strip(rows, x, y, style);
            } else {
                self.strip(rows, x, y, style.ink());
            }
        }
    }

    fn reshaped_strip(&mut self, rows: &[Row], x: i32, y: i32, style: Style) {
        let scale = style.scale() as usize;
        let mut buffer = [0; TALLEST_RESHAPED];
        let reshaped = &mut buffer[..rows.len() * scale];
        for half in 0..scale {
            for (index, target) in reshaped.iter_mut().enumerate() {
                let mut row = rows[index / scale];
                if style.has(Style::MIRROR) {
                    row = mirrored(row);
                }
                if style.has(Style::SOLID) {
                    row |= row >> 16;
                }
                *target = if scale == 2 { doubled(row >> (8 * half)) } else { row };
            }
            self.strip(reshaped, x + 8 * half as i32, y, style.ink());
        }
    }

    /// Merges each row into a 16-pixel window of the framebuffer.
    #[inline(never)]
    pub(super) fn strip(&mut self, rows: &[Row], x: i32, y: i32, ink: u32) {
        let (x, y) = (x + self.origin_x, y + self.origin_y);
        let (left, right) = (x.max(self.clip.left), (x + 8).min(self.clip.right));
        let (top, bottom) = (y.max(self.clip.top), (y + rows.len() as i32).min(self.clip.bottom));
        if left >= right || top >= bottom {
            return;
        }
        let window = (left / 4).min(LAST_WINDOW);
        let visible = u32::MAX >> (32 - 2 * (right - left)) << (2 * (left - 4 * window));
        // A rotation serves both directions: whatever wraps around lies outside `visible`.
        let turn = (2 * (x - 4 * window)) as u32;
        let frame: &mut [u8] = bytemuck::must_cast_slice_mut(self.frame);
        let mut at = top as usize * BYTES_A_ROW + window as usize;
        for &row in &rows[(top - y) as usize..(bottom - y) as usize] {
            let Some([a, b, c, d]) = frame.get_mut(at..at + 4) else { return };
            let old = u32::from_le_bytes([*a, *b, *c, *d]);
            let changed = (old ^ (row & ink).rotate_left(turn)) & (row >> 16).rotate_left(turn);
            [*a, *b, *c, *d] = (old ^ changed & visible).to_le_bytes();
            at += BYTES_A_ROW;
        }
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
