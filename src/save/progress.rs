//! A climb that can be continued.

use bytemuck::{Pod, Zeroable};

const TOP_FLOOR: u32 = 12;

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

impl Progress {
    /// The floor that it goes on from. The last fight, past the top floor's door, is part of that.
    #[inline(never)]
    pub fn floor(&self) -> u32 {
        TOP_FLOOR.min(u32::from(self.cleared) + 1)
    }
}
