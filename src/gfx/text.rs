//! Text in the cart's own font, with numbers and times filled in.
//!
//! Texts are bytes in the order of the font. Write them with [`text!`](crate::text).

use super::{
    Canvas, Style, art,
    markup::{NUMBER, TIME},
};

/// The distance between lines of text.
pub const LINE_HEIGHT: i32 = 9;
const LONGEST_LINE: usize = 64;

/// The `index`th piece of `text` between `separator`s, or nothing if there are too few.
pub fn field(mut text: &[u8], separator: u8, mut index: usize) -> &[u8] {
    while index > 0
        && let [byte, rest @ ..] = text
    {
        index -= usize::from(*byte == separator);
        text = rest;
    }
    let mut length = 0;
    while length < text.len() && text[length] != separator {
        length += 1;
    }
    &text[..length]
}

/// One line with its numbers spelled out.
struct Line {
    bytes: [u8; LONGEST_LINE],
    length: usize,
    width: i32,
}

impl Line {
    fn push(&mut self, byte: u8) {
        self.width += advance(byte);
        self.bytes[self.length] = byte;
        self.length += 1;
    }

    fn push_number(&mut self, number: u32) {
        if number >= 10 {
            self.push_number(number / 10);
        }
        self.push(b'0' + (number % 10) as u8);
    }

    /// As `m:ss.t`.
    fn push_time(&mut self, frames: u32) {
        self.push_number(frames / 3600);
        self.push(b':');
        self.push_number(frames / 600 % 6);
        self.push_number(frames / 60 % 10);
        self.push(b'.');
        self.push_number(frames / 6 % 10);
    }
}

/// A byte's frame in the font.
#[inline(always)]
const fn glyph(byte: u8) -> usize {
    byte as usize - b' ' as usize
}

/// The pixels from the start of a byte's glyph to that of the next.
#[inline(never)]
pub(super) const fn advance(byte: u8) -> i32 {
    art::ADVANCES[glyph(byte)] as i32
}

impl Canvas<'_> {
    /// Draws one or more lines of text.
    pub fn text(&mut self, text: &[u8], x: i32, y: i32, style: Style) {
        self.number(text, 0, x, y, style);
    }

    /// Draws text with `value` in place of its `{number}` or `{time}`.
    pub fn number(&mut self, text: &[u8], value: u32, x: i32, y: i32, style: Style) {
        self.numbers(text, &[value], x, y, style);
    }

    /// Draws text with `values`, in order, in place of each `{number}` and `{time}`.
    pub fn numbers(&mut self, text: &[u8], values: &[u32], x: i32, mut y: i32, style: Style) {
        let mut line = Line { bytes: [0; LONGEST_LINE], length: 0, width: 0 };
        let mut values = values.iter();
        // The end of the text ends a line too.
        for at in 0..text.len() + 1 {
            match text.get(at).copied().unwrap_or(b'\n') {
                blank @ (NUMBER | TIME) => {
                    let value = values.next().copied().unwrap_or(0);
                    if blank == TIME { line.push_time(value) } else { line.push_number(value) }
                }
                b'\n' => {
                    self.line(&line, x, y, style);
                    (line.length, line.width) = (0, 0);
                    y += LINE_HEIGHT * style.scale();
                }
                byte => line.push(byte),
            }
        }
    }

    fn line(&mut self, line: &Line, mut x: i32, y: i32, style: Style) {
        let width = (line.width - 1) * style.scale();
        if style.has(Style::CENTER) {
            x -= width / 2;
        } else if style.has(Style::RIGHT) {
            x -= width;
        }
        #[cfg(debug_assertions)]
        self.assert_text_fits(line, x + self.origin_x, y + self.origin_y, width);
        for &byte in &line.bytes[..line.length] {
            if byte != b' ' {
                self.sprite(art::shell::FONT, glyph(byte), x, y, style);
            }
            x += advance(byte) * style.scale();
        }
    }

    /// Text stays on the screen, and inside the panel that its middle lies on. A clip narrower
    /// than the screen, or a moved origin, says that it may scroll out of sight.
    #[cfg(debug_assertions)]
    fn assert_text_fits(&self, line: &Line, x: i32, y: i32, width: i32) {
        use super::SCREEN;
        let (middle_x, middle_y) = (x + width / 2, y + 3);
        let panel = self.text_box.filter(|panel| {
            (panel.left..panel.right).contains(&middle_x)
                && (panel.top..panel.bottom).contains(&middle_y)
        });
        let scrolls = self.origin_x != 0 || self.clip.right - self.clip.left < SCREEN;
        let (left, right) = match panel {
            Some(panel) => (panel.left + 1, panel.right - 1),
            None if scrolls => return,
            None => (0, SCREEN),
        };
        let text = line.bytes[..line.length].escape_ascii();
        assert!(left <= x && x + width <= right, "\"{text}\" leaves its box at {x}, {y}");
    }
}
