//! Between floors: the medal, what the party takes up with it, and buying boons.

use super::{
    blueprint::{FLOORS, Mode},
    boons::{Boon, Boons, IDLE_IN_THE_FIGHT},
    medal::{Medal, Medals},
    run::{LAST_ENDLESS_FLOOR, Phase, Tower},
    tuning::*,
};
use crate::{
    audio::Effect, events::Events, input::Input, menu::Answer, random::Random, save::Progress,
};
use core::num::NonZeroU8;

impl Tower {
    pub(super) fn clear_floor(&mut self, events: &mut Events) {
        let medal = Medal::earned(self.age, self.world.floor.par(), self.world.is_touched());
        if medal == Medal::Gold {
            self.world.gain_gems(GOLD_GEMS);
        }
        self.enter(Phase::Cleared);
        events.play(Effect::Door);
        events.curtain();

        let progress = &mut self.progress;
        progress.medals = Medals(progress.medals).with(medal).0;
        progress.cleared = (progress.cleared + 1).min(LAST_ENDLESS_FLOOR);
        progress.charges = (self.world.charges + 1).clamp(FIRST_CHARGES, MOST_CHARGES);
        progress.gems = self.world.gems;
        // Each keeps its own hearts. The save has one place for them, and takes the fewest.
        progress.hearts = MOST_HEARTS;
        for player in &mut self.world.party.0 {
            player.brought_hearts = None;
            if player.is_present() {
                let hearts = player.hero.hearts.max(FIRST_HEARTS);
                player.brought_hearts = NonZeroU8::new(hearts);
                progress.hearts = progress.hearts.min(hearts);
            }
        }
        self.restock();
        self.offer_records(events);
        self.checkpoint(events);
    }

    /// Draws the offer from what the save holds and nothing else, so that a reload finds the same.
    pub(super) fn restock(&mut self) {
        let Progress { seed, cleared, boons, .. } = self.progress;
        let is_last_door = self.mode == Mode::Climb && cleared == FLOORS;
        let unsold = boons | if is_last_door { IDLE_IN_THE_FIGHT.0 } else { 0 };
        self.offer.draw(Boons(unsold), Random::new(seed + (u32::from(cleared) << 20)));
    }

    /// Whether a boon costs more than is in the purse.
    pub fn is_too_dear(&self, boon: Boon) -> bool {
        self.world.boons.price_of(boon) > self.purse()
    }

    /// Sells boons until the party climbs on.
    pub(super) fn shop(&mut self, input: &Input, events: &mut Events) {
        self.offer.cursor.settle();
        if self.offer.cursor.update(&self.offer.rows(), input, events) != Answer::Yes {
            return;
        }
        match self.offer.chosen() {
            Some(boon) if self.is_too_dear(boon) => events.play(Effect::Refuse),
            Some(boon) => {
                self.progress.spent += self.world.boons.price_of(boon);
                self.world.boons = self.world.boons.with(boon);
                self.progress.boons = self.world.boons.0;
                self.restock();
                events.play(Effect::LevelUp);
                events.flash();
                self.checkpoint(events);
            }
            None => {
                events.curtain();
                (self.attempt, self.is_back_at_door) = (0, false);
                self.enter(Phase::Building);
            }
        }
    }
}
