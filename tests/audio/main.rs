//! The tunes and effects as notes and as samples, the sequencer, and the packer's errors.

mod music;
mod packer;
mod sequencer;
mod sound;

use pillarfall::audio::{Tone, Tune};
use xtask::console::apu::Note;

/// Every tune but silence.
fn tunes() -> impl Iterator<Item = Tune> {
    Tune::ALL.into_iter().filter(|&tune| tune != Tune::Silence)
}

/// The notes that one channel starts, each with its frame.
fn notes_on(channel: usize, performance: &[Vec<Tone>]) -> Vec<(usize, Note)> {
    let frames = performance.iter().enumerate();
    let all = frames.flat_map(|(frame, tones)| tones.iter().map(move |tone| (frame, tone.into())));
    all.filter(|(_, note): &(usize, Note)| note.channel == channel).collect()
}
