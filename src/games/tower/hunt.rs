//! The Warden's part in a floor: its pace, the walls that hit it, and the last fight.

use super::{
    boons::Boon, scale::first_tile, set_piece::far_corner, tuning::*, warden::Mood, world::World,
};
use crate::{audio::Effect, events::Events, particles::Burst};

impl World {
    /// How fast the Warden hunts, in 256ths of a pixel a frame.
    pub fn warden_pace(&self) -> u8 {
        WARDEN_FIRST_PACE
            + WARDEN_PACE_A_LEVEL * self.floor.level as u8
            + WARDEN_PACE_A_STAGE * self.warden.stage()
    }

    pub(super) fn update_warden(&mut self, events: &mut Events) {
        let warden = &mut self.warden;
        if warden.is_beaten() && warden.wait.is_multiple_of(8) {
            warden.signal(Effect::Crash, events);
        } else if self.floor.is_arena() && warden.mood == Mood::Stunned && warden.wait == 1 {
            self.begin_bout(events);
        }
        let pace = self.warden_pace();
        self.warden.update(&self.floor.maze, &mut self.party, pace, events);
    }

    /// Stuns the Warden if the landing wall has swept it. Says whether it did.
    pub(super) fn strike_warden(&mut self, events: &mut Events) -> bool {
        let struck = self.warden_is_in_the_way();
        if struck {
            let frames = match () {
                () if self.floor.is_arena() => WOUND_FRAMES,
                () if self.boons.has(Boon::Hammer) => 2 * WARDEN_STUN_FRAMES,
                () => WARDEN_STUN_FRAMES,
            };
            self.warden.become_for(Mood::Stunned, frames);
            self.warden.wounds += u8::from(self.floor.is_arena());
            self.warden.signal(Effect::BigClear, events);
            events.flash();
        }
        struck
    }

    /// Whether the swinging wall passes through the Warden, at a time when that tells.
    pub(super) fn warden_is_in_the_way(&self) -> bool {
        !matches!(self.warden.mood, Mood::Asleep | Mood::Stunned)
            && self.swing.sweeps(self.warden.chamber())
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
