//! Picks levels from among random seeds.

use super::{
    solver::{Solution, Trick, lay_out, obvious_step, solve_with, solve_without, stands_apart},
    twins::{same_idea, same_layout},
};
use anyhow::{Context, Result};
use indicatif::{ParallelProgressIterator, ProgressBar};
use pillarfall::{
    games::escape::{Puzzle, Turn, levels::Level},
    random::Random,
};
use rayon::prelude::*;
use std::ops::Range;

/// Levels of one size and number of charges.
#[derive(Clone, Debug)]
pub struct Tier {
    /// Chambers along each side.
    pub size: u8,
    /// The charges that each level needs.
    pub charges: u8,
    /// How many seeds to try.
    pub tries: usize,
    /// How many levels to keep.
    pub count: usize,
    /// The difficulties to spread them over.
    pub bits: Range<f64>,
    /// What they must teach, and use no more than.
    pub lesson: Option<Trick>,
}

const fn tier(size: u8, charges: u8, tries: usize, count: usize, bits: Range<f64>) -> Tier {
    Tier { size, charges, tries, count, bits, lesson: None }
}

const fn lesson(trick: Trick, size: u8, bits: f64) -> Tier {
    Tier { lesson: Some(trick), ..tier(size, 1, 20_000, 1, bits..bits) }
}

/// The game's levels.
pub const PLAN: &[Tier] = &[
    lesson(Trick::Open, 3, 1.5),
    lesson(Trick::Shut, 3, 2.0),
    lesson(Trick::Wait, 3, 2.5),
    lesson(Trick::Sweep, 4, 2.5),
    tier(4, 1, 6000, 3, 2.8..5.5),
    tier(5, 1, 6000, 3, 4.0..7.0),
    tier(3, 2, 6000, 2, 4.5..7.0),
    tier(4, 2, 6000, 6, 5.5..10.0),
    tier(5, 2, 6000, 7, 7.0..12.5),
    tier(6, 2, 4000, 5, 9.0..14.0),
    tier(7, 2, 2000, 2, 12.0..15.0),
    tier(4, 3, 15_000, 3, 9.5..13.0),
    tier(5, 3, 12_000, 7, 12.0..18.0),
    tier(6, 3, 6000, 7, 14.0..21.0),
    tier(7, 3, 2500, 5, 16.0..23.0),
    tier(5, 4, 12_000, 2, 16.0..20.0),
    tier(6, 4, 4000, 3, 19.0..24.0),
    tier(7, 4, 1000, 1, 24.0..26.0),
];

/// The interest that a level loses for each bit that it lies from the difficulty wanted.
const COST_OF_A_BIT: f64 = 2.0;
/// A longer run after the last flip is a chore.
const BRISK_RUN: usize = 4;
/// A lesson with fewer turns is over before it has been seen.
const SHORTEST_LESSON: usize = 3;

/// A level that the search has solved.
#[derive(Clone, Debug)]
pub struct Find {
    /// The level, with its par.
    pub level: Level,
    /// What the solver made of it.
    pub solution: Solution,
    /// The tricks in its answer.
    pub tricks: Vec<Trick>,
    /// How much there is to it; see `docs/escape.md`.
    pub interest: f64,
}

impl Find {
    /// Whether the two would feel like one level.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        self.tricks == other.tricks && same_idea(&self.solution.answer, &other.solution.answer)
            || same_layout(&self.level, &other.level)
    }
}

/// Fills every tier, passing over the `dull` sizes and seeds. The lessons come first, and the
/// rest by difficulty.
pub fn search(
    plan: &[Tier],
    seed: u32,
    dull: &[(u8, u16)],
    progress: &ProgressBar,
) -> Result<Vec<Find>> {
    let mut random = Random::new(seed);
    let mut picked: Vec<Find> = Vec::new();
    for tier in plan {
        let Tier { size, charges, .. } = *tier;
        let mut seeds: Vec<_> = (0..tier.tries).map(|_| random.below(1 << 16) as u16).collect();
        seeds.retain(|&seed| !dull.contains(&(size, seed)));
        let finds = seeds.into_par_iter().progress_with(progress.clone());
        let finds = finds.filter_map(|seed| find(size, seed, charges));
        let finds: Vec<_> = finds.filter(|it| tier.lesson.is_none_or(|t| teaches(it, t))).collect();
        for slot in 0..tier.count {
            let share = (slot as f64 + 0.5) / tier.count as f64;
            let wanted = tier.bits.start + share * (tier.bits.end - tier.bits.start);
            let worth =
                |it: &Find| it.interest - COST_OF_A_BIT * (it.solution.difficulty - wanted).abs();
            let mut ranked: Vec<_> = finds.iter().collect();
            ranked.sort_by(|one, other| worth(other).total_cmp(&worth(one)));
            let best = ranked.into_iter().find(|it| !picked.iter().any(|old| it.is_twin_of(old)));
            let cause = || format!("too few seeds make a level for {tier:?}");
            picked.push(best.with_context(cause)?.clone());
        }
    }
    let lessons = plan.iter().take_while(|tier| tier.lesson.is_some()).count();
    picked[lessons..].sort_by(|a, b| a.solution.difficulty.total_cmp(&b.solution.difficulty));
    Ok(picked)
}

