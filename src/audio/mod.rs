//! Music and effects on the console's four channels.
//!
//! Each channel has two tracks, one for the tune and one for an effect. Both always advance, and
//! the effect is the one heard, so the tune is still in time when it gets the channel back.

mod score;
mod track;

use bytemuck::Zeroable;
use score::{BREATH, CHORDS, FIRST_EFFECT, INSTRUMENTS, PARTS};
pub use score::{Effect, Tune};
use track::Track;

/// The channels that play degrees of the current chord in a tune: harmony and bass.
const ACCOMPANIMENT: core::ops::Range<usize> = 1..3;
/// A `Tone::duration` that only releases, for four frames.
const FADE: u32 = 4 << 8;

/// The arguments of one call to the console's `tone`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Tone {
    /// The MIDI note at the start, and from bit 16 the one at the end.
    pub frequency: u32,
    /// Frames of sustain, release, decay and attack, a byte each from the lowest.
    pub duration: u32,
    /// The sustain level, and from bit 8 the peak.
    pub volume: u32,
    /// Channel, duty cycle and note mode.
    pub flags: u32,
}

/// The sequencer. All zeroes is silence.
#[derive(Clone, Zeroable)]
pub struct Audio {
    tune: Tune,
    tone_count: usize,
    tones: [Tone; 4],
    chords: Track,
    channels: [Channel; 4],
}

#[derive(Clone, Zeroable)]
struct Channel {
    last: Tone,
    /// Frames until `last` starts to fade by itself.
    held: u32,
    music: Track,
    effect: Track,
}

impl Audio {
    /// Starts an effect with the next `tick`, on those of its channels that no greater one holds.
    pub fn play(&mut self, effect: impl Into<Effect>) {
        self.start(FIRST_EFFECT + effect.into() as u8);
    }

    /// Advances one frame. A tune other than the last one starts from its beginning.
    pub fn tick(&mut self, tune: Tune) {
        let changed = self.tune != tune;
        self.tune = tune;
        self.tone_count = 0;
        self.chords.advance();
        for (index, channel) in self.channels.iter_mut().enumerate() {
            if changed {
                channel.music.stop();
            }
            let chord = if ACCOMPANIMENT.contains(&index) { self.chords.pitch() } else { 0 };
            if channel.advance(chord) {
                self.tones[self.tone_count] = channel.last;
                self.tone_count += 1;
            }
        }
        if changed {
            self.chords.stop();
            self.start(tune as u8);
        }
    }

    /// What the last `tick` asks of the console: at most one tone a channel.
    pub fn tones(&self) -> &[Tone] {
        &self.tones[..self.tone_count]
    }

    /// Hands each part of a tune or an effect to its track.
    fn start(&mut self, cue: u8) {
        let mut first_note = 0;
        for part in &PARTS {
            if part.cue == cue {
                let instrument = &INSTRUMENTS[usize::from(part.instrument)];
                let channel = &mut self.channels[instrument.channel()];
                let (track, delay) = if cue >= FIRST_EFFECT {
                    (&mut channel.effect, 0)
                } else if part.instrument == CHORDS {
                    (&mut self.chords, BREATH)
                } else {
                    (&mut channel.music, BREATH)
                };
                track.offer(part, instrument, first_note, delay);
            }
            first_note += usize::from(part.size);
        }
    }
}

impl Channel {
    /// Advances one frame. True if `last` is a new tone for the console.
    fn advance(&mut self, chord: u32) -> bool {
        self.music.advance();
        self.effect.advance();
        let (heard, chord) =
            if self.effect.is_playing() { (&self.effect, 0) } else { (&self.music, chord) };
        self.held = self.held.saturating_sub(1);
        if heard.is_resting() {
            // A note is still held here only if its track was stopped or lost the channel.
            // Fading it at its own pitch and level is the one way to end it without a pop.
            self.last.duration = FADE;
            return core::mem::take(&mut self.held) > 0;
        }
        let struck = heard.has_just_struck();
        if struck {
            (self.last, self.held) = heard.tone(chord);
        }
        struck
    }
}

#[cfg(feature = "compat")]
#[allow(deprecated)]
pub use crate::compat::sound::Sound;
