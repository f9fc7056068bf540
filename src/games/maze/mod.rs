//! Maze: a walk in the dark, seen from above.

pub mod cave;
mod chart;
mod choices;
mod making;
mod reveal;
mod rules;
mod steering;
mod view;
mod walking;

pub use rules::{DarkMaze, Phase};

use super::{Game, Info, Keeps, Scene, Setup, Status, Theme};
use crate::{
    audio::Tune,
    controls,
    events::Events,
    gfx::{Canvas, art},
    input::Input,
    text,
};

/// How the shell offers the game.
pub const INFO: Info = Info {
    name: text!("Maze"),
    blurb: text!("Find the stairs by\nlantern light"),
    shrine: Some(text!("Get out in 40 s")),
    demo: true,
    seeded: true,
    controls: controls![
        "{left}{right}{up}{down}" => "Walk",
        "Click" => "Walk that way",
        "{X}" => "Hint: costs 10 s",
        "Tap {Z}" => "Map",
    ],
    controls_in: None,
    choices: choices::Choices::LIST,
    records: choices::Level::RECORDS,
    keeps: Keeps::Records,
    emblem: art::maze::THINGS,
    theme: Theme { palette: art::maze::MOSS, backdrop: art::maze::PASSAGES, tune: Tune::Maze },
};

impl Game for DarkMaze {
    fn start(&mut self, setup: &Setup) {
        self.begin(setup);
    }

    fn update(&mut self, input: &Input, events: &mut Events) {
        self.play(input, events);
    }

    fn add_time(&mut self, frames: u32) {
        self.pass_time(frames);
    }

    fn status(&self) -> Status {
        let footer = match self.phase {
            Phase::Knocking | Phase::Surveying => text!("Hold {X} Hurry"),
            Phase::Walking => text!("{left}{right}{up}{down} Walk    {Z} Map    {X} Hint"),
            Phase::Won | Phase::Lost => text!(""),
        };
        let mut status = Status::new(footer);
        status.carry.helped = self.helped;
        status.contested = self.level as usize..self.level as usize + 1;
        status
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        view::draw(self, canvas, scene);
    }
}
