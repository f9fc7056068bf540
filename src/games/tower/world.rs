//! The state of one floor in play. `frame.rs` moves it on.

use super::{
    boons::Boons,
    enemy::Enemy,
    floor::Floor,
    party::{Party, Player},
    scale::{FLOOR_DROP, PITCH_PIXELS, middle_of},
    swing::{Refusal, Swing},
    tiles::Tiles,
    tuning::*,
    warden::{Fight, Warden},
};
use crate::{events::Events, maze::PerChamber, particles::Burst, physics::TILE};
use bytemuck::Zeroable;

/// Only every other chamber may hold any, and few hold two.
const MOST_ENEMIES: usize = 60;
const NOTICE_FRAMES: u8 = 180;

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

/// Something that has happened, and that the players are told of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum News {
    /// A wall crushed enemies, and paid some gems.
    Crush,
    /// The shrine gave each hero a heart.
    ShrineHeart,
    /// It gave some charges.
    ShrineCharges,
    /// It gave some gems.
    ShrineGems,
    /// The player with some number left the others to it.
    Departure,
}

/// The latest [`News`].
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct Notice {
    /// What happened.
    pub news: News,
    /// The number that goes with it.
    pub number: u8,
    /// Frames for which it is still shown.
    pub frames: u8,
}

/// A floor and everything on it.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct World {
    /// Whether anyone has picked the key up or, in the arena, beaten the Warden.
    pub has_key: bool,
    /// Whether the shrine has been won.
    pub shrine_spent: bool,
    /// Casts left, for all the players together.
    pub charges: u8,
    /// The run's gems, this floor's included.
    pub gems: u16,
    pub(super) enemy_count: usize,
    /// Frames that the next charge has been on its way back.
    pub(super) recharging: u16,
    /// Frames since any hero's pad was pressed.
    pub(super) quiet: u8,
    /// Whether the latest cast stuns the Warden as it lands.
    pub(super) cast_stuns: bool,
    /// What the run has bought.
    pub boons: Boons,
    /// What the players are being told.
    pub notice: Notice,
    /// The Warden.
    pub warden: Warden,
    pub(super) fight: Fight,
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
        let off_x = body.center_x() - middle_of(chamber.x);
        let off_y = body.center_y() - middle_of(chamber.y) - FLOOR_DROP + TILE;
        let reach = -TILE..TILE + 1;
        match chamber {
            _ if !reach.contains(&off_x) || !reach.contains(&off_y) || !self.has_door() => None,
            _ if Some(chamber) == self.floor.shrine() && !self.shrine_spent => {
                Some(Fixture::Shrine)
            }
            _ if chamber != self.floor.door => None,
            _ if self.has_key => Some(Fixture::OpenDoor),
            _ => Some(Fixture::LockedDoor),
        }
    }

    #[inline(never)]
    pub(super) fn announce(&mut self, news: News, number: u8) {
        self.notice = Notice { news, number, frames: NOTICE_FRAMES };
    }

    #[inline(never)]
    pub(super) fn gain_gems(&mut self, gems: u8) {
        self.gems = self.gems.saturating_add(gems.into());
    }

    #[inline(never)]
    pub(super) fn gain_charges(&mut self, charges: u8) {
        self.charges = MOST_CHARGES.min(self.charges + charges);
    }

    pub(super) fn remove_enemy(&mut self, index: usize, events: &mut Events) {
        let body = &self.enemies[index].body;
        events.burst(Burst::Sparks, body.center_x(), body.center_y());
        self.enemy_count -= 1;
        self.enemies[index] = self.enemies[self.enemy_count];
    }
}
