//! The options page.

use crate::{choices, save::GAME_SLOTS};

/// The options page's place among the save's pages of choices.
pub const OPTIONS_PAGE: usize = GAME_SLOTS;

choices! {
    /// What a player can turn off.
    pub(super) struct Options {
        music: bool = "Music" { "On" => true, "Off" => false },
        effects: bool = "Effects" { "On" => true, "Off" => false },
        shake: bool = "Shake" { "On" => true, "Off" => false },
        flashes: bool = "Flashes" { "On" => true, "Off" => false },
    }
}
