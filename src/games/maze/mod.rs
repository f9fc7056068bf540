//! Maze: a walk in the dark, seen from above.

pub mod cave;
mod chart;
mod rules;
mod view;

pub use rules::{DarkMaze, Phase};

use super::{Game, Info, Keeps, Scene, Setup, Theme};
use crate::{
    audio::Tune,
    controls,
    events::Events,
    gfx::{Canvas, art},
    input::Input,
    records, text,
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
        "{X}" => "Hint: costs 10 s",
        "Tap {Z}" => "Map",
    ],
    controls_in: None,
    choices: &super::ChoiceList(crate::table!(
        ["Level", "First", "15x15", "23x23", "31x31", "47x47", "63x63"]
        ["Style", "Knock", "Uniform"]
        ["Watch", "No", "Yes"]
    )),
    records: records![
        "First" => Time,
        "15x15" => Time,
        "23x23" => Time,
        "31x31" => Time,
        "47x47" => Time,
        "63x63" => Time,
    ],
    keeps: Keeps::Records,
    emblem: art::maze::THINGS,
    theme: Theme { palette: art::maze::MOSS, backdrop: art::maze::PASSAGES, tune: Tune::Maze },
};

impl Game for DarkMaze {
    fn start(&mut self, setup: &Setup) {
        self.begin(setup);
    }

    fn update(&mut self, input: &Input, events: &mut Events) {
        self.play(&input.pad, events);
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        view::draw(self, canvas, scene);
    }
}
