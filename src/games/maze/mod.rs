//! Maze: a walk in the dark, seen from above.

pub mod cave;
mod chart;
mod rules;
mod view;

pub use rules::{DarkMaze, Phase};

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
    about: b"Maze\nFind the stairs by\nlantern light\nGet out in 40 s",
    controls: b"<>^_\tWalk\n[\tHint: costs 10 s\nTap ]\tMap",
    choices: b"Level\tFirst\t15x15\t23x23\t31x31\t47x47\t63x63\n\
        Style\tKnock\tUniform\n\
        Watch\tNo\tYes",
    record_labels: b"First\n15x15\n23x23\n31x31\n47x47\n63x63",
    measures: &[Measure::Time; rules::ROOMS.len()],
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
