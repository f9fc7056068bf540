//! A model of the console's sound chip: tones in, samples out.
//!
//! Levels, envelopes and the restarting of waves follow WASM-4 2.7.1. It does not band-limit its
//! pulses as the console does, and its noise comes from a different generator.

use pillarfall::audio::Tone;

/// Samples in a second.
pub const SAMPLE_RATE: u32 = 44_100;
/// Samples in a frame.
pub const FRAME_SAMPLES: usize = SAMPLE_RATE as usize / 60;
/// The triangle's channel. The two pulses come before it.
pub const TRIANGLE: usize = 2;
/// The noise's channel.
pub const NOISE: usize = 3;
/// Each channel's amplitude at volume 100.
const FULL_LEVEL: [f32; 4] = [0.15, 0.15, 0.25, 0.15];

/// A tone in note mode, with its fields taken apart.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Note {
    /// From 0 to 3.
    pub channel: usize,
    /// The MIDI note that it starts on.
    pub pitch: u8,
    last_pitch: u8,
    duty: f32,
    /// The frames and the final amplitude of attack, decay, sustain and release.
    stages: [(u8, f32); 4],
}

impl From<&Tone> for Note {
    fn from(tone: &Tone) -> Self {
        assert!(tone.flags & 0x40 != 0, "the model plays only note mode");
        let channel = tone.flags as usize % 4;
        let [pitch, _, last_pitch, _] = tone.frequency.to_le_bytes();
        let [sustain, release, decay, attack] = tone.duration.to_le_bytes();
        let [level, peak, ..] = tone.volume.to_le_bytes();
        let amplitude = |volume: u8| FULL_LEVEL[channel] * f32::from(volume.min(100)) / 100.0;
        let (level, peak) = (amplitude(level), amplitude(if peak == 0 { 100 } else { peak }));
        Self {
            channel,
            pitch,
            last_pitch: if last_pitch == 0 { pitch } else { last_pitch },
            duty: [0.125, 0.25, 0.5, 0.25][tone.flags as usize / 4 % 4],
            stages: [(attack, peak), (decay, level), (sustain, level), (release, 0.0)],
        }
    }
}

impl Note {
    /// How long it sounds.
    pub fn frames(&self) -> usize {
        self.stages.iter().map(|&(frames, _)| usize::from(frames)).sum()
    }

    /// Its amplitude `age` frames after it starts.
    pub fn amplitude(&self, mut age: f32) -> f32 {
        let mut from = 0.0;
        for (frames, to) in self.stages {
            let frames = f32::from(frames);
            if age < frames {
                return from + (to - from) * age / frames;
            }
            (from, age) = (to, age - frames);
        }
        0.0
    }
}

/// The frequency of a MIDI note.
pub fn hertz(pitch: u8) -> f32 {
    440.0 * ((f32::from(pitch) - 69.0) / 12.0).exp2()
}

#[derive(Clone, Copy, Default)]
struct Voice {
    note: Note,
    /// Frames since the note started.
    age: usize,
    phase: f32,
    noise: u32,
}

/// The four channels.
#[derive(Clone)]
pub struct Apu([Voice; 4]);

impl Default for Apu {
    fn default() -> Self {
        Self([Voice { age: 1, noise: 1, ..Voice::default() }; 4])
    }
}

impl Apu {
    /// Starts `tones`, and returns one frame of each channel's samples.
    pub fn frame(&mut self, tones: &[Tone]) -> [[f32; FRAME_SAMPLES]; 4] {
        for note in tones.iter().map(Note::from) {
            let voice = &mut self.0[note.channel];
            // A wave restarts, the triangle at a zero crossing, only after a frame of silence.
            if voice.age > voice.note.frames() {
                voice.phase = if note.channel == TRIANGLE { 0.25 } else { 0.0 };
            }
            (voice.note, voice.age) = (note, 0);
        }
        self.0.each_mut().map(Voice::frame)
    }
}

impl Voice {
    fn frame(&mut self) -> [f32; FRAME_SAMPLES] {
        let mut samples = [0.0; FRAME_SAMPLES];
        let frames = self.note.frames();
        if self.age < frames {
            let (from, to) = (hertz(self.note.pitch), hertz(self.note.last_pitch));
            for (index, sample) in samples.iter_mut().enumerate() {
                let age = self.age as f32 + index as f32 / FRAME_SAMPLES as f32;
                let frequency = from + (to - from) * age / frames as f32;
                *sample = self.note.amplitude(age) * self.wave(frequency);
            }
        }
        self.age += 1;
        samples
    }

    fn wave(&mut self, frequency: f32) -> f32 {
        self.phase += match self.note.channel {
            // Noise takes a new value every sample at 1,000 Hz, and by the square below that.
            NOISE => (frequency / 1000.0).powi(2),
            _ => frequency / SAMPLE_RATE as f32,
        };
        if self.phase >= 1.0 {
            self.phase = self.phase.fract();
            self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        }
        let square = |high| if high { 1.0 } else { -1.0 };
        match self.note.channel {
            TRIANGLE => (4.0 * self.phase - 2.0).abs() - 1.0,
            NOISE => square(self.noise >> 31 == 1),
            _ => square(self.phase < self.note.duty),
        }
    }
}

/// All the channels of one frame together. The console clips outside -1 to 1.
pub fn mix(channels: &[[f32; FRAME_SAMPLES]; 4]) -> [f32; FRAME_SAMPLES] {
    std::array::from_fn(|index| channels.iter().map(|samples| samples[index]).sum())
}
