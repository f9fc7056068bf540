//! Which tower and which puzzle a date has. The page keeps the same rule.

use anyhow::{Context, Error, Result, ensure};
use chrono::NaiveDate;
use std::str::FromStr;

/// A Monday, as the list's first entry is.
const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 28).unwrap();
const FIRST_SEED: i64 = 271_828;
/// Shares no factor with [`SEEDS`], so every seed comes before any comes again.
const SEED_STRIDE: i64 = 618_033;
/// As many as the dial can show.
const SEEDS: i64 = 1_000_000;

/// Days since Monday 28 December 2026; negative before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(pub i64);

impl Day {
    /// The seed of the day's tower.
    pub fn tower_seed(self) -> u32 {
        (FIRST_SEED + SEED_STRIDE * self.0).rem_euclid(SEEDS) as u32
    }

    /// The day's place in a list of so many puzzles, which starts again when it runs out.
    pub fn place(self, puzzles: usize) -> usize {
        self.0.rem_euclid(puzzles as i64) as usize
    }
}

impl FromStr for Day {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // The parser alone would take `27-03-01` for a day of the year 27.
        let is_in_full = text.split('-').map(str::len).eq([4, 2, 2]);
        ensure!(is_in_full, "write the date as YYYY-MM-DD, such as 2027-03-01");
        let date: NaiveDate = text.parse().ok().context("the calendar has no such day")?;
        Ok(Self((date - FIRST_DAY).num_days()))
    }
}
