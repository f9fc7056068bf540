//! Proves a list of daily puzzles.

use super::{
    known::Known,
    list::{self, WEEKDAYS},
};
use crate::escape::{
    proof::prove_level,
    search::{Find, appraise},
};
use anyhow::{Result, bail, ensure};
use rayon::prelude::*;
use std::path::Path;

/// Proves each level of a file as the cart's are, and then the list as a whole. The error has a
/// line for each day that is wrong.
pub fn prove_list(path: &Path) -> Result<Vec<Find>> {
    let levels = list::read(path)?;
    let proofs = levels.par_iter().map(|level| Ok(appraise(*level, prove_level(level)?)));
    let finds = all_days(path, proofs.collect())?;
    let known = Known::read()?;
    let fits = (0..finds.len()).into_par_iter().map(|place| ensure_fits(&finds, place, &known));
    all_days(path, fits.collect())?;
    Ok(finds)
}

/// Fails if the day at `place` is dull, is a twin, or is no harder than its week's day before.
fn ensure_fits(days: &[Find], place: usize, known: &Known) -> Result<()> {
    let (earlier, day) = (&days[..place], &days[place]);
    ensure!(!known.is_dull(&day.level), "Escape's list has it as dull");
    if let Some(twin) = known.twin_of(day) {
        bail!("it is a twin of {twin}");
    }
    if let Some(twin) = earlier.iter().position(|it| day.is_twin_of(it)) {
        bail!("it is a twin of {}", list::name(twin));
    }
    if !place.is_multiple_of(WEEKDAYS.len()) {
        let (bits, before) = (day.solution.difficulty, days[place - 1].solution.difficulty);
        ensure!(
            bits > before,
            "it is no harder than the day before: {bits:.1} bits after {before:.1}"
        );
    }
    Ok(())
}

fn all_days<T>(path: &Path, outcomes: Vec<Result<T>>) -> Result<Vec<T>> {
    let fault = |(place, outcome): (usize, &Result<T>)| {
        let cause = outcome.as_ref().err()?;
        Some(format!("{}: {}: {cause:#}", path.display(), list::name(place)))
    };
    let faults: Vec<_> = outcomes.iter().enumerate().filter_map(fault).collect();
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    outcomes.into_iter().collect()
}
