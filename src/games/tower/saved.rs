//! How the shell's menus speak of a saved climb.

use super::floor::FLOORS;
use crate::{games::SavedRun, save::Progress, text};

pub(crate) const SAVED_RUN: SavedRun = SavedRun {
    stage: Progress::floor,
    offer: text!("Continue: floor {number}"),
    warning: text!("Your climb to floor {number} will be\nlost once you clear a floor."),
};

impl Progress {
    /// The floor that it goes on from. The last fight, past the top floor's door, is part of that.
    #[inline(never)]
    pub fn floor(&self) -> u32 {
        u32::from(FLOORS).min(u32::from(self.cleared) + 1)
    }
}
