//! The words of a score: notes, drums, degrees of a chord, and chords.

use crate::source::{Fault, Word};

/// Semitones above its first note of each degree of a major scale.
const MAJOR_SCALE: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
/// The noise channel's pitch for each drum.
const DRUMS: [(&str, i32); 4] = [("kick", 58), ("tom", 64), ("snare", 72), ("hat", 83)];

/// A note, a rest or a chord.
#[derive(Clone, Copy)]
pub struct Note<'a> {
    pub word: Word<'a>,
    /// A MIDI note, or semitones above a chord's root. A rest has none.
    pub pitch: Option<i32>,
    pub steps: u32,
}

/// How a track writes its pitches.
#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    /// `C4`, `F#5`, `Bb3`, or a drum.
    Names,
    /// `1`, `b7`, `10`; `5,` is an octave lower.
    Degrees,
}

/// Reads words like `C4:2`. One with no length has that of the word before, or 1.
pub fn notes<'a>(words: &[Word<'a>], spelling: Spelling) -> Result<Vec<Note<'a>>, Fault> {
    let mut steps = 1;
    let note = |&word: &Word<'a>| {
        let mut name = word.text;
        if let Some((before, length)) = name.split_once(':') {
            name = before;
            steps = length.parse::<u8>().ok().filter(|&steps| steps > 0).ok_or_else(|| {
                let cause = format!("`{length}` is not a length from 1 to 255");
                word.fault_at(name.chars().count() + 1, cause)
            })?;
        }
        let unknown = |kind| word.fault(format!("`{name}` is not {kind}, nor the rest r"));
        let pitch = match spelling {
            _ if name == "r" => None,
            Spelling::Names => {
                Some(named(name).ok_or_else(|| unknown("a note like F#4 or a drum"))?)
            }
            Spelling::Degrees => {
                Some(degree(name).ok_or_else(|| unknown("a degree like 5 or b7"))?)
            }
        };
        Ok(Note { word, pitch, steps: steps.into() })
    };
    words.iter().map(note).collect()
}

/// The MIDI note of a name like `Bb3`, or of a drum.
pub fn named(text: &str) -> Option<i32> {
    if let Some(&(_, pitch)) = DRUMS.iter().find(|(drum, _)| *drum == text) {
        return Some(pitch);
    }
    let (class, octave) = pitch_class(text)?;
    let octave: i32 = octave.parse().ok().filter(|octave| (1..=8).contains(octave))?;
    Some(12 * (octave + 1) + class)
}

/// A chord like `F#m`: twice its root's height above `lowest_root`, plus one if it is minor.
pub fn chord(word: &Word, lowest_root: i32) -> Result<i32, Fault> {
    match pitch_class(word.text) {
        Some((class, kind @ ("" | "m"))) => {
            Ok(2 * (class - lowest_root).rem_euclid(12) + i32::from(kind == "m"))
        }
        _ => Err(word.fault(format!("`{}` is not a chord like C, Bb or F#m", word.text))),
    }
}

fn degree(text: &str) -> Option<i32> {
    let (shift, text) = accidental(text);
    let (octave, text) = text.strip_suffix(',').map_or((0, text), |text| (-12, text));
    let index = text.parse::<usize>().ok().filter(|degree| (1..=16).contains(degree))? - 1;
    Some(12 * (index / 7) as i32 + MAJOR_SCALE[index % 7] + shift + octave)
}

/// Semitones above C of the letter and accidental that start `text`, and what follows them.
fn pitch_class(text: &str) -> Option<(i32, &str)> {
    let letter = "CDEFGAB".find(text.chars().next()?)?;
    let (shift, rest) = accidental(&text[1..]);
    Some((MAJOR_SCALE[letter] + shift, rest))
}

fn accidental(text: &str) -> (i32, &str) {
    match text.split_at_checked(1) {
        Some(("#", rest)) => (1, rest),
        Some(("b", rest)) => (-1, rest),
        _ => (0, text),
    }
}
