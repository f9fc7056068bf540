//! The screens, and the ways from one to another.

use super::{App, seed::SeedSource};
use crate::{
    audio::Effect,
    games::Round,
    input::{Seats, button},
};
use bytemuck::Zeroable;

/// What the player is looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Screen {
    /// The logo and the list of games.
    Title,
    /// One game's choices.
    Page,
    /// The menu over a stopped game.
    Pause,
    /// Music, effects, shake and flashes.
    Options,
    /// One game's best results.
    Records,
    /// One game's buttons.
    Controls,
    /// The dial for a seed.
    Seed,
    /// Says why the disk was not loaded.
    Notice,
    /// Offers a shrine's round.
    Gate,
    /// A round in progress.
    Play,
    /// A round that was won.
    Won,
    /// A round that was lost.
    Lost,
    /// Says what a row of a menu would lose, and asks whether to go on.
    Question,
}

/// Yes from X, or no from Z.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Answer {
    None,
    Yes,
    No,
}

impl App {
    pub(super) fn answer(&self) -> Answer {
        if self.input.pad.pressed(button::X) {
            Answer::Yes
        } else if self.input.pad.pressed(button::Z) {
            Answer::No
        } else {
            Answer::None
        }
    }

    pub(super) fn show(&mut self, screen: Screen, sound: Effect) {
        (self.screen, self.cursor, self.age, self.z_frames) = (screen, 0, 0, 0);
        self.input.swallow();
        self.events.play(sound);
    }

    /// Shows a screen on which a bouncing button could do harm. It hears every pad again.
    pub(super) fn show_guarded(&mut self, screen: Screen, sound: Effect) {
        self.show(screen, sound);
        self.input.guard(Seats::ALL);
    }

    /// Opens a menu over a round. Only some pads are `heard` at once: the others may
    /// still be playing.
    pub(super) fn interrupt(&mut self, screen: Screen, sound: Effect, heard: Seats) {
        self.show(screen, sound);
        self.input.guard(heard);
    }

    /// Opens a side screen, from which [`App::go_back`] returns.
    pub(super) fn visit(&mut self, screen: Screen) {
        self.parent = (self.screen, self.cursor);
        self.show(screen, Effect::Confirm);
    }

    pub(super) fn go_back(&mut self) {
        self.show(self.parent.0, Effect::Back);
        self.cursor = self.parent.1;
    }

    pub(super) fn show_title(&mut self) {
        self.show(Screen::Title, Effect::Back);
        self.cursor = self.game.index();
        self.setup.round = Round::Full;
        self.seed_source = SeedSource::Chance;
        self.events.curtain();
    }
}

/// `index` moved by one `step` either way, around a ring of `count`.
pub(super) fn wrapped(index: usize, step: i32, count: usize) -> usize {
    (index + count).wrapping_add_signed(step as isize) % count
}