/// The level of a seed, if it needs just so many charges.
pub fn find(size: u8, seed: u16, charges: u8) -> Option<Find> {
    let level = Level { size, charges, par: 0, seed: seed.to_le_bytes() };
    let solve = |charges| solve_with(&Level { charges, ..level }, may_help);
    if !stands_apart(&level) || (0..charges).any(|fewer| solve(fewer).is_some()) {
        return None;
    }
    let solution = solve(charges)?;
    Some(appraise(Level { par: solution.answer.len() as u8, ..level }, solution))
}

/// With no charge left and the Warden up, nothing beats running. This spares the search most
/// positions; the proof takes no such short cut.
fn may_help(puzzle: &Puzzle, turn: Turn) -> bool {
    match turn {
        _ if puzzle.now.charges > 0 || puzzle.now.stunned > 0 => true,
        Turn::Step(side) if !puzzle.maze.is_wall(puzzle.now.hero.towards(side, 1)) => {
            obvious_step(puzzle) == Some(turn)
        }
        _ => false,
    }
}

/// Judges a solved level by its best answer.
pub fn appraise(level: Level, solution: Solution) -> Find {
    let mut puzzle = lay_out(&level);
    let (mut tricks, mut retreats, mut last_run, mut flipped_from) = (vec![], 0, 0_usize, vec![]);
    for &turn in &solution.answer {
        let new = |trick: &Trick| trick.is(&puzzle, turn) && !tricks.contains(trick);
        tricks.extend(Trick::ALL.into_iter().filter(new).collect::<Vec<_>>());
        last_run += 1;
        match turn {
            Turn::Step(_) => retreats += usize::from(obvious_step(&puzzle) != Some(turn)),
            Turn::Flip(_) if flipped_from.contains(&puzzle.now.hero) => last_run = 0,
            Turn::Flip(_) => {
                flipped_from.push(puzzle.now.hero);
                last_run = 0;
            }
            Turn::Wait => {}
        }
        puzzle.play(turn);
    }
    let merits = 7 * usize::from(solution.best_answers == 1)
        + 4 * usize::from(solution.obvious_step_loses)
        // A last flip right beside the door is seen at a glance.
        + 2 * usize::from(last_run > 1)
        + tricks.len()
        + flipped_from.len()
        + retreats.min(3);
    let interest = merits as f64 - 0.5 * last_run.saturating_sub(BRISK_RUN) as f64;
    Find { level, solution, tricks, interest }
}

/// Whether a level needs a trick and shows it plainly: in its first turn, with the Warden as
/// the reason, with walls that swing a quarter turn, and with no trick that is taught later.
fn teaches(find: &Find, trick: Trick) -> bool {
    let (mut puzzle, answer) = (lay_out(&find.level), &find.solution.answer);
    let towards_warden = puzzle.maze.step_towards(puzzle.now.hero, puzzle.now.warden);
    let is_first = trick.is(&puzzle, answer[0]);
    let (mut swings_round, mut walks_over_warden) = (false, false);
    for &turn in answer {
        puzzle.play(turn);
        swings_round |= puzzle.now.swing().is_some_and(|topple| topple.turn.abs() > 1);
        walks_over_warden |= puzzle.now.hero == puzzle.now.warden;
    }
    let has_a_reason = match trick {
        Trick::Shut => towards_warden.map(Turn::Flip) == Some(answer[0]),
        Trick::Sweep => walks_over_warden,
        Trick::Open | Trick::Wait => true,
    };
    is_first
        && has_a_reason
        && !swings_round
        && answer.len() >= SHORTEST_LESSON
        && find.tricks.iter().all(|&used| used as u8 <= trick as u8)
        && solve_without(&find.level, trick).is_none()
}
