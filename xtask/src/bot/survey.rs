//! Plays many floors, to show that each can be won and that the climb rises steadily.

use super::{Bot, Chase, Manner, Pace, outlook::route, search::Goal};
use anyhow::{Result, bail, ensure};
use bytemuck::Zeroable;
use indicatif::{ParallelProgressIterator, ProgressBar};
use pillarfall::{
    Ports,
    events::Events,
    games::{
        Game, Setup,
        tower::{
            Phase, Tower,
            boons::Boons,
            floor::{FLOORS, Floor},
            medal::{Medal, Medals},
            swing::Motion,
            tiles::{Tile, chamber_at},
            tuning::{FIRST_CHARGES, FIRST_HEARTS, WARDEN_REST_FRAMES},
            warden::Mood,
        },
    },
    geometry::Side,
    input::{Input, button},
    maze::Square,
    physics::TILE,
};
use rayon::prelude::*;
use std::fmt;

const MOST_FRAMES_A_FLOOR: u32 = 10 * 3600;

/// How one floor went. For the twelfth, the counts and the verdict take in the last fight.
#[derive(Clone, Debug, Default)]
pub struct Visit {
    /// Why the floor was not won, if it was not.
    pub failure: Option<String>,
    /// Frames from the start to the door.
    pub frames: u32,
    /// Chambers that the bot went through on the way.
    pub chambers: u32,
    /// The floor's par, in frames.
    pub par: u32,
    /// Chambers on the way from start to key to door.
    pub route: u32,
    /// The same, after the one cast on that way that shortens it most.
    pub shortcut: u32,
    /// Enemies and spikes in the chambers of the route.
    pub dangers: u32,
    /// Hearts lost.
    pub hurts: u32,
    /// How many of those the Warden took.
    pub touches: u32,
    /// Walls moved.
    pub casts: u32,
}

/// A run, standing at the start of the floor that has `below` floors under it.
pub fn arrive(seed: u32, below: u16) -> Box<Tower> {
    arrive_with(seed, below, Boons::zeroed())
}

/// The same, with some boons.
pub fn arrive_with(seed: u32, below: u16, boons: Boons) -> Box<Tower> {
    let mut setup = Setup { seed, ..Setup::zeroed() };
    setup.progress.boons = boons.0;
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
pub fn finish(tower: &mut Tower, manner: Manner) -> Visit {
    finish_chase(tower, manner).0
}

/// The same, and how much of a chase it was.
pub fn finish_chase(tower: &mut Tower, manner: Manner) -> (Visit, Chase) {
    let mut chase = Chase::default();
    let floor = &tower.world.floor;
    let mut visit = Visit { par: floor.par(), route: floor.route as u32, ..Visit::default() };
    if !floor.is_arena() {
        (visit.shortcut, visit.dangers) = (shortcut(floor), dangers(tower));
    }
    visit.failure =
        play(tower, manner, &mut visit, &mut chase).err().map(|cause| format!("{cause:#}"));
    (visit, chase)
}

fn play(tower: &mut Tower, manner: Manner, visit: &mut Visit, chase: &mut Chase) -> Result<()> {
    let (mut input, mut events) = (Input::zeroed(), Events::zeroed());
    let mut bot = Bot::new(0, Goal::Door).playing(manner);
    for frame in 0..MOST_FRAMES_A_FLOOR {
        let buttons = match tower.phase {
            Phase::Playing | Phase::Building => bot.buttons(tower)?,
            Phase::Cleared if tower.progress.cleared == FLOORS => {
                ensure!(!manner.no_spell, "the last fight needs the spell");
                button::X * (frame % 2) as u8
            }
            Phase::Cleared | Phase::Ending => return Ok(()),
            Phase::Dying | Phase::Over => bail!("the bot died"),
        };
        let (was_playing, hearts) =
            (tower.phase == Phase::Playing, tower.world.party.0[0].hero.hearts);
        input.hear(&Ports { pads: [buttons, 0, 0, 0], ..Ports::default() }, 0);
        tower.update(&input, &mut events);
        let (world, warden) = (&tower.world, &tower.world.warden);
        if was_playing {
            visit.hurts += u32::from(world.party.0[0].hero.hearts < hearts);
            visit.touches +=
                u32::from(warden.mood == Mood::Resting && warden.wait == WARDEN_REST_FRAMES);
            visit.casts +=
                u32::from(world.swing.motion == Motion::Toppling && world.swing.frames == 1);
        }
        if was_playing && !world.floor.is_arena() {
            (visit.frames, visit.chambers) = (visit.frames + 1, bot.pedometer.chambers as u32);
            chase.count(world);
            chase.gold = tower.phase == Phase::Cleared
                && Medals(tower.progress.medals).before_last(0) == Medal::Gold;
        }
    }
    bail!("the bot is getting nowhere")
}

/// The chambers on the way from start to key to door.
fn whole_route(floor: &Floor) -> Vec<Square> {
    let back = route(&floor.maze, floor.key, floor.door);
    route(&floor.maze, floor.start, floor.key).into_iter().chain(back.into_iter().skip(1)).collect()
}

/// The chambers on that way after the one cast along it that shortens it most.
pub fn shortcut(floor: &Floor) -> u32 {
    let (route, mut least) = (whole_route(floor), floor.route as usize);
    let at_key = route.iter().position(|&chamber| chamber == floor.key).unwrap_or(0);
    for (steps, &chamber) in route.iter().enumerate() {
        for topple in Side::ALL.into_iter().filter_map(|side| floor.maze.plan_flip(chamber, side)) {
            let mut maze = floor.maze.clone();
            maze.topple(&topple);
            let between = |from, to: Square| usize::from(maze.distances(from)[to.place()]);
            let by = if steps < at_key { floor.key } else { chamber };
            least = least.min(steps + between(chamber, by) + between(by, floor.door));
        }
    }
    least as u32
}

fn dangers(tower: &Tower) -> u32 {
    let (world, route) = (&tower.world, whole_route(&tower.world.floor));
    let tiles = world.extent() / TILE;
    let spikes = (0..tiles * tiles)
        .map(|index| (index % tiles, index / tiles))
        .filter(|&(column, row)| world.tiles.get(column, row) == Tile::Spikes)
        .map(|(column, row)| (column * TILE, row * TILE));
    let enemies =
        world.enemies().iter().map(|enemy| (enemy.body.center_x(), enemy.body.center_y()));
    spikes.chain(enemies).filter(|&(x, y)| route.contains(&chamber_at(x, y))).count() as u32
}

/// Plays `count` floors, twelve to a seed from seed 0, in that order.
pub fn survey(count: usize, manner: Manner, progress: ProgressBar) -> Vec<Visit> {
    survey_chases(count, manner, Boons::zeroed(), progress).0
}

/// The same with some boons on every floor, and how much of a chase each was.
pub fn survey_chases(
    count: usize,
    manner: Manner,
    boons: Boons,
    progress: ProgressBar,
) -> (Vec<Visit>, Vec<Chase>) {
    let visit = |index: usize| {
        let (seed, below) = (index / usize::from(FLOORS), index % usize::from(FLOORS));
        let (mut visit, chase) =
            finish_chase(&mut arrive_with(seed as u32, below as u16, boons), manner);
        let place = |cause| format!("seed {seed}, floor {}: {cause}", below + 1);
        visit.failure = visit.failure.map(place);
        (visit, chase)
    };
    (0..count).into_par_iter().progress_with(progress).map(visit).unzip()
}

/// A survey's figures for the floors between the lesson and the twelfth.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Totals {
    /// How many such floors were played.
    pub floors: u32,
    /// How many of them earned gold.
    pub gold: u32,
    /// The share of the way back on which the hero was hunted, in hundredths.
    pub hunted: f64,
    /// The mean casts of a floor.
    pub casts: f64,
}

