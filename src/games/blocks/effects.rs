//! The sounds, sparks and shakes that go with what the rules did.

use super::{
    layout::Layout,
    score::Spin,
    well::{Step, Well},
};
use crate::{audio::Effect, events::Events, lookup::lookup, particles::Burst};

const BEAT_FRAMES: i32 = 30;

/// A low note for "Ready" and a high one for the start.
pub fn count_in(clock: i32, events: &mut Events) {
    if clock % BEAT_FRAMES == 0 {
        events.play(if clock == 0 { Effect::High } else { Effect::Low });
    }
}

/// The sound of a move.
pub fn sound_step(step: Step, events: &mut Events) {
    let sound = lookup!(step, {
        Step::Quiet => None,
        Step::Moved => Some(Effect::Step),
        Step::Turned => Some(Effect::Rotate),
        Step::Held => Some(Effect::Slide),
        Step::Refused => Some(Effect::Refuse),
        Step::Locked => None,
    });
    if let Some(sound) = sound {
        events.play(sound);
    }
}

/// A piece has locked in a well that was at `level`.
pub fn land(well: &Well, level: u32, layout: &Layout, events: &mut Events) {
    let (landing, stats) = (&well.landing, &well.stats);
    let y = layout.y(landing.piece.bottom());
    events.burst(Burst::Dust, layout.x(landing.piece.x + 2), y);
    if stats.cleared > 0 {
        for column in 0..5 {
            events.burst(Burst::Rubble, layout.x(2 * column + 1), y);
        }
    }
    let mut sound = if stats.cleared > 0 { Effect::Clear } else { Effect::Lock };
    if stats.cleared == 4 || stats.spin != Spin::None || stats.perfect {
        sound = Effect::BigClear;
        events.shake(10);
    }
    if landing.risen > 0 {
        sound = Effect::Crash;
    }
    if stats.level() > level {
        sound = Effect::LevelUp;
        events.flash();
    }
    events.play(sound);
}

/// Fireworks over a well that won `age` frames ago.
pub fn celebrate(age: i32, layout: &Layout, events: &mut Events) {
    if age % 8 == 0 {
        events.burst(Burst::Sparks, layout.x(1 + age % 9), layout.y(17) + age % 11);
    }
}
