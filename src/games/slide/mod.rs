//! Slide: the 15 puzzle, with a solver.

pub mod board;
mod choices;
pub mod rules;
pub mod solver;
mod view;

pub use rules::Slide;

use super::{Controls, Game, Info, Keeps, Round, Scene, Setup, Status, Theme};
use crate::{
    audio::Tune,
    controls,
    events::Events,
    gfx::{Canvas, art},
    input::Input,
    records, text,
};

/// The board's left edge on the screen.
pub const BOARD_X: i32 = 10;
/// The board's top edge on the screen.
pub const BOARD_Y: i32 = 27;
/// The board's width and height on the screen.
pub const BOARD_PIXELS: i32 = 96;

const CONTROLS: &Controls = controls![
    "{left}{right}{up}{down}" => "Slide a tile",
    "Click" => "Slide a line",
    "{Z}" => "Undo",
    "{X}" => "Hint, up to 4x4",
    "Hold {X}" => "Solve, up to 4x4",
];
const SHRINE_CONTROLS: &Controls = controls![
    "{left}{right}{up}{down}" => "Slide a tile",
    "Click" => "Slide a line",
    "{Z}" => "Undo",
];

/// How the shell offers the game.
pub const INFO: Info = Info {
    name: text!("Slide"),
    blurb: text!("The 15 puzzle: put\nthe tiles in order"),
    shrine: Some(text!("Solve it in 40 s")),
    demo: true,
    seeded: true,
    controls: CONTROLS,
    controls_in: Some(
        |setup| if setup.round == Round::Shrine { SHRINE_CONTROLS } else { CONTROLS },
    ),
    choices: choices::Choices::LIST,
    records: records![
        "3x3 full: moves" => Moves,
        "  time" => Time,
        "3x3 easy: moves" => Moves,
        "  time" => Time,
        "4x4 full: moves" => Moves,
        "  time" => Time,
        "4x4 easy: moves" => Moves,
        "  time" => Time,
        "5x5 full: moves" => Moves,
        "  time" => Time,
        "5x5 easy: moves" => Moves,
        "  time" => Time,
    ],
    keeps: Keeps::Records,
    emblem: art::slide::EMBLEM,
    theme: Theme { palette: art::slide::HARBOUR, backdrop: art::slide::WAVES, tune: Tune::Puzzle },
};

impl Game for Slide {
    fn start(&mut self, setup: &Setup) {
        self.deal(setup);
    }

    fn update(&mut self, input: &Input, events: &mut Events) {
        self.play(input, events);
    }

    fn add_time(&mut self, frames: u32) {
        self.clock.add(frames);
    }

    fn status(&self) -> Status {
        let footer = if self.offers_help() {
            text!("{left}{right}{up}{down} Slide   {Z} Undo   {X} Hint")
        } else {
            text!("{left}{right}{up}{down} Slide   {Z} Undo")
        };
        let mut status = Status::new(footer);
        status.carry.helped = self.helped;
        status.contested = self.record_slot..self.record_slot + 2;
        status
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        view::draw(self, canvas, scene);
    }
}
