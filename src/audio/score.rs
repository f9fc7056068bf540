//! The tunes and effects of `assets/audio/`, as the packer leaves them.

use bytemuck::Zeroable;

/// What one channel plays in one tune or effect. Its bytes in `NOTES` follow the previous part's.
#[derive(Clone, Copy, Zeroable)]
pub struct Part {
    /// The tune it belongs to, or `FIRST_EFFECT` plus the effect.
    pub cue: u8,
    pub instrument: u8,
    /// The MIDI note that pitches are counted from.
    pub base: u8,
    /// Frames in a note of length 1.
    pub step: u8,
    pub size: u8,
}

/// A wave on a channel, and the shape of its notes.
#[derive(Clone, Copy, Zeroable)]
pub struct Instrument {
    /// As `Tone::flags`.
    pub flags: u8,
    /// Frames to rise to `peak`.
    pub attack: u8,
    /// Frames of a note's length that are not spent going from `peak` to `end`.
    pub trim: u8,
    /// Frames to fade from `end`.
    pub release: u8,
    pub end: u8,
    pub peak: u8,
    /// Semitones that each note glides by.
    pub slide: i8,
}

impl Instrument {
    pub fn channel(&self) -> usize {
        usize::from(self.flags % 4)
    }
}

include!(concat!(env!("OUT_DIR"), "/score.rs"));
