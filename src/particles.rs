//! Dust, sparks and rubble. They draw on a random stream of their own and never touch the rules.

use crate::{
    geometry::Vector2,
    gfx::{Canvas, Paint},
    lookup::lookup,
    physics::Motion,
    random::Random,
};
use bytemuck::Zeroable;

const CAPACITY: usize = 40;
/// A particle shrinks and dims for this many frames before it goes.
const FADE_FRAMES: u8 = 8;

/// A kind of burst.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Burst {
    /// A few slow motes that drift up.
    Dust,
    /// A bright ring of sparks.
    Sparks,
    /// Chunks thrown up, which fall.
    Rubble,
}

/// Speeds are in sixteenths of a pixel a frame, and gravity in sixty-fourths.
struct Recipe {
    count: u8,
    spread: u8,
    lift: u8,
    gravity: u8,
    life: u8,
}

impl Burst {
    fn recipe(self) -> &'static Recipe {
        lookup!(self, &{
            Self::Dust => Recipe { count: 3, spread: 7, lift: 4, gravity: 0, life: 9 },
            Self::Sparks => Recipe { count: 8, spread: 20, lift: 4, gravity: 1, life: 13 },
            Self::Rubble => Recipe { count: 6, spread: 16, lift: 18, gravity: 7, life: 24 },
        })
    }
}

#[derive(Clone, Copy, Zeroable)]
struct Particle {
    motion: Motion,
    life: u8,
}

/// Every particle alive; a new one replaces the oldest.
#[derive(Clone, Zeroable)]
pub struct Particles {
    next: usize,
    random: Random,
    all: [Particle; CAPACITY],
}

impl Particles {
    pub(crate) fn burst(&mut self, burst: Burst, x: i32, y: i32) {
        let recipe = burst.recipe();
        let spread = u32::from(recipe.spread);
        for _ in 0..recipe.count {
            let mut scatter = || (self.random.below(2 * spread + 1) as f32 - spread as f32) / 16.0;
            let velocity = Vector2::new(scatter(), scatter() - f32::from(recipe.lift) / 16.0);
            let motion = Motion {
                position: Vector2::new(x as f32, y as f32),
                velocity,
                acceleration: Vector2::new(0.0, f32::from(recipe.gravity) / 64.0),
            };
            self.next = (self.next + 1) % CAPACITY;
            self.all[self.next] = Particle { motion, life: recipe.life + self.next as u8 % 8 };
        }
    }

    pub(crate) fn update(&mut self) {
        for particle in &mut self.all {
            if particle.life > 0 {
                particle.life -= 1;
                particle.motion.fly();
            }
        }
    }

    /// Draws them in the coordinates that they were made in.
    pub fn draw(&self, canvas: &mut Canvas) {
        for Particle { motion, life } in &self.all {
            if *life > 0 {
                let fresh = u8::from(*life > FADE_FRAMES);
                let (x, y, size) = (motion.position.x as i32, motion.position.y as i32, 1 + fresh);
                canvas.fill(x, y, size.into(), size.into(), Paint::shade(2 + fresh));
            }
        }
    }
}
