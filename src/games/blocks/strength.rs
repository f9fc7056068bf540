//! The cart's strengths as a rival.

use crate::lookup::lookup;
use bytemuck::Zeroable;

/// How well the cart plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Strength {
    /// Slow, and takes lines as they come.
    Easy,
    /// Saves up for four lines.
    Fair,
    /// Does the same, fast.
    Hard,
}

impl Strength {
    pub(super) fn frames_a_press(self) -> u8 {
        lookup!(self, { Self::Easy => 24, Self::Fair => 14, Self::Hard => 6 })
    }
}
