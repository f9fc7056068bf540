//! The tiles that do something to a hero who touches them.

use super::{hero::Stance, tile::Tile, tuning::*, world::World};
use crate::{
    audio::Effect,
    events::Events,
    input::Seat,
    particles::Burst,
    physics::{TILE, tile_at},
};

impl World {
    pub(super) fn touch_tiles(&mut self, seat: Seat, events: &mut Events) {
        let reach = self.party[seat].hero.hurtbox();
        let feet = reach.y + reach.h - 0.5;
        for corner in 0..4 {
            let hero = &mut self.party[seat].hero;
            let column = tile_at(if corner % 2 == 0 { reach.x } else { reach.x + reach.w });
            let row = tile_at(if corner < 2 { reach.y } else { feet });
            let treads = corner >= 2 && feet as i32 % TILE >= SPIKE_HEADROOM;
            let fall = hero.body.motion.velocity.y;
            let sound = match self.tiles.get(column, row) {
                Tile::Spikes if treads => return hero.hurt(events),
                Tile::Spring | Tile::Sprung => {
                    if !(treads && fall >= 0.0 && hero.stance != Stance::Crouching) {
                        continue;
                    }
                    hero.launch(SPRING_SPEED + fall * SPRING_ELASTICITY);
                    self.tiles.disturb(column, row, Tile::Sprung);
                    return hero.signal(Effect::Spring, Burst::Dust, events);
                }
                Tile::Gem => {
                    self.gain_gems(1);
                    Effect::Gem
                }
                Tile::Heart if hero.hearts > 0 => {
                    hero.hearts = MOST_HEARTS.min(hero.hearts + 1);
                    Effect::Heart
                }
                Tile::Charge => {
                    self.gain_charges(1);
                    Effect::Hint
                }
                Tile::Key => {
                    self.has_key = true;
                    self.warden.wake();
                    events.flash();
                    Effect::Key
                }
                _ => continue,
            };
            self.tiles.set(column, row, Tile::Empty);
            self.party[seat].hero.signal(sound, Burst::Sparks, events);
        }
    }
}