impl Totals {
    /// Sums a survey up.
    pub fn of(visits: &[Visit], chases: &[Chase]) -> Self {
        let is_between =
            |index: &usize| (1..usize::from(FLOORS) - 1).contains(&(index % usize::from(FLOORS)));
        let sum = |figure: &dyn Fn(usize) -> u32| -> u32 {
            (0..visits.len()).filter(is_between).map(figure).sum()
        };
        let (floors, way_back) = (sum(&|_| 1), sum(&|at| chases[at].way_back));
        Self {
            floors,
            gold: sum(&|at| chases[at].gold.into()),
            hunted: 100.0 * f64::from(sum(&|at| chases[at].hunted)) / f64::from(way_back.max(1)),
            casts: f64::from(sum(&|at| visits[at].casts)) / f64::from(floors.max(1)),
        }
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { floors, gold, hunted, casts } = self;
        write!(
            out,
            "gold on {gold} of {floors}, hunted {hunted:.0}% of the way back, casts a floor {casts:.1}"
        )
    }
}

/// The mean of one figure over the visits to the floor that has `below` floors under it.
pub fn mean(visits: &[Visit], below: usize, figure: fn(&Visit) -> u32) -> f64 {
    let figures: Vec<u32> = visits.iter().skip(below).step_by(FLOORS.into()).map(figure).collect();
    f64::from(figures.iter().sum::<u32>()) / figures.len() as f64
}

/// The line that sums a survey up. Every floor has a Warden.
pub fn summary(visits: &[Visit]) -> String {
    let (floors, casts) = (visits.len(), visits.iter().map(|visit| visit.casts).sum::<u32>());
    let won = visits.iter().filter(|visit| visit.failure.is_none()).count();
    let touched = visits.iter().filter(|visit| visit.touches > 0).count();
    format!("won {won} of {floors}, touched by the Warden on {touched} of {floors}, casts {casts}")
}

pub(super) fn command(count: usize, manner: Manner, boons: Boons) -> Result<()> {
    let (visits, chases) = survey_chases(count, manner, boons, ProgressBar::new(count as u64));
    let failures: Vec<_> = visits.iter().filter_map(|visit| visit.failure.as_ref()).collect();
    failures.iter().for_each(|failure| eprintln!("{failure}"));
    println!(
        "floor  route  shortcut  dangers  hurts  touched  casts  seconds  a chamber   par  gold"
    );
    for below in 0..count.min(FLOORS.into()) {
        let mean = |figure| mean(&visits, below, figure);
        let own = || chases.iter().skip(below).step_by(FLOORS.into());
        let seconds = mean(|visit| visit.frames) / 60.0;
        println!(
            "{:5}  {:5.1}  {:8.1}  {:7.1}  {:5.2}  {:6.0}%  {:5.2}  {seconds:7.1}  {:9.2}  {:4.0}  {:3}%",
            below + 1,
            mean(|visit| visit.route),
            mean(|visit| visit.shortcut),
            mean(|visit| visit.dangers),
            mean(|visit| visit.hurts),
            mean(|visit| visit.touches.min(1)) * 100.0,
            mean(|visit| visit.casts),
            seconds / mean(|visit| visit.chambers),
            mean(|visit| visit.par) / 60.0,
            100 * own().filter(|chase| chase.gold).count() / own().count(),
        );
    }
    println!("{}", Totals::of(&visits, &chases));
    println!("{}", summary(&visits));
    // Only the bot at its best is meant to win every floor.
    let is_handicapped = manner.no_spell || manner.pace != Pace::Full;
    ensure!(failures.is_empty() || is_handicapped, "{} floors were not won", failures.len());
    Ok(())
}
