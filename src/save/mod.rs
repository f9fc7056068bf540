//! What outlives the cart: choices, records and a run to continue, and their format on the disk.

mod disk;
mod notes;
mod progress;
mod record;
mod request;

pub use disk::{DISK_BYTES, Disk, Found};
pub use notes::Notes;
pub(crate) use notes::{Notebook, RECORDS_BESIDE_NOTES};
pub use progress::Progress;
pub use record::{Measure, RECORDS_A_GAME, Record};
pub use request::{REPORT_BYTES, REQUEST_BYTES};
pub(crate) use request::{Report, RoundRequest, Standing};

use bytemuck::{Pod, Zeroable};

/// Games that the format has room for.
pub const GAME_SLOTS: usize = 6;
/// Choices that each game, and the options page, may offer.
pub const CHOICES_A_PAGE: usize = 8;
/// The largest seed.
pub const LAST_SEED: u32 = 999_999;
/// Clocks stop here, at 999:59.9.
pub const LONGEST_TIME: u32 = 1000 * 3600 - 1;

/// Everything that outlives the cart. All zeroes is a new player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Save {
    /// Mixed into the seeds of the next launch, since the console has no clock.
    pub salt: u32,
    /// The run to continue.
    pub progress: Progress,
    /// The chosen value of each row of each game's page, and then of the options page.
    pub choices: [[u8; CHOICES_A_PAGE]; GAME_SLOTS + 1],
    /// Each game's records.
    pub records: [[Record; RECORDS_A_GAME]; GAME_SLOTS],
}
