//! The modes: who plays, and to what end.

use super::bot::Strength;
use bytemuck::Zeroable;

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
    #[inline(always)]
    pub const fn goal(self) -> Option<u32> {
        match self {
            Self::Sprint => Some(40),
            Self::Shrine => Some(3),
            _ => None,
        }
    }

    /// The frame on which time is up, if it ever is.
    #[inline(always)]
    pub const fn time_limit(self) -> Option<i32> {
        match self {
            Self::Ultra => Some(120 * 60),
            Self::Shrine => Some(40 * 60),
            _ => None,
        }
    }

    /// How well the cart plays the well on a side, unless a player has it.
    pub(super) fn cart(self, side: usize) -> Option<Strength> {
        match (self, side) {
            (Self::EasyCart, 1) => Some(Strength::Easy),
            (Self::FairCart, 1) => Some(Strength::Fair),
            (Self::HardCart, 1) | (Self::Demo, _) => Some(Strength::Hard),
            _ => None,
        }
    }
}
