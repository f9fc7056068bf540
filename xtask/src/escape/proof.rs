//! Proves what the list says of each level.

pub use super::solver::stands_apart;

use super::{
    notation::{letter, letters},
    search::appraise,
    solver::{Solution, Trick, every_turn, lay_out, solve, solve_without},
};
use anyhow::{Context, Result, bail, ensure};
use pack::{LevelLine, LevelList};
use pillarfall::games::escape::{Outcome, levels::Level};
use rayon::prelude::*;
use std::path::Path;

/// Solves every level of a list. The error has a line, with its place, for each that is wrong.
pub fn prove_list(path: &Path) -> Result<Vec<(Level, Solution)>> {
    let list = LevelList::read(path)?;
    let prove_line = |(place, line): (usize, &LevelLine)| {
        prove(line, Trick::ALL.get(place).copied())
            .map_err(|cause| format!("{}:{}: {cause:#}", path.display(), line.line))
    };
    let proofs: Vec<_> = list.levels.par_iter().enumerate().map(prove_line).collect();
    let faults: Vec<_> = proofs.iter().filter_map(|proof| proof.clone().err()).collect();
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(proofs.into_iter().flatten().collect())
}

/// Proves the demo's level in a file as any other, and that it is no twin of one of `levels`.
pub fn prove_demo(path: &Path, levels: &[(Level, Solution)]) -> Result<Level> {
    let list = LevelList::read(path)?;
    let line = list.levels.iter().find(|line| line.demo.is_some());
    let line = line.with_context(|| format!("{}: no line has `demo ANSWER`", path.display()))?;
    let place = format!("{}:{}", path.display(), line.line);
    let (level, solution) = prove(line, None).context(place.clone())?;
    let demo = appraise(level, solution);
    for (number, (other, solution)) in (1..).zip(levels) {
        let is_twin = demo.is_twin_of(&appraise(*other, solution.clone()));
        ensure!(!is_twin, "{place}: the demo gives level {number} away");
    }
    Ok(level)
}

/// Fails unless [`stands_apart`].
pub(super) fn ensure_apart(level: &Level) -> Result<()> {
    ensure!(stands_apart(level), "two of hero, Warden and door start in one chamber");
    Ok(())
}

/// Proves that a level can be won, but not with a charge fewer, and that par is the fewest turns.
pub(crate) fn prove_level(level: &Level) -> Result<Solution> {
    let Level { charges, par, .. } = *level;
    ensure_apart(level)?;
    let fewer = Level { charges: charges - 1, ..*level };
    ensure!(solve(&fewer).is_none(), "it can be won with a charge fewer");
    let solution = solve(level).context("it cannot be won")?;
    let (fewest, answer) = (solution.answer.len(), letters(&solution.answer));
    ensure!(fewest == usize::from(par), "par is {fewest}, not {par}: {answer}");
    Ok(solution)
}

fn prove(line: &LevelLine, lesson: Option<Trick>) -> Result<(Level, Solution)> {
    let &LevelLine { size, seed, charges, par, .. } = line;
    let level = Level { size, charges, par, seed: seed.to_le_bytes() };
    let solution = prove_level(&level)?;
    if let Some(trick) = lesson
        && let Some(other) = solve_without(&level, trick)
    {
        bail!("it is the lesson on {trick:?}, but {} wins without", letters(&other.answer));
    }
    if let Some(demo) = &line.demo {
        ensure!(wins(&level, demo), "the demo does not win; {} does", letters(&solution.answer));
    }
    Ok((level, solution))
}

fn wins(level: &Level, answer: &str) -> bool {
    let mut puzzle = lay_out(level);
    let mut turns = answer.chars().map(|wanted| every_turn().find(|&it| letter(it) == wanted));
    turns.all(|turn| turn.is_some_and(|turn| puzzle.play(turn)))
        && puzzle.now.outcome == Outcome::Escaped
}
