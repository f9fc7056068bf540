//! The last fight: what the hunt does otherwise in the arena.

use super::{scale::first_tile, set_piece::far_corner, tuning::*, warden::Mood, world::World};
use crate::{audio::Effect, events::Events, maze::Topple, particles::Burst};

impl World {
    /// Plays the fight's part of a frame, before the Warden moves.
    pub(super) fn update_fight(&mut self, events: &mut Events) {
        let warden = &mut self.warden;
        if warden.is_beaten() && warden.wait.is_multiple_of(8) {
            warden.signal(Effect::Crash, events);
        } else if warden.mood == Mood::Stunned && warden.wait == 1 {
            self.begin_bout(events);
        }
        self.warden.haste = 1;
    }

    /// Whether the Warden would escape a wall that sweeps its chamber.
    pub(super) fn dodges(&self, _topple: &Topple) -> bool {
        false
    }

    /// A wall has hit it.
    pub(super) fn wound_warden(&mut self) {
        self.warden.become_for(Mood::Stunned, WOUND_FRAMES);
        self.warden.wounds += 1;
    }

    /// After each wound it starts again from the far corner, so that no trick works twice.
    fn begin_bout(&mut self, events: &mut Events) {
        if self.warden.is_beaten() {
            return;
        }
        let left = self.warden.chamber();
        events.burst(Burst::Sparks, self.warden.x, self.warden.y);
        if self.warden.stage() == STAGES - 1 {
            self.add_enemy(first_tile(left.x) + 2, first_tile(left.y));
        }
        self.warden.appear(far_corner(left));
        self.warden.become_for(Mood::Waking, WARDEN_WAKING_FRAMES);
    }
}
