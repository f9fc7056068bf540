//! Remembers which puzzle has had help, so that playing it again does not wash that off.

use super::catalog::GameId;
use crate::games::Setup;
use bytemuck::Zeroable;

/// The last help that was given. All zeroes is none.
#[derive(Clone, Copy, PartialEq, Eq, Zeroable)]
pub(super) struct Help {
    is_given: bool,
    game: GameId,
    /// The game's first two choices. Later ones, such as Slide's picture, only change how a
    /// puzzle is shown.
    rules: [u8; 2],
    seed: u32,
}

impl Help {
    /// Help with the puzzle that a game makes of a setup.
    pub(super) fn with(game: GameId, setup: &Setup) -> Self {
        let [first, second, ..] = setup.choices;
        Self { is_given: true, game, rules: [first, second], seed: setup.seed }
    }
}
