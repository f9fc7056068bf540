//! Tells a key's bounces from its presses.
//!
//! No hand lets a button up for one frame only, or is back on it in three. A replay may do both,
//! but its presses last a single frame, which no hand's do.

use super::BOUNCE_FRAMES;
use bytemuck::Zeroable;
use core::mem::replace;

/// A byte for each of the frames in which a button settles.
const EACH_FRAME: u32 = u32::from_le_bytes([1; BOUNCE_FRAMES as usize]);

/// What one pad's buttons have lately done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub(super) struct Bounces {
    /// The buttons of the last four frames, the latest lowest.
    history: u32,
    /// Those that a hand has just let go of, for this frame and the next three.
    settling: u32,
    /// Those that are back after one frame. The next frame shows why.
    doubted: u8,
    /// Doubted ones that stayed down: they bounced as they went down, and are no new press.
    pub resumed: u8,
    /// Doubted ones that did not: a replay's second press, which counts a frame late.
    pub late: u8,
}

impl Bounces {
    /// Takes this frame's buttons, and returns those that count as down.
    pub fn filter(&mut self, buttons: u8) -> u8 {
        let [last, second, third, fourth] = self.history.to_le_bytes();
        self.history = self.history << 8 | u32::from(buttons);
        let let_go = last & !buttons & second & (third | fourth);
        self.settling = self.settling >> 8 | (u32::from(let_go) * EACH_FRAME);
        let steady = buttons & !(self.settling as u8);
        // Only a replay is quick enough to press another button meanwhile.
        let is_back = if (buttons | last) & !second == 0 { steady & !last & second } else { 0 };
        let doubted = replace(&mut self.doubted, is_back);
        (self.resumed, self.late) = (doubted & buttons, doubted & !buttons & !fourth);
        steady & !self.doubted | self.late
    }
}
