//! Sprites, drawn as strips eight pixels wide.

use super::{
    Canvas, Sheet, Style,
    canvas::{BYTES_A_ROW, Bounds},
    row::{PIXEL, Row, WIDTH},
};

/// A row is merged into a window of this many bytes, which holds it at any alignment.
const WINDOW: usize = 4;
const LAST_WINDOW: i32 = (BYTES_A_ROW - WINDOW) as i32;

impl Canvas<'_> {
    /// Draws a frame as it is.
    pub fn tile(&mut self, sheet: Sheet, frame: usize, x: i32, y: i32) {
        self.sprite(sheet, frame, x, y, Style::PLAIN);
    }

    /// Draws a frame with its top left corner at `x`, `y`.
    pub fn sprite(&mut self, sheet: Sheet, frame: usize, x: i32, y: i32, style: Style) {
        let (strips, zoom) = (usize::from(sheet.layout().strips), zoom(style));
        for column in 0..strips << zoom {
            let strip = column >> zoom;
            let strip = if style.has(Style::MIRROR) { strips - 1 - strip } else { strip };
            let rows = self.atlas.strip(sheet, frame * strips + strip);
            let offset = column as i32 * WIDTH;
            if !style.has(Style::MIRROR | Style::BIG) {
                self.strip(rows, x + offset, y, style);
                continue;
            }
            for (line, &row) in rows.iter().enumerate() {
                if row != 0 {
                    let (row, y) = (reshaped(row, offset, style), y + (line << zoom) as i32);
                    self.strip(&[row, row][..1 << zoom], x + offset, y, style);
                }
            }
        }
    }

    fn strip(&mut self, rows: &[Row], x: i32, y: i32, style: Style) {
        let Bounds { left, top, right, bottom } = self.visible(x, y, WIDTH, rows.len() as i32);
        let (x, y) = (x + self.origin_x, y + self.origin_y);
        let Some(rows) = rows.get((top - y) as usize..(bottom - y) as usize) else { return };
        if left >= right {
            return;
        }
        let window = (left >> 2).min(LAST_WINDOW);
        let visible = u32::MAX >> (32 - 2 * (right - left)) << (2 * (left - 4 * window));
        // A rotation serves both directions: whatever wraps around lies outside `visible`.
        let (turn, ink) = ((2 * (x - 4 * window)) as u32, style.ink());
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

/// How many times a sprite's size is doubled.
fn zoom(style: Style) -> u32 {
    style.has(Style::BIG).into()
}

/// What `row` gives to the eight pixels at `offset` in a sprite that is enlarged or mirrored.
fn reshaped(row: Row, offset: i32, style: Style) -> Row {
    let flip = if style.has(Style::MIRROR) { WIDTH - 1 } else { 0 };
    let mut reshaped = 0;
    for x in 0..WIDTH {
        let source = ((offset + x) >> zoom(style) ^ flip) & (WIDTH - 1);
        reshaped |= (row >> (2 * source) & PIXEL) << (2 * x);
    }
    reshaped
}
