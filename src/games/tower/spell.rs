//! The hero's spell: what a cast would do, and doing it.

use super::{
    boons::Boon,
    swing::{Motion, Reason, Refusal},
    tuning::*,
    warden::Mood,
    world::World,
};
use crate::{
    audio::Effect,
    events::Events,
    geometry::Side,
    input::{Pad, Seat},
    maze::{Square, Topple},
    particles::Burst,
};

impl World {
    /// What a cast at a side of a chamber would do now. The preview and the cast both ask here.
    pub fn plan_cast(&self, chamber: Square, side: Side) -> Result<Topple, Reason> {
        let maze = &self.floor.maze;
        Err(match maze.plan_flip(chamber, side) {
            Some(topple) if self.charges > 0 => return Ok(topple),
            Some(_) => Reason::NoCharge,
            None if maze.is_inner(chamber.towards(side, 1)) => Reason::HoldsFast,
            None => Reason::Border,
        })
    }

    /// Follows a player's aim, and casts when it is let go.
    pub(super) fn aim(&mut self, seat: Seat, pad: &Pad, events: &mut Events) {
        let player = &mut self.party[seat];
        let before = player.aim.sure_side();
        let cast = player.aim.update(pad);
        if player.aim.sure_side().is_some() {
            player.hero.timers.cast = CAST_POSE_FRAMES;
        }
        match cast {
            Some(side) => self.cast(seat, side, events),
            None if player.aim.sure_side() != before => events.play(Effect::Cursor),
            None => {}
        }
    }

    /// Charges come back in the lesson, and with the Well the last one does, but not in the arena.
    pub(super) fn recharge(&mut self, events: &mut Events) {
        let (enough, frames) = if self.floor.is_lesson() {
            (FIRST_CHARGES, RECHARGE_FRAMES)
        } else {
            ((self.boons.has(Boon::Well) && !self.floor.is_arena()).into(), WELL_FRAMES)
        };
        self.recharging = if self.charges < enough { self.recharging + 1 } else { 0 };
        if self.recharging == frames {
            (self.charges, self.recharging) = (self.charges + 1, 0);
            events.play(Effect::Hint);
        }
    }

    fn cast(&mut self, seat: Seat, side: Side, events: &mut Events) {
        self.party[seat].hero.timers.cast = CAST_POSE_FRAMES;
        let chamber = self.party[seat].chamber();
        // A wall that another player moved on this very frame was in nobody's preview.
        let forestalled = self.swing.motion == Motion::Toppling && self.swing.frames == 0;
        match if forestalled { Err(Reason::Forestalled) } else { self.plan_cast(chamber, side) } {
            Ok(topple) => {
                if self.swing.is_airborne() {
                    self.land(events);
                }
                (self.charges, self.refusal.frames) = (self.charges - 1, 0);
                self.swing.begin(Motion::Toppling, &topple);
                self.party[seat].hero.signal(Effect::Cast, Burst::Sparks, events);
                self.lift(events);
                // As the aim said: it waits to be swept, or it is not stunned wherever it goes.
                self.cast_stuns = self.would_stun(&topple);
                if self.cast_stuns {
                    self.warden.become_for(Mood::Resting, 2 * u16::from(SWING_FRAMES));
                }
            }
            Err(reason) => {
                let wall = chamber.towards(side, 1);
                self.refusal = Refusal { wall, reason, frames: REFUSAL_FRAMES };
                self.party[seat].hero.signal(Effect::Refuse, Burst::Dust, events);
            }
        }
    }
}
