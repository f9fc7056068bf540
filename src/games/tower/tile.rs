//! The kinds of tile.

use crate::{
    lookup::lookup,
    physics::Solidity::{self, OneWay, Open, Solid},
};
use bytemuck::Zeroable;

/// One tile.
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
    /// Whether it blocks from every side.
    pub fn is_solid(self) -> bool {
        self.solidity() == Solid
    }

    /// How it stops bodies. A ladder's top is an exception, which only the grid can tell.
    pub(super) fn solidity(self) -> Solidity {
        lookup!(self, {
            Self::Empty => Open,
            Self::Ledge => OneWay,
            Self::Ornament => Open,
            Self::Wall => Solid,
            Self::Pillar => Solid,
            Self::Ice => Solid,
            Self::Ladder => Open,
            Self::Spikes => Open,
            Self::Spring => Open,
            Self::Sprung => Open,
            Self::Crumble => OneWay,
            Self::Cracking => OneWay,
            Self::Crumbled => Open,
            Self::Sign => Open,
            Self::Gem => Open,
            Self::Heart => Open,
            Self::Charge => Open,
            Self::Key => Open,
            Self::EnemySpawn => Open,
        })
    }
}
