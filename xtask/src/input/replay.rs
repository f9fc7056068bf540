//! Replays: gamepad input from power-on, as text.

use crate::{files, root};
use anyhow::{Context, Result, anyhow, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use pillarfall::input::button::{DOWN, LEFT, RIGHT, UP, X, Z};
use serde::Deserialize;
use std::{collections::BTreeMap, fmt, fs, iter, path::Path, str::FromStr};

/// The most frames that a command plays from one replay: over four and a half hours.
pub const MAX_FRAMES: usize = 1_000_000;
/// Ten minutes of play. Anything longer keeps the user waiting.
const LONG_RUN_FRAMES: usize = 36_000;

/// Each button's letter and its bit in a pad, in the order that they are written.
const BUTTONS: [(char, u8); 6] =
    [('L', LEFT), ('R', RIGHT), ('U', UP), ('D', DOWN), ('X', X), ('Z', Z)];

/// The four pads, frame by frame, with comments between.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Replay {
    lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Line {
    Hold { frames: u32, pads: [u8; 4] },
    Comment(String),
}

impl Replay {
    /// Reads a replay file.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        files::read_text(path)?.parse::<Self>().with_context(|| path.display().to_string())
    }

    /// Every replay in `tests/replays`, by name.
    pub fn committed() -> Result<BTreeMap<String, Self>> {
        let folder = root().join("tests/replays");
        let mut replays = BTreeMap::new();
        for entry in fs::read_dir(&folder).with_context(|| folder.display().to_string())? {
            let path = entry?.path();
            if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("txt")) {
                let replay = Self::read(&path)?;
                check_length(replay.len()).with_context(|| path.display().to_string())?;
                replays.insert(path.file_stem().unwrap_or_default().display().to_string(), replay);
            }
        }
        Ok(replays)
    }

    /// Adds one frame.
    pub fn push(&mut self, pads: [u8; 4]) {
        match self.lines.last_mut() {
            Some(Line::Hold { frames, pads: held }) if *held == pads && *frames < u32::MAX => {
                *frames += 1;
            }
            _ => self.lines.push(Line::Hold { frames: 1, pads }),
        }
    }

    /// Adds a comment before the next frame.
    pub fn comment(&mut self, text: &str) {
        self.lines.extend(text.lines().map(|line| Line::Comment(line.trim().to_owned())));
    }

    /// The pads of each frame.
    pub fn frames(&self) -> impl Iterator<Item = [u8; 4]> + Clone {
        self.lines.iter().flat_map(|line| match *line {
            Line::Hold { frames, pads } => iter::repeat_n(pads, frames as usize),
            Line::Comment(_) => iter::repeat_n([0; 4], 0),
        })
    }

    /// How many frames there are.
    pub fn len(&self) -> usize {
        let frames = |line: &Line| match *line {
            Line::Hold { frames, .. } => frames as usize,
            Line::Comment(_) => 0,
        };
        self.lines.iter().map(frames).fold(0, usize::saturating_add)
    }

    /// Whether there is no frame.
    pub fn is_empty(&self) -> bool {
        self.frames().next().is_none()
    }
}

/// Fails if `frames` are more than a command plays.
pub fn check_length(frames: usize) -> Result<()> {
    ensure!(frames <= MAX_FRAMES, "{frames} frames are too many; the limit is {MAX_FRAMES}");
    Ok(())
}

/// The first `count` of `frames`. If they are many, standard error shows how far they have come.
pub fn with_progress<T>(frames: impl Iterator<Item = T>, count: usize) -> impl Iterator<Item = T> {
    with_progress_of(frames, count, count)
}

/// The same for frames that take as long as playing `work` plain ones does.
pub(crate) fn with_progress_of<T>(
    frames: impl Iterator<Item = T>,
    count: usize,
    work: usize,
) -> impl Iterator<Item = T> {
    let mut bar = ProgressBar::hidden();
    if work > LONG_RUN_FRAMES {
        // A bar is drawn only on a terminal, and a log deserves a word too.
        eprintln!("Playing {count} frames...");
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} frames, {eta} left");
        bar = ProgressBar::new(count as u64).with_style(style.expect("the template is valid"));
    }
    bar.with_finish(ProgressFinish::AndClear).wrap_iter(frames.take(count))
}

impl Extend<[u8; 4]> for Replay {
    fn extend<I: IntoIterator<Item = [u8; 4]>>(&mut self, frames: I) {
        frames.into_iter().for_each(|pads| self.push(pads));
    }
}

impl FromStr for Replay {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut replay = Self::default();
        for (number, line) in (1..).zip(files::tidy(text).lines()) {
            let (input, comment) = line.split_once('#').unwrap_or((line, ""));
            replay.comment(comment.trim());
            let mut words = input.split_whitespace();
            if let Some(count) = words.next() {
                let hold = parse_hold(count, &words.collect::<Vec<_>>());
                replay.lines.push(hold.map_err(|cause| anyhow!("line {number}: {cause}"))?);
            }
        }
        Ok(replay)
    }
}

impl TryFrom<String> for Replay {
    type Error = anyhow::Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

fn parse_hold(count: &str, words: &[&str]) -> Result<Line> {
    let frames = count.parse();
    let frames =
        frames.map_err(|_| anyhow!("{count:?} is not a frame count (0 to {})", u32::MAX))?;
    let mut pads = [0; 4];
    ensure!(!words.is_empty(), "no pad after the frame count; write - for no buttons");
    ensure!(words.len() <= pads.len(), "{} pads, but the console has 4", words.len());
    for (pad, word) in pads.iter_mut().zip(words).filter(|(_, word)| **word != "-") {
        for letter in word.chars() {
            let button = BUTTONS.iter().find(|button| button.0.eq_ignore_ascii_case(&letter));
            let unknown =
                || anyhow!("{letter:?} in {word:?} is not a button: use X Z L R U D, or - alone");
            *pad |= button.ok_or_else(unknown)?.1;
        }
    }
    Ok(Line::Hold { frames, pads })
}

impl fmt::Display for Replay {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for line in &self.lines {
            match line {
                Line::Comment(text) => writeln!(out, "# {text}")?,
                Line::Hold { frames, pads } => {
                    let last = pads.iter().rposition(|&pad| pad != 0).unwrap_or(0);
                    let words: Vec<_> = pads[..=last].iter().map(|&pad| letters(pad)).collect();
                    writeln!(out, "{frames} {}", words.join(" "))?;
                }
            }
        }
        Ok(())
    }
}

fn letters(pad: u8) -> String {
    let held = BUTTONS.iter().filter(|button| pad & button.1 != 0);
    let letters: String = held.map(|button| button.0).collect();
    if letters.is_empty() { "-".into() } else { letters }
}
