//! The screens.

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

impl Screen {
    /// Whether it shows a round that is over.
    pub(super) fn is_result(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}
