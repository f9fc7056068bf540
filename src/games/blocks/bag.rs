//! The order of the pieces: all seven, shuffled, again and again.

use super::piece::Kind;
use crate::random::Random;
use bytemuck::Zeroable;

const KINDS: usize = Kind::ALL.len();

/// Two bags in a ring, so that previews can see past the end of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Bag {
    random: Random,
    next: usize,
    ring: [[Kind; KINDS]; 2],
}

impl Bag {
    /// Starts afresh from a seed.
    pub fn fill(&mut self, seed: u32) {
        (self.random, self.next) = (Random::new(seed), 0);
        self.ring = const { [Kind::ALL; 2] };
        self.shuffle(0);
        self.shuffle(1);
    }

    /// The piece that comes after `ahead` others, up to seven.
    #[inline(never)]
    pub fn peek(&self, ahead: usize) -> Kind {
        self.ring.as_flattened()[(self.next + ahead) % (2 * KINDS)]
    }

    /// Takes the next piece.
    pub fn deal(&mut self) -> Kind {
        let kind = self.peek(0);
        self.next = (self.next + 1) % (2 * KINDS);
        if self.next.is_multiple_of(KINDS) {
            // Refill the bag that has just been emptied.
            self.shuffle(usize::from(self.next == 0));
        }
        kind
    }

    fn shuffle(&mut self, bag: usize) {
        self.random.shuffle(&mut self.ring[bag % 2]);
    }
}
