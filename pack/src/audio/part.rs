//! One channel's notes as bytes.

use super::{instrument::Instrument, notation::Note};
use crate::source::Fault;

/// The lengths that a note's low three bits stand for.
pub const LENGTHS: [u8; 8] = [1, 2, 3, 4, 6, 8, 12, 16];
/// The highest pitch in a note's other five bits. The bytes beyond it are repeats.
const TOP_PITCH: i32 = 26;
/// A repeat of no notes.
pub const REPEAT: u8 = (TOP_PITCH as u8 + 1) * 8;
/// How many notes back a repeat can reach. Every track keeps that many in memory.
pub const HISTORY: usize = 64;
/// The pitches, counted from the semitone below a root, of the thirds and sevenths.
pub const MINOR_LOWERS: u32 = 1 << 5 | 1 << 12 | 1 << 17 | 1 << 24;

/// What one channel plays in one tune or effect.
pub struct Part {
    pub instrument: Instrument,
    pub base: i32,
    pub step: u32,
    pub bytes: Vec<u8>,
}

/// What the pitches of a part's notes are.
#[derive(Clone, Copy)]
pub enum Pitches {
    Midi,
    /// Semitones above a chord's root, which is at most 11 above this MIDI note.
    AboveRoot(i32),
    Chords,
}

impl Part {
    /// Packs one or more notes, whose steps last `step` frames.
    pub fn new(
        notes: &[Note],
        pitches: Pitches,
        instrument: Instrument,
        step: u32,
    ) -> Result<Self, Fault> {
        let lowest = notes.iter().filter_map(|note| note.pitch).min().unwrap_or(1);
        let (zero, origin) = match pitches {
            Pitches::Midi => (lowest - 1, 0),
            Pitches::AboveRoot(root) => (lowest - lowest.rem_euclid(12) - 1, root),
            Pitches::Chords => (0, 0),
        };
        // Chords of whole bars fit `LENGTHS` in any metre once they are counted in bars.
        let divides_all = |unit: &u32| notes.iter().all(|note| note.steps % unit == 0);
        let unit = match pitches {
            Pitches::Chords => (1..=255 / step).rfind(divides_all).unwrap_or(1),
            _ => 1,
        };
        let mut bytes = vec![];
        for note in notes {
            let pitch = note.pitch.map_or(0, |pitch| pitch - zero);
            if pitch > TOP_PITCH {
                let cause = "this note is too far above the lowest: a track spans two octaves";
                return Err(note.word.fault(cause));
            }
            let length = LENGTHS.iter().position(|&length| u32::from(length) * unit == note.steps);
            let Some(length) = length else {
                return Err(note
                    .word
                    .fault(format!("length {} is not one of {LENGTHS:?}", note.steps)));
            };
            if let Some(pitch) = note.pitch.filter(|_| instrument != Instrument::CHORDS) {
                check_playable(note, origin + pitch, instrument, note.steps * step)?;
            }
            bytes.push(pitch as u8 * 8 + length as u8);
        }
        Ok(Self { instrument, base: origin + zero, step: step * unit, bytes })
    }

    /// Keeps one turn of a part that loops within itself.
    pub fn shortest_loop(mut self) -> Self {
        let bytes = &self.bytes;
        let repeats = |&size: &usize| bytes.chunks(size).all(|turn| turn == &bytes[..size]);
        self.bytes.truncate((1..bytes.len()).find(repeats).unwrap_or(bytes.len()));
        self
    }

    /// Replaces runs of notes that were played before with repeats. `last` is the last note.
    pub fn with_repeats(mut self, last: &Note) -> Result<Self, Fault> {
        let notes = &self.bytes;
        // The shortest spelling of the notes from each place to the end.
        let mut best = vec![vec![]; notes.len() + 1];
        for at in (0..notes.len()).rev() {
            best[at] = [&notes[at..=at], &best[at + 1]].concat();
            for distance in 1..=at.min(HISTORY) {
                let pairs = notes[at..].iter().zip(&notes[at - distance..]);
                let run = pairs.take(usize::from(255 - REPEAT)).take_while(|(a, b)| a == b);
                for count in 1..=run.count() {
                    if 2 + best[at + count].len() < best[at].len() {
                        let repeat = [REPEAT + count as u8, distance as u8];
                        best[at] = [&repeat[..], &best[at + count]].concat();
                    }
                }
            }
        }
        self.bytes = best.swap_remove(0);
        match self.bytes.len() {
            ..=255 => Ok(self),
            size => Err(last.word.fault(format!("this track packs to {size} bytes; 255 fit"))),
        }
    }
}

fn check_playable(
    note: &Note,
    pitch: i32,
    instrument: Instrument,
    frames: u32,
) -> Result<(), Fault> {
    let cause = if frames > 255 {
        format!("this note lasts {frames} frames; the console holds one for 255")
    } else if instrument.is_triangle() && frames < instrument.trim.into() {
        format!("this note would pop: its {frames} frames are fewer than the instrument's trim")
    } else if pitch + i32::from(instrument.slide.min(0)) < 12 {
        "this note is, or slides, below C0".to_owned()
    } else {
        return Ok(());
    };
    Err(note.word.fault(cause))
}
