//! What the cart may cost, and a tally of what it did.

use std::fmt;

/// The cart's size, which leaves a few bytes for a fix.
pub const CART_BYTES: usize = crate::cart::MAX_BYTES - 256;
/// Instructions in the average frame of a game.
pub const MEAN_INSTRUCTIONS: u64 = 150_000;
/// The same with the screen split four ways, which draws four backdrops and every hero in each.
pub const MEAN_INSTRUCTIONS_SPLIT: u64 = 250_000;
/// Instructions in any frame at all.
pub const WORST_INSTRUCTIONS: u64 = 2_000_000;
/// Bytes that stay unused between the deepest stack and the framebuffer.
pub const STACK_CLEARANCE: usize = builder::optimise::STACK_CLEARANCE as usize;

/// Instructions over a run of frames.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    /// How many frames ran.
    pub frames: u64,
    /// Instructions in the dearest frame.
    pub worst: u64,
    worst_frame: u64,
    total: u64,
}

impl Cost {
    /// Counts one more frame.
    pub fn add(&mut self, instructions: u64) {
        if instructions > self.worst {
            (self.worst, self.worst_frame) = (instructions, self.frames);
        }
        self.total += instructions;
        self.frames += 1;
    }

    /// Instructions in the average frame.
    pub fn mean(&self) -> u64 {
        self.total.div_ceil(self.frames.max(1))
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { frames, worst, worst_frame, .. } = self;
        let mean = self.mean();
        write!(
            out,
            "{frames} frames; instructions: mean {mean}, worst {worst} (frame {worst_frame})"
        )
    }
}
