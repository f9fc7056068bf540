//! Blocks' old names, and the fields that have been renamed or have become methods.

use crate::{
    games::{
        Carry, Setup,
        blocks::{
            contest::{Contest, Mode},
            score::Stats,
            well::Well,
        },
    },
    input::Input,
};
use bytemuck::TransparentWrapper;
use core::ops::{Deref, DerefMut};

/// The running totals, and what the last piece did.
#[deprecated(note = "renamed to `Stats`")]
pub type Tally = Stats;

impl Contest {
    /// Starts a waiting round afresh, as a duel, if X or Z is pressed on a second pad.
    #[deprecated(note = "`Blocks` admits a rival as it is updated")]
    pub fn admit(&mut self, setup: &Setup, input: &Input) {
        if let Some(party) = self.joining_party(input) {
            self.start(&Setup { carry: Carry { party: party.bits(), ..setup.carry }, ..*setup });
        }
    }
}

/// Lends a [`Well`] the old name of its `stats`.
#[derive(TransparentWrapper)]
#[repr(transparent)]
pub struct WellFields {
    /// Score, lines and level.
    #[deprecated(note = "renamed to `stats`")]
    pub tally: Stats,
}

#[doc(hidden)]
impl Deref for Well {
    type Target = WellFields;

    fn deref(&self) -> &WellFields {
        WellFields::wrap_ref(&self.stats)
    }
}

#[doc(hidden)]
impl DerefMut for Well {
    fn deref_mut(&mut self) -> &mut WellFields {
        WellFields::wrap_mut(&mut self.stats)
    }
}

/// Lends a [`Contest`] its old limits.
pub struct ContestFields {
    /// Lines that win, or 0.
    #[deprecated(note = "use `Mode::goal`")]
    pub goal: u32,
    /// The frame on which time is up, or 0.
    #[deprecated(note = "use `Mode::time_limit`")]
    pub time_limit: i32,
}

impl ContestFields {
    const fn of(mode: Mode) -> Self {
        Self {
            goal: if let Some(goal) = mode.goal() { goal.get() } else { 0 },
            time_limit: if let Some(limit) = mode.time_limit() { limit.get() as i32 } else { 0 },
        }
    }
}

#[doc(hidden)]
impl Deref for Contest {
    type Target = ContestFields;

    fn deref(&self) -> &ContestFields {
        match self.mode {
            Mode::Sprint => &const { ContestFields::of(Mode::Sprint) },
            Mode::Ultra => &const { ContestFields::of(Mode::Ultra) },
            Mode::Shrine => &const { ContestFields::of(Mode::Shrine) },
            _ => &const { ContestFields::of(Mode::Marathon) },
        }
    }
}
