//! `cargo xtask slowdown`: what shrinking does to the mean frame, in both of WASM-4's runtimes.

use super::{bench, native::Native};
use crate::{cart, input::replay::Replay};
use anyhow::{Context, Result};
use indicatif::ProgressIterator;

/// Runs the command.
pub fn command(rounds: u8) -> Result<()> {
    let carts = [cart::plain()?, cart::optimised()?];
    let replays = Replay::committed()?;
    let native = Native::launch()?;
    let mut in_native = Vec::new();
    for (name, replay) in replays.iter().progress() {
        in_native.push(native.frame_times(carts, replay, rounds).with_context(|| name.clone())?);
    }
    let in_chromium = bench::frame_times(carts, &replays, rounds)?;

    println!("{:14}{:^27}{:^27}", "µs a frame", "Chromium", "native");
    println!("{:14}{}", "", format!("{:>9}{:>9}{:>9}", "plain", "shrunk", "ratio").repeat(2));
    let mut means = [[0.0; 2]; 2];
    for (name, times) in replays.keys().zip(in_chromium.into_iter().zip(in_native)) {
        let times: [[f64; 2]; 2] = times.into();
        print_row(name, times);
        for (mean, time) in means.as_flattened_mut().iter_mut().zip(times.as_flattened()) {
            *mean += time / replays.len() as f64;
        }
    }
    print_row("mean", means);
    Ok(())
}

fn print_row(name: &str, runtimes: [[f64; 2]; 2]) {
    let cells =
        runtimes.map(|[plain, shrunk]| format!("{plain:9.1}{shrunk:9.1}{:9.2}", shrunk / plain));
    println!("{name:14}{}", cells.concat());
}
