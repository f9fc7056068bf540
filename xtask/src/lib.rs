//! Host tools for Pillarfall: what `cargo xtask` runs, and what the tests are built from.
//!
//! [`console`] runs the cart with no window, on pads from [`input`], [`players`] or the [`bot`].
//! [`check`] looks for faults with it, [`measure`] for costs, and [`ship`] bundles the result.

pub mod bot;
pub mod check;
mod compat;
pub mod console;
pub mod input;
pub mod inspect;
pub mod measure;
pub mod players;
pub mod ship;

use builder::run;
pub use builder::{cart, node, root};
#[doc(hidden)]
pub use compat::*;

use anyhow::{Context, Result};
use std::{fs, path::Path};

/// Writes a file and any folders that it needs. An error names the file.
fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| fs::write(path, bytes)).with_context(|| path.display().to_string())
}
