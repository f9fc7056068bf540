//! The line at the foot of the screen, whose offers say what to press and can be clicked.

use super::{Canvas, SCREEN, Style, text::advance};
use crate::{button, text};

/// Where the footer starts.
pub const FOOTER_TOP: i32 = 149;

/// Each button, and its icon in a text.
const ICONS: [(u8, u8); 6] = [
    (button::X, text!("{X}")[0]),
    (button::Z, text!("{Z}")[0]),
    (button::LEFT, text!("{left}")[0]),
    (button::RIGHT, text!("{right}")[0]),
    (button::UP, text!("{up}")[0]),
    (button::DOWN, text!("{down}")[0]),
];

impl Canvas<'_> {
    /// Draws the footer. Part its offers by two spaces or more.
    pub fn footer(&mut self, text: &[u8]) {
        self.band(FOOTER_TOP, 12);
        self.text(text, SCREEN / 2, FOOTER_TOP + 3, Style::LIGHT | Style::CENTER);
    }
}

/// The buttons of the footer's offer nearest to `x`: its X and Z, and the nearest of its arrows.
pub fn offer_at(footer: &[u8], x: i32) -> u8 {
    let mut margins = SCREEN;
    for &byte in footer {
        margins -= advance(byte);
    }
    let (mut left, mut buttons, mut spaces) = (margins / 2, 0, 0);
    for &byte in footer {
        if spaces >= 2 && byte != b' ' {
            // The next offer begins with its half of the gap.
            if x < left - spaces * const { advance(b' ') } / 2 {
                break;
            }
            buttons = 0;
        }
        for &(button, icon) in &ICONS {
            let arrow = buttons & button::ARROWS;
            if byte == icon && (arrow == 0 || left <= x) {
                buttons = buttons & !arrow | button;
            }
        }
        spaces = if byte == b' ' { spaces + 1 } else { 0 };
        left += advance(byte);
    }
    buttons
}
