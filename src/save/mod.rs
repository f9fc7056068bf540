//! What outlives the cart: choices, records and a climb, and their format on the disk.

mod disk;
mod progress;
mod record;

pub use disk::{DISK_BYTES, Disk, Found};
pub use progress::Progress;
pub use record::{Measure, Record};

use bytemuck::{Pod, Zeroable};

/// Games that the format has room for.
pub const GAME_SLOTS: usize = 6;
/// Records that each game may keep.
pub const RECORDS_A_GAME: usize = 12;
/// Choices that each game, and the options page, may offer.
pub const CHOICES_A_PAGE: usize = 8;
/// The largest seed.
pub const LAST_SEED: u32 = 999_999;
/// Clocks stop here, at 999:59.9.
pub const LONGEST_TIME: u32 = 1000 * 3600 - 1;
/// A game that keeps [`Notes`] has them in place of its records from this one on.
pub(crate) const FIRST_NOTE_SLOT: usize = 2;

/// Bytes that mean something only to their game, such as its levels' stars. Any value may load.
pub type Notes = [u8; (RECORDS_A_GAME - FIRST_NOTE_SLOT) * size_of::<Record>()];

/// Everything that outlives the cart. All zeroes is a new player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Save {
    /// Mixed into the seeds of the next launch, since the console has no clock.
    pub salt: u32,
    /// The climb to continue.
    pub progress: Progress,
    /// The chosen value of each row of each game's page, and then of the options page.
    pub choices: [[u8; CHOICES_A_PAGE]; GAME_SLOTS + 1],
    /// Each game's records.
    pub records: [[Record; RECORDS_A_GAME]; GAME_SLOTS],
}

/// The notes among a game's records.
pub(crate) fn notes(records: &mut [Record; RECORDS_A_GAME]) -> &mut Notes {
    let [_, _, slots @ ..] = records;
    bytemuck::must_cast_mut(slots)
}
