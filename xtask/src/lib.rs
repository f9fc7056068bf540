//! Host tools for Pillarfall.

pub mod cart;
pub mod console;
pub mod node;
pub mod play;
pub mod replay;
pub mod screen;
pub mod size;
mod wasm;

use anyhow::{Context, Result, ensure};
use std::{path::Path, process::Command};

/// The top of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the checkout")
}

/// Runs `command` from the top of the checkout, and fails if it does.
fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.current_dir(root()).status();
    let status = status.with_context(|| format!("cannot run {program}: is it installed?"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}
