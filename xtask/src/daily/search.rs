//! Picks the daily puzzles from among random seeds.

use super::{known::Known, list::WEEKDAYS};
use crate::escape::{
    search::{Find, find},
    solver::lay_out,
};
use anyhow::{Result, ensure};
use indicatif::{ParallelProgressIterator, ProgressBar};
use pillarfall::{games::escape::levels::Level, random::Random};
use rayon::prelude::*;
use std::ops::Range;

/// Two years, and a little.
pub const WEEKS: usize = 105;

/// Seeds to try for levels of one size and number of charges.
struct Source {
    size: u8,
    charges: u8,
    /// How many for each week of the list.
    tries: usize,
    /// The fewest steps from hero to door, were there no walls. Large levels are slow to solve,
    /// and seldom hard with the door near.
    reach: i32,
}

const SOURCES: [Source; 8] = [
    Source { size: 4, charges: 2, tries: 200, reach: 0 },
    Source { size: 4, charges: 3, tries: 200, reach: 0 },
    Source { size: 5, charges: 2, tries: 160, reach: 3 },
    Source { size: 5, charges: 3, tries: 200, reach: 4 },
    Source { size: 6, charges: 2, tries: 160, reach: 5 },
    Source { size: 6, charges: 3, tries: 160, reach: 5 },
    Source { size: 7, charges: 2, tries: 40, reach: 6 },
    Source { size: 7, charges: 3, tries: 50, reach: 6 },
];

/// What a day of the week takes.
pub struct Band {
    /// Its difficulties.
    pub bits: Range<f64>,
    /// Its largest size.
    pub largest: u8,
}

/// From Monday to Sunday. No two overlap, so any choice of levels makes a week that gets harder.
pub const BANDS: [Band; WEEKDAYS.len()] = [
    Band { bits: 5.0..7.0, largest: 4 },
    Band { bits: 7.5..9.0, largest: 5 },
    Band { bits: 9.5..11.0, largest: 5 },
    Band { bits: 11.3..12.8, largest: 6 },
    Band { bits: 13.1..14.8, largest: 7 },
    Band { bits: 15.1..17.5, largest: 7 },
    Band { bits: 18.0..25.0, largest: 7 },
];

/// A longer answer owes its bits to its length.
const LONGEST_ANSWER: u8 = 18;

/// How many seeds a search for so many weeks tries.
pub fn tries(weeks: usize) -> usize {
    SOURCES.iter().map(|source| source.tries * weeks).sum()
}

/// The levels of so many weeks, day after day.
pub fn search(
    weeks: usize,
    seed: u32,
    known: &Known,
    progress: &ProgressBar,
) -> Result<Vec<Level>> {
    let mut random = Random::new(seed);
    let mut finds = Vec::new();
    for source in &SOURCES {
        let mut seeds: Vec<_> = (0..=u16::MAX).collect();
        random.shuffle(&mut seeds);
        let seeds = seeds.into_par_iter().take(source.tries * weeks);
        let seeds = seeds.progress_with(progress.clone());
        finds.par_extend(seeds.filter_map(|seed| source.find(seed)));
    }
    finds.retain(|it| it.level.par <= LONGEST_ANSWER && !known.is_dull(&it.level));
    finds.sort_by(|one, other| other.interest.total_cmp(&one.interest));

    // Sunday chooses first, as hard levels are the scarcest.
    let mut picked: Vec<&Find> = Vec::new();
    for (band, weekday) in BANDS.iter().zip(WEEKDAYS).rev() {
        let (first, mut candidates) = (picked.len(), finds.iter().filter(|it| band.takes(it)));
        for _ in 0..weeks {
            let is_new = |it: &&Find| {
                known.twin_of(it).is_none() && !picked.iter().any(|old| it.is_twin_of(old))
            };
            picked.extend(candidates.find(is_new));
        }
        let count = picked.len() - first;
        ensure!(count == weeks, "only {count} of {weeks} {weekday}s were found; try another seed");
        // Or the first weeks would have all the best.
        random.shuffle(&mut picked[first..]);
    }
    let week = |week: usize| picked.rchunks(weeks).map(move |weekday| weekday[week].level);
    Ok((0..weeks).flat_map(week).collect())
}

impl Source {
    fn find(&self, seed: u16) -> Option<Find> {
        let Self { size, charges, reach, .. } = *self;
        let puzzle = lay_out(&Level { size, charges, par: 0, seed: seed.to_le_bytes() });
        let (hero, door) = (puzzle.now.hero, puzzle.door);
        let steps = ((hero.x - door.x).abs() + (hero.y - door.y).abs()) / 2;
        if steps < reach { None } else { find(size, seed, charges) }
    }
}

impl Band {
    /// Whether a level is fit for this day.
    pub fn takes(&self, find: &Find) -> bool {
        self.bits.contains(&find.solution.difficulty) && find.level.size <= self.largest
    }
}
