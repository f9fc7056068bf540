//! Maze.

use super::{Game, Info, Scene, Setup, Theme};
use crate::{
    audio::Tune,
    events::Events,
    gfx::{Canvas, art},
    input::Input,
};
use bytemuck::Zeroable;

/// How the shell offers the game.
pub const INFO: Info = Info {
    about: b"Maze\nA game",
    controls: b"<>\tMove",
    choices: b"Mode\tOne\tTwo",
    record_labels: b"",
    measures: &[],
    emblem: art::shell::SHRINE,
    theme: Theme { palette: art::shell::DUSK, backdrop: art::shell::NIGHT, tune: Tune::Title },
};

/// The game's state.
#[derive(Clone, Zeroable)]
pub struct DarkMaze {}

impl Game for DarkMaze {
    fn start(&mut self, _: &Setup) {}
    fn update(&mut self, _: &Input, _: &mut Events) {}
    fn draw(&self, _: &mut Canvas, _: &Scene) {}
}
