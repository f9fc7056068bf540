//! `cargo xtask bench`: what a frame costs, counted in our console and timed in WASM-4's.

use crate::{
    cart,
    console::Console,
    input::{driver, random::RandomInput, replay::Replay},
    measure::{browser::Browser, size},
    node, run, write,
};
use anyhow::{Context, Result};
use indicatif::ProgressIterator;
use pillarfall::{Ports, shell::Screen};
use serde_json::json;
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::Stdio,
};

/// How long each other cart is played.
const RANDOM_FRAMES: usize = 3600;
/// Frames timed as one: long beside the browser's 5 µs clock, short beside a time slice.
const BATCH: usize = 20;
/// Untimed rounds, in which the browser compiles what is hot.
const WARM_UP_ROUNDS: u8 = 2;
/// A module with nothing in it.
const EMPTY_CART: &[u8] = b"\0asm\x01\0\0\0";

/// The arguments of `bench`.
#[derive(clap::Args)]
pub struct Args {
    /// Other carts to time under random play
    #[arg(value_name = "CART")]
    carts: Vec<PathBuf>,
    /// How often to time everything
    #[arg(long, value_name = "N", default_value_t = 9, value_parser = clap::value_parser!(u8).range(1..=99))]
    rounds: u8,
}

/// A cart and its input, open in a tab.
struct Entrant {
    name: String,
    tab: usize,
    pads: Vec<[u8; 4]>,
    /// Which batches count: for our cart, those in which a round is being played.
    counted: Vec<bool>,
    /// JavaScript that must run first, if the tab has several carts.
    choose_cart: Option<String>,
    /// Microseconds for each batch of frames, round by round.
    rounds: Vec<Vec<f64>>,
}

/// Runs the command.
pub fn command(args: &Args) -> Result<()> {
    let read = |path: &PathBuf| fs::read(path).with_context(|| path.display().to_string());
    let carts: Vec<_> = args.carts.iter().map(read).collect::<Result<_>>()?;
    let replays = Replay::committed()?;
    print_counts(&replays)?;
    size::Report::measure()?.print_modules();

    let pages = tempfile::tempdir()?;
    let mut browser = Browser::launch()?;
    let tab = open(&mut browser, cart::bytes()?, pages.path())?;
    let ours = replays.iter().map(|(name, replay)| Entrant::ours(name, tab, replay));
    let mut entrants: Vec<_> = ours.collect();
    for (path, cart) in args.carts.iter().zip(&carts) {
        let tab =
            open(&mut browser, cart, pages.path()).with_context(|| path.display().to_string())?;
        let name = path.file_stem().unwrap_or_default().display().to_string();
        let pads = RandomInput::new(0, 1).take(RANDOM_FRAMES).map(|ports| ports.pads).collect();
        let counted = vec![true; RANDOM_FRAMES / BATCH];
        entrants.push(Entrant { name, tab, pads, counted, choose_cart: None, rounds: Vec::new() });
    }

    time(&mut browser, &mut entrants, args.rounds)?;
    print_times(&entrants, &entrants[entrants.len() - carts.len()..]);
    Ok(())
}

/// For each replay, the microseconds of the mean frame of two builds of our cart, of any size.
pub(super) fn frame_times(
    carts: [&[u8]; 2],
    replays: &BTreeMap<String, Replay>,
    rounds: u8,
) -> Result<Vec<[f64; 2]>> {
    let (pages, mut browser) = (tempfile::tempdir()?, Browser::launch()?);
    // One tab has both, since the system may favour one tab's process over another's. No page can
    // be bundled with a cart over the limit, but its runtime can load one.
    let tab = open(&mut browser, EMPTY_CART, pages.path())?;
    for (index, cart) in carts.iter().enumerate() {
        let load = format!(
            "app.runtime.reset(true), app.runtime.load(new Uint8Array({cart:?}), false).then(() => {{
                app.runtime.start();
                const {{ wasm, memory }} = app.runtime, bytes = new Uint8Array(memory.buffer);
                const initial = bytes.slice();
                app.cart{index} = () => (bytes.set(initial), Object.assign(app.runtime, {{ wasm, diskSize: 0 }}));
            }})"
        );
        browser.call::<()>("evaluate", json!([tab, load]))?;
    }
    let mut entrants = Vec::new();
    for (name, replay) in replays {
        entrants.extend((0..carts.len()).map(|index| Entrant {
            choose_cart: Some(format!("void (app.powerOn = app.cart{index})")),
            ..Entrant::ours(name, tab, replay)
        }));
    }
    time(&mut browser, &mut entrants, rounds)?;
    Ok(entrants.as_chunks().0.iter().map(|pair| pair.each_ref().map(Entrant::best_mean)).collect())
}

