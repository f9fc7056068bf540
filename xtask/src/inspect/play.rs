//! `cargo xtask play`: runs a replay on the real cart and takes pictures.

use crate::{
    console::{Console, screen::Gif},
    input::replay::Replay,
    write,
};
use anyhow::{Context, Result, ensure};
use std::{fs, io::ErrorKind, path::PathBuf};

/// The arguments of `play`.
#[derive(clap::Args)]
pub struct Args {
    /// A text file of gamepad input
    replay: PathBuf,
    /// Save the last frame
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Save the frames as an animation
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Enlarge the pictures
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=16))]
    scale: u8,
    /// Leave this many frames off the start of the GIF
    #[arg(long, value_name = "FRAME", default_value_t = 0, requires = "gif")]
    from: usize,
    /// Stop after this many frames
    #[arg(long, value_name = "FRAME")]
    to: Option<usize>,
    /// Start from this disk, if the file exists, and keep what the cart saves in it
    #[arg(long, value_name = "FILE")]
    disk: Option<PathBuf>,
}

/// Runs the command.
pub fn command(args: &Args) -> Result<()> {
    let replay = Replay::read(&args.replay)?;
    let frames = replay.len().min(args.to.unwrap_or(usize::MAX));
    ensure!(frames > 0, "{}: no frames to play", args.replay.display());
    ensure!(args.from < frames, "--from {} leaves none of the {frames} frames", args.from);
    let disk = match args.disk.as_ref().map(|path| (path, fs::read(path))) {
        Some((_, Err(cause))) if cause.kind() == ErrorKind::NotFound => Vec::new(),
        Some((path, read)) => read.with_context(|| path.display().to_string())?,
        None => Vec::new(),
    };

    let mut console = Console::with_disk(&disk)?;
    let mut gif = Gif::new(args.scale.into())?;
    for (frame, pads) in replay.frames().take(frames).enumerate() {
        console.frame(pads)?;
        if args.gif.is_some() && frame >= args.from {
            gif.push(console.screen())?;
        }
    }

    if let Some(path) = &args.png {
        console.screen().save_png(path, args.scale.into())?;
    }
    if let Some(path) = &args.gif {
        gif.save(path)?;
    }
    if let Some(path) = args.disk.as_ref().filter(|_| console.disk_writes() > 0) {
        write(path, console.disk())?;
    }
    let (cost, stack, writes) = (console.cost(), console.deepest_stack(), console.disk_writes());
    println!("{cost}; stack {stack} bytes; {writes} disk writes");
    Ok(())
}
