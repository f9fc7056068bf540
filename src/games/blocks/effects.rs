//! The sounds, sparks and shakes that go with what the rules did.

use super::{
    contest::{Contest, Outcome, READY_FRAMES},
    layout::Layout,
    score::Spin,
    well::{Step, Well},
};
use crate::{audio::Sound, events::Events, particles::Burst};

/// A low note for "Ready" and a high one for the start.
pub fn count_in(clock: i32, events: &mut Events) {
    if clock % (READY_FRAMES / 2) == 0 {
        events.sound(if clock == 0 { Sound::High } else { Sound::Low });
    }
}

/// The sound of a move.
pub fn handle(step: Step, events: &mut Events) {
    events.sound(match step {
        Step::Quiet | Step::Locked => return,
        Step::Moved => Sound::Step,
        Step::Turned => Sound::Rotate,
        Step::Held => Sound::Slide,
        Step::Refused => Sound::Refuse,
    });
}

/// A piece has locked in a well that was at `level`.
pub fn land(well: &Well, level: u32, layout: &Layout, events: &mut Events) {
    let (landing, tally) = (&well.landing, &well.tally);
    let y = layout.y(landing.piece.bottom());
    events.burst(Burst::Dust, layout.x(landing.piece.x + 2), y);
    if tally.cleared > 0 {
        for column in 0..5 {
            events.burst(Burst::Rubble, layout.x(2 * column + 1), y);
        }
    }
    let mut sound = if tally.cleared > 0 { Sound::Clear } else { Sound::Lock };
    if tally.cleared == 4 || tally.spin != Spin::None || tally.perfect {
        sound = Sound::BigClear;
        events.shake(10);
    }
    if landing.risen > 0 {
        sound = Sound::Crash;
    }
    if tally.level() > level {
        sound = Sound::LevelUp;
        events.flash();
    }
    events.sound(sound);
}

/// Fireworks over the winner's well.
pub fn celebrate(contest: &Contest, events: &mut Events) {
    let age = contest.afterwards;
    if contest.outcome == Outcome::Won && age % 8 == 0 {
        let layout =
            contest.layout(usize::from(contest.mode.has_rival() && contest.wells[0].topped_out));
        events.burst(Burst::Sparks, layout.x(1 + age % 9), layout.y(17) + age % 11);
    }
}
