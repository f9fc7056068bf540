//! Guess: the number lock.

mod rules;
mod view;

pub use rules::{Guess, Verdict};

use super::{Game, Info, Scene, Setup, Theme};
use crate::{
    audio::Tune,
    events::Events,
    gfx::{Canvas, art},
    input::Input,
    save::Measure,
};

/// How the shell offers the game.
pub const INFO: Info = Info {
    about: b"Guess\nFind the number\nthat opens the lock\nOpen it in 7 tries",
    controls: b"^_\tTurn a wheel\n<>\tChoose a wheel\n[\tTry the number",
    choices: b"Range\t1-100\t1-1000\nGuesser\tYou\tCart",
    record_labels: b"Fewest tries, 1-100\nFewest tries, 1-1000",
    measures: &[Measure::Moves; 2],
    emblem: art::guess::EMBLEM,
    theme: Theme { palette: art::guess::BRASS, backdrop: art::guess::DOOR, tune: Tune::Puzzle },
};

impl Game for Guess {
    fn start(&mut self, setup: &Setup) {
        self.begin(setup);
    }

    fn update(&mut self, input: &Input, events: &mut Events) {
        self.play(input, events);
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        view::draw(self, canvas, scene);
    }
}
