//! The only source of chance.

use bytemuck::Zeroable;
use rand_core::Rng as _;
use rand_pcg::Pcg32;

const STREAM: u64 = 0;

/// A PCG generator kept as its bare state, so that it is plain, zeroable data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Random(u64);

impl Random {
    /// The generator for a seed.
    pub fn new(seed: u32) -> Self {
        let mut random = Self(0);
        random.mix(seed);
        random
    }

    /// Mixes in a value: a floor's number, or the timing of a key.
    pub fn mix(&mut self, value: u32) {
        let mixed = u64::from(self.next_u32() ^ value);
        self.0 = Pcg32::new(self.0 ^ mixed << 24, STREAM).state();
    }

    /// A number in `0..bound`, each exactly as likely. `bound` must not be 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let draw = self.next_u32();
            // The last, incomplete run of `bound` values would favour small results.
            if (draw - draw % bound).checked_add(bound - 1).is_some() {
                return draw % bound;
            }
        }
    }

    /// Puts `items` in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    fn next_u32(&mut self) -> u32 {
        let mut pcg = Pcg32::from_state(self.0, STREAM);
        let draw = pcg.next_u32();
        self.0 = pcg.state();
        draw
    }
}
