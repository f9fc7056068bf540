//! The games, and the one interface that they share.
//!
//! Rules take input and hand back events. Views take `&self`, and they alone learn which netplay
//! player is local, so nothing that differs between consoles can reach the state.

pub mod blocks;
pub mod escape;
pub mod guess;
pub mod maze;
pub mod slide;
pub mod tower;

mod choices;
mod info;
mod scene;
mod setup;
mod status;
mod table;

pub use choices::ChoiceList;
pub(crate) use info::SavedRun;
pub use info::{Controls, Info, Keeps, Records, Theme};
pub use scene::Scene;
pub use setup::{Carry, Round, Setup};
pub use status::Status;

use crate::{events::Events, gfx::Canvas, input::Input};

/// A game, as the shell sees it.
pub trait Game {
    /// Begins a round, whatever state the last one left.
    fn start(&mut self, setup: &Setup);

    /// Plays one frame. After asking for the round to end, a game is still updated, with no
    /// input, so that its last screen can move; it must not ask again.
    fn update(&mut self, input: &Input, events: &mut Events);

    /// What state the round is in.
    fn status(&self) -> Status {
        Status::new(b"")
    }

    /// Called in place of an update as the game is paused, to take back whatever holding Z did
    /// or to ask for a checkpoint.
    fn pause(&mut self, _events: &mut Events) {}

    /// Puts on the clock the frames that the game stood still for a Z that was no pause.
    fn add_time(&mut self, _frames: u32) {}

    /// Comes back from the shrine that it asked for.
    fn leave_shrine(&mut self, _won: bool, _events: &mut Events) {}

    /// Draws the game on a black screen. The shell then draws the footer over it.
    fn draw(&self, canvas: &mut Canvas, scene: &Scene);

    /// Draws into the pause screen, between y 14 and 90. If it returns false, the shell shows
    /// the controls there.
    fn draw_paused(&self, _canvas: &mut Canvas, _scene: &Scene) -> bool {
        false
    }

    #[cfg(feature = "compat")]
    crate::compat::game::questions!();
}

#[cfg(feature = "compat")]
#[allow(deprecated)]
pub use crate::compat::game::Leaving;
