//! The paths of release 1.0, for programs written against it.
#![allow(missing_docs)]

pub use crate::{
    check::{monkey, situation},
    console::{apu, screen},
    input::{driver, peek, replay},
    inspect::{maze, play, solve, tune},
    measure::{bench, browser, budget, size},
    ship::{bundle, manifest},
};

#[deprecated = "use `input::random`"]
pub mod hands {
    #[deprecated = "use `input::random::RandomInput`"]
    pub type Hands = crate::input::random::RandomInput;
}

#[deprecated = "use `check::lockstep`"]
pub mod twins {
    pub use crate::check::lockstep::boot;

    #[deprecated = "use `check::lockstep::Lockstep`"]
    pub type Twins = crate::check::lockstep::Lockstep;
}

#[deprecated = "use `inspect::tune::play`"]
#[allow(deprecated)]
pub fn perform(
    tune: pillarfall::audio::Tune,
    effects: &[(usize, pillarfall::audio::Sound)],
    frames: usize,
) -> tune::Performance {
    let effects: Vec<_> = effects.iter().map(|&(frame, sound)| (frame, sound.into())).collect();
    tune::play(tune, &effects, frames)
}
