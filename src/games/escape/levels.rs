//! The levels, which `build.rs` packs from `assets/escape/levels.txt`.

use super::Turn;
use crate::geometry::Side;

/// All that is stored of a level. Its seed fells the pillars and places hero, Warden and door.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// Chambers along each side.
    pub size: u8,
    /// The flips that the hero has, and needs.
    pub charges: u8,
    /// The fewest turns that win.
    pub par: u8,
    /// Low byte first; as a `u16` it would pad every level.
    pub seed: [u8; 2],
}

include!(concat!(env!("OUT_DIR"), "/levels.rs"));
