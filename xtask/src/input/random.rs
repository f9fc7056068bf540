//! Seeded random input that still gets somewhere, because it holds buttons as players do.

use pillarfall::{
    Ports,
    input::button::{DOWN, LEFT, RIGHT, UP, X, Z},
};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// Mostly what a thumb can do, and now and then what only a keyboard can.
const DIRECTIONS: [u8; 16] = [
    0,
    0,
    LEFT,
    LEFT,
    LEFT,
    RIGHT,
    RIGHT,
    RIGHT,
    UP,
    DOWN,
    LEFT | UP,
    LEFT | DOWN,
    RIGHT | UP,
    RIGHT | DOWN,
    LEFT | RIGHT,
    UP | DOWN,
];
const BUTTONS: [u8; 8] = [0, 0, 0, X, X, X, Z, X | Z];
/// The longest hold, in frames, of each mood: mashing, playing, lingering.
const PATIENCE: [u32; 4] = [2, 8, 24, 90];
const MOOD_FRAMES: u32 = 300;

/// An endless stream of input on some pads and the mouse.
pub struct RandomInput {
    random: Pcg32,
    players: usize,
    patience: u32,
    ports: Ports,
}

impl RandomInput {
    /// Input on the first `players` pads.
    pub fn new(seed: u64, players: usize) -> Self {
        let random = Pcg32::seed_from_u64(seed);
        Self { random, players, patience: PATIENCE[2], ports: Ports::default() }
    }

    fn below(&mut self, limit: u32) -> u32 {
        self.random.next_u32() % limit
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    /// Mostly on the screen or just off it, sometimes as far off as the register goes.
    fn coordinate(&mut self) -> i16 {
        match self.below(16) {
            0 => self.pick(&[i16::MIN, -1, 0, 159, 160, i16::MAX]),
            _ => self.below(180) as i16 - 10,
        }
    }
}

impl Iterator for RandomInput {
    type Item = Ports;

    fn next(&mut self) -> Option<Ports> {
        if self.below(MOOD_FRAMES) == 0 {
            self.patience = self.pick(&PATIENCE);
        }
        for player in 0..self.players {
            if self.below(self.patience) == 0 {
                let direction = self.pick(&DIRECTIONS);
                self.ports.pads[player] = self.ports.pads[player] & (X | Z) | direction;
            }
            if self.below(self.patience) == 0 {
                let buttons = self.pick(&BUTTONS);
                self.ports.pads[player] = self.ports.pads[player] & !(X | Z) | buttons;
            }
        }
        if self.below(self.patience * 2) == 0 {
            (self.ports.mouse_x, self.ports.mouse_y) = (self.coordinate(), self.coordinate());
        }
        if self.below(self.patience * 2) == 0 {
            self.ports.mouse_buttons = self.pick(&[0, 0, 0, 1, 1, 2, 7]);
        }
        Some(self.ports)
    }
}
