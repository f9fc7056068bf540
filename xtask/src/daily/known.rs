//! What no daily puzzle may be: one of the cart's levels over again, or a dull one.

use crate::escape::{
    demo_path, list_path,
    search::{Find, find},
};
use anyhow::{Context, Result};
use pack::{LevelLine, LevelList};
use pillarfall::games::escape::levels::Level;
use rayon::prelude::*;

/// What Escape's own lists hold.
pub struct Known {
    /// The cart's levels and its demo, each with its name.
    levels: Vec<(String, Find)>,
    dull: Vec<(u8, u16)>,
}

impl Known {
    /// Reads the lists in `assets/escape/`, and solves their levels.
    pub fn read() -> Result<Self> {
        let (list, demo) = (LevelList::read(&list_path())?, LevelList::read(&demo_path())?);
        let numbered = (1..).zip(list.levels).map(|(number, it)| (format!("level {number}"), it));
        let demos = demo.levels.into_iter().map(|line| ("the demo".to_owned(), line));
        let solve = |(name, LevelLine { size, seed, charges, .. })| {
            let cause =
                || format!("{name} is not as its line says: run `cargo xtask escape --check`");
            find(size, seed, charges).with_context(cause).map(|find| (name, find))
        };
        let lines: Vec<_> = numbered.chain(demos).collect();
        let levels = lines.into_par_iter().map(solve).collect::<Result<_>>()?;
        Ok(Self { levels, dull: list.dull })
    }

    /// The name of the cart's level that this one would feel like, if there is one.
    pub fn twin_of(&self, find: &Find) -> Option<&str> {
        self.levels.iter().find(|(_, it)| find.is_twin_of(it)).map(|(name, _)| name.as_str())
    }

    /// Whether a `dull` line has this level.
    pub fn is_dull(&self, level: &Level) -> bool {
        self.dull.contains(&(level.size, u16::from_le_bytes(level.seed)))
    }
}
