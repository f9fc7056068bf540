//! The programs that `package.json` pins.

use crate::{lock, root, run};
use anyhow::{Context, Result};
use std::{fs, io, process::Command};

/// WASM-4's own command line.
pub(crate) const W4: &str = "node_modules/wasm4/cli.js";

/// How much of `package.json` is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packages {
    /// What builds, serves and bundles the cart.
    Playing,
    /// The linters and Playwright too.
    All,
}

/// Installs the pinned packages, if they are missing or out of date. It never drops any.
pub fn install(packages: Packages) -> Result<()> {
    let _turn = lock("npm")?;
    let wanted = fs::read(root().join("package-lock.json")).context("package-lock.json")?;
    let stamp = root().join("node_modules/.installed-lock.json");
    let has_all = root().join("node_modules/playwright-core").exists();
    let needs_all = packages == Packages::All;
    let is_current = fs::read(&stamp).is_ok_and(|installed| installed == wanted);
    if is_current && (has_all || !needs_all) {
        return Ok(());
    }
    let (what, option) = if has_all || needs_all {
        ("all the packages in package.json", "--include=dev")
    } else {
        ("WASM-4 and wasm-opt", "--omit=dev")
    };
    eprintln!("Installing {what}...");
    let mut npm = Command::new("npm");
    // `ci` empties node_modules first, which a server or another test may be running from.
    npm.args(if is_current { &["install", "--no-save"][..] } else { &["ci"] });
    npm.args(["--no-audit", "--no-fund", "--loglevel=error", option]);
    // Standard output belongs to the command that the user asked for.
    run(npm.stdout(io::stderr()))?;
    fs::write(&stamp, wanted).with_context(|| stamp.display().to_string())
}

/// A command that runs `script`, a path from the top of the checkout, under Node.
/// It installs what is missing first: everything, if the script is one of our own.
pub fn script(script: &str) -> Result<Command> {
    install(if script.starts_with("node_modules/") { Packages::Playing } else { Packages::All })?;
    let mut node = Command::new("node");
    node.arg(root().join(script));
    Ok(node)
}

/// A command that runs WASM-4's own command line.
pub fn w4() -> Result<Command> {
    script(W4)
}
