//! A program that plays Tower through the real rules, by pad input alone and without the spell.

pub mod search;
pub mod survey;

use crate::input::driver::Driver;
use anyhow::{Context, Result, ensure};
use bytemuck::Zeroable;
use pillarfall::{
    games::tower::{Phase, Tower},
    input::{Pad, button},
    save::LAST_SEED,
    shell::{GameId, Screen},
};
use search::Goal;
use std::collections::VecDeque;

/// Half an hour of play; the whole climb takes the bot a few minutes.
const MOST_FRAMES: usize = 30 * 3600;
/// Frames for which a result is left on the screen.
const LINGER_FRAMES: usize = 60;

/// Each seat sets off this much later than the one before, or all would move as one.
const STAGGER_FRAMES: usize = 24;

/// `cargo xtask bot`.
#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct Args {
    /// Print a replay that enters this seed and plays Tower to its ending
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=i64::from(LAST_SEED)))]
    seed: Option<u32>,
    /// Play this many floors, twelve to a seed from 0, and print the figures for each level
    #[arg(long, value_name = "N", value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(..=1_000_000))]
    floors: Option<usize>,
}

/// Runs `cargo xtask bot`.
pub fn command(args: &Args) -> Result<()> {
    match args.seed {
        Some(seed) => print!("{}", climb(seed)?.replay),
        None => survey::command(args.floors.unwrap_or_default())?,
    }
    Ok(())
}

/// One seat's player.
pub struct Bot {
    seat: usize,
    goal: Goal,
    pad: Pad,
    plan: VecDeque<u8>,
}

impl Bot {
    /// A bot whose pad is at rest.
    pub fn new(seat: usize, goal: Goal) -> Self {
        Self { seat, goal, pad: Pad::zeroed(), plan: VecDeque::new() }
    }

    /// Its buttons for the next frame, or an error if it sees no way on.
    pub fn buttons(&mut self, tower: &Tower) -> Result<u8> {
        if tower.phase != Phase::Playing || !tower.world.party.0[self.seat].is_playing() {
            self.plan = vec![0; STAGGER_FRAMES * self.seat].into();
        } else if self.plan.is_empty() {
            let plan = search::plan(&tower.world, self.seat, self.pad, self.goal);
            let (floor, chamber) = (tower.floor_number(), tower.world.party.0[self.seat].chamber());
            self.plan =
                plan.with_context(|| format!("no way on from {chamber:?} of floor {floor}"))?;
        }
        let buttons = self.plan.pop_front().unwrap_or(0);
        self.pad.update(buttons);
        Ok(buttons)
    }
}

/// Lets bots play until `done`, skipping each floor's result after a look at it.
pub fn play(driver: &mut Driver, bots: &mut [Bot], done: impl Fn(&Driver) -> bool) -> Result<()> {
    while !done(driver) {
        ensure!(driver.replay.len() < MOST_FRAMES, "the bot is getting nowhere");
        let tower = &driver.app.games().tower;
        let (cleared, floor) = (tower.phase == Phase::Cleared, tower.floor_number());
        let mut pads = [0; 4];
        for bot in bots.iter_mut() {
            pads[bot.seat] = bot.buttons(tower)?;
        }
        driver.frame(pads);
        if cleared {
            driver.wait(LINGER_FRAMES);
            driver.replay.comment(&format!("floor {}", floor + 1));
            driver.tap(button::X);
        }
    }
    Ok(())
}

/// Enters a seed at power-on and plays to the ending.
pub fn climb(seed: u32) -> Result<Driver> {
    let mut driver = Driver::start(GameId::Tower, &[], seed);
    let bots = &mut [Bot::new(0, Goal::Door)];
    play(&mut driver, bots, |driver| driver.app.screen() == Screen::Won)?;
    driver.wait(LINGER_FRAMES);
    Ok(driver)
}
