//! The kinds of tile.

use bytemuck::Zeroable;

/// One tile. From `Ice` on, their order is that of their frames in `props.png`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Tile {
    /// Air.
    Empty,
    /// Bears from above only.
    Ledge,
    /// The zone's ornament.
    Ornament,
    /// Stone.
    Wall,
    /// The stone at a chamber's corner, on which walls hinge.
    Pillar,
    /// Solid and slippery.
    Ice,
    /// Climbed; its top is a ledge.
    Ladder,
    /// Hurts.
    Spikes,
    /// Throws the hero up.
    Spring,
    /// A spring that has just done so.
    Sprung,
    /// A ledge that gives way.
    Crumble,
    /// One that is about to.
    Cracking,
    /// One that has, and will be back.
    Crumbled,
    /// Teaches, on the first floor.
    Sign,
    /// Counts towards the run's gems.
    Gem,
    /// One more heart.
    Heart,
    /// One more topple.
    Charge,
    /// Opens the door.
    Key,
    /// In a template only: where an enemy may start.
    EnemySpawn,
}

impl Tile {
    /// Whether it blocks from every side: those from `Wall` to `Ice` do.
    #[inline(always)]
    pub fn is_solid(self) -> bool {
        (self as u8).wrapping_sub(Self::Wall as u8) <= Self::Ice as u8 - Self::Wall as u8
    }
}
