//! `cargo xtask tune`: plays a tune or an effect through the cart's sequencer into a WAV file.

use crate::{
    console::apu::{Apu, Note, SAMPLE_RATE, mix},
    files::{self, Batch},
    root,
};
use anyhow::{Context, Result, bail};
use bytemuck::Zeroable;
use pillarfall::audio::{Audio, Effect, Tone, Tune};
use std::{io::Cursor, path::PathBuf};

/// The arguments of `tune`.
#[derive(clap::Args)]
pub struct Args {
    /// A tune or an effect, such as `title` or `gem`
    name: String,
    /// Save the sound: one loop of a tune, or the whole effect
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
}

/// The tones that each frame starts.
pub type Performance = Vec<Vec<Tone>>;

/// How many frames are searched for a tune's loop: ten minutes.
const SEARCHED: usize = 10 * 60 * 60;

/// Plays `tune` from power-on, with each of `effects` on its frame.
pub fn play(tune: Tune, effects: &[(usize, Effect)], frames: usize) -> Performance {
    let mut audio = Audio::zeroed();
    let frame = |frame| {
        for &(_, sound) in effects.iter().filter(|(due, _)| *due == frame) {
            audio.play(sound);
        }
        audio.tick(tune);
        audio.tones().to_vec()
    };
    (0..frames).map(frame).collect()
}

/// One turn of `tune` from its first note: the shortest stretch that it goes on repeating.
pub fn one_loop(tune: Tune) -> Result<Performance> {
    let all = play(tune, &[], SEARCHED);
    let first = all.iter().position(|tones| !tones.is_empty()).context("the tune is silent")?;
    let all = &all[first..];
    let length =
        (1..all.len() / 2).find(|&length| all[length..].iter().zip(all).all(|(a, b)| a == b));
    Ok(all[..length.context("the tune does not repeat within five minutes")?].to_vec())
}

/// `effect` alone, until its last note has died away.
pub fn whole_effect(effect: impl Into<Effect>) -> Performance {
    let mut all = play(Tune::Silence, &[(0, effect.into())], SEARCHED);
    let ends = all
        .iter()
        .enumerate()
        .flat_map(|(frame, tones)| tones.iter().map(move |tone| frame + Note::from(tone).frames()));
    all.truncate(ends.max().unwrap_or(0));
    all
}

/// The samples of a performance.
pub fn render(performance: &[Vec<Tone>]) -> Vec<f32> {
    let mut apu = Apu::default();
    performance.iter().flat_map(|tones| mix(&apu.frame(tones))).collect()
}

/// The largest size of any sample.
pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The mean number of calls to `tone` in a frame.
pub fn tone_rate(performance: &[Vec<Tone>]) -> f32 {
    performance.iter().map(Vec::len).sum::<usize>() as f32 / performance.len() as f32
}

/// Runs the command.
pub fn command(args: &Args) -> Result<()> {
    let is_named = |name: String| name.eq_ignore_ascii_case(&args.name);
    let tunes = &Tune::ALL[1..];
    let performance = if let Some(&tune) = tunes.iter().find(|tune| is_named(format!("{tune:?}"))) {
        one_loop(tune)?
    } else if let Some(&sound) = Effect::ALL.iter().find(|sound| is_named(format!("{sound:?}"))) {
        whole_effect(sound)
    } else {
        bail!("`{}` is none of the tunes {tunes:?} or the effects {:?}", args.name, Effect::ALL);
    };
    let samples = render(&performance);
    let mut batch = Batch::default();
    if let Some(path) = &args.wav {
        files::check_apart(&[&root().join("assets")], &[path])?;
        batch.add(path, wav(&samples)?)?;
    }
    let (seconds, rate) = (performance.len() as f32 / 60.0, tone_rate(&performance));
    let peak = peak(&samples);
    batch.commit_and_report(&format!(
        "{seconds:.1} s, {rate:.2} tones a frame, peak {peak:.2} of full scale"
    ))
}

fn wav(samples: &[f32]) -> hound::Result<Vec<u8>> {
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut wav = hound::WavWriter::new(&mut bytes, format)?;
    for sample in samples {
        wav.write_sample((sample * f32::from(i16::MAX)) as i16)?;
    }
    wav.finalize()?;
    Ok(bytes.into_inner())
}

#[allow(deprecated)]
pub use crate::compat::perform;
