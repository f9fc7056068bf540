//! Programs that play each game by pad input, and the replays that they record.

pub mod blocks;
pub mod guess;
pub mod maze;
pub mod slide;

pub mod tower;

use crate::{input::replay::Replay, root};
use anyhow::{Context, Result};
use std::fs;

/// Plays from power-on to a win.
pub type Recording = fn() -> Replay;

/// The name of each file in `tests/replays`, and what records it.
pub const RECORDINGS: &[(&str, Recording)] = &[
    ("tower", tower::climb),
    ("coop", tower::together),
    ("shrine", tower::shrine),
    ("spells", tower::spells),
    ("maze", maze::record),
    ("slide", slide::record),
    ("blocks", blocks::sprint),
    ("versus", blocks::versus),
    ("guess", guess::record),
];

/// `cargo xtask record`: rewrites the named replays, or all of them.
pub fn command(names: &[String]) -> Result<()> {
    let all: Vec<String> = RECORDINGS.iter().map(|(name, _)| name.to_string()).collect();
    for name in if names.is_empty() { &all } else { names } {
        let found = RECORDINGS.iter().find(|(known, _)| known == name);
        let (_, record) =
            found.with_context(|| format!("no replay is called {name}; try {}", all.join(", ")))?;
        let replay = record();
        let path = root().join(format!("tests/replays/{name}.txt"));
        fs::write(&path, replay.to_string())
            .with_context(|| format!("cannot write {}", path.display()))?;
        println!("{name}: {} frames", replay.len());
    }
    Ok(())
}
