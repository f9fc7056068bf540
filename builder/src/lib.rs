//! Builds the cart and serves it: all that `./build.sh build`, `run` and `watch` need.
//!
//! A newcomer waits for this crate to compile before playing, so anything heavy belongs in `xtask`.

pub mod cart;
pub mod node;
pub mod optimise;
pub mod serve;

use anyhow::{Context, Result, ensure};
use std::{
    fs::{self, File},
    io::{self, Write},
    panic,
    path::Path,
    process::{self, Command, ExitCode},
};

/// The top of the checkout.
pub fn root() -> &'static Path {
    // Cargo keeps a build when its folder is moved, unless it read a variable that has changed.
    let _ = option_env!("PILLARFALL_CHECKOUT");
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the builder lies inside the checkout")
}

/// Runs `command` from the top of the checkout, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.current_dir(root()).status();
    let status = status.with_context(|| format!("cannot run {program}: is it installed?"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}

/// The `main` of a command-line tool: prints any error, and ends quietly if a pipe closes.
pub fn tool_main(command: impl FnOnce() -> Result<()>) -> ExitCode {
    sigpipe::reset();
    fail_when_printing_does();
    if let Err(cause) = command() {
        eprintln!("error: {cause:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// `print!` and its kin panic if their stream cannot be written, as on a full disk. That is no
/// bug, so it ends the tool as any other error does, wherever it is met.
fn fail_when_printing_does() {
    let report_bug = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let cause = panic.payload_as_str().and_then(|it| it.strip_prefix("failed printing to "));
        let Some(cause) = cause else { return report_bug(panic) };
        let _ = writeln!(io::stderr(), "error: cannot write {cause}");
        process::exit(1);
    }));
}

/// Waits until no other process holds the lock called `name`. Dropping the file releases it.
fn lock(name: &str) -> Result<File> {
    let path = root().join("target/cart").join(name).with_extension("lock");
    let take = || {
        fs::create_dir_all(path.with_file_name(""))?;
        let file = File::create(&path)?;
        file.lock().map(|()| file)
    };
    take().with_context(|| path.display().to_string())
}
