//! The levels, which `build.rs` packs from `assets/escape/levels.txt` and `demo.txt`.

use super::Turn;
use crate::{geometry::Side, save::CHOICES_A_PAGE};
use bytemuck::{Pod, Zeroable};

/// All that is stored of a level. Its seed fells the pillars and places hero, Warden and door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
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

/// The fewest chambers along a side. Anything less is no level.
pub(crate) const SMALLEST: u8 = 3;

impl Level {
    /// The level that a host asks for. Escape's page has no choices, so in any other round its size
    /// is 0.
    #[inline(always)]
    pub(super) fn asked_for(choices: &[u8; CHOICES_A_PAGE]) -> &Self {
        bytemuck::must_cast_ref::<[u8; size_of::<Self>()], _>(choices.first_chunk().unwrap())
    }
}

include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// The place of the level that the title's demo played in the first releases.
#[cfg(feature = "compat")]
#[deprecated(note = "the demo plays a level of its own")]
pub const DEMO_LEVEL: usize = 29;

/// The turns that win it.
#[cfg(feature = "compat")]
#[deprecated(note = "the demo plays a level of its own")]
pub const DEMO: &[Turn] = {
    use {Side::*, Turn::*};
    &[
        Step(Right),
        Flip(Left),
        Step(Right),
        Flip(Up),
        Step(Up),
        Step(Up),
        Step(Right),
        Flip(Left),
        Step(Up),
        Step(Up),
        Step(Right),
        Step(Down),
    ]
};
