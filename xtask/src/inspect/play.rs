//! `cargo xtask play`: runs a replay on the real cart and takes pictures.

use crate::{
    console::{Console, DISK_CAPACITY, screen::Gif},
    files::{self, Batch},
    input::replay::{self, Replay},
};
use anyhow::{Context, Result, ensure};
use std::{
    fs::File,
    io::{ErrorKind, Read},
    path::{Path, PathBuf},
};

/// Where a copy of the save starts, in every version of the format.
const SAVE_COPIES: [usize; 2] = [0, 384];
/// A frame of an unscaled GIF counts as this many that are only played.
const GIF_WORK: usize = 4;

/// The arguments of `play`.
#[derive(clap::Args)]
pub struct Args {
    /// A text file of gamepad input; at most 1000000 frames are played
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
    let outputs = [&args.png, &args.gif, &args.disk].into_iter().flatten().map(PathBuf::as_path);
    files::check_apart(&[&args.replay], &outputs.collect::<Vec<_>>())?;
    let replay = Replay::read(&args.replay)?;
    let frames = replay.len().min(args.to.unwrap_or(usize::MAX));
    ensure!(frames > 0, "{}: no frames to play", args.replay.display());
    ensure!(args.from < frames, "--from {} leaves none of the {frames} frames", args.from);
    replay::check_length(frames).with_context(|| args.replay.display().to_string())?;
    let disk = match &args.disk {
        Some(path) => read_disk(path).with_context(|| path.display().to_string())?,
        None => Vec::new(),
    };

    let mut console = Console::with_disk(&disk)?;
    let mut gif = Gif::new(args.scale.into())?;
    let filmed = if args.gif.is_some() { frames - args.from } else { 0 };
    let work = frames + filmed * GIF_WORK * usize::from(args.scale).pow(2);
    for (frame, pads) in replay::with_progress_of(replay.frames(), frames, work).enumerate() {
        console.frame(pads)?;
        if args.gif.is_some() && frame >= args.from {
            gif.push(console.screen())?;
        }
    }

    let mut batch = Batch::default();
    if let Some(path) = &args.png {
        batch.add(path, console.screen().png(args.scale.into())?)?;
    }
    if let Some(path) = &args.gif {
        batch.add(path, gif.finish()?)?;
    }
    if let Some(path) = args.disk.as_ref().filter(|_| console.disk_writes() > 0) {
        batch.add(path, console.disk())?;
    }
    let (cost, stack, writes) = (console.cost(), console.deepest_stack(), console.disk_writes());
    batch.commit_and_report(&format!("{cost}; stack {stack} bytes; {writes} disk writes"))
}

/// The disk at `path`, which is blank if there is no such file. The cart would take any other
/// file for a blank disk too, and write over it, so that is refused.
fn read_disk(path: &Path) -> Result<Vec<u8>> {
    let mut disk = Vec::new();
    match File::open(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(disk),
        file => file?.take(DISK_CAPACITY as u64 + 1).read_to_end(&mut disk)?,
    };
    ensure!(disk.len() <= DISK_CAPACITY, "not a disk: it is over {DISK_CAPACITY} bytes");
    let has_header = |at: usize| match disk.get(at..) {
        Some(&[b'P', b'F', b'A', b'L', version, flipped, ..]) => version == !flipped,
        _ => false,
    };
    let is_ours = SAVE_COPIES.into_iter().any(has_header) || disk.iter().all(|&byte| byte == 0);
    ensure!(is_ours, "not a disk: it holds no Pillarfall save");
    Ok(disk)
}
