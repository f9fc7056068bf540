//! The one menu: rows in a panel, worked by the pad or the pointer.

use crate::{
    audio::Effect,
    events::Events,
    gfx::{Canvas, MIDDLE, Paint, Style},
    input::{Gesture, Input, Mouse, button},
    text,
};
use bytemuck::Zeroable;

/// How far the arrow to the left of a value stands from a menu's right edge.
const BACK_ARROW: i32 = 60;

/// Yes from X, or no from Z.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    None,
    Yes,
    No,
}

impl Answer {
    pub fn of(input: &Input) -> Self {
        if input.pad.pressed(button::X) {
            Self::Yes
        } else if input.pad.pressed(button::Z) {
            Self::No
        } else {
            Self::None
        }
    }
}

/// How many rows a menu has, and where they stand. They are centred across the screen.
pub struct Rows {
    pub count: usize,
    pub top: i32,
    pub half_width: i32,
    pub row_height: i32,
}

/// The chosen row. All zeroes is the first.
#[derive(Clone, Copy, Zeroable)]
pub struct Cursor {
    pub row: usize,
    /// How far the highlight lags behind, in pixels.
    glide: i32,
}

impl Cursor {
    /// Lets the highlight catch up; call it on every frame.
    pub fn settle(&mut self) {
        self.glide /= 2;
    }

    /// Follows the arrows and the pointer, and returns the answer to the row that it is then on.
    /// A click on a row is a yes.
    pub fn update(&mut self, rows: &Rows, input: &Input, events: &mut Events) -> Answer {
        let (mouse, mut answer) = (&input.mouse, Answer::of(input));
        let step = input.pad.repeated_side().map_or(0, |side| side.dy());
        let mut row = wrapped(self.row, step, rows.count);
        let pointed = ((mouse.y - rows.top) as u32 / rows.row_height as u32) as usize;
        let is_over = pointed < rows.count && (mouse.x - MIDDLE).abs() < rows.half_width;
        if is_over && mouse.gesture != Gesture::None {
            row = pointed;
            if mouse.gesture == Gesture::Click {
                answer = Answer::Yes;
            }
        }
        if row != self.row {
            self.glide = (self.row as i32 - row as i32) * rows.row_height;
            self.row = row;
            events.play(Effect::Cursor);
        }
        answer
    }
}

impl Rows {
    /// Draws the panel and the highlight, which the rows then go on.
    pub fn draw(&self, cursor: &Cursor, clock: i32, canvas: &mut Canvas) {
        let (left, width) = (MIDDLE - self.half_width, 2 * self.half_width);
        canvas.panel(left - 2, self.top - 2, width + 4, self.count as i32 * self.row_height + 4);
        let y = self.text_top(cursor.row) + cursor.glide;
        canvas.rounded(left, y - 2, width, self.row_height, Paint::DARK);
        canvas.text(text!("{right}"), left + 2 + (clock >> 4 & 1), y, Style::PLAIN);
    }

    /// The y of a row's text.
    pub fn text_top(&self, row: usize) -> i32 {
        self.top + row as i32 * self.row_height + 2
    }

    /// Draws the arrows on either side of a row's value.
    pub fn draw_arrows(&self, row: usize, canvas: &mut Canvas) {
        let (right, y) = (MIDDLE + self.half_width, self.text_top(row));
        canvas.text(text!("{left}"), right - BACK_ARROW, y, Style::PLAIN);
        canvas.text(text!("{right}"), right - 6, y, Style::PLAIN);
    }

    /// Whether this frame's click is on the left one of them.
    pub fn is_back_arrow_clicked(&self, mouse: &Mouse) -> bool {
        let arrow = MIDDLE + self.half_width - BACK_ARROW;
        mouse.gesture == Gesture::Click && (arrow - 8..arrow + 14).contains(&mouse.x)
    }

    /// Draws a row's label, and its value in a column on the right. Either may show `number`.
    pub fn draw_row(
        &self,
        row: usize,
        label: &[u8],
        value: &[u8],
        number: u32,
        style: Style,
        canvas: &mut Canvas,
    ) {
        let y = self.text_top(row);
        canvas.number(label, number, MIDDLE - self.half_width + 10, y, style);
        canvas.number(value, number, MIDDLE + self.half_width - 31, y, style | Style::CENTER);
    }
}

/// `index` moved by one `step` either way, around a ring of `count`.
pub fn wrapped(index: usize, step: i32, count: usize) -> usize {
    (index + count).wrapping_add_signed(step as isize) % count
}
