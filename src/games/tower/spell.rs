//! The hero's spell.

use super::{
    swing::{Motion, Reason, Refusal},
    tuning::*,
    world::World,
};
use crate::{
    audio::Sound,
    events::Events,
    input::{Pad, button},
    particles::Burst,
};

impl World {
    /// Casts if Z and an arrow have just come together.
    pub(super) fn cast(&mut self, seat: usize, pad: &Pad, events: &mut Events) {
        let aim = if pad.pressed(button::Z) { pad.held_side() } else { pad.pressed_side() };
        let Some(side) = aim.filter(|_| pad.held(button::Z)) else { return };
        let player = &mut self.party.0[seat];
        player.hero.timers.cast = CAST_POSE_FRAMES;
        let chamber = player.chamber();
        let wall = chamber.towards(side, 1);
        let busy = matches!(self.swing.motion, Motion::Collapsing | Motion::Toppling);
        let reason = match self.floor.maze.plan_topple(chamber, side) {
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
}
