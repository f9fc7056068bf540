//! The file of daily puzzles: a JSON array of weeks, each of seven `[size, seed, charges, par]`.

use crate::{files::read_text, root};
use anyhow::{Context, Result, ensure};
use pillarfall::games::escape::levels::{LARGEST, Level, MOST_CHARGES};
use serde_json::Value;
use std::path::{Path, PathBuf};

/// The days of a week, in the list's order.
pub const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/// The page's own list.
pub fn path() -> PathBuf {
    root().join("page/daily/puzzles.json")
}

/// A place in the list as a person finds it, such as `week 1, Monday`.
pub fn name(place: usize) -> String {
    format!("week {}, {}", place / WEEKDAYS.len() + 1, WEEKDAYS[place % WEEKDAYS.len()])
}

/// A file's levels, day after day. Checks all that can be checked without playing.
pub fn read(path: &Path) -> Result<Vec<Level>> {
    parse(&read_text(path)?).with_context(|| path.display().to_string())
}

/// The text of a file with these levels, a week a line.
pub fn text(levels: &[Level]) -> String {
    let entry = |Level { size, charges, par, seed }: &Level| {
        format!("[{size},{},{charges},{par}]", u16::from_le_bytes(*seed))
    };
    let line = |week: &[Level]| week.iter().map(entry).collect::<Vec<_>>().join(",");
    let lines: Vec<_> = levels.chunks(WEEKDAYS.len()).map(line).collect();
    format!("[\n[{}]\n]\n", lines.join("],\n["))
}

fn parse(text: &str) -> Result<Vec<Level>> {
    let weeks: Vec<Vec<Value>> = serde_json::from_str(text).context("not a list of weeks")?;
    ensure!(!weeks.is_empty(), "there is no week in it");
    for (number, week) in (1..).zip(&weeks) {
        ensure!(week.len() == WEEKDAYS.len(), "week {number} has {} days, not 7", week.len());
    }
    let days = weeks.iter().flatten().enumerate();
    days.map(|(place, entry)| level(entry).with_context(|| name(place))).collect()
}

fn level(entry: &Value) -> Result<Level> {
    let (size, seed, charges, par): (u8, u16, u8, u8) = serde_json::from_value(entry.clone())
        .with_context(|| format!("{entry} is not [size,seed,charges,par]"))?;
    let (sizes, flips) = (3..=LARGEST, 1..=MOST_CHARGES);
    ensure!(sizes.contains(&size.into()), "the size must be from 3 to {LARGEST}, not {size}");
    ensure!(
        flips.contains(&charges.into()),
        "the number of charges must be from 1 to {MOST_CHARGES}, not {charges}"
    );
    Ok(Level { size, charges, par, seed: seed.to_le_bytes() })
}
