//! Replays: gamepad input from power-on, as text.

use crate::root;
use anyhow::{Context, Result, anyhow, ensure};
use pillarfall::input::button::{DOWN, LEFT, RIGHT, UP, X, Z};
use serde::Deserialize;
use std::{collections::BTreeMap, fmt, fs, iter, path::Path, str::FromStr};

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
        let parse = || fs::read_to_string(path)?.parse();
        parse().with_context(|| path.display().to_string())
    }

    /// Every replay in `tests/replays`, by name.
    pub fn committed() -> Result<BTreeMap<String, Self>> {
        let folder = root().join("tests/replays");
        let mut replays = BTreeMap::new();
        for entry in fs::read_dir(&folder).with_context(|| folder.display().to_string())? {
            let entry = entry?;
            if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(".txt") {
                replays.insert(name.to_owned(), Self::read(entry.path())?);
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
        self.frames().count()
    }

    /// Whether there is no frame.
    pub fn is_empty(&self) -> bool {
        self.frames().next().is_none()
    }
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
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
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
            let button = BUTTONS.iter().find(|button| button.0 == letter);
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
