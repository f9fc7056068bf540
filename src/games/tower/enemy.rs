//! Crawlers, flyers and boulders. Each keeps to the width of its own chamber.

use super::{
    blueprint::Zone,
    boons::Boon,
    hero::Hero,
    tiles::{PITCH, Tiles},
    tuning::*,
};
use crate::{
    audio::Effect,
    events::Events,
    geometry::{Direction, Vector2},
    lookup::lookup,
    particles::Burst,
    physics::{Body, Material, Solidity, TILE, Terrain},
    random::Random,
};
use bytemuck::Zeroable;

/// A kind of enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Kind {
    /// Walks, and turns at walls and edges.
    Crawler,
    /// Swoops to and fro.
    Flyer,
    /// Bounces. Only a falling wall breaks it, or Boots.
    Boulder,
}

/// How a kind of enemy moves, and what it can bear.
struct Nature {
    pace: f32,
    gravity: f32,
    material: Material,
    /// Whether a hero who lands on it only bounces off.
    survives_a_stomp: bool,
}

const fn rebounding(elasticity: f32) -> Material {
    Material { friction: 0.0, elasticity, terminal_speed: FALL_SPEED }
}

impl Kind {
    fn nature(self) -> &'static Nature {
        lookup!(self, &{
            Self::Crawler => Nature {
                pace: CRAWLER_PACE,
                gravity: GRAVITY,
                material: rebounding(0.0),
                survives_a_stomp: false,
            },
            Self::Flyer => Nature {
                pace: FLYER_PACE,
                gravity: 0.0,
                material: rebounding(1.0),
                survives_a_stomp: false,
            },
            Self::Boulder => Nature {
                pace: BOULDER_PACE,
                gravity: BOULDER_GRAVITY,
                material: rebounding(BOULDER_BOUNCE),
                survives_a_stomp: true,
            },
        })
    }

    /// The three from which a zone draws its enemies.
    fn found_in(zone: Zone) -> &'static [Self; 3] {
        lookup!(zone, &{
            Zone::Cellar => [Self::Crawler, Self::Crawler, Self::Crawler],
            Zone::Garden => [Self::Crawler, Self::Flyer, Self::Flyer],
            Zone::Frost => [Self::Flyer, Self::Boulder, Self::Boulder],
            Zone::Summit => [Self::Crawler, Self::Flyer, Self::Boulder],
        })
    }
}

/// An enemy.
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct Enemy {
    /// Its box and motion.
    pub body: Body,
    /// What it is.
    pub kind: Kind,
    /// The way it is going.
    pub facing: Direction,
    /// Whether it has had this frame's move.
    pub(super) has_moved: bool,
    /// The row of tiles in which it began, and about which a flyer swoops.
    home_row: u8,
}

impl Enemy {
    /// One of a zone's enemies, in a tile.
    pub fn spawn(&mut self, zone: Zone, column: i32, row: i32, random: &mut Random) {
        self.kind = Kind::found_in(zone)[random.below(3) as usize];
        self.facing = if random.below(2) == 0 { Direction::Right } else { Direction::Left };
        self.home_row = row as u8;
        self.body.size = Vector2::new(ENEMY_SIZE, ENEMY_SIZE);
        self.body.motion.position = Vector2::new(inside(column), inside(row));
        self.body.motion.velocity.y = FLYER_SWOOP;
    }

    /// Plays one frame of movement.
    pub fn update(&mut self, tiles: &Tiles) {
        if self.must_turn(tiles) {
            self.facing = self.facing.reversed();
        }
        let (nature, motion) = (self.kind.nature(), &mut self.body.motion);
        motion.velocity.x = self.facing.delta() * nature.pace;
        motion.acceleration.y = nature.gravity;
        match self.kind {
            Kind::Flyer => {
                motion.acceleration.y =
                    (inside(self.home_row.into()) - motion.position.y) * FLYER_PULL;
            }
            Kind::Boulder if self.body.grounded && motion.velocity.y > -BOULDER_TIRED => {
                motion.velocity.y = -BOULDER_LEAP;
            }
            Kind::Crawler | Kind::Boulder => {}
        }
        self.body.step(tiles, &nature.material);
    }

    /// Whether it has come to a wall, to the end of its chamber or, if it crawls, to an edge.
    fn must_turn(&self, tiles: &Tiles) -> bool {
        let body = &self.body;
        let column = (body.center_x() + 4 * self.facing.delta() as i32) / TILE;
        body.hit_wall
            || column % PITCH == 0
            || self.kind == Kind::Crawler
                && body.grounded
                && tiles.solidity(column, body.center_y() / TILE + 1) == Solidity::Open
    }

    /// Settles a meeting with a hero, if they touch. Says whether the enemy was stomped flat.
    pub fn meet(&self, hero: &mut Hero, events: &mut Events) -> bool {
        if !hero.hurtbox().collides(&self.body.bounds(0.0, 0.0)) {
            return false;
        }
        let closing = hero.body.motion.velocity.y > self.body.motion.velocity.y;
        if closing && hero.body.center_y() < self.body.center_y() - 1 {
            hero.launch(BOUNCE_SPEED);
            hero.timers.rise = JUMP_HOLD_FRAMES / 2;
            hero.signal(Effect::Stomp, Burst::Rubble, events);
            return !self.kind.nature().survives_a_stomp || hero.boons.has(Boon::Boots);
        }
        hero.hurt_from(self.body.center_x(), events);
        false
    }
}

/// The x or y of an enemy that is in the middle of a column or a row of tiles.
fn inside(tile: i32) -> f32 {
    (tile * TILE + 1) as f32
}
