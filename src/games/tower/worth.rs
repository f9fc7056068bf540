//! What a cast is worth, which the aim tells before it is let go.

use super::{warden::Mood, world::World};
use crate::maze::{Square, Topple};

/// What a cast would change for the hero who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Worth {
    /// Whether it would stun the Warden, or in the last fight wound it.
    pub stuns: bool,
    /// The chambers by which the [goal](World::goal) would be further; less than 0 if nearer.
    pub goal: i32,
    /// The same for the Warden, or 0 while it sleeps.
    pub warden: i32,
}

impl World {
    /// What a planned cast would change for a hero in a chamber.
    pub fn worth(&self, chamber: Square, topple: &Topple) -> Worth {
        let maze = &self.floor.maze;
        let is_awake = self.warden.mood != Mood::Asleep;
        Worth {
            stuns: self.would_stun(topple),
            goal: maze.detour(chamber, self.goal(), topple),
            warden: if is_awake { maze.detour(chamber, self.warden.chamber(), topple) } else { 0 },
        }
    }

    /// Where the heroes must go next: to the key, wherever that is, and then to the door.
    pub fn goal(&self) -> Square {
        if self.has_key {
            self.floor.door
        } else if self.warden_has_key() {
            self.warden.chamber()
        } else {
            self.floor.key
        }
    }
}
