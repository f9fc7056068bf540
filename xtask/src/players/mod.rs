//! Programs that play each game by pad input, and the replays that they record.

pub mod blocks;
pub mod escape;
pub mod guess;
pub mod maze;
pub mod slide;

pub mod tower;

use crate::{files::Batch, input::replay::Replay, root};
use anyhow::{Context, Result};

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
    ("escape", escape::record),
];

/// `cargo xtask record`: rewrites the named replays, or all of them. If one fails, none changes.
pub fn command(names: &[String]) -> Result<()> {
    let find = |name: &String| {
        let found = RECORDINGS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        let all: Vec<_> = RECORDINGS.iter().map(|(known, _)| *known).collect();
        found
            .copied()
            .with_context(|| format!("no replay is called {name}; try {}", all.join(", ")))
    };
    let chosen: Vec<_> = names.iter().map(find).collect::<Result<_>>()?;
    let mut batch = Batch::default();
    let mut report = String::new();
    for (name, record) in if names.is_empty() { RECORDINGS } else { &chosen } {
        eprintln!("Recording {name}...");
        let replay = record();
        batch.add(&root().join(format!("tests/replays/{name}.txt")), replay.to_string())?;
        report += &format!("{name}: {} frames\n", replay.len());
    }
    batch.commit()?;
    print!("{report}");
    Ok(())
}
