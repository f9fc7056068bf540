//! The furniture that every screen shares.

use super::{
    Canvas, MIDDLE, Paint, SCREEN, Sheet, Style,
    art::{self, shell::drum},
};
use crate::geometry::{cosine, sine};

/// A hold sign shows for the last so many frames of a hold, so that a tap never brings it up.
pub(crate) const HOLD_SIGN_FRAMES: i32 = 20;

/// A sprite that always stands in one place.
pub(crate) struct Prop {
    sheet: Sheet,
    frame: u8,
    x: u8,
    y: u8,
}

impl Prop {
    pub const fn new(sheet: Sheet, frame: usize, x: i32, y: i32) -> Self {
        assert!(frame <= u8::MAX as usize && 0 <= x && x < SCREEN && 0 <= y && y < SCREEN);
        Self { sheet, frame: frame as u8, x: x as u8, y: y as u8 }
    }
}

impl Canvas<'_> {
    /// A rectangle with its corner pixels left out.
    pub fn rounded(&mut self, x: i32, y: i32, width: i32, height: i32, paint: Paint) {
        self.fill(x, y + 1, width, height - 2, paint);
        self.fill(x + 1, y, width - 2, 1, paint);
        self.fill(x + 1, y + height - 1, width - 2, 1, paint);
    }

    /// A rounded box with a border one pixel wide.
    pub fn boxed(&mut self, x: i32, y: i32, width: i32, height: i32, border: Paint, inside: Paint) {
        self.rounded(x, y, width, height, border);
        self.fill(x + 1, y + 1, width - 2, height - 2, inside);
        #[cfg(debug_assertions)]
        {
            let (left, top) = (x + self.origin_x, y + self.origin_y);
            let (right, bottom) = (left + width, top + height);
            self.text_box = Some(super::canvas::Bounds { left, top, right, bottom });
        }
    }

    /// A black box for text, with a light border and a lip below it.
    pub fn panel(&mut self, x: i32, y: i32, width: i32, height: i32) {
        self.rounded(x, y + height - 2, width, 4, Paint::DARK);
        self.boxed(x, y, width, height, Paint::LIGHT, Paint::BLACK);
    }

    /// A black band across the screen with a rule above and below.
    pub fn band(&mut self, y: i32, height: i32) {
        self.boxed(-1, y, SCREEN + 2, height, Paint::DARK, Paint::BLACK);
    }

    /// The line at the top of the screen, with `values` in place of its numbers and times.
    pub(crate) fn header(&mut self, text: &[u8], values: &[u32]) {
        self.band(-1, 12);
        self.numbers(text, values, MIDDLE, 2, Style::CENTER);
    }

    /// Lights the header's rule from the left, for a `part` out of a `whole`.
    pub(crate) fn header_gauge(&mut self, part: i32, whole: i32) {
        self.fill(0, 9, part * SCREEN / whole, 2, Paint::WHITE);
    }

    /// A band with a large title: a result or an announcement. One line needs a `height` of 22,
    /// and whatever is over is room for details below it.
    pub(crate) fn banner(&mut self, title: &[u8], top: i32, height: i32) {
        self.numbered_banner(title, 0, top, height);
    }

    /// A banner with `value` in place of its title's number.
    pub(crate) fn numbered_banner(&mut self, title: &[u8], value: u32, top: i32, height: i32) {
        self.band(top, height);
        self.number(title, value, MIDDLE, top + 5, Style::BIG | Style::CENTER);
    }

    /// Says what a held button will do in `frames_left` frames, over a bar that fills until then.
    /// While that is far off it draws nothing.
    pub(crate) fn hold_sign(&mut self, label: &[u8], frames_left: i32) {
        if frames_left <= HOLD_SIGN_FRAMES {
            self.panel(MIDDLE - 22, 14, 44, 15);
            self.text(label, MIDDLE, 17, Style::CENTER);
            self.fill(MIDDLE - 19, 25, 2 * (HOLD_SIGN_FRAMES - frames_left), 2, Paint::WHITE);
        }
    }

    /// Draws scenery, from the back to the front.
    pub(crate) fn props(&mut self, props: &[Prop]) {
        for prop in props {
            self.sprite(prop.sheet, prop.frame.into(), prop.x.into(), prop.y.into(), Style::PLAIN);
        }
    }

    /// A pillar of `length` pixels hinged at `x`, `y`; angles are as for [`sine`].
    pub fn pillar(&mut self, x: i32, y: i32, angle: i32, length: i32) {
        let (across, down) = (cosine(angle), sine(angle));
        // The whole rim first, then the stone inside it, then the hinge.
        for layer in drum::RIM..drum::HINGE + 1 {
            for step in 0..if layer == drum::HINGE { 1 } else { length / 4 + 1 } {
                self.tile(
                    art::shell::DRUM,
                    layer,
                    x - 4 + across * step / 64,
                    y - 4 + down * step / 64,
                );
            }
        }
    }
}
