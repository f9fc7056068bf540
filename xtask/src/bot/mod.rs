//! A program that plays Tower through the real rules, by pad input alone.

mod chase;
mod fight;
mod outlook;
mod pace;
mod player;
pub mod search;
pub mod survey;
mod tactics;

pub use chase::Chase;
pub use pace::Pace;
pub use player::{Bot, Manner};

use crate::input::driver::Driver;
use anyhow::{Result, ensure};
use pillarfall::{
    games::tower::{
        Phase,
        boons::{Boon, Boons},
    },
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
    /// Start every floor with these boons, parted by commas, or with `all`
    #[arg(long, value_name = "NAME,...", conflicts_with = "seed", value_parser = boons_named)]
    boons: Option<Boons>,
    #[command(flatten)]
    manner: Manner,
}

fn boons_named(names: &str) -> Result<Boons> {
    let mut boons = Boons(0);
    for name in names.split(',').map(str::trim) {
        let is_meant = |boon: &&Boon| {
            ["all", &format!("{boon:?}")].iter().any(|it| it.eq_ignore_ascii_case(name))
        };
        let meant: Vec<_> = Boon::ALL.iter().filter(is_meant).collect();
        ensure!(!meant.is_empty(), "`{name}` is not `all` or one of {:?}", Boon::ALL);
        boons = meant.into_iter().fold(boons, |boons, &boon| boons.with(boon));
    }
    Ok(boons)
}

/// Runs `cargo xtask bot`.
pub fn command(args: &Args) -> Result<()> {
    match args.seed {
        Some(seed) => print!("{}", climb(seed)?.replay),
        None => survey::command(
            args.floors.unwrap_or_default(),
            args.manner,
            args.boons.unwrap_or(Boons(0)),
        )?,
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
