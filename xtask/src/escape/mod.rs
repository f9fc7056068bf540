//! `cargo xtask escape`: finds Escape's levels, proves them and plays them.

pub mod notation;
pub(crate) mod player;
pub mod proof;
pub mod search;
pub mod solver;
pub mod twins;

use crate::root;
use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use notation::{letters, line, map};
use pack::LevelList;
use pillarfall::games::escape::levels::{LARGEST, Level, MOST_CHARGES};
use search::{Find, PLAN};
use std::path::{Path, PathBuf};

/// The arguments of `escape`.
#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct Args {
    /// Print a line a level: number, size, charges, turns of the best answer, that answer
    #[arg(long)]
    list: bool,
    /// Print a replay that solves every level from power-on, each in the fewest turns
    #[arg(long)]
    replay: bool,
    /// Prove a list of levels; the game's own and its demo, if no file is named
    #[arg(long, value_name = "FILE")]
    check: Option<Option<PathBuf>>,
    /// Print the level that a seed makes, with its answer and its line for the list
    #[arg(long, num_args = 2, value_names = ["SIZE", "SEED"], action = clap::ArgAction::Set)]
    show: Option<Vec<u16>>,
    /// Print a new list of levels, picked from the seeds that this one draws
    #[arg(long, value_name = "SEED")]
    search: Option<u32>,
}

/// Runs the command.
pub fn command(args: &Args) -> Result<()> {
    let text = match args {
        Args { check: Some(path), .. } => check(path.as_deref())?,
        Args { show: Some(layout), .. } => show(layout[0], layout[1])?,
        Args { search: Some(seed), .. } => new_list(*seed)?,
        Args { replay: true, .. } => replay()?,
        _ => list()?,
    };
    print!("{text}");
    Ok(())
}

/// The game's own list of levels.
pub fn list_path() -> PathBuf {
    root().join("assets/escape/levels.txt")
}

/// The level that the title's demo plays.
pub fn demo_path() -> PathBuf {
    root().join("assets/escape/demo.txt")
}

fn list() -> Result<String> {
    let rows = (1..).zip(proof::prove_list(&list_path())?).map(|(number, (level, solution))| {
        let (Level { size, charges, par, .. }, answer) = (level, letters(&solution.answer));
        format!("{number}\t{size}x{size}\t{charges}\t{par}\t{answer}\n")
    });
    Ok(rows.collect())
}

fn replay() -> Result<String> {
    let answers = proof::prove_list(&list_path())?.into_iter().map(|(_, solution)| solution.answer);
    Ok(player::win_levels(answers).to_string())
}

fn check(path: Option<&Path>) -> Result<String> {
    let proved = proof::prove_list(path.unwrap_or(&list_path()))?;
    if path.is_none() {
        proof::prove_demo(&demo_path(), &proved)?;
    }
    Ok(format!("{} levels proved\n", proved.len()))
}

fn show(size: u16, seed: u16) -> Result<String> {
    ensure!((3..=LARGEST).contains(&size.into()), "the size must be from 3 to {LARGEST}");
    let level = Level { size: size as u8, charges: 0, par: 0, seed: seed.to_le_bytes() };
    proof::ensure_apart(&level)?;
    ensure!(solver::solve(&level).is_none(), "the hero just walks out; try another seed");
    let find = (1..=MOST_CHARGES as u8).find_map(|charges| search::find(level.size, seed, charges));
    let find =
        find.with_context(|| format!("{MOST_CHARGES} charges do not win; try another seed"))?;
    Ok(format!("{}\n{}", map(&level), entry(&find)))
}

fn new_list(seed: u32) -> Result<String> {
    let dull = LevelList::read(&list_path())?.dull;
    let progress = seed_counter(PLAN.iter().map(|tier| tier.tries).sum())?;
    let finds = search::search(PLAN, seed, &dull, &progress);
    progress.finish_and_clear();
    Ok(finds?.iter().map(entry).collect())
}

/// The progress bar of a search through so many seeds.
pub(crate) fn seed_counter(seeds: usize) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} seeds")?;
    Ok(ProgressBar::new(seeds as u64).with_style(style))
}

/// A level's line, with what the solver found as its comment.
fn entry(Find { level, solution, .. }: &Find) -> String {
    let (bits, answer) = (solution.difficulty, letters(&solution.answer));
    format!("{}  // {bits:4.1} bits  {answer}\n", line(level))
}
