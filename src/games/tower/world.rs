//! One floor in play: its heroes, its enemies, and what they touch.

use super::{
    enemy::Enemy,
    floor::{Floor, PerRoom, place},
    hero::{FLOOR_DROP, Stance},
    party::{Party, Player},
    swing::{Refusal, Swing},
    tiles::{ROOM_PIXELS, Tile, Tiles, middle_of},
    tuning::*,
};
use crate::{
    audio::Sound,
    events::Events,
    gfx::SCREEN,
    input::{PLAYERS, Pad, button},
    maze::Square,
    particles::Burst,
    physics::{TILE, tile_at},
};
use bytemuck::Zeroable;
use core::mem::replace;

const MOST_ENEMIES: usize = 70;
/// Enemies move only this near the middle of a camera, so a frame costs the same on any floor.
const WAKING_DISTANCE: i32 = SCREEN / 2 + 16;
/// Spikes fill only the lower part of their tile.
const SPIKE_HEADROOM: i32 = 4;

/// What a frame came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Play goes on.
    Playing,
    /// A hero with this many hearts went through the door.
    Escaped(u8),
    /// A hero asked for the shrine.
    Praying,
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
    /// The rooms that the map shows.
    pub seen: PerRoom<bool>,
    /// The plan.
    pub floor: Floor,
    /// The tiles.
    pub tiles: Tiles,
    pub(super) enemies: [Enemy; MOST_ENEMIES],
}

impl World {
    /// Plays one frame.
    pub fn update(&mut self, pads: &[Pad; PLAYERS], events: &mut Events) -> Outcome {
        let mut outcome = Outcome::Wiped;
        if let Some((x, y)) = self.tiles.update() {
            events.sound(Sound::Crumble);
            events.burst(Burst::Rubble, x, y);
        }
        self.update_swing(events);
        self.update_enemies(events);
        for (seat, pad) in pads.iter().enumerate() {
            self.party.attend(seat, pad, events);
            if self.party.0[seat].is_playing() {
                let own = self.update_player(seat, pad, events);
                if outcome == Outcome::Wiped || outcome == Outcome::Playing {
                    outcome = own;
                }
            }
        }
        outcome
    }

    /// The enemies alive.
    pub fn enemies(&self) -> &[Enemy] {
        &self.enemies[..self.enemy_count]
    }

    /// The floor's width and height in pixels.
    pub fn extent(&self) -> i32 {
        self.floor.maze.width() / 2 * ROOM_PIXELS + TILE
    }

    /// What a player is standing at.
    pub fn fixture(&self, player: &Player) -> Option<Fixture> {
        let (room, body) = (player.room(), &player.hero.body);
        let near = (body.center_x() - middle_of(room.x)).abs() <= TILE
            && (body.center_y() - middle_of(room.y) - FLOOR_DROP + TILE).abs() <= TILE;
        match room {
            _ if !near => None,
            _ if room == self.floor.shrine && !self.shrine_spent => Some(Fixture::Shrine),
            _ if room != self.floor.door => None,
            _ if self.has_key => Some(Fixture::OpenDoor),
            _ => Some(Fixture::LockedDoor),
        }
    }

    #[inline(never)]
    fn update_player(&mut self, seat: usize, pad: &Pad, events: &mut Events) -> Outcome {
        self.cast(seat, pad, events);
        let player = &mut self.party.0[seat];
        player.hero.update(pad, &mut self.tiles, events);
        player.follow();
        let room = player.room();
        self.reveal(room);
        self.touch_tiles(seat, events);

        let player = &self.party.0[seat];
        match self.fixture(player).filter(|_| pad.pressed(button::UP) && !pad.held(button::Z)) {
            Some(Fixture::OpenDoor) => return Outcome::Escaped(player.hero.hearts),
            Some(Fixture::Shrine) => return Outcome::Praying,
            Some(Fixture::LockedDoor) => player.hero.signal(Sound::Refuse, Burst::Dust, events),
            None => {}
        }
        Outcome::Playing
    }

    /// A room and the eight around it fit the screen.
    fn reveal(&mut self, room: Square) {
        let last = self.floor.maze.width() - 2;
        for near in 0..9 {
            let (x, y) = (room.x + near % 3 * 2 - 2, room.y + near / 3 * 2 - 2);
            self.seen[place(Square { x: x.min(last).max(1), y: y.min(last).max(1) })] = true;
        }
    }

    fn touch_tiles(&mut self, seat: usize, events: &mut Events) {
        let hero = &mut self.party.0[seat].hero;
        let reach = hero.hurtbox();
        let feet = reach.y + reach.h - 0.5;
        for corner in 0..4 {
            let column = tile_at(if corner % 2 == 0 { reach.x } else { reach.x + reach.w });
            let row = tile_at(if corner < 2 { reach.y } else { feet });
            let low = feet as i32 >= row * TILE + SPIKE_HEADROOM;
            let fall = hero.body.motion.velocity.y;
            let sound = match self.tiles.get(column, row) {
                Tile::Spikes if low && corner >= 2 => return hero.hurt(events),
                Tile::Spring | Tile::Sprung
                    if low && corner >= 2 && fall >= 0.0 && hero.stance != Stance::Crouching =>
                {
                    hero.launch(SPRING_SPEED + fall * SPRING_ELASTICITY);
                    self.tiles.disturb(column, row, Tile::Sprung);
                    return hero.signal(Sound::Spring, Burst::Dust, events);
                }
                Tile::Gem => {
                    self.gems = self.gems.saturating_add(1);
                    Sound::Gem
                }
                Tile::Heart if hero.hearts > 0 => {
                    hero.hearts = MOST_HEARTS.min(hero.hearts + 1);
                    Sound::Heart
                }
                Tile::Charge => {
                    self.charges = MOST_CHARGES.min(self.charges + 1);
                    Sound::Hint
                }
                Tile::Key => {
                    self.has_key = true;
                    events.flash();
                    Sound::Key
                }
                _ => continue,
            };
            self.tiles.set(column, row, Tile::Empty);
            hero.signal(sound, Burst::Sparks, events);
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

    fn update_enemies(&mut self, events: &mut Events) {
        let far_edge = self.extent() - SCREEN / 2;
        let middle = |camera: i32| camera.min(far_edge).max(SCREEN / 2);
        // An enemy that several players are near moves only once.
        let mut moved = [false; MOST_ENEMIES];
        for seat in 0..PLAYERS {
            let player = &self.party.0[seat];
            let (x, y) = (middle(player.camera_x), middle(player.camera_y));
            let mut count = if player.is_playing() { self.enemy_count } else { 0 };
            while let Some(index) = self.enemy_near(x, y, count) {
                count = index;
                if self.enemies[index].meet(&mut self.party.0[seat].hero, events) {
                    self.remove_enemy(index, events);
                    moved[index] = moved[self.enemy_count];
                } else if !replace(&mut moved[index], true) {
                    self.enemies[index].update(&self.tiles);
                }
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
