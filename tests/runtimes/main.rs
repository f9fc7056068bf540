//! The bundles in WASM-4's own runtimes, away from the checkout.
//!
//! These need Chromium, Firefox, WebKitGTK, Xvfb and xdotool, so they run only when asked for:
//! `cargo test --test runtimes -- --ignored`.

mod native;
mod web;
mod window;

use std::{fs, path::PathBuf};
use tempfile::{TempDir, tempdir};
use xtask::{
    root,
    ship::{bundle, manifest::Manifest},
};

/// The first level of Maze, from its start to its goal.
const MAZE_PATH: [u8; 7] = {
    use pillarfall::input::button::{DOWN, LEFT, RIGHT};
    [RIGHT, DOWN, DOWN, LEFT, DOWN, DOWN, RIGHT]
};
/// Maze's place in the catalog.
const MAZE: pillarfall::shell::GameId = pillarfall::shell::GameId::Maze;

/// One bundle, alone in a folder that lasts as long as the first value does.
fn alone(name: &str) -> (TempDir, PathBuf) {
    let (dist, folder) = (tempdir().unwrap(), tempdir().unwrap());
    bundle::write_all(&Manifest::read(&root().join("w4.toml")).unwrap(), dist.path()).unwrap();
    let path = folder.path().join(name);
    fs::copy(dist.path().join(name), &path).unwrap();
    (folder, path)
}
