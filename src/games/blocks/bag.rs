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
    ring: [u8; 2 * KINDS],
}

impl Bag {
    /// Starts afresh from a seed.
    pub fn fill(&mut self, seed: u32) {
        (self.random, self.next) = (Random::new(seed), 0);
        self.ring = [0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6];
        self.shuffle(0);
        self.shuffle(KINDS);
    }

    /// The piece that comes after `ahead` others, up to seven.
    pub fn peek(&self, ahead: usize) -> Kind {
        Kind::ALL[usize::from(self.ring[(self.next + ahead) % (2 * KINDS)])]
    }

    /// Takes the next piece.
    pub fn deal(&mut self) -> Kind {
        let kind = self.peek(0);
        self.next = (self.next + 1) % (2 * KINDS);
        if self.next.is_multiple_of(KINDS) {
            self.shuffle(KINDS - self.next);
        }
        kind
    }

    fn shuffle(&mut self, start: usize) {
        self.random.shuffle(&mut self.ring[start..start + KINDS]);
    }
}
