//! Why the shell plays a round, and which games can be played for which reason.

use super::catalog::GameId;
use crate::{games::Round, lookup::lookup};
use bytemuck::Zeroable;

/// What the shell does around a round. The game is told only the [`Round`] that this comes to, so
/// a new purpose changes no game.
#[derive(Clone, Copy, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub(super) enum Purpose {
    /// The player chose it on its page. No other round changes the save.
    Chosen,
    /// Another game asked for it, and goes on after it.
    Shrine,
    /// It plays by itself, silently, behind the title.
    Demo,
    /// The host asked for it at power-on. Nothing in the save but the options bears on it.
    Requested,
}

impl Purpose {
    pub(super) fn round(self) -> Round {
        lookup!(self, {
            Self::Chosen => Round::Full,
            Self::Shrine => Round::Shrine,
            Self::Demo => Round::Demo,
            Self::Requested => Round::Full,
        })
    }

    /// The games that have such a round, and how many they are. Call it at compile time.
    const fn games(self) -> ([GameId; GameId::ALL.len()], usize) {
        let (mut games, mut count, mut index) = (GameId::ALL, 0, 0);
        while index < games.len() {
            let game = GameId::ALL[index];
            let has_one = match self {
                Self::Chosen | Self::Requested => true,
                Self::Shrine => game.info().shrine.is_some(),
                Self::Demo => game.info().demo,
            };
            if has_one {
                (games[count], count) = (game, count + 1);
            }
            index += 1;
        }
        (games, count)
    }
}

const fn listed((games, count): &([GameId; GameId::ALL.len()], usize)) -> &[GameId] {
    games.split_at(*count).0
}

/// The games that a shrine may hold.
pub(super) const SHRINES: &[GameId] = listed(&Purpose::Shrine.games());
/// The games that can play by themselves.
pub(super) const DEMOS: &[GameId] = listed(&Purpose::Demo.games());
