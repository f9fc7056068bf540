//! A hero's state. The files beside this one move it and hurt it.

mod harm;
mod holds;
mod moves;

use super::{
    boons::Boons,
    scale::{self, middle_of},
    tuning::*,
};
use crate::{
    audio::Effect,
    events::Events,
    geometry::{Direction, Vector2},
    maze::Square,
    particles::Burst,
    physics::Body,
};
use bytemuck::{Pod, Zeroable};

/// What a hero is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Zeroable)]
#[repr(u8)]
pub enum Stance {
    /// Standing, running or in the air.
    Free,
    /// Ducking, and looking down.
    Crouching,
    /// Standing still and looking up.
    LookingUp,
    /// Falling slowly along a wall.
    Sliding,
    /// Holding a ledge.
    Hanging,
    /// Going up over it.
    PullingUp,
    /// On a ladder.
    Climbing,
    /// Thrown back, without control.
    Stunned,
}

/// Frames left of each thing that runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Timers {
    /// Of the time in which a jump works.
    pub coyote: u8,
    /// Of a press of X that has not jumped yet.
    pub buffer: u8,
    /// Of a jump's full speed.
    pub rise: u8,
    /// Of steering that the pad cannot change.
    pub forced: u8,
    /// Of safety.
    pub shield: u8,
    /// Of the casting pose.
    pub cast: u8,
}

/// A hero.
#[derive(Clone, Copy, Debug, PartialEq, Zeroable)]
#[repr(C)]
pub struct Hero {
    /// Its box and motion.
    pub body: Body,
    /// What it is doing.
    pub stance: Stance,
    /// For how many frames it has been.
    pub stance_frames: u8,
    /// The way it faces.
    pub facing: Direction,
    /// What is running out.
    pub timers: Timers,
    /// At 0 it falls.
    pub hearts: u8,
    /// The run's boons, which change some moves.
    pub(super) boons: Boons,
    /// Whether it has used its Wings since it last stood or held on.
    flapped: bool,
}

impl Hero {
    /// Stands a fresh hero in the middle of a chamber's floor, which every template leaves free.
    pub fn spawn(&mut self, chamber: Square, hearts: u8) {
        *self = Self::zeroed();
        self.hearts = hearts;
        self.body.size = Vector2::new(HERO_WIDTH, HERO_HEIGHT);
        self.body.grounded = true;
        self.body.motion.position = Vector2::new(
            middle_of(chamber.x) as f32 - HERO_WIDTH / 2.0,
            (middle_of(chamber.y) + scale::FLOOR_DROP) as f32 - HERO_HEIGHT,
        );
    }

    /// Throws the hero upwards.
    #[inline(never)]
    pub fn launch(&mut self, speed: f32) {
        self.body.motion.velocity.y = -speed;
        self.body.grounded = false;
        (self.timers.coyote, self.timers.rise) = (0, 0);
    }

    /// A sound, and a burst at the feet.
    pub fn signal(&self, effect: impl Into<Effect>, burst: Burst, events: &mut Events) {
        events.play(effect.into());
        events.burst(burst, self.body.center_x(), self.body.center_y() + 2);
    }
}

#[cfg(feature = "compat")]
#[doc(hidden)]
pub use crate::compat::tower::hero::*;
