//! Drops the presses on one pad that were meant for the last screen.

use super::button;
use bytemuck::Zeroable;

/// The buttons that are ignored, and what they must do to count again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub(super) struct Strays {
    /// The buttons that are down, swallowed or not.
    down: u8,
    /// Buttons that count as up until they have all been let go.
    pub swallowed: u8,
    /// Frames for which they must then stay up, unless another button shows that the player has
    /// moved on.
    rest: u8,
    rested: u8,
}

impl Strays {
    /// Takes this frame's buttons, and returns those that are meant for this screen.
    pub fn filter(&mut self, down: u8) -> u8 {
        let meant = down & !self.swallowed;
        if meant & !self.down != 0 {
            self.rest = 0;
        }
        self.down = down;
        self.rested = if down == meant { self.rested.saturating_add(1) } else { 0 };
        if down == meant && self.rested >= self.rest {
            self.forgive();
        }
        meant
    }

    /// Ignores X and Z until they are let go.
    pub fn swallow(&mut self) {
        self.swallowed |= self.down & !button::ARROWS;
    }

    /// Has what is swallowed rest for at least some frames.
    pub fn insist(&mut self, rest: u8) {
        (self.rest, self.rested) = (self.rest.max(rest), 0);
    }

    /// Ignores the whole pad until it has rested for some frames.
    pub fn mute(&mut self, rest: u8) {
        self.swallowed = u8::MAX;
        self.insist(rest);
    }

    /// Hears every button again.
    pub fn forgive(&mut self) {
        (self.swallowed, self.rest) = (0, 0);
    }

    pub fn is_muted(&self) -> bool {
        self.swallowed == u8::MAX
    }

    /// The buttons that are down, and do not count.
    pub fn ignored(&self) -> u8 {
        self.swallowed & self.down
    }
}
