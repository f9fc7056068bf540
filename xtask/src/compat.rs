//! The names and paths that releases offered, for programs written against them.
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

#[deprecated = "use `builder::serve`"]
#[allow(deprecated)]
pub mod serve {
    use anyhow::Result;
    use std::ffi::OsString;

    #[derive(clap::Args)]
    pub struct Args {
        /// Passed on to `w4 run`, such as --no-open or --port 8000
        #[arg(allow_hyphen_values = true, value_name = "W4_OPTION")]
        w4: Vec<OsString>,
    }

    pub fn run(args: &Args) -> Result<()> {
        builder::serve::run(&args.w4)
    }

    pub fn watch(args: &Args) -> Result<()> {
        builder::serve::watch(&args.w4)
    }
}

/// What `bot::search` exports again.
pub(crate) mod search {
    use crate::bot::search::Goal;

    #[deprecated = "use `Goal`"]
    pub type Errand = Goal;

    #[doc(hidden)]
    #[expect(non_upper_case_globals, reason = "they stand in for variants")]
    impl Goal {
        #[deprecated = "use `Goal::Door`"]
        pub const Escape: Self = Self::Door;
        #[deprecated = "use `Goal::Shrine`"]
        pub const Pray: Self = Self::Shrine;
    }
}
