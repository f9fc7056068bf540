//! The words that lie over a well.

use super::{
    contest::{Contest, Mode, Outcome},
    layout::RIVAL,
    score::{Spin, Stats},
};
use crate::lookup::{lookup, lookup_text};

/// Something special about the last piece.
#[derive(Clone, Copy)]
pub enum Callout {
    BackToBack,
    MiniSpin,
    Spin,
    Single,
    Double,
    Triple,
    Four,
    Combo,
    AllClear,
}

impl Callout {
    /// What a clear is called, by its lines.
    const CLEARS: &[Option<Self>; 5] =
        &[None, Some(Self::Single), Some(Self::Double), Some(Self::Triple), Some(Self::Four)];

    /// Those that the last piece earned, from the top line down.
    pub fn all_for(stats: &Stats) -> [Option<Self>; 5] {
        [
            stats.back_to_back().then_some(Self::BackToBack),
            lookup!(stats.spin, {
                Spin::None => None,
                Spin::Mini => Some(Self::MiniSpin),
                Spin::Full => Some(Self::Spin),
            }),
            Self::CLEARS[stats.cleared as usize],
            (stats.combo() > 0).then_some(Self::Combo),
            stats.perfect.then_some(Self::AllClear),
        ]
    }

    pub fn text(self) -> &'static [u8] {
        lookup_text!(self, {
            Self::BackToBack => "Back to back",
            Self::MiniSpin => "Mini T-spin",
            Self::Spin => "T-SPIN",
            Self::Single => "Single",
            Self::Double => "Double",
            Self::Triple => "Triple",
            Self::Four => "FOUR!",
            Self::Combo => "Combo {number}",
            Self::AllClear => "ALL CLEAR!",
        })
    }
}

/// What a well's panel says before and after the play.
#[derive(Clone, Copy)]
pub enum Verdict {
    GetSet,
    TimeUp,
    Draw,
    ToppedOut,
    CartWins,
    PlayerWins,
}

impl Verdict {
    pub fn of(contest: &Contest, side: usize) -> Self {
        if contest.outcome == Outcome::Open {
            Self::GetSet
        } else if contest.is_time_up() {
            Self::TimeUp
        } else if contest.is_drawn() {
            Self::Draw
        } else if contest.wells[side].topped_out {
            Self::ToppedOut
        } else if side == RIVAL && contest.mode != Mode::Duel {
            Self::CartWins
        } else {
            Self::PlayerWins
        }
    }

    pub fn text(self) -> &'static [u8] {
        lookup_text!(self, {
            Self::GetSet => "Get\nset",
            Self::TimeUp => "Time\nup!",
            Self::Draw => "A\ndraw",
            Self::ToppedOut => "Game\nover",
            Self::CartWins => "Cart\nwins",
            Self::PlayerWins => "You\nwin!",
        })
    }
}
