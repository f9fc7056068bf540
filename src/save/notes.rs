//! A game's slots in the save, read as a few records and then bytes of its own.

use super::record::{RECORDS_A_GAME, Record};
use bytemuck::{Pod, Zeroable};

/// The records that a game with [`Notes`] has room for.
pub(crate) const RECORDS_BESIDE_NOTES: usize = 2;

/// Bytes that mean something only to their game, such as its levels' stars. Any value may load.
pub type Notes = [u8; (RECORDS_A_GAME - RECORDS_BESIDE_NOTES) * size_of::<Record>()];

/// The slots of a game that keeps notes.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Notebook {
    records: [Record; RECORDS_BESIDE_NOTES],
    pub notes: Notes,
}

impl Notebook {
    pub fn of(slots: &mut [Record; RECORDS_A_GAME]) -> &mut Self {
        bytemuck::must_cast_mut(slots)
    }
}
