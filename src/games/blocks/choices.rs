//! What the page lets a player choose.

use super::mode::Mode;
use crate::choices;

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
    }
}
