//! Crawlers, flyers and boulders. Each keeps to the width of its own chamber.

use super::{
    floor::Zone,
    hero::Hero,
    tiles::{CHAMBER, ROOM_PIXELS, Tiles},
    tuning::*,
};
use crate::{
    audio::Sound,
    events::Events,
    geometry::{Direction, Vector2},
    particles::Burst,
    physics::{Body, Material, Solidity, TILE, Terrain},
    random::Random,
};
use bytemuck::Zeroable;

const SIZE: f32 = 6.0;
/// A flyer is pulled back to its height by this share of its distance from it.
const FLYER_PULL: f32 = 1.0 / 256.0;
const FLYER_SWOOP: f32 = 0.5;
/// A boulder whose bounce has died down to this speed leaps again.
const BOULDER_TIRED: f32 = 1.0;
const BOULDER_LEAP: f32 = 2.1;

/// A kind of enemy, and its pair of frames in `enemies.png`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Kind {
    /// Walks, and turns at walls and edges.
    Crawler,
    /// Swoops to and fro.
    Flyer,
    /// Bounces. Only a falling wall breaks it.
    Boulder,
}

struct Nature {
    pace: f32,
    gravity: f32,
    elasticity: f32,
}

const NATURES: [Nature; 3] = [
    Nature { pace: 0.3, gravity: GRAVITY, elasticity: 0.0 },
    Nature { pace: 0.4, gravity: 0.0, elasticity: 1.0 },
    Nature { pace: 0.5, gravity: GRAVITY / 3.0, elasticity: 0.8 },
];

/// Each zone draws its enemies from three.
const DWELLERS: [[Kind; 3]; 4] = [
    [Kind::Crawler, Kind::Crawler, Kind::Crawler],
    [Kind::Crawler, Kind::Flyer, Kind::Flyer],
    [Kind::Flyer, Kind::Boulder, Kind::Boulder],
    [Kind::Crawler, Kind::Flyer, Kind::Boulder],
];

/// An enemy.
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct Enemy {
    /// Its box and motion.
    pub body: Body,
    /// What it is.
    pub kind: Kind,
    /// The way it is going.
    pub facing: Direction,
    home_y: f32,
}

impl Enemy {
    /// One of a zone's enemies, in a tile.
    pub fn spawn(&mut self, zone: Zone, column: i32, row: i32, random: &mut Random) {
        self.kind = DWELLERS[zone as usize][random.below(3) as usize];
        self.facing = if random.below(2) == 0 { Direction::Right } else { Direction::Left };
        self.home_y = (row * TILE + 1) as f32;
        self.body.size = Vector2::new(SIZE, SIZE);
        self.body.motion.position = Vector2::new((column * TILE + 1) as f32, self.home_y);
        self.body.motion.velocity.y = FLYER_SWOOP;
    }

    /// Plays one frame of movement.
    #[inline(never)]
    pub fn update(&mut self, tiles: &Tiles) {
        let Nature { pace, mut gravity, elasticity } = NATURES[self.kind as usize];
        let body = &mut self.body;
        let nose = body.center_x() + 4 * self.facing.delta() as i32;
        let mut turns = body.hit_wall || (nose - TILE).rem_euclid(ROOM_PIXELS) >= CHAMBER * TILE;
        match self.kind {
            Kind::Crawler => {
                let footing = tiles.solidity(nose / TILE, body.center_y() / TILE + 1);
                turns |= body.grounded && footing == Solidity::Open;
            }
            Kind::Flyer => gravity = (self.home_y - body.motion.position.y) * FLYER_PULL,
            Kind::Boulder if body.grounded && body.motion.velocity.y > -BOULDER_TIRED => {
                body.motion.velocity.y = -BOULDER_LEAP;
            }
            Kind::Boulder => {}
        }
        if turns {
            self.facing = self.facing.reversed();
        }
        body.motion.velocity.x = self.facing.delta() * pace;
        body.motion.acceleration.y = gravity;
        body.step(tiles, &Material { friction: 0.0, elasticity, terminal_speed: FALL_SPEED });
    }

    /// Settles a meeting with a hero, if they touch. Says whether the enemy was stomped flat.
    #[inline(never)]
    pub fn meet(&self, hero: &mut Hero, events: &mut Events) -> bool {
        if !hero.hurtbox().collides(&self.body.bounds(0.0, 0.0)) {
            return false;
        }
        let closing = hero.body.motion.velocity.y > self.body.motion.velocity.y;
        if closing && hero.body.center_y() < self.body.center_y() - 1 {
            hero.launch(BOUNCE_SPEED);
            hero.timers.rise = JUMP_HOLD_FRAMES / 2;
            hero.signal(Sound::Stomp, Burst::Rubble, events);
            return self.kind != Kind::Boulder;
        }
        if hero.timers.shield == 0 {
            let from_right = self.body.center_x() > hero.body.center_x();
            hero.facing = if from_right { Direction::Right } else { Direction::Left };
            hero.hurt(events);
        }
        false
    }
}
