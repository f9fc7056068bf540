//! The Warden's part in a floor: when it wakes and hurries, and what a wall or a touch does.

use super::{boons::Boon, tuning::*, twist::Twist, warden::Mood, world::World};
use crate::{audio::Effect, events::Events, maze::Topple, particles::Burst};

impl World {
    /// How fast the Warden walks, in 256ths of a pixel a frame.
    pub fn warden_pace(&self) -> u8 {
        WARDEN_FIRST_PACE
            + WARDEN_PACE_A_LEVEL * self.floor.level as u8
            + WARDEN_PACE_A_STAGE * self.warden.stage()
    }

    /// Whether the Warden has touched anyone on this floor, which costs its gold.
    #[inline(always)]
    pub fn is_touched(&self) -> bool {
        self.warden.has_touched
    }

    /// Whether the key must still be won from the Warden.
    pub fn warden_has_key(&self) -> bool {
        self.floor.twist() == Twist::KeyBearer && !self.has_key
    }

    pub(super) fn update_warden(&mut self, events: &mut Events) {
        let is_far = self.warden.distance > WARDEN_NEAR;
        self.warden.haste = if is_far { WARDEN_HASTE } else { 1 };
        if self.floor.is_arena() {
            self.update_fight(events);
        }
        let (pace, has_key) = (self.warden_pace(), self.warden_has_key());
        // Only on the key does it listen in its sleep.
        if self.warden.mood != Mood::Asleep || has_key {
            self.warden.update(&self.floor.maze, &mut self.party, pace, events);
        }
        if self.floor.twist() == Twist::Awake || has_key && self.warden.distance <= BEARER_EARSHOT {
            self.warden.wake();
        }
        if has_key && (self.is_touched() || self.warden.mood == Mood::Stunned) {
            self.has_key = true;
            events.play(Effect::Key);
            events.burst(Burst::Sparks, self.warden.x, self.warden.y);
        }
    }

    /// Stuns the Warden if the landing wall has swept it. Says whether it did.
    pub(super) fn strike_warden(&mut self, events: &mut Events) -> bool {
        let struck = self.cast_stuns;
        if self.floor.is_arena() {
            self.end_cast(struck);
        } else if struck {
            let times = 1 + u16::from(self.boons.has(Boon::Hammer));
            self.warden.become_for(Mood::Stunned, times * WARDEN_STUN_FRAMES);
        }
        if struck {
            self.warden.signal(Effect::BigClear, events);
            events.flash();
        }
        struck
    }

    /// Whether a wall would pass through the Warden, at a time when that tells.
    pub(super) fn would_stun(&self, topple: &Topple) -> bool {
        !matches!(self.warden.mood, Mood::Asleep | Mood::Stunned)
            && topple.sweeps(self.warden.chamber())
            && !self.dodges(topple)
    }
}
