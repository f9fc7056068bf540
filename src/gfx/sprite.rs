//! Sprites, drawn as strips eight pixels wide.

use super::{
    Canvas, SCREEN, Sheet, Style,
    canvas::{BYTES_A_ROW, Bounds},
    row::{PIXEL, Row, WIDTH},
};
use core::slice;

/// A row is merged into a window of this many bytes, which holds it at any alignment.
const WINDOW: usize = 4;
const LAST_WINDOW: usize = BYTES_A_ROW - WINDOW;

/// One line of the screen.
type Line = [u8; BYTES_A_ROW];

/// How the rows of one strip go into their lines.
struct Window {
    first_byte: usize,
    /// A rotation serves both directions: whatever wraps around lies outside `visible`.
    turn: u32,
    visible: u32,
    ink: u32,
}

impl Canvas<'_> {
    /// Draws a frame as it is.
    pub fn tile(&mut self, sheet: Sheet, frame: usize, x: i32, y: i32) {
        self.sprite(sheet, frame, x, y, Style::PLAIN);
    }

    /// Draws a frame with its top left corner at `x`, `y`.
    pub fn sprite(&mut self, sheet: Sheet, frame: usize, x: i32, y: i32, style: Style) {
        let (layout, zoom) = (sheet.layout(), i32::from(style.has(Style::BIG)));
        let (strips, height) = (i32::from(layout.strips), i32::from(layout.height));
        let Bounds { mut left, top, right, bottom } =
            self.visible(x, y, (strips * WIDTH) << zoom, height << zoom);
        let (x, lines_cut) = (x + self.origin_x, (top - y - self.origin_y) as usize);
        let screen: &mut [Line] = bytemuck::must_cast_mut::<_, [_; SCREEN as usize]>(self.frame);
        let Some(lines @ [_, ..]) = screen.get_mut(top as usize..bottom as usize) else { return };
        while left < right {
            let column = (left - x) >> 3;
            let start = x + column * WIDTH;
            let end = right.min(start + WIDTH);
            let window = Window::new(start, left, end, style);
            let strip = column >> zoom;
            let strip = if style.has(Style::MIRROR) { strips - 1 - strip } else { strip };
            let rows = self.atlas.strip(sheet, frame * strips as usize + strip as usize);
            if style.has(Style::MIRROR | Style::BIG) {
                for (index, line) in lines.iter_mut().enumerate() {
                    let row = reshaped(rows[(lines_cut + index) >> zoom], column, style);
                    window.merge(&[row], slice::from_mut(line));
                }
            } else {
                window.merge(&rows[lines_cut..], lines);
            }
            left = end;
        }
    }
}

impl Window {
    /// For a strip that begins at `start`, and shows from `left` up to `right`.
    fn new(start: i32, left: i32, right: i32, style: Style) -> Self {
        let first_byte = (left as usize / 4).min(LAST_WINDOW);
        let first_pixel = 4 * first_byte as i32;
        Self {
            first_byte,
            turn: (2 * (start - first_pixel)) as u32,
            visible: u32::MAX >> (32 - 2 * (right - left)) << (2 * (left - first_pixel)),
            ink: style.ink(),
        }
    }

    /// Most of a frame's time goes here. In a function of its own, the loop stays in registers.
    #[inline(never)]
    fn merge(&self, rows: &[Row], lines: &mut [Line]) {
        let Self { first_byte, turn, visible, ink } = *self;
        for (line, row) in lines.iter_mut().zip(rows) {
            let Some([a, b, c, d]) = line.get_mut(first_byte..first_byte + WINDOW) else { return };
            let (old, row) = (u32::from_le_bytes([*a, *b, *c, *d]), row.rotate_left(turn));
            let opaque = row.rotate_left(16);
            [*a, *b, *c, *d] = (old ^ (old ^ row & ink) & opaque & visible).to_le_bytes();
        }
    }
}

/// What `row` gives to a `column` of eight pixels in a sprite that is mirrored or enlarged.
fn reshaped(mut row: Row, column: i32, style: Style) -> Row {
    if style.has(Style::MIRROR) {
        row = (0..WIDTH).fold(0, |mirrored, x| mirrored << 2 | row >> (2 * x) & PIXEL);
    }
    if style.has(Style::BIG) {
        // Spreads four of the pixels out, and repeats each in the gap after it.
        row = row >> ((column & 1) * 8) & 0x00ff_00ff;
        row = (row | row << 4) & 0x0f0f_0f0f;
        row = ((row | row << 2) & 0x3333_3333) * 0b101;
    }
    row
}
