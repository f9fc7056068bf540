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
mod setup;

pub use choices::ChoiceList;
pub use info::{Controls, Info, Keeps, Records, Theme};
pub use setup::{Carry, Round, Setup};

use crate::{
    events::Events,
    gfx::{Canvas, SCREEN},
    input::Input,
    particles::Particles,
    text,
};
use core::ops::Range;

/// A game, as the shell sees it.
pub trait Game {
    /// Begins a round, whatever state the last one left.
    fn start(&mut self, setup: &Setup);

    /// Plays one frame. After asking for the round to end, a game is still updated, with no
    /// input, so that its last screen can move; it must not ask again.
    fn update(&mut self, input: &Input, events: &mut Events);

    /// Called in place of an update as the game is paused, to take back whatever holding Z did
    /// or to ask for a checkpoint.
    fn pause(&mut self, _events: &mut Events) {}

    /// Whether the game stands still while a Z that may become a pause is held alone. It then
    /// misses the frame on which that Z went down.
    fn waits_for_z(&self) -> bool {
        true
    }

    /// Puts on the clock the frames that the game stood still for a Z that was no pause.
    fn add_time(&mut self, _frames: u32) {}

    /// Whether a player's Z is at work. It is then neither a tap nor a pause until it is let go.
    fn uses_z(&self, _player: usize) -> bool {
        false
    }

    /// Comes back from the shrine that it asked for.
    fn leave_shrine(&mut self, _won: bool, _events: &mut Events) {}

    /// What the next round should be handed, in [`Setup::carry`].
    fn carry(&self) -> Carry {
        Carry::default()
    }

    /// What leaving now would lose, in up to three lines. If anything, the shell asks first.
    fn loss(&self, _leaving: Leaving) -> Option<&'static [u8]> {
        Some(ROUND_IS_LOST)
    }

    /// The slots of the records, two at most, that the round is up against. The shell shows them
    /// with the result, just above the footer.
    fn contested(&self) -> Range<usize> {
        0..0
    }

    /// The footer that the view shows, so that the shell can make its offers clickable.
    fn footer(&self) -> &'static [u8] {
        b""
    }

    /// The colours and tune of the moment, if they are not those of the game's [`Info`].
    fn theme(&self) -> Option<&'static Theme> {
        None
    }

    /// Draws the game over the frame before; see [`Scene::redraws`]. The shell covers the footer
    /// once the round is over.
    fn draw(&self, canvas: &mut Canvas, scene: &Scene);

    /// Draws into the pause screen, between y 14 and 90. If it returns false, the shell shows
    /// the controls there.
    fn draw_paused(&self, _canvas: &mut Canvas, _scene: &Scene) -> bool {
        false
    }
}

/// The usual [`Game::loss`].
pub(crate) const ROUND_IS_LOST: &[u8] = text!("This round will be lost.");

/// A way out of a round, from the pause menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    /// To the last checkpoint, or else to the round's start.
    Restart,
    /// To the title.
    Quit,
}

/// What a view may know besides its game.
pub struct Scene<'a> {
    /// The local player under netplay.
    pub seat: Option<usize>,
    /// Frames since power-on, wrapped to 16 bits, for idle motion.
    pub clock: i32,
    /// The bursts that the rules asked for. A view draws them where they belong.
    pub particles: &'a Particles,
    /// Whether the screen still holds just what the view drew for the frame before.
    pub kept: bool,
}

impl Scene<'_> {
    /// Says whether the parts that seldom move must be drawn, because they have `changed` or
    /// were not kept. If so, it has cleared the screen.
    pub fn redraws(&self, changed: bool, canvas: &mut Canvas) -> bool {
        let redraws = changed || !self.kept;
        if redraws {
            canvas.clear(0, SCREEN);
        }
        redraws
    }
}
