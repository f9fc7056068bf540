//! Joining, falling, returning and leaving.

use super::{
    party::Presence,
    tuning::*,
    world::{News, World},
};
use crate::{
    audio::Effect,
    events::Events,
    input::{Pad, Seat, button},
    particles::Burst,
};
use bytemuck::Zeroable;

impl World {
    /// Newcomers appear beside a companion.
    pub(super) fn update_presence(&mut self, seat: Seat, pad: &Pad, events: &mut Events) {
        let companion = self.party.companion_of(seat);
        let player = &mut self.party[seat];
        let asks_to_leave =
            pad.buttons() == button::Z | button::X && !player.aim.uses_z() && companion.is_some();
        player.leaving = if asks_to_leave { player.leaving.saturating_add(1) } else { 0 };
        let arrives = match player.presence {
            Presence::Playing => {
                if player.hero.hearts == 0 {
                    (player.presence, player.waited) = (Presence::Fallen, 0);
                    player.aim = Zeroable::zeroed();
                    player.hero.signal(Effect::Crash, Burst::Rubble, events);
                } else if pad.pressed(button::ANY) {
                    (player.waited, self.quiet) = (0, 0);
                } else if companion.is_none() {
                    // The last hero stays.
                } else if player.waited < IDLE_FRAMES && player.leaving < LEAVING_FRAMES {
                    // While everyone rests, nobody is being kept waiting.
                    player.waited += u16::from(self.quiet < ACTIVE_FRAMES);
                } else {
                    (player.presence, player.aim) = (Presence::Absent, Zeroable::zeroed());
                    player.hero.signal(Effect::Back, Burst::Sparks, events);
                    self.announce(News::Departure, seat.number());
                }
                return;
            }
            Presence::Absent => pad.pressed(button::X),
            Presence::Fallen => {
                player.waited = player.waited.saturating_add(1);
                player.waited > RETURN_FRAMES.into()
            }
        };
        if let Some(companion) = companion.filter(|_| arrives) {
            let chamber = self.party[companion].chamber();
            let player = &mut self.party[seat];
            player.enter(chamber, FIRST_HEARTS);
            (player.waited, player.hero.timers.shield) = (0, SHIELD_FRAMES);
            player.hero.signal(Effect::Heart, Burst::Sparks, events);
        }
    }
}
