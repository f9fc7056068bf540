//! Between floors: the medal, what the party takes up with it, and buying a boon.

use super::{
    boons::Offer,
    medal::{Medal, Medals},
    party::Presence,
    run::{Phase, Tower},
    tuning::*,
};
use crate::{
    audio::Effect,
    events::Events,
    input::{Input, button},
    random::Random,
    save::Measure,
};

/// The result ignores buttons this long, so that the last moves on the floor choose nothing.
const DEAF_FRAMES: u32 = 20;
const LAST_ENDLESS_FLOOR: u16 = Measure::Count.limit() as u16;

impl Tower {
    pub(super) fn clear_floor(&mut self, events: &mut Events) {
        let medal = Medal::earned(self.age, self.world.floor.par());
        self.enter(Phase::Cleared);
        events.play(Effect::Door);
        events.curtain();

        let progress = &mut self.progress;
        progress.medals = Medals(progress.medals).with(medal).0;
        progress.cleared = (progress.cleared + 1).min(LAST_ENDLESS_FLOOR - 1);
        progress.charges = (self.world.charges + 1).clamp(FIRST_CHARGES, MOST_CHARGES);
        progress.gems = self.world.gems;
        // Each keeps its own hearts. The save has one place for them, and takes the fewest.
        progress.hearts = MOST_HEARTS;
        for player in &mut self.world.party.0 {
            player.first_hearts = 0;
            if player.presence != Presence::Absent {
                player.first_hearts = player.hero.hearts.max(FIRST_HEARTS);
                progress.hearts = progress.hearts.min(player.first_hearts);
            }
        }
        let chance = Random::new(progress.seed + (u32::from(progress.cleared) << 20));
        self.offer = Offer::draw(self.world.boons, chance);
        self.offer_records(events);
        self.checkpoint(events);
    }

    /// Up and down choose a row, and X takes it.
    pub(super) fn shop(&mut self, input: &Input, events: &mut Events) {
        if self.age <= DEAF_FRAMES {
            return;
        }
        let step = input.pad.repeated_side().map_or(0, |side| side.dy());
        let row = self.offer.cursor.wrapping_add(step as u8);
        if step != 0 && usize::from(row) <= self.offer.boons().len() {
            self.offer.cursor = row;
            events.play(Effect::Cursor);
        } else if input.pad.pressed(button::X) {
            if let Some(boon) = self.offer.chosen() {
                let price = self.world.boons.price();
                if price > self.purse() {
                    return events.play(Effect::Refuse);
                }
                self.progress.spent += price;
                self.progress.boons = self.world.boons.with(boon).0;
                events.play(Effect::LevelUp);
                self.checkpoint(events);
            }
            events.curtain();
            self.attempt = 0;
            self.enter(Phase::Building);
        }
    }
}
