//! Turns bits and their odds into a stream of bytes, by asymmetric numeral systems.
//!
//! The decoder's whole state is one number, from which it takes bits in the opposite order to that
//! in which they were put. So the coder is given the last bit first.

/// Odds are out of this many.
pub const CERTAIN: u32 = 4096;
/// The decoder reads another byte into its state whenever that is below this.
pub const LEAST_STATE: u32 = 128 * CERTAIN;

/// A bit, and the odds that it had of being set.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub bit: bool,
    pub odds: u32,
}

impl Outcome {
    /// The odds of what happened.
    fn share(self) -> u32 {
        if self.bit { self.odds } else { CERTAIN - self.odds }
    }

    /// What it adds to the stream, in bits.
    pub fn cost(self) -> f64 {
        // By squaring, since `log2` need not round alike on every host.
        let power = (0..6).fold(f64::from(CERTAIN) / f64::from(self.share()), |it, _| it * it);
        ((power.to_bits() >> 52) - 1023) as f64 / 64.0
    }
}

/// The end of a stream.
pub struct Coder {
    reversed: Vec<u8>,
    state: u32,
}

impl Coder {
    pub fn new() -> Self {
        Self { reversed: Vec::new(), state: LEAST_STATE }
    }

    /// Puts a bit in front of those so far.
    pub fn put(&mut self, outcome: Outcome) {
        let share = outcome.share();
        self.spill(256 * (LEAST_STATE / CERTAIN) * share);
        let first = if outcome.bit { 0 } else { outcome.odds };
        self.state = self.state / share * CERTAIN + first + self.state % share;
    }

    /// How many bytes the decoder has yet to read when it comes to the bits so far, at most.
    pub fn unread(&self) -> usize {
        self.reversed.len() + size_of_val(&self.state)
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.spill(1);
        self.reversed.into_iter().rev().collect()
    }

    /// Moves bytes from the state to the stream, until it is below `limit`.
    fn spill(&mut self, limit: u32) {
        while self.state >= limit {
            self.reversed.push(self.state as u8);
            self.state >>= 8;
        }
    }
}
