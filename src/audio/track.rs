//! Reading one part, a note at a time.
//!
//! A byte below `REPEAT` is a note: its pitch times eight, plus an index into `LENGTHS`. Pitch 0
//! is a rest. From `REPEAT` up it counts notes to play again, and the next byte says how far back
//! they begin.

use super::{
    Tone,
    score::{FIRST_EFFECT, HISTORY, Instrument, LENGTHS, MINOR_LOWERS, NOTES, Part, REPEAT},
};
use bytemuck::Zeroable;

/// A place in a part.
#[derive(Clone, Zeroable)]
pub struct Track {
    /// Its cue is 0 while the track is stopped.
    part: Part,
    instrument: Instrument,
    first_note: usize,
    bytes_read: usize,
    pitch: u32,
    /// Frames that the note lasts, and that it has lasted.
    length: u32,
    age: u32,
    repeats_left: u8,
    repeat_distance: u8,
    newest: u8,
    /// The last notes played, in a ring, so that a repeat can take in earlier repeats.
    history: [u8; HISTORY],
}

impl Track {
    /// Starts `part` after `delay` frames, unless one with a later cue is playing.
    pub fn offer(&mut self, part: &Part, instrument: &Instrument, first_note: usize, delay: u32) {
        if part.cue >= self.part.cue {
            self.part = *part;
            self.instrument = *instrument;
            self.first_note = first_note;
            self.bytes_read = 0;
            self.repeats_left = 0;
            self.length = delay;
            self.age = 0;
        }
    }

    pub fn stop(&mut self) {
        self.part.cue = 0;
        self.pitch = 0;
    }

    pub fn is_playing(&self) -> bool {
        self.part.cue != 0
    }

    pub fn is_resting(&self) -> bool {
        self.pitch == 0
    }

    pub fn has_just_struck(&self) -> bool {
        self.age == 0
    }

    /// On the chord track, this is twice the root, plus one if the chord is minor.
    pub fn pitch(&self) -> u32 {
        self.pitch
    }

    /// Advances one frame. At its end a tune's part starts again and an effect's stops.
    pub fn advance(&mut self) {
        if !self.is_playing() {
            return;
        }
        self.age += 1;
        if self.age < self.length {
            return;
        }
        if self.repeats_left == 0 && self.bytes_read == usize::from(self.part.size) {
            if self.part.cue >= FIRST_EFFECT {
                return self.stop();
            }
            self.bytes_read = 0;
        }
        let note = usize::from(self.next_note());
        self.pitch = (note / LENGTHS.len()) as u32;
        self.length = u32::from(LENGTHS[note % LENGTHS.len()]) * u32::from(self.part.step);
        self.age = 0;
    }

    /// The current note as played over `chord`, and the frames until its release.
    pub fn tone(&self, chord: u32) -> (Tone, u32) {
        let Instrument { flags, attack, trim, release, end, peak, slide } = self.instrument;
        let (root, minor) = (chord / 2, chord % 2);
        let lowered = (MINOR_LOWERS >> self.pitch) & minor;
        let note = u32::from(self.part.base) + root + self.pitch - lowered;
        let body = self.length.saturating_sub(trim.into());
        let tone = Tone {
            frequency: note | note.wrapping_add_signed(slide.into()) << 16,
            duration: u32::from(attack) << 24 | body << 16 | u32::from(release) << 8,
            volume: u16::from_le_bytes([end, peak]).into(),
            flags: flags.into(),
        };
        (tone, u32::from(attack) + body)
    }

    fn next_note(&mut self) -> u8 {
        let slot = self.newest.wrapping_add(1);
        self.newest = slot;
        if self.repeats_left == 0 {
            let byte = self.next_byte();
            if byte < REPEAT {
                self.history[usize::from(slot) % HISTORY] = byte;
                return byte;
            }
            self.repeats_left = byte - REPEAT;
            self.repeat_distance = self.next_byte();
        }
        self.repeats_left -= 1;
        let note = self.history[usize::from(slot.wrapping_sub(self.repeat_distance)) % HISTORY];
        self.history[usize::from(slot) % HISTORY] = note;
        note
    }

    fn next_byte(&mut self) -> u8 {
        self.bytes_read += 1;
        NOTES[self.first_note + self.bytes_read - 1]
    }
}
