//! Asking for a shrine's round, and its gift.

use super::{run::Tower, tuning::*, world::News};
use crate::{
    audio::Effect,
    events::{Events, Request},
    particles::Burst,
    save::LAST_SEED,
};

/// Keeps shrines' seeds clear of the next few, which a restart of the shrine uses.
const SEED_STRIDE: u32 = 1009;

impl Tower {
    /// The run's clock never goes back, so no visit gets the puzzle of an earlier one.
    pub(super) fn enter_shrine(&mut self, events: &mut Events) {
        let trial = (self.progress.seed + self.floor_number()) as u8;
        let seed = (self.progress.seed + self.progress.frames * SEED_STRIDE) % (LAST_SEED + 1);
        events.request = Request::Shrine { trial, seed };
    }

    /// Comes back from the shrine. A win gives what is needed most: hearts, charges or gems.
    pub fn leave_shrine(&mut self, won: bool, events: &mut Events) {
        if !won {
            return;
        }
        let world = &mut self.world;
        world.shrine_spent = true;
        let mut healed = false;
        for player in &mut world.party.0 {
            if player.is_playing() {
                player.hero.signal(Effect::Heart, Burst::Sparks, events);
                if player.hero.hearts <= FIRST_HEARTS {
                    (player.hero.hearts, healed) = (player.hero.hearts + 1, true);
                }
            }
        }
        if healed {
            world.announce(News::ShrineHeart, 1);
        } else if world.charges + FIRST_CHARGES <= MOST_CHARGES {
            world.gain_charges(FIRST_CHARGES);
            world.announce(News::ShrineCharges, FIRST_CHARGES);
        } else {
            world.gain_gems(SHRINE_GEMS);
            world.announce(News::ShrineGems, SHRINE_GEMS);
        }
    }
}
