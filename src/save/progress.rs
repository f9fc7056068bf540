//! A climb that can be continued.

use bytemuck::{Pod, Zeroable};

/// A climb of the tower, as it stood at the foot of a floor.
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
    /// Two bits a floor, the latest lowest: none, bronze, silver, gold.
    pub medals: u32,
    /// Floors cleared. In a save, 0 means that there is nothing to continue.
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
