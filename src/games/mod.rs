//! The five games, and the one interface that they share.
//!
//! Rules take input and hand back events. Views take `&self`, and they alone learn which netplay
//! player is local, so nothing that differs between consoles can reach the state.

pub mod blocks;
pub mod guess;
pub mod maze;
pub mod slide;
pub mod tower;

use crate::{
    audio::Tune,
    events::Events,
    gfx::{Backdrop, Canvas, Palette, SCREEN, Sheet},
    input::Input,
    particles::Particles,
    save::{CHOICES_A_PAGE, Measure, Progress},
};
use bytemuck::Zeroable;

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

/// What the shell needs to offer a game. Texts are in the font of [`crate::gfx`].
pub struct Info {
    /// Lines: the game's name, two on what it is, and the goal of its shrine.
    pub about: &'static [u8],
    /// Up to seven lines, each some buttons, a tab, and what they do.
    pub controls: &'static [u8],
    /// A line for each choice on its page: a label, then its values, all parted by tabs.
    /// The first value is the default. Saves hold positions, so add only at the ends.
    pub choices: &'static [u8],
    /// A line for each record: its label. Add only at the end.
    pub record_labels: &'static [u8],
    /// What each record counts.
    pub measures: &'static [Measure],
    /// Its 16×16 picture.
    pub emblem: Sheet,
    /// The look and sound of its pages.
    pub theme: Theme,
}

/// A look and a sound.
pub struct Theme {
    /// The four colours.
    pub palette: Palette,
    /// A 64-pixel-wide pattern in the two dark shades.
    pub backdrop: Backdrop,
    /// The music.
    pub tune: Tune,
}

/// Why a round is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Round {
    /// A whole game, from its page.
    Full,
    /// A short one inside the tower; it ignores the choices and sets no record.
    Shrine,
    /// The cart plays by itself behind the title; it ignores the choices and sets no record.
    Demo,
}

/// How a round begins.
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct Setup {
    /// Why it is played.
    pub round: Round,
    /// The pad that asked for it.
    pub player: u8,
    /// The position of the chosen value in each line of [`Info::choices`].
    pub choices: [u8; CHOICES_A_PAGE],
    /// Decides everything that the pads do not.
    pub seed: u32,
    /// Where a climb goes on from; all zeroes for a new one.
    pub progress: Progress,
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
