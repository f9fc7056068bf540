//! The state of one floor in play. `frame.rs` moves it on.

use super::{
    enemy::Enemy,
    floor::Floor,
    party::{Party, Player},
    scale::{FLOOR_DROP, PITCH_PIXELS, middle_of},
    swing::{Refusal, Swing},
    tiles::Tiles,
    tuning::*,
};
use crate::{events::Events, maze::PerChamber, particles::Burst, physics::TILE};
use bytemuck::Zeroable;

pub(super) const MOST_ENEMIES: usize = 70;

/// What a frame came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Play goes on.
    Playing,
    /// A hero with this many hearts went through the door.
    Escaped(u8),
    /// A hero asked for the shrine.
    AtShrine,
    /// No hero is left standing.
    Wiped,
}

/// Something that Up uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fixture {
    /// The door, without the key.
    LockedDoor,
    /// The door, with it.
    OpenDoor,
    /// A shrine that has not been won.
    Shrine,
}

/// A floor and everything on it.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct World {
    /// Whether anyone has picked the key up.
    pub has_key: bool,
    /// Whether the shrine has been won.
    pub shrine_spent: bool,
    /// Topples left, for all the players together.
    pub charges: u8,
    /// The run's gems, this floor's included.
    pub gems: u16,
    pub(super) enemy_count: usize,
    /// The wall in motion.
    pub swing: Swing,
    /// The last spell that did nothing.
    pub refusal: Refusal,
    /// The players.
    pub party: Party,
    /// The chambers that the map shows.
    pub seen: PerChamber<bool>,
    /// The plan.
    pub floor: Floor,
    /// The tiles.
    pub tiles: Tiles,
    pub(super) enemies: [Enemy; MOST_ENEMIES],
}

impl World {
    /// The enemies alive.
    pub fn enemies(&self) -> &[Enemy] {
        &self.enemies[..self.enemy_count]
    }

    /// The floor's width and height in pixels.
    pub fn extent(&self) -> i32 {
        self.floor.maze.width() / 2 * PITCH_PIXELS + TILE
    }

    /// What a player is standing at.
    pub fn fixture(&self, player: &Player) -> Option<Fixture> {
        let (chamber, body) = (player.chamber(), &player.hero.body);
        let near = (body.center_x() - middle_of(chamber.x)).abs() <= TILE
            && (body.center_y() - middle_of(chamber.y) - FLOOR_DROP + TILE).abs() <= TILE;
        match chamber {
            _ if !near => None,
            _ if Some(chamber) == self.floor.shrine() && !self.shrine_spent => {
                Some(Fixture::Shrine)
            }
            _ if chamber != self.floor.door => None,
            _ if self.has_key => Some(Fixture::OpenDoor),
            _ => Some(Fixture::LockedDoor),
        }
    }

    /// The last of the first `count` enemies that is within [`WAKING_DISTANCE`] of a point.
    /// This loop is all that a far enemy costs.
    #[inline(never)]
    pub(super) fn enemy_near(&self, x: i32, y: i32, count: usize) -> Option<usize> {
        let mut index = count.min(MOST_ENEMIES);
        loop {
            index = index.checked_sub(1)?;
            let at = self.enemies[index].body.motion.position;
            if is_near(y, at.y) && is_near(x, at.x) {
                return Some(index);
            }
        }
    }

    pub(super) fn remove_enemy(&mut self, index: usize, events: &mut Events) {
        let body = &self.enemies[index].body;
        events.burst(Burst::Sparks, body.center_x(), body.center_y());
        self.enemy_count -= 1;
        self.enemies[index] = self.enemies[self.enemy_count];
    }
}

#[inline(always)]
fn is_near(middle: i32, coordinate: f32) -> bool {
    (middle - coordinate as i32).abs() < WAKING_DISTANCE
}
