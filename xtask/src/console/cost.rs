//! A tally of the instructions that the cart ran.

use std::fmt;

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
