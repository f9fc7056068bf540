//! What follows the save on a disk: a host's request for one round, and the cart's report of it.
//! `docs/save-format.md` has their byte tables.

use super::{CHOICES_A_PAGE, RECORDS_A_GAME, Record, disk::crc32};
use bytemuck::{NoUninit, Pod, Zeroable};
use core::mem::offset_of;

/// How much of the disk, after the save, a request takes.
pub const REQUEST_BYTES: usize = size_of::<RoundRequest>();
/// How much of the disk, after the save, the cart writes when it reports.
pub const REPORT_BYTES: usize = size_of::<Report>();

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
pub(crate) struct RoundRequest {
    pub game: u32,
    pub seed: u32,
    pub choices: [u8; CHOICES_A_PAGE],
    checksum: u32,
}

impl RoundRequest {
    /// The request, if the bytes are one and are undamaged.
    pub fn read(bytes: &[u8; REQUEST_BYTES]) -> Option<&Self> {
        let request: &Self = bytemuck::must_cast_ref(bytes);
        (request.checksum == crc32(&bytes[..offset_of!(Self, checksum)])).then_some(request)
    }
}

/// How far a requested round has come.
#[derive(Clone, Copy, PartialEq, Eq, NoUninit, Zeroable)]
#[repr(u8)]
pub(crate) enum Standing {
    #[expect(dead_code, reason = "it is the state at power-on")]
    NotAsked,
    Playing,
    Won,
    Lost,
    Left,
}

#[derive(Clone, Copy, NoUninit, Zeroable)]
#[repr(C)]
pub(crate) struct Report {
    /// Zeroes, so that a request is played once.
    request: [u8; REQUEST_BYTES],
    pub standing: Standing,
    spare: [u8; 3],
    /// The results that the game last offered for its records.
    pub records: [Record; RECORDS_A_GAME],
}
