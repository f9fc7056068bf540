//! The modes: who plays, and to what end.

use super::strength::Strength;
use crate::lookup::lookup;
use bytemuck::Zeroable;
use core::num::NonZeroU32;

/// What is played, and by whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Mode {
    /// For points, until the well fills.
    Marathon,
    /// Forty lines against the clock.
    Sprint,
    /// For points, in two minutes.
    Ultra,
    /// A few lines in a short time.
    Shrine,
    /// The cart alone.
    Demo,
    /// One player warms up until a second joins.
    Waiting,
    /// Two players.
    Duel,
    /// A player against the cart at its weakest.
    EasyCart,
    /// A player against the cart at its middle strength.
    FairCart,
    /// A player against the cart at its strongest.
    HardCart,
}

impl Mode {
    /// Whether the second well is in play.
    pub fn has_rival(self) -> bool {
        matches!(self, Self::Duel | Self::EasyCart | Self::FairCart | Self::HardCart)
    }

    /// Whether there are two wells.
    pub(super) fn is_versus(self) -> bool {
        self == Self::Waiting || self.has_rival()
    }

    /// The lines that win, if any do.
    pub const fn goal(self) -> Option<NonZeroU32> {
        match self {
            Self::Sprint => NonZeroU32::new(40),
            Self::Shrine => NonZeroU32::new(3),
            _ => None,
        }
    }

    /// The frame on which time is up, if it ever is.
    pub const fn time_limit(self) -> Option<NonZeroU32> {
        match self {
            Self::Ultra => NonZeroU32::new(120 * 60),
            Self::Shrine => NonZeroU32::new(40 * 60),
            _ => None,
        }
    }

    /// How well the cart plays the last well, unless a player has it.
    pub(super) fn cart(self) -> Option<Strength> {
        lookup!(self, {
            Self::Marathon => None,
            Self::Sprint => None,
            Self::Ultra => None,
            Self::Shrine => None,
            Self::Demo => Some(Strength::Hard),
            Self::Waiting => None,
            Self::Duel => None,
            Self::EasyCart => Some(Strength::Easy),
            Self::FairCart => Some(Strength::Fair),
            Self::HardCart => Some(Strength::Hard),
        })
    }
}
