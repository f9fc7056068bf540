//! What the page lets a player choose.

use crate::{choices, lookup::lookup, maze::Grain, records};
use bytemuck::Zeroable;

records! {
    /// A size of maze, named for its squares a side. The first is a map that is always the same.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
    #[repr(u8)]
    pub(super) enum Level {
        First: "First" => Time,
        Size15: "15x15" => Time,
        Size23: "23x23" => Time,
        Size31: "31x31" => Time,
        Size47: "47x47" => Time,
        Size63: "63x63" => Time,
    }
}

impl Level {
    /// Chambers along a side. The fixed map has none.
    pub fn chambers(self) -> u8 {
        lookup!(self, {
            Self::First => 0,
            Self::Size15 => 7,
            Self::Size23 => 11,
            Self::Size31 => 15,
            Self::Size47 => 23,
            Self::Size63 => 31,
        })
    }

    /// The level that a win leads to.
    pub fn next(self) -> Self {
        lookup!(self, {
            Self::First => Self::Size15,
            Self::Size15 => Self::Size23,
            Self::Size23 => Self::Size31,
            Self::Size31 => Self::Size47,
            Self::Size47 => Self::Size63,
            Self::Size63 => Self::Size63,
        })
    }
}

choices! {
    pub(super) struct Choices {
        level: Level = "Level" {
            "First" => Level::First,
            "15x15" => Level::Size15,
            "23x23" => Level::Size23,
            "31x31" => Level::Size31,
            "47x47" => Level::Size47,
            "63x63" => Level::Size63,
        },
        grain: Grain = "Style" { "Knock" => Grain::Knockdown, "Uniform" => Grain::Uniform },
        watched: bool = "Watch" { "No" => false, "Yes" => true },
    }
}
