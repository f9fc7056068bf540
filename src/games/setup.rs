//! What a game is told as a round begins.

use crate::{
    input::{Seat, Seats},
    save::{CHOICES_A_PAGE, Notes, Progress},
};
use bytemuck::Zeroable;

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
    /// The position of the chosen value in each row of the page. A game's
    /// [`choices!`](crate::choices) turns them into its own types.
    pub choices: [u8; CHOICES_A_PAGE],
    /// Decides everything that the pads do not.
    pub seed: u32,
    /// Where a climb goes on from; all zeroes for a new one.
    pub progress: Progress,
    /// Whether it follows straight on another: by Restart, Again or Play on.
    pub again: bool,
    /// What that round handed on; all zeroes for a round from the page, but for `helped`.
    pub carry: Carry,
    /// The game's notes, if it [keeps](super::Keeps) any.
    pub notes: Notes,
}

impl Setup {
    /// The pad that asked for the round.
    #[inline(always)]
    pub fn seat(&self) -> Seat {
        Seat::at(self.player.into())
    }
}

/// What outlasts a round, though not the cart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Zeroable)]
#[repr(C, align(4))]
pub struct Carry {
    /// The [bits](Seats::bits) of [`Carry::seats`].
    pub party: u8,
    /// The rounds of a series that each side has won.
    pub wins: [u8; 2],
    /// Whether the player has had help or may know the answer, which gives a record its star. The
    /// shell sets it for a round that is restarted or whose seed was dialled, and clears it for any
    /// other. A game with no answer to know ignores it.
    pub helped: bool,
}

impl Carry {
    /// Who plays on together, in any game for more than one.
    #[inline(always)]
    pub fn seats(self) -> Seats {
        Seats::from_bits(self.party)
    }
}
