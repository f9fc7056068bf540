//! Between floors: the medal, what the party takes up with it, and buying a boon.

use super::{
    boons::Offer,
    medal::{Medal, Medals},
    run::{Phase, Tower},
    tuning::*,
};
use crate::{
    audio::Effect,
    events::Events,
    input::{Input, button},
    menu::Answer,
    random::Random,
    save::Measure,
};
use core::num::NonZeroU8;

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
            player.brought_hearts = None;
            if player.is_present() {
                let hearts = player.hero.hearts.max(FIRST_HEARTS);
                player.brought_hearts = NonZeroU8::new(hearts);
                progress.hearts = progress.hearts.min(hearts);
            }
        }
        let chance = Random::new(progress.seed + (u32::from(progress.cleared) << 20));
        self.offer = Offer::draw(self.world.boons, chance);
        self.offer_records(events);
        self.checkpoint(events);
    }

    /// Buys the boon that is chosen, if any, and climbs on.
    pub(super) fn shop(&mut self, input: &Input, events: &mut Events) {
        self.offer.cursor.settle();
        if self.age <= DEAF_FRAMES || self.ask(input, events) != Answer::Yes {
            return;
        }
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

    /// Works the menu, so that no move left over from the floor buys a boon.
    fn ask(&mut self, input: &Input, events: &mut Events) -> Answer {
        let (rows, before) = (self.offer.rows(), self.offer.cursor.row);
        // The Up that opened the door may still be held, and would go round to the last row.
        if input.pad.held(button::UP) && self.offer.chosen().is_none() {
            return Answer::of(input);
        }
        let answer = self.offer.cursor.update(&rows, input, events);
        let drops_through = input.pad.pressed(button::X) && self.offer.cursor.row != before;
        if drops_through { Answer::None } else { answer }
    }
}
