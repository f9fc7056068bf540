//! The programs that `package.json` pins.

use crate::{root, run};
use anyhow::{Context, Result};
use std::{fs, io, process::Command};

/// A command that runs `script`, a path from the top of the checkout, under Node.
/// Installs the pinned packages first if they are missing or out of date.
pub fn script(script: &str) -> Result<Command> {
    let wanted = fs::read(root().join("package-lock.json")).context("package-lock.json")?;
    let installed = root().join("node_modules/.installed-lock.json");
    if fs::read(&installed).ok().as_ref() != Some(&wanted) {
        // Standard output belongs to the command that the user asked for.
        run(Command::new("npm").args(["ci", "--no-audit", "--no-fund"]).stdout(io::stderr()))?;
        fs::write(installed, wanted)?;
    }
    let mut node = Command::new("node");
    node.arg(root().join(script));
    Ok(node)
}

/// A command that runs WASM-4's own command line.
pub fn w4() -> Result<Command> {
    script("node_modules/wasm4/cli.js")
}
