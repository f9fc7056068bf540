//! Tower.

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
    about: b"Tower\nA game",
    controls: b"<>\tMove",
    choices: b"Mode\tOne\tTwo",
    record_labels: b"",
    measures: &[],
    emblem: art::shell::SHRINE,
    theme: Theme { palette: art::shell::DUSK, backdrop: art::shell::NIGHT, tune: Tune::Title },
};

/// The game's state.
#[derive(Clone, Zeroable)]
pub struct Tower {}

impl Game for Tower {
    fn start(&mut self, _: &Setup) {}
    fn update(&mut self, _: &Input, _: &mut Events) {}
    fn draw(&self, _: &mut Canvas, _: &Scene) {}
}

impl Tower {
    /// Comes back from a shrine.
    pub fn leave_shrine(&mut self, _won: bool, _: &mut Events) {}
}

/// Whether a save's climb could have happened.
pub fn possible(_: &crate::save::Progress) -> bool {
    true
}
