//! The Guess game.

mod lock;
mod pointer;
mod reverse;

use bytemuck::Zeroable;
use pillarfall::{
    Ports,
    events::{Events, Request},
    games::{Game, Round, Setup, guess::Guess},
    input::Input,
};

/// A round with no shell around it.
struct Table {
    game: Guess,
    input: Input,
    events: Events,
}

impl Table {
    fn new(round: Round, [range, guesser]: [u8; 2], seed: u32) -> Self {
        let (mut game, choices) = (Guess::zeroed(), [range, guesser, 0, 0, 0, 0, 0, 0]);
        game.start(&Setup { round, seed, choices, ..Setup::zeroed() });
        Self { game, input: Input::zeroed(), events: Events::zeroed() }
    }

    /// Presses buttons afresh, and returns what the game asks of the shell.
    fn press(&mut self, buttons: u8) -> Request {
        for held in [0, buttons] {
            self.input.update(&Ports { pads: [held, 0, 0, 0], ..Ports::default() });
            self.events.next_frame();
            self.game.update(&self.input, &mut self.events);
        }
        self.events.request
    }
}
