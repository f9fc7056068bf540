//! `cargo xtask run` and `watch`: play the cart in WASM-4's development server.

use crate::{cart, node, root};
use anyhow::Result;
use std::{
    path::PathBuf,
    process::Command,
    thread,
    time::{Duration, SystemTime},
};
use walkdir::WalkDir;

/// All that the cart is built from.
const SOURCES: [&str; 7] = [".cargo", "Cargo.toml", "assets", "build.rs", "cart", "pack", "src"];
const POLL: Duration = Duration::from_millis(300);

/// The arguments of `run` and `watch`.
#[derive(clap::Args)]
pub struct Args {
    /// Passed on to `w4 run`, such as --no-open or --port 8000
    #[arg(allow_hyphen_values = true, value_name = "W4_OPTION")]
    w4: Vec<String>,
}

/// Builds the cart and serves it until interrupted.
pub fn run(args: &Args) -> Result<()> {
    crate::run(&mut server(args)?)
}

/// The same, and rebuilds on every change. The server reloads the page when the cart is new.
pub fn watch(args: &Args) -> Result<()> {
    let mut built = stamps();
    let mut server = server(args)?;
    let server = thread::spawn(move || crate::run(&mut server));
    while !server.is_finished() {
        thread::sleep(POLL);
        let now = stamps();
        if now != built {
            built = now;
            if let Err(cause) = cart::command() {
                eprintln!("error: {cause:#}; waiting for the next change");
            }
        }
    }
    server.join().expect("running a command does not panic")
}

fn server(args: &Args) -> Result<Command> {
    cart::command()?;
    let mut w4 = node::w4()?;
    w4.arg("run").arg(cart::optimised()).args(&args.w4);
    Ok(w4)
}

/// When each source last changed. One that vanishes meanwhile is left out.
fn stamps() -> Vec<(PathBuf, SystemTime)> {
    let entries = SOURCES.iter().flat_map(|source| WalkDir::new(root().join(source))).flatten();
    let stamp = |entry: walkdir::DirEntry| {
        let changed = entry.metadata().ok()?.modified().ok()?;
        Some((entry.into_path(), changed))
    };
    entries.filter_map(stamp).collect()
}
