//! Auto-repeat of the left and right arrows.

use crate::input::{Pad, button};
use bytemuck::Zeroable;
use core::mem::take;

/// The two arrows' clocks. Each runs on while the other is tapped, so a held one keeps its charge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Repeat {
    /// Frames from the press to the first repeat.
    pub delay: u32,
    /// Frames from one repeat to the next.
    pub every: u32,
    /// Whether a repeat goes as far as it can, on every frame.
    pub(super) instant: bool,
    /// Whether the last step was such a repeat.
    pub(super) sliding: bool,
    /// Whether a step fell due while the piece could not move.
    owed: bool,
    /// Frames for which each arrow has been down.
    left: u32,
    right: u32,
}

impl Repeat {
    /// Runs the clocks before the start, so that a held arrow acts on the first frame.
    pub(super) fn charge(&mut self, pad: &Pad) {
        self.owed = self.step(pad) != 0;
    }

    /// This frame's step: -1, 0 or 1. Of two arrows that are down, the later one counts.
    pub fn step(&mut self, pad: &Pad) -> i32 {
        self.left = if pad.held(button::LEFT) { self.left + 1 } else { 0 };
        self.right = if pad.held(button::RIGHT) { self.right + 1 } else { 0 };
        let owed = take(&mut self.owed);
        let (way, frames) = match (self.left, self.right) {
            (left, right) if left == right => return 0,
            (left, 0) => (-1, left),
            (left, right) if left == 0 || right < left => (1, right),
            (left, _) => (-1, left),
        };
        let age = frames - 1;
        let repeats = age >= self.delay;
        self.sliding = repeats && self.instant;
        // An arrow that bounced as it went down is held anew, but not pressed anew.
        let is_new = age == 0 && pad.pressed(button::LEFT | button::RIGHT);
        let on_the_beat =
            if repeats { (age - self.delay).is_multiple_of(self.every) } else { is_new };
        if on_the_beat | owed | self.sliding { way } else { 0 }
    }
}
