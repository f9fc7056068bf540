//! Auto-repeat of the left and right arrows.

use crate::input::{Pad, button};
use bytemuck::Zeroable;

/// The two arrows' clocks. Each runs on while the other is tapped, so a held one keeps its charge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Repeat {
    /// Frames from the press to the first repeat.
    pub delay: u32,
    /// Frames from one repeat to the next.
    pub every: u32,
    left: u32,
    right: u32,
}

impl Repeat {
    /// This frame's step: -1, 0 or 1. Of two arrows that are down, the later one counts.
    pub fn step(&mut self, pad: &Pad) -> i32 {
        self.left = if pad.held(button::LEFT) { self.left + 1 } else { 0 };
        self.right = if pad.held(button::RIGHT) { self.right + 1 } else { 0 };
        // An arrow that is up wraps round to the greatest age.
        let (left, right) = (self.left.wrapping_sub(1), self.right.wrapping_sub(1));
        let age = left.min(right);
        let due = age == 0 || age >= self.delay && (age - self.delay).is_multiple_of(self.every);
        if due { i32::from(right < left) - i32::from(left < right) } else { 0 }
    }
}
