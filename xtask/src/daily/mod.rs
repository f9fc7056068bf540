//! `cargo xtask daily`: a date's tower and puzzle, the list of puzzles, and shared runs.

pub mod calendar;
pub mod known;
pub mod list;
pub mod proof;
pub mod search;

use crate::{
    cart,
    escape::{notation::letters, proof::prove_level, seed_counter},
    node,
};
use anyhow::{Context, Result, ensure};
use calendar::Day;
use known::Known;
use pillarfall::games::escape::levels::Level;
use search::WEEKS;
use std::{
    io::Write,
    path::{Path, PathBuf},
};
use tempfile::NamedTempFile;

/// The arguments of `daily`.
#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct Args {
    /// Print that day's tower (its seed) and puzzle (size, seed, charges, par, a best answer)
    #[arg(value_name = "YYYY-MM-DD")]
    date: Option<Day>,
    /// Prove a list of daily puzzles; the page's own, if no file is named
    #[arg(long, value_name = "FILE")]
    check: Option<Option<PathBuf>>,
    /// Print a new list of daily puzzles, picked from the seeds that this one draws
    #[arg(long, value_name = "SEED")]
    search: Option<u32>,
    /// Play a shared link or code on the real cart, and print its day and its result
    #[arg(long, value_name = "CODE", allow_hyphen_values = true)]
    verify: Option<String>,
}

/// Runs the command.
pub fn command(args: &Args) -> Result<()> {
    let text = match args {
        Args { date: Some(day), .. } => rounds(*day)?,
        Args { verify: Some(code), .. } => verify(code)?,
        Args { search: Some(seed), .. } => new_list(*seed)?,
        Args { check: Some(Some(path)), .. } => check(path)?,
        _ => check(&list::path())?,
    };
    print!("{text}");
    Ok(())
}

fn rounds(day: Day) -> Result<String> {
    let path = list::path();
    let levels = list::read(&path)?;
    let place = day.place(levels.len());
    let solution = prove_level(&levels[place])
        .with_context(|| format!("{}: {}", path.display(), list::name(place)))?;
    let Level { size, charges, par, seed } = levels[place];
    let (seed, answer) = (u16::from_le_bytes(seed), letters(&solution.answer));
    Ok(format!("tower\t{}\nescape\t{size}\t{seed}\t{charges}\t{par}\t{answer}\n", day.tower_seed()))
}

/// The page's own script reads the code, so the two cannot differ.
fn verify(code: &str) -> Result<String> {
    let mut cart = NamedTempFile::new()?;
    cart.write_all(cart::optimised()?)?;
    let mut script = node::script("xtask/web/verify.js")?;
    let output = script.arg(cart.path()).arg(code).output().context("cannot run node")?;
    let cause = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "the code does not open. {}", cause.trim());
    Ok(String::from_utf8(output.stdout)?)
}

fn check(path: &Path) -> Result<String> {
    Ok(format!("{} puzzles proved\n", proof::prove_list(path)?.len()))
}

fn new_list(seed: u32) -> Result<String> {
    let (known, progress) = (Known::read()?, seed_counter(search::tries(WEEKS))?);
    let levels = search::search(WEEKS, seed, &known, &progress);
    progress.finish_and_clear();
    Ok(list::text(&levels?))
}
