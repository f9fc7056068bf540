//! Slide: the 15 puzzle, with a solver.

pub mod board;
pub mod rules;
pub mod solver;
mod view;

pub use rules::Slide;

use super::{Game, Info, Scene, Setup, Theme};
use crate::{
    audio::Tune,
    events::Events,
    gfx::{Canvas, art},
    input::Input,
    save::Measure::{Moves, Time},
};

/// The board's left edge on the screen.
pub const BOARD_X: i32 = 10;
/// The board's top edge on the screen.
pub const BOARD_Y: i32 = 27;
/// The board's width and height on the screen.
pub const BOARD_PIXELS: i32 = 96;

/// How the shell offers the game.
pub const INFO: Info = Info {
    about: b"Slide\nThe 15 puzzle: put\nthe tiles in order\nSolve it in 40 s",
    controls: b"<>^_\tSlide a tile\nClick\tSlide a line\n]\tUndo\n[\tHint, up to 4x4\n\
        Hold [\tSolve, up to 4x4",
    choices: b"Size\t4x4\t5x5\t3x3\nShuffle\tFull\tEasy\nTiles\tNumbers\tPicture",
    record_labels: b"3x3 full: moves\n  time\n3x3 easy: moves\n  time\n4x4 full: moves\n  time\n4x4 easy: moves\n  time\n\
        5x5 full: moves\n  time\n5x5 easy: moves\n  time",
    measures: &[Moves, Time, Moves, Time, Moves, Time, Moves, Time, Moves, Time, Moves, Time],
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

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        view::draw(self, canvas, scene);
    }
}
