//! Keeps a round whose answer may be known apart from one that is played for a record.

use super::{App, GameId, purpose::Purpose};

impl GameId {
    /// Whether a seed gives it a puzzle that is spoilt by knowing the answer.
    fn has_answer(self) -> bool {
        match self {
            Self::Maze | Self::Slide | Self::Guess => true,
            Self::Tower | Self::Blocks | Self::Escape => false,
        }
    }
}

impl App {
    /// Whether the round's record would have no star, and so its answer must stay unknown.
    #[inline(never)]
    pub(super) fn has_secret(&self) -> bool {
        self.game.has_answer() && self.purpose == Purpose::Chosen && !self.setup.carry.helped
    }
}
