//! `cargo xtask monkey`: random play from inside every game and mode.

use crate::{
    check::situation::{Situation, game_name},
    input::{driver::Driver, random::RandomInput, replay::Replay},
    measure::budget::{STACK_CLEARANCE, WORST_INSTRUCTIONS},
};
use anyhow::{Context, Result, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use pillarfall::{
    App,
    input::{PLAYERS, QUIET_FRAMES, REST_FRAMES, button},
    shell::{GameId, Item, Screen},
};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use rayon::prelude::*;
use std::ops::Range;

/// Each episode starts afresh from a [`Situation`], before random play has wandered far from it.
pub const EPISODE_FRAMES: u64 = 2000;
/// How often the way back to the title is tried, on a copy.
const FRAMES_BETWEEN_ESCAPES: u64 = 100;
/// The longest way back waits out a result, leaves a shrine, pauses and quits.
const MOST_ESCAPE_STEPS: usize = 60;
const REST_TURN: u64 = REST_FRAMES as u64 + 1;
const MOST_FAULTS_LISTED: usize = 40;

/// The arguments of `monkey`.
#[derive(clap::Args)]
pub struct Args {
    /// How many frames to play, rounded up to whole episodes
    #[arg(long, value_name = "N", default_value_t = 50_000_000, value_parser = clap::value_parser!(u64).range(..=2_000_000_000))]
    frames: u64,
    /// The episode to start with; its number decides all of its input
    #[arg(long, value_name = "N", default_value_t = 0)]
    episode: u32,
}

/// What some episodes came to.
#[derive(Debug, Default)]
pub struct Findings {
    /// All frames.
    pub frames: u64,
    /// Frames in a round of each game of the catalog, as opposed to a menu.
    pub in_play: [u64; GameId::ALL.len()],
    /// Instructions in the dearest frame.
    pub worst: u64,
    /// Bytes of the deepest stack.
    pub deepest_stack: usize,
}

/// Runs the command.
pub fn command(args: &Args) -> Result<()> {
    let (first, count) = (u64::from(args.episode), args.frames.div_ceil(EPISODE_FRAMES));
    let situations = Situation::all()?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} episodes, {eta} left")?;
    let progress = ProgressBar::new(count).with_style(style);
    let findings = play(&situations, first..first + count, &progress);
    progress.finish_and_clear();
    let Findings { frames, in_play, worst, deepest_stack } = findings?;
    println!("{frames} frames from {} situations, and no fault", situations.len());
    for (game, frames) in in_play.iter().enumerate() {
        println!("{frames:10} in a round of {}", game_name(game));
    }
    println!("worst frame: {worst} instructions; deepest stack: {deepest_stack} bytes");
    Ok(())
}

/// Plays `episodes` on every core. Fails on a trap, a panic, a frame or a stack over budget,
/// or a state with no way back to the title.
pub fn play(
    situations: &[Situation],
    episodes: Range<u64>,
    progress: &ProgressBar,
) -> Result<Findings> {
    // Games take turns, however many situations each has.
    let games: Vec<Vec<_>> = GameId::ALL
        .into_iter()
        .map(|game| situations.iter().filter(|it| it.app.game_id() == game).collect())
        .collect();
    let play_one = |number: u64| {
        let (round, game) = (number as usize / games.len(), &games[number as usize % games.len()]);
        let situation = game[round % game.len()];
        progress.inc(1);
        episode(situation, number)
            .with_context(|| format!("episode {number}, from {}", situation.name))
    };
    let outcomes: Vec<_> = episodes.into_par_iter().map(play_one).collect();
    let faults = outcomes.iter().filter_map(|outcome| outcome.as_ref().err());
    let faults: Vec<_> = faults.map(|fault| format!("{fault:#}")).collect();
    let listed = faults[..faults.len().min(MOST_FAULTS_LISTED)].join("\n");
    ensure!(faults.is_empty(), "{} of {} episodes failed:\n{listed}", faults.len(), outcomes.len());
    Ok(outcomes.iter().flatten().fold(Findings::default(), Findings::merge))
}

fn episode(situation: &Situation, number: u64) -> Result<Findings> {
    let mut lockstep = situation.resume()?;
    let mut random = Pcg32::seed_from_u64(!number);
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    // Four players pull a one-player game every way at once, so fewer get further.
    let players = [1, 1, 2, 3, PLAYERS, PLAYERS][below(6)];
    if below(4) == 0 {
        lockstep.set_netplay(below(PLAYERS) as u8);
    }

    let mut findings = Findings { frames: EPISODE_FRAMES, ..Findings::default() };
    for (frame, mut ports) in (1..=EPISODE_FRAMES).zip(RandomInput::new(number, players)) {
        let place = (lockstep.app.game_id(), lockstep.app.screen());
        // A result hears only pads that have rested, so there the monkey mashes and rests in turn.
        let rests = (frame / REST_TURN).is_multiple_of(2);
        if rests && matches!(place.1, Screen::Won | Screen::Lost) {
            ports.pads = [0; PLAYERS];
        }
        let mut step = || {
            let instructions = lockstep.frame(&ports)?;
            ensure!(instructions <= WORST_INSTRUCTIONS, "it took {instructions} instructions");
            findings.worst = findings.worst.max(instructions);
            if frame.is_multiple_of(FRAMES_BETWEEN_ESCAPES) {
                escape(&lockstep.app)?;
            }
            Ok(())
        };
        step().with_context(|| format!("frame {frame} ({}, {:?})", game_name(place.0), place.1))?;
        findings.in_play[place.0.index()] += u64::from(place.1 == Screen::Play);
    }
    findings.deepest_stack = lockstep.console.deepest_stack();
    let clear = lockstep.console.stack().len() - findings.deepest_stack;
    ensure!(clear >= STACK_CLEARANCE, "the stack came within {clear} bytes of the framebuffer");
    Ok(findings)
}

/// Fails unless the pause gesture, the menu and the back button lead to the title.
fn escape(app: &App) -> Result<()> {
    let mut driver = Driver { app: Box::new(app.clone()), replay: Replay::default() };
    driver.wait(1);
    for _ in 0..MOST_ESCAPE_STEPS {
        match driver.app.screen() {
            Screen::Title => return Ok(()),
            Screen::Play => {
                driver.pause();
                if driver.app.screen() == Screen::Play {
                    // A game's own menu hears only a pad that has rested.
                    driver.wait(REST_FRAMES.into());
                }
            }
            screen => {
                // Another pad may have opened it.
                driver.wait(QUIET_FRAMES.into());
                if screen == Screen::Pause {
                    driver.choose(Item::Quit)
                } else {
                    driver.tap(button::Z)
                }
                // Leaving the result of a series asks first.
                if screen != Screen::Question && driver.app.screen() == Screen::Question {
                    driver.press(Item::Yes);
                }
            }
        }
    }
    bail!("no way back to the title: stuck on {:?}", driver.app.screen())
}

impl Findings {
    fn merge(self, other: &Self) -> Self {
        Self {
            frames: self.frames + other.frames,
            in_play: std::array::from_fn(|game| self.in_play[game] + other.in_play[game]),
            worst: self.worst.max(other.worst),
            deepest_stack: self.deepest_stack.max(other.deepest_stack),
        }
    }
}