fn time(browser: &mut Browser, entrants: &mut [Entrant], rounds: u8) -> Result<()> {
    // Taking turns spreads a busy spell of the machine over all entrants.
    for round in (0..WARM_UP_ROUNDS + rounds).progress() {
        for entrant in &mut *entrants {
            if let Some(choose_cart) = &entrant.choose_cart {
                browser.call::<()>("evaluate", json!([entrant.tab, choose_cart]))?;
            }
            let times = browser.call("replay", json!([entrant.tab, entrant.pads, BATCH]));
            let times = times.with_context(|| entrant.name.clone())?;
            if round >= WARM_UP_ROUNDS {
                entrant.rounds.push(times);
            }
        }
    }
    Ok(())
}

/// Power-on and menus would weigh on a short replay far more than on a real game.
fn batches_in_play(replay: &Replay) -> Vec<bool> {
    let mut app = driver::boot(&[]);
    let in_play = replay.frames().map(|pads| {
        app.update(&Ports { pads, ..Ports::default() });
        app.screen() == Screen::Play
    });
    in_play.collect::<Vec<_>>().chunks_exact(BATCH).map(|batch| !batch.contains(&false)).collect()
}

fn print_counts(replays: &BTreeMap<String, Replay>) -> Result<()> {
    println!(
        "{:14}{:>8}{:>20}{:>10}{:>14}",
        "replay", "frames", "instructions: mean", "worst", "stack bytes"
    );
    for (name, replay) in replays {
        let mut console = Console::new()?;
        console.play(replay).with_context(|| name.clone())?;
        let (cost, stack) = (console.cost(), console.deepest_stack());
        println!("{name:14}{:8}{:20}{:10}{stack:14}", cost.frames, cost.mean(), cost.worst);
    }
    println!("\n{}\n", super::memory::Memory::measure()?);
    Ok(())
}

/// Bundles `cart` with the official runtime and opens it with its clock stopped.
fn open(browser: &mut Browser, cart: &[u8], folder: &Path) -> Result<usize> {
    let (wasm, page) = (folder.join("cart.wasm"), folder.join("cart.html"));
    write(&wasm, cart)?;
    run(node::w4()?.arg("bundle").arg(wasm).arg("--html").arg(&page).stdout(Stdio::null()))?;
    browser.call("openServed", json!([page]))
}

fn print_times(entrants: &[Entrant], others: &[Entrant]) {
    print!("\n{:14}{:>8}{:>8}", "µs a frame", "median", "mean");
    others.iter().for_each(|other| print!("{:>14}", format!("÷ {}", other.name)));
    println!();
    for entrant in entrants {
        let mean = entrant.mean();
        print!("{:14}{:8.1}{mean:8.1}", entrant.name, median(entrant.batches()) / BATCH as f64);
        others.iter().for_each(|other| print!("{:14.2}", mean / other.mean()));
        println!();
    }
}

impl Entrant {
    fn ours(name: &str, tab: usize, replay: &Replay) -> Self {
        let (pads, counted) = (replay.frames().collect(), batches_in_play(replay));
        Self { name: name.to_owned(), tab, pads, counted, choose_cart: None, rounds: Vec::new() }
    }

    /// Each batch is the same work in every round, so its median sheds interruptions.
    fn batches(&self) -> Vec<f64> {
        let over_rounds = |batch| median(self.rounds.iter().map(|round| round[batch]).collect());
        (0..self.counted.len()).filter(|&batch| self.counted[batch]).map(over_rounds).collect()
    }

    /// The mean frame from each batch's best round, which is what a busy machine disturbs least.
    fn best_mean(&self) -> f64 {
        let best = |batch: usize| {
            self.rounds.iter().map(|round| round[batch]).fold(f64::INFINITY, f64::min)
        };
        let counted = (0..self.counted.len()).filter(|&batch| self.counted[batch]);
        counted.clone().map(best).sum::<f64>() / (counted.count() * BATCH) as f64
    }

    fn mean(&self) -> f64 {
        let batches = self.batches();
        batches.iter().sum::<f64>() / (batches.len() * BATCH) as f64
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}
