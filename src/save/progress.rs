//! A run that can be continued.

use bytemuck::{Pod, Zeroable};

/// A run as it stood at the start of a stage, laid out as on the disk. The shell reads only
/// whether it has [begun](Progress::has_begun) and its seed; the rest is for the game that
/// [keeps](crate::games::Keeps) it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Progress {
    /// The boons held, a bit each.
    pub boons: u16,
    /// Gems spent on them, at most `gems`.
    pub spent: u16,
    /// The run's seed.
    pub seed: u32,
    /// Frames played.
    pub frames: u32,
    /// The stages' medals.
    pub medals: u32,
    /// Stages cleared.
    pub cleared: u16,
    /// Gems gathered.
    pub gems: u16,
    /// Deaths so far.
    pub deaths: u16,
    /// Hearts left.
    pub hearts: u8,
    /// Spell charges left.
    pub charges: u8,
}

impl Progress {
    /// Whether it has got anywhere, so that there is something to continue.
    #[inline(always)]
    pub fn has_begun(&self) -> bool {
        self.cleared > 0
    }
}
