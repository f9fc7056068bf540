//! What the page lets a player choose.

use super::mode::Mode;
use crate::{choices, input::button};
use bytemuck::Zeroable;

/// The two buttons that a player can swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub(super) struct Buttons {
    pub drop: u8,
    pub clockwise: u8,
}

impl Buttons {
    const UP_DROPS: Self = Self { drop: button::UP, clockwise: button::X };
    const UP_TURNS: Self = Self { drop: button::X, clockwise: button::UP };

    pub fn up_turns(self) -> bool {
        self.clockwise == button::UP
    }
}

choices! {
    pub(super) struct Choices {
        mode: Mode = "Mode" {
            "Marathon" => Mode::Marathon,
            "Sprint" => Mode::Sprint,
            "Ultra" => Mode::Ultra,
            "2 players" => Mode::Waiting,
            "Easy cart" => Mode::EasyCart,
            "Fair cart" => Mode::FairCart,
            "Hard cart" => Mode::HardCart,
        },
        /// Frames from an arrow's press to its first repeat.
        repeat_delay: u8 = "Key delay" {
            "10 frames" => 10,
            "12 frames" => 12,
            "16 frames" => 16,
            "6 frames" => 6,
            "8 frames" => 8,
        },
        /// Frames from one repeat to the next.
        repeat_every: u8 = "Key rate" {
            "30 a sec" => 2, "20 a sec" => 3, "12 a sec" => 5, "60 a sec" => 1,
        },
        /// Whether a repeat goes all the way at once.
        instant_repeat: bool = "Repeat" { "In steps" => false, "Instant" => true },
        /// How many times faster a piece falls with Down held.
        soft_drop: f32 = "Soft drop" {
            "x20" => 20.0, "x40" => 40.0, "Instant" => f32::INFINITY, "x5" => 5.0, "x10" => 10.0,
        },
        buttons: Buttons = "Up key" { "Drops" => Buttons::UP_DROPS, "Turns" => Buttons::UP_TURNS },
        /// Where a Marathon starts.
        first_level: u8 = "Marathon" {
            "Level 1" => 1, "Level 3" => 3, "Level 5" => 5, "Level 8" => 8,
            "Level 10" => 10, "Level 12" => 12, "Level 15" => 15,
        },
    }
}
