//! What the page lets a player choose.

use crate::{choices, records};
use bytemuck::Zeroable;

records! {
    /// What the secret may be.
    #[derive(Clone, Copy, PartialEq, Eq, Zeroable)]
    #[repr(u8)]
    pub(super) enum Range {
        ToHundred: "Fewest tries, 1-100" => Moves,
        ToThousand: "Fewest tries, 1-1000" => Moves,
    }
}

/// Who turns the dial.
#[derive(Clone, Copy, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub(super) enum Mode {
    Player,
    /// The player, with only par tries.
    Shrine,
    /// The cart, and the player answers.
    Reverse,
}

choices! {
    pub(super) struct Choices {
        range: Range = "Range" { "1-100" => Range::ToHundred, "1-1000" => Range::ToThousand },
        mode: Mode = "Guesser" { "You" => Mode::Player, "Cart" => Mode::Reverse },
    }
}
