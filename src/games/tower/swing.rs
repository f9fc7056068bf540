//! A wall on its way from one side of its pillar to another, by the spell or by itself.

use super::{
    floor::Zone,
    hero::Hero,
    tiles::{CHAMBER, Tiles, middle_of, room_at},
    tuning::*,
    world::World,
};
use crate::{
    audio::Sound,
    events::Events,
    geometry::{Side, Vector2},
    input::{PLAYERS, Pad, button},
    maze::{Square, Topple},
    particles::Burst,
    physics::TILE,
};
use bytemuck::Zeroable;

const REFUSAL_FRAMES: u8 = 40;
const CAST_POSE_FRAMES: u8 = 14;

/// What the walls are doing. One moves at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Motion {
    /// Nothing.
    Still,
    /// One is about to fall by itself.
    Shuddering,
    /// One is falling by itself, and hurts where it lands.
    Collapsing,
    /// One is falling by the spell, which never hurts a hero.
    Toppling,
}

/// The wall in motion.
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct Swing {
    /// What it is doing.
    pub motion: Motion,
    /// Frames that it has been.
    pub frames: u8,
    /// Its path.
    pub topple: Topple,
}

/// Why a spell did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Reason {
    /// That side is open.
    NoWall,
    /// No charge is left.
    NoCharge,
    /// It is the border, or every swing would break the maze, or another wall is in the air.
    HoldsFast,
}

/// The last spell that did nothing.
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct Refusal {
    /// The side that was aimed at.
    pub wall: Square,
    /// Why.
    pub reason: Reason,
    /// Frames for which it is still shown.
    pub frames: u8,
}

impl World {
    /// Casts if Z and an arrow have just come together.
    pub(super) fn cast(&mut self, seat: usize, pad: &Pad, events: &mut Events) {
        let aim = if pad.pressed(button::Z) { pad.held_side() } else { pad.pressed_side() };
        let Some(side) = aim.filter(|_| pad.held(button::Z)) else { return };
        let player = &mut self.party.0[seat];
        player.hero.timers.cast = CAST_POSE_FRAMES;
        let room = player.room();
        let wall = room.towards(side, 1);
        let busy = matches!(self.swing.motion, Motion::Collapsing | Motion::Toppling);
        let reason = match self.floor.maze.plan_topple(room, side) {
            _ if !self.floor.maze.is_wall(wall) => Reason::NoWall,
            _ if self.charges == 0 => Reason::NoCharge,
            Some(topple) if !busy => {
                self.charges -= 1;
                self.swing.topple = topple;
                player.hero.signal(Sound::Cast, Burst::Sparks, events);
                return self.lift(Motion::Toppling, events);
            }
            _ => Reason::HoldsFast,
        };
        self.refusal = Refusal { wall, reason, frames: REFUSAL_FRAMES };
        player.hero.signal(Sound::Refuse, Burst::Dust, events);
    }

    pub(super) fn update_swing(&mut self, events: &mut Events) {
        self.refusal.frames = self.refusal.frames.saturating_sub(1);
        self.swing.frames = self.swing.frames.saturating_add(1);
        match (self.swing.motion, self.swing.frames) {
            (Motion::Still, CALM_FRAMES..) if self.floor.zone == Zone::Summit => {
                self.loosen_a_pillar(events);
            }
            (Motion::Shuddering, SHUDDER_FRAMES) => self.lift(Motion::Collapsing, events),
            (Motion::Collapsing | Motion::Toppling, SWING_FRAMES) => self.land(events),
            _ => {}
        }
    }

    /// Picks a wall of a room next to a hero; if it cannot fall, the next frame picks again.
    fn loosen_a_pillar(&mut self, events: &mut Events) {
        let draw = self.floor.random.below(64);
        let player = &self.party.0[draw as usize % PLAYERS];
        let room = player.room().towards(Side::Right.turned(draw / 4), 2);
        let plan = self.floor.maze.plan_topple(room, Side::Right.turned(draw / 16));
        if let Some(topple) = plan.filter(|_| player.is_playing()) {
            self.swing = Swing { motion: Motion::Shuddering, frames: 0, topple };
            events.sound(Sound::Rumble);
        }
    }

    fn lift(&mut self, motion: Motion, events: &mut Events) {
        (self.swing.motion, self.swing.frames) = (motion, 0);
        self.floor.maze.topple(&self.swing.topple);
        self.relay(self.swing.topple.from, Burst::Dust, events);
    }

    fn land(&mut self, events: &mut Events) {
        let topple = self.swing.topple;
        self.relay(topple.to(), Burst::Rubble, events);
        events.sound(Sound::Crash);
        events.shake(12);
        for index in (0..self.enemy_count).rev() {
            let body = &self.enemies[index].body;
            if swept(&topple, body.center_x(), body.center_y())
                || body.blocked(&self.tiles, 0.0, 0.0)
            {
                self.remove_enemy(index, events);
            }
        }
        for seat in 0..PLAYERS {
            let player = &mut self.party.0[seat];
            if player.is_playing()
                && dig_out(&mut player.hero, &self.tiles)
                && self.swing.motion == Motion::Collapsing
            {
                player.hero.hurt(events);
            }
        }
        (self.swing.motion, self.swing.frames) = (Motion::Still, 0);
    }

    /// Makes the tiles on one side of the swinging pillar agree with the maze.
    fn relay(&mut self, side: Side, burst: Burst, events: &mut Events) {
        let pillar = self.swing.topple.pillar;
        self.lay_wall(pillar.towards(side, 1));
        for step in [1, 3, CHAMBER] {
            let (x, y) = (side.dx() * step * TILE, side.dy() * step * TILE);
            events.burst(burst, middle_of(pillar.x) + x, middle_of(pillar.y) + y);
        }
    }
}

/// Whether a pixel is in a room that the wall passes through.
fn swept(topple: &Topple, x: i32, y: i32) -> bool {
    let room = room_at(x, y);
    let first = topple.from.turned((4 + topple.turn.signum()) as u32);
    let beside = topple.pillar.towards(first, 1);
    room == beside.towards(topple.from, 1)
        || topple.turn % 2 == 0 && room == beside.towards(topple.from, -1)
}

/// Moves a hero that is inside a wall to the nearest free place, and says whether it was.
fn dig_out(hero: &mut Hero, tiles: &Tiles) -> bool {
    let mut attempt = 3;
    loop {
        let side = Side::Right.turned(attempt);
        let shift = Vector2::new(side.dx() as f32, side.dy() as f32) * (attempt / 4) as f32;
        if !hero.body.blocked(tiles, shift.x, shift.y) {
            hero.body.motion.position += shift;
            return attempt > 3;
        }
        attempt += 1;
    }
}
