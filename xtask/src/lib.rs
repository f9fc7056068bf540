//! Host tools for Pillarfall: what `cargo xtask` runs, and what the tests are built from.
//!
//! [`console`] runs the cart with no window, on pads from [`input`], [`players`] or the [`bot`].
//! [`check`] looks for faults with it, [`measure`] for costs, and [`ship`] bundles the result.

pub mod bot;
pub mod cart;
pub mod check;
mod compat;
pub mod console;
pub mod input;
pub mod inspect;
pub mod measure;
pub mod node;
pub mod players;
pub mod serve;
pub mod ship;

#[doc(hidden)]
pub use compat::*;

use anyhow::{Context, Result, ensure};
use std::{fs, path::Path, process::Command};

/// The top of the checkout.
pub fn root() -> &'static Path {
    // Cargo keeps a build when its folder is moved, unless it read a variable that has changed.
    let _ = option_env!("PILLARFALL_CHECKOUT");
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

/// Writes a file and any folders that it needs. An error names the file.
fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| fs::write(path, bytes)).with_context(|| path.display().to_string())
}
