//! Moments from inside every game and mode, for checks to start from.
//!
//! They come from the shell's catalog and from `tests/replays`, so a new game needs no entry.

use crate::{
    check::lockstep::Lockstep,
    console::Snapshot,
    input::{driver::Driver, replay::Replay},
};
use anyhow::{Context, Result};
use pillarfall::{
    App,
    games::tower::{Phase, warden::Mood},
    shell::{GameId, Screen},
};

/// Each replay gives this many moments, evenly spread, and one for each screen that it opens
/// and each [`Highlight`] that it reaches. Each twist has a hunt of its own.
const MOMENTS_A_REPLAY: usize = 8;

/// A part of Tower that random play would seldom reach by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    /// A cast is being aimed.
    Aiming,
    /// The Warden is on its way.
    Hunted,
    /// Boons are for sale.
    Offer,
    /// A floor is played with a boon.
    Boon,
    /// A stage of the last fight, from 0.
    Fight(u8),
}

impl Highlight {
    /// The one that a state is in, if any.
    pub fn of(app: &App) -> Option<Self> {
        let (tower, world) = (&app.games().tower, &app.games().tower.world);
        match tower.phase {
            _ if (app.game_id(), app.screen()) != (GameId::Tower, Screen::Play) => None,
            Phase::Cleared if tower.purse() >= world.boons.price() => Some(Self::Offer),
            Phase::Playing if world.party.0.iter().any(|it| it.aim.uses_z()) => Some(Self::Aiming),
            Phase::Playing if world.floor.is_arena() => Some(Self::Fight(world.warden.stage())),
            Phase::Playing if world.warden.mood == Mood::Hunting => Some(Self::Hunted),
            Phase::Playing if world.boons.0 != 0 => Some(Self::Boon),
            _ => None,
        }
    }
}

/// The state of the cart at some frame.
pub struct Situation {
    /// How it was reached.
    pub name: String,
    /// The same state on the host.
    pub app: Box<App>,
    /// The state of the real cart.
    pub snapshot: Snapshot,
}

impl Situation {
    /// The start of every mode of every game, and moments along every committed replay.
    pub fn all() -> Result<Vec<Self>> {
        let mut situations = Vec::new();
        for game in GameId::ALL {
            for choices in modes(game) {
                let seed = situations.len() as u32;
                let name = format!("{} with choices {choices:?} and seed {seed}", game_name(game));
                let mut lockstep = Lockstep::new(&[])?;
                let opening = Driver::start(game, &choices, seed).replay;
                lockstep.play(opening.frames()).with_context(|| name.clone())?;
                situations.push(Self::of(&lockstep, name));
            }
        }
        for (name, replay) in Replay::committed()? {
            let mut lockstep = Lockstep::new(&[])?;
            let mut seen = Vec::new();
            let stride = replay.len().div_ceil(MOMENTS_A_REPLAY);
            for (frame, pads) in (1_usize..).zip(replay.frames()) {
                let name = || format!("frame {frame} of {name}.txt");
                lockstep.play([pads]).with_context(name)?;
                let app = &lockstep.app;
                let highlight = Highlight::of(app);
                let twist = (highlight == Some(Highlight::Hunted))
                    .then(|| app.games().tower.world.floor.twist());
                let place = (app.game_id(), app.screen(), highlight, twist);
                if frame.is_multiple_of(stride) || !seen.contains(&place) {
                    seen.push(place);
                    situations.push(Self::of(&lockstep, name()));
                }
            }
        }
        Ok(situations)
    }

    /// A cart and a host that go on from here.
    pub fn resume(&self) -> Result<Lockstep> {
        let mut lockstep = Lockstep::new(&[])?;
        lockstep.console.restore(&self.snapshot);
        lockstep.app.clone_from(&self.app);
        Ok(lockstep)
    }

    fn of(lockstep: &Lockstep, name: String) -> Self {
        Self { name, app: lockstep.app.clone(), snapshot: lockstep.console.snapshot() }
    }
}

/// The name of a game of the catalog.
pub fn game_name(game: impl Into<usize>) -> String {
    String::from_utf8_lossy(GameId::ALL[game.into()].info().name).into_owned()
}

/// Sets of choices for a game's page. Every value of its first row, the mode, meets every value
/// of each other row.
fn modes(game: GameId) -> Vec<Vec<u8>> {
    let counts =
        (0..).map(|row| game.info().choices.count(row) as u8).take_while(|&count| count > 0);
    let counts: Vec<_> = counts.collect();
    let Some((&modes, others)) = counts.split_first() else { return vec![Vec::new()] };
    let mut sets = Vec::new();
    for mode in 0..modes {
        for value in 0..others.iter().copied().max().unwrap_or(1) {
            sets.push([mode].into_iter().chain(others.iter().map(|count| value % count)).collect());
        }
    }
    sets
}
