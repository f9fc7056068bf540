//! A program that plays Tower through the real rules, by pad input alone.

mod pace;
mod player;
pub mod search;
pub mod survey;
mod tactics;

pub use pace::Pace;
pub use player::{Bot, Manner};

use crate::input::driver::Driver;
use anyhow::{Result, ensure};
use pillarfall::{
    games::tower::Phase,
    input::button,
    save::LAST_SEED,
    shell::{GameId, Screen},
};
use search::Goal;

/// Half an hour of play; the whole climb takes the bot a few minutes.
const MOST_FRAMES: usize = 30 * 3600;
/// Frames for which a result is left on the screen.
const LINGER_FRAMES: usize = 60;

/// `cargo xtask bot`.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("task").required(true))]
pub struct Args {
    /// Print a replay that enters this seed and plays Tower to its ending
    #[arg(long, group = "task", value_name = "N", value_parser = clap::value_parser!(u32).range(..=i64::from(LAST_SEED)))]
    seed: Option<u32>,
    /// Play this many floors, twelve to a seed from 0, and print the figures for each level
    #[arg(long, group = "task", value_name = "N", value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(..=1_000_000))]
    floors: Option<usize>,
    #[command(flatten)]
    manner: Manner,
}

/// Runs `cargo xtask bot`.
pub fn command(args: &Args) -> Result<()> {
    match args.seed {
        Some(seed) => print!("{}", climb(seed)?.replay),
        None => survey::command(args.floors.unwrap_or_default(), args.manner)?,
    }
    Ok(())
}

/// Lets bots play until `done`, skipping each floor's result after a look at it.
pub fn play(driver: &mut Driver, bots: &mut [Bot], done: impl Fn(&Driver) -> bool) -> Result<()> {
    while !done(driver) {
        ensure!(driver.replay.len() < MOST_FRAMES, "the bot is getting nowhere");
        let tower = &driver.app.games().tower;
        let (cleared, floor) = (tower.phase == Phase::Cleared, tower.floor_number());
        let mut pads = [0; 4];
        for bot in bots.iter_mut() {
            pads[bot.seat()] = bot.buttons(tower)?;
        }
        driver.frame(pads);
        if cleared {
            driver.wait(LINGER_FRAMES);
            driver.replay.comment(&format!("past the door of floor {floor}"));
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
