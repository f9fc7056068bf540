//! Blocks: falling blocks by the modern rules, alone or against a rival.

pub mod bag;
pub mod board;
pub mod bot;
mod choices;
pub mod contest;
mod effects;
mod layout;
mod mode;
pub mod piece;
pub mod repeat;
pub mod score;
mod view;
pub mod well;

use super::{Game, Info, Keeps, Scene, Setup, Theme};
use crate::{
    audio::Tune,
    controls,
    events::{Events, Request},
    gfx::{Canvas, art},
    input::Input,
    text,
};
use bytemuck::Zeroable;
use contest::{Contest, Outcome};

/// How the shell offers the game.
pub const INFO: Info = Info {
    name: text!("Blocks"),
    blurb: text!("Fill rows to clear them,\nalone or with a rival"),
    shrine: Some(text!("Clear 3 rows in 40 s")),
    demo: true,
    seeded: true,
    controls: controls![
        "{left}{right}" => "Move",
        "{down}" => "Soft drop",
        "{up}" => "Hard drop",
        "{X}" => "Turn right",
        "{Z}" => "Turn left",
        "{X}+{Z}" => "Hold a piece",
    ],
    controls_in: None,
    choices: choices::Choices::LIST,
    records: contest::Slot::RECORDS,
    keeps: Keeps::Records,
    emblem: art::blocks::EMBLEM,
    theme: Theme { palette: art::blocks::LAGOON, backdrop: art::blocks::WALL, tune: Tune::Blocks },
};

/// The game's state.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Blocks {
    /// The round in play.
    pub contest: Contest,
    setup: Setup,
    /// The round as it last stood with nobody holding Z alone.
    before_z: Contest,
}

impl Game for Blocks {
    fn start(&mut self, setup: &Setup) {
        self.setup = *setup;
        self.contest.start(setup);
        self.before_z = self.contest;
    }

    fn update(&mut self, input: &Input, events: &mut Events) {
        self.contest.admit(&self.setup, input);
        self.contest.update(input, events);
        // While Z may still turn out to be a pause, nothing is final, not even the end.
        if input.pads.iter().any(|pad| pad.z_alone() > 0) {
            return;
        }
        if self.before_z.outcome == Outcome::Open {
            events.request = match self.contest.outcome {
                Outcome::Open => Request::None,
                Outcome::Won => Request::Won,
                Outcome::Lost => Request::Lost,
            };
        }
        self.before_z = self.contest;
    }

    fn waits_for_z(&self) -> bool {
        false
    }

    fn pause(&mut self, _: &mut Events) {
        self.contest = self.before_z;
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        view::draw(&self.contest, canvas, scene);
    }
}
