//! `cargo xtask slowdown`: what shrinking does to the mean frame, in both of WASM-4's runtimes.

use super::{bench, native::Native};
use crate::{cart, input::replay::Replay};
use anyhow::{Context, Result};
use indicatif::ProgressIterator;

/// Chromium's rounds are short, and it takes many until all that is busy has been optimised.
const CHROMIUM_ROUNDS: u8 = 30;

/// Runs the command.
pub fn command(native_rounds: u8) -> Result<()> {
    let (carts, replays) = ([cart::plain()?, cart::optimised()?], Replay::committed()?);
    let names: Vec<_> = replays.keys().map(String::as_str).collect();
    print("Chromium", &names, &bench::frame_times(carts, &replays, CHROMIUM_ROUNDS)?);

    let (native, mut times) = (Native::launch()?, Vec::new());
    for (name, replay) in replays.iter().progress() {
        times.push(native.frame_times(carts, replay, native_rounds).with_context(|| name.clone())?);
    }
    print("native", &names, &times);
    Ok(())
}

fn print(runtime: &str, names: &[&str], times: &[[f64; 2]]) {
    println!("{:22}{:>8}{:>8}{:>8}", format!("µs a frame, {runtime}"), "plain", "shrunk", "ratio");
    let mean = [0, 1].map(|cart| times.iter().map(|it| it[cart]).sum::<f64>() / times.len() as f64);
    for (name, [plain, shrunk]) in names.iter().zip(times).chain([(&"mean", &mean)]) {
        println!("{name:22}{plain:8.1}{shrunk:8.1}{:8.3}", shrunk / plain);
    }
}
