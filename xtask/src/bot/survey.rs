//! Plays many floors, to show that each can be won and that the climb rises steadily.

use super::{Bot, search::Goal};
use anyhow::{Context, Result, ensure};
use bytemuck::Zeroable;
use indicatif::{ParallelProgressIterator, ProgressBar};
use pillarfall::{
    Ports,
    events::Events,
    games::{
        Game, Setup,
        tower::{
            Phase, Tower,
            floor::FLOORS,
            tiles::{Tile, chamber_at},
            tuning::{FIRST_CHARGES, FIRST_HEARTS},
        },
    },
    input::Input,
    physics::TILE,
};
use rayon::prelude::*;
use std::collections::HashSet;

const MOST_FRAMES_A_FLOOR: u32 = 10 * 3600;

/// How one floor went.
#[derive(Clone, Copy, Debug)]
pub struct Visit {
    /// Frames from the start to the door.
    pub frames: u32,
    /// The floor's par, in frames.
    pub par: u32,
    /// Chambers on the way from start to key to door.
    pub route: u32,
    /// Enemies and spikes in the chambers that the bot went through.
    pub dangers: u32,
    /// Hearts lost.
    pub hurts: u32,
}

/// A run, standing at the start of the floor that has `below` floors under it.
pub fn arrive(seed: u32, below: u16) -> Box<Tower> {
    let mut setup = Setup { seed, ..Setup::zeroed() };
    (setup.progress.seed, setup.progress.cleared) = (seed, below);
    (setup.progress.hearts, setup.progress.charges) = (FIRST_HEARTS, FIRST_CHARGES);
    let mut tower = Box::new(Tower::zeroed());
    tower.start(&setup);
    while tower.phase == Phase::Building {
        tower.update(&Input::zeroed(), &mut Events::zeroed());
    }
    tower
}

/// Lets the bot play a run's floor from where it stands. A death is a failure.
pub fn finish(tower: &mut Tower) -> Result<Visit> {
    let at_start = tower.world.clone();
    let (mut input, mut events) = (Input::zeroed(), Events::zeroed());
    let (mut bot, mut chambers) = (Bot::new(0, Goal::Door), HashSet::new());
    let (mut frames, mut hurts) = (0, 0);
    while tower.phase == Phase::Playing {
        ensure!(frames < MOST_FRAMES_A_FLOOR, "the bot is getting nowhere");
        let before = tower.world.party.0[0];
        input.update(&Ports { pads: [bot.buttons(tower)?, 0, 0, 0], ..Ports::default() });
        tower.update(&input, &mut events);
        chambers.insert(before.chamber());
        hurts += u32::from(tower.world.party.0[0].hero.hearts < before.hero.hearts);
        frames += 1;
    }
    ensure!(tower.phase != Phase::Dying, "the bot died");

    let tiles = at_start.extent() / TILE;
    let spikes = (0..tiles * tiles)
        .map(|index| (index % tiles, index / tiles))
        .filter(|&(column, row)| at_start.tiles.get(column, row) == Tile::Spikes)
        .map(|(column, row)| (column * TILE, row * TILE));
    let enemies =
        at_start.enemies().iter().map(|enemy| (enemy.body.center_x(), enemy.body.center_y()));
    let dangers =
        spikes.chain(enemies).filter(|&(x, y)| chambers.contains(&chamber_at(x, y))).count();
    let floor = &at_start.floor;
    Ok(Visit {
        frames,
        par: floor.par(),
        route: floor.route as u32,
        dangers: dangers as u32,
        hurts,
    })
}

/// Plays `count` floors, twelve to a seed from seed 0, in that order.
pub fn survey(count: usize, progress: ProgressBar) -> Vec<Result<Visit>> {
    let visit = |index: usize| {
        let (seed, below) = (index / usize::from(FLOORS), index % usize::from(FLOORS));
        finish(&mut arrive(seed as u32, below as u16))
            .with_context(|| format!("seed {seed}, floor {}", below + 1))
    };
    (0..count).into_par_iter().progress_with(progress).map(visit).collect()
}

/// The mean of one figure over the visits to the floor that has `below` floors under it.
pub fn mean(visits: &[Result<Visit>], below: usize, figure: fn(&Visit) -> u32) -> f64 {
    let same_floor = visits.iter().skip(below).step_by(FLOORS.into()).flatten();
    let figures: Vec<u32> = same_floor.map(figure).collect();
    f64::from(figures.iter().sum::<u32>()) / figures.len() as f64
}

pub(super) fn command(count: usize) -> Result<()> {
    let visits = survey(count, ProgressBar::new(count as u64));
    println!("floor  route  dangers  hurts  seconds  slowest   par");
    for below in 0..count.min(FLOORS.into()) {
        let mean = |figure| mean(&visits, below, figure);
        let times = visits.iter().skip(below).step_by(FLOORS.into()).flatten();
        println!(
            "{:5}  {:5.1}  {:7.1}  {:5.2}  {:7.1}  {:7.1}  {:4.0}",
            below + 1,
            mean(|visit| visit.route),
            mean(|visit| visit.dangers),
            mean(|visit| visit.hurts),
            mean(|visit| visit.frames) / 60.0,
            f64::from(times.map(|visit| visit.frames).max().unwrap_or(0)) / 60.0,
            mean(|visit| visit.par) / 60.0,
        );
    }
    let failures: Vec<_> = visits.iter().filter_map(|visit| visit.as_ref().err()).collect();
    failures.iter().for_each(|failure| eprintln!("{failure:#}"));
    let late = visits.iter().flatten().filter(|visit| visit.frames > visit.par).count();
    println!("{} of {count} floors won; {late} of them over par", count - failures.len());
    ensure!(failures.is_empty(), "{} floors were not won", failures.len());
    Ok(())
}
