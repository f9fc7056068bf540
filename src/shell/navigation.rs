//! The screens, and the ways from one to another.

use super::{App, seed::SeedSource};
use crate::{
    audio::Sound,
    games::Round,
    gfx::{FOOTER_TOP, SCREEN},
    input::{Gesture, Input, button},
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
}

/// Yes or no, from a button or from a click on that half of the footer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Answer {
    None,
    Yes,
    No,
}

impl App {
    pub(super) fn answer(&self) -> Answer {
        let Input { pad, mouse, .. } = &self.input;
        let on_footer = mouse.gesture == Gesture::Click && mouse.y >= FOOTER_TOP;
        if pad.pressed(button::X) || on_footer && mouse.x < SCREEN / 2 {
            Answer::Yes
        } else if pad.pressed(button::Z) || on_footer {
            Answer::No
        } else {
            Answer::None
        }
    }

    pub(super) fn show(&mut self, screen: Screen, sound: Sound) {
        (self.screen, self.cursor, self.age) = (screen, 0, 0);
        self.input.swallow();
        self.events.sound(sound);
    }

    /// Opens a side screen, from which [`App::go_back`] returns.
    pub(super) fn visit(&mut self, screen: Screen) {
        self.parent = (self.screen, self.cursor);
        self.show(screen, Sound::Confirm);
    }

    pub(super) fn go_back(&mut self) {
        self.show(self.parent.0, Sound::Back);
        self.cursor = self.parent.1;
    }

    pub(super) fn show_title(&mut self) {
        self.show(Screen::Title, Sound::Back);
        self.cursor = self.game as u8;
        self.setup.round = Round::Full;
        self.seed_source = SeedSource::Chance;
        self.events.curtain();
    }
}

/// `index` moved by one `step` either way, around a ring of `count`.
pub(super) fn wrapped(index: usize, step: i32, count: usize) -> usize {
    (index + count).wrapping_add_signed(step as isize) % count
}
