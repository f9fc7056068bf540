//! `run` and `watch`: play the cart in WASM-4's development server.

use crate::{
    cart::{self, Build},
    node, root,
};
use anyhow::{Context, Result};
use notify::{Event, EventKind, RecursiveMode, Watcher};
use std::{
    ffi::OsString,
    io,
    path::Path,
    process::Command,
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

/// The folders that the cart is built from.
const FOLDERS: [&str; 5] = [".cargo", "assets", "cart", "pack", "src"];
/// The files at the top of the checkout that it is built from.
const FILES: [&str; 2] = ["Cargo.toml", "build.rs"];
/// One save in an editor is several events. A build starts after this much quiet.
const SETTLE: Duration = Duration::from_millis(100);
/// Ends Node when its standard input closes, as it does however this process dies.
const END_WITH_PARENT: &str =
    "data:text/javascript,process.stdin.on('end', () => process.exit()).resume().unref()";

/// Builds the cart and serves it until interrupted, even if it is too big to ship.
/// The `options` go to `w4 run`.
pub fn run(options: &[OsString]) -> Result<()> {
    let how = Build::from_env();
    let size = cart::announce(how)?;
    if let (Build::Full, Err(excess)) = (how, cart::check_size(size)) {
        eprintln!("warning: {excess}. It plays here, but `build` and `bundle` refuse it.");
    }
    serve(&how.path(), options)
}

/// Serves a quick build, and builds again on every change. The server then reloads the page.
pub fn watch(options: &[OsString]) -> Result<()> {
    let (changed, changes) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        // After an error, there is no telling what was missed.
        if event.map_or(true, |event| changes_a_source(&event)) {
            let _ = changed.send(());
        }
    })?;
    // Editors replace a file as they save it, so a watch on the file itself would not last.
    watcher.watch(root(), RecursiveMode::NonRecursive)?;
    for folder in FOLDERS {
        watcher.watch(&root().join(folder), RecursiveMode::Recursive).context(folder)?;
    }
    cart::announce(Build::Quick)?;
    thread::spawn(move || rebuild_on(&changes));
    serve(&Build::Quick.path(), options)
}

fn changes_a_source(event: &Event) -> bool {
    let is_source = |path: &Path| {
        FOLDERS.iter().chain(&FILES).any(|source| path.starts_with(root().join(source)))
    };
    // A build reads every source, which must not start another.
    let only_read = matches!(event.kind, EventKind::Access(_));
    event.need_rescan() || !only_read && event.paths.iter().any(|path| is_source(path))
}

fn rebuild_on(changes: &Receiver<()>) {
    for () in changes {
        while changes.recv_timeout(SETTLE).is_ok() {}
        if let Err(cause) = cart::announce(Build::Quick) {
            eprintln!("error: {cause:#}; waiting for the next change");
        }
    }
}

fn serve(cart: &Path, options: &[OsString]) -> Result<()> {
    let (input, _held_open) = io::pipe()?;
    let mut server = Command::new("node");
    server.args(["--import", END_WITH_PARENT, node::W4, "run"]).arg(cart).args(options);
    crate::run(server.stdin(input))
}
