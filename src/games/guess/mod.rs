//! Guess: the number lock.

mod choices;
mod rules;
mod view;

pub use rules::{Guess, Verdict};

use super::{Game, Info, Keeps, Scene, Setup, Status, Theme};
use crate::{
    audio::Tune,
    controls,
    events::Events,
    gfx::{Canvas, art},
    input::Input,
    text,
};
use choices::Mode;

/// How the shell offers the game.
pub const INFO: Info = Info {
    name: text!("Guess"),
    blurb: text!("Find the number\nthat opens the lock"),
    shrine: Some(text!("Open it in 7 tries")),
    demo: false,
    seeded: true,
    controls: controls![
        "{up}{down}" => "Turn, or answer",
        "{left}{right}" => "Choose a wheel",
        "{X}" => "Try, or say yes",
    ],
    controls_in: None,
    choices: choices::Choices::LIST,
    records: choices::Range::RECORDS,
    keeps: Keeps::Records,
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

    fn status(&self) -> Status {
        let footer = match self.mode {
            _ if self.is_over() => text!(""),
            Mode::Player | Mode::Shrine => text!("{up}{down} Turn   {left}{right} Wheel   {X} Try"),
            Mode::Reverse => text!("{up} Higher   {down} Lower   {X} Yes"),
        };
        let slot = self.range as usize;
        let mut status = Status::new(footer);
        status.carry.helped = self.helped;
        status.page = self.tries as u8;
        status.contested = slot..slot + usize::from(self.mode == Mode::Player);
        status
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        view::draw(self, canvas, scene);
    }
}
