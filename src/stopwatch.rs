//! The clock of a puzzle.

use crate::save::LONGEST_TIME;
use bytemuck::Zeroable;

/// How long a shrine allows.
pub const SHRINE_FRAMES: u32 = 40 * 60;

/// Counts a puzzle's frames from its first move, or a shrine's from the start. All zeroes is a
/// stopwatch that waits for that move.
#[derive(Clone, Copy, Zeroable)]
pub struct Stopwatch {
    frames: u32,
    running: bool,
    counts_down: bool,
}

impl Stopwatch {
    /// A shrine's countdown, already running.
    pub const COUNTDOWN: Self = Self { frames: 0, running: true, counts_down: true };

    /// Sets it running, if it is not.
    pub fn start(&mut self) {
        self.running = true;
    }

    /// Lets frames pass.
    #[inline(never)]
    pub fn add(&mut self, frames: u32) {
        if self.running {
            let limit = if self.counts_down { SHRINE_FRAMES } else { LONGEST_TIME };
            self.frames = limit.min(self.frames + frames);
        }
    }

    /// The frames that have passed, or on a countdown those that are left.
    #[inline(never)]
    pub fn reading(&self) -> u32 {
        if self.counts_down { SHRINE_FRAMES - self.frames } else { self.frames }
    }

    /// Whether a countdown has run out.
    pub fn is_up(&self) -> bool {
        self.counts_down && self.frames == SHRINE_FRAMES
    }
}
