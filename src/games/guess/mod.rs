//! Guess: the number lock.

mod choices;
mod rules;
mod view;

pub use rules::{Guess, Verdict};

use super::{Controls, Game, Info, Keeps, Round, Scene, Setup, Status, Theme};
use crate::{
    audio::Tune,
    controls,
    events::Events,
    gfx::{Canvas, art},
    input::Input,
    text,
};
use choices::{Choices, Mode};

const CONTROLS: &Controls = controls![
    "{up}{down}" => "Turn a wheel",
    "{left}{right}" => "Choose a wheel",
    "{X}" => "Try the number",
];
/// For when the cart guesses.
const ANSWERS: &Controls = controls!["{up}" => "Higher", "{down}" => "Lower", "{X}" => "Yes"];

/// How the shell offers the game.
pub const INFO: Info = Info {
    name: text!("Guess"),
    blurb: text!("Find the number\nthat opens the lock"),
    shrine: Some(text!("Open it in 7 tries")),
    demo: false,
    seeded: true,
    controls: CONTROLS,
    controls_in: Some(|setup| {
        let answers = setup.round == Round::Full && Choices::of(setup).mode == Mode::Reverse;
        if answers { ANSWERS } else { CONTROLS }
    }),
    choices: Choices::LIST,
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
        (status.page, status.x_spends) = (self.tries as u8, true);
        status.contested = slot..slot + usize::from(self.mode == Mode::Player);
        status
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        view::draw(self, canvas, scene);
    }
}
