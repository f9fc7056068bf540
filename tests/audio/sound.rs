//! The score as samples.

use crate::tunes;
use bytemuck::Zeroable;
use pillarfall::audio::{Audio, Effect, Tone, Tune};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use xtask::{
    console::apu::{Apu, FRAME_SAMPLES, Note, SAMPLE_RATE, TRIANGLE, hertz},
    inspect::tune::{Performance, one_loop, peak, render, whole_effect},
};

/// The largest jump between two samples of the triangle, against the steepest slope of its notes.
/// Anything well above 1 is a pop.
fn worst_triangle_jump(performance: &[Vec<Tone>]) -> f32 {
    let is_triangle = |tone: &&Tone| Note::from(*tone).channel == TRIANGLE;
    let slope = |note: Note| 4.0 * note.amplitude(0.0) * hertz(note.pitch) / SAMPLE_RATE as f32;
    let notes = performance.iter().flatten().filter(is_triangle).map(Note::from);
    let steepest = notes.map(slope).fold(0.0, f32::max);
    let (mut apu, mut last, mut worst) = (Apu::default(), 0.0, 0.0_f32);
    for tones in performance {
        let tones: Vec<Tone> = tones.iter().filter(is_triangle).copied().collect();
        for sample in apu.frame(&tones)[TRIANGLE] {
            worst = worst.max((sample - last).abs());
            last = sample;
        }
    }
    worst / steepest
}

/// Five minutes of tunes changing and effects starting at random.
fn commotion() -> Performance {
    let (mut random, mut audio, mut tune) = (Pcg32::seed_from_u64(1), Audio::zeroed(), Tune::Title);
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let frame = |_| {
        if below(40) == 0 {
            tune = Tune::ALL[below(Tune::ALL.len())];
        }
        while below(8) == 0 {
            audio.play(Effect::ALL[below(Effect::ALL.len())]);
        }
        audio.tick(tune);
        audio.tones().to_vec()
    };
    (0..5 * 60 * 60).map(frame).collect()
}

fn loudness(performance: &[Vec<Tone>]) -> f32 {
    let samples = render(performance);
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

#[test]
fn the_loudest_note_of_every_channel_at_once_leaves_half_the_range() {
    let all = tunes()
        .map(|tune| one_loop(tune).unwrap())
        .chain(Effect::ALL.iter().copied().map(whole_effect));
    let mut loudest = [0.0_f32; 4];
    for note in all.flatten().flatten().map(|tone| Note::from(&tone)) {
        let levels = (0..note.frames()).map(|age| note.amplitude(age as f32));
        loudest[note.channel] = levels.fold(loudest[note.channel], f32::max);
    }
    let bound: f32 = loudest.iter().sum();
    assert!(bound <= 0.5, "{loudest:?}");
    assert!((0.2..=bound).contains(&peak(&render(&commotion()[..3600]))));
}

#[test]
fn the_triangle_never_pops_in_a_tune_or_where_it_loops() {
    for tune in tunes() {
        let once = one_loop(tune).unwrap();
        let jump = worst_triangle_jump(&[&once[..], &once[..60]].concat());
        assert!(jump < 1.1, "{tune:?}: {jump}");
    }
}

#[test]
fn the_triangle_never_pops_when_tunes_change_and_jingles_cut_in() {
    let jump = worst_triangle_jump(&commotion());
    assert!(jump < 1.1, "{jump}");
}

#[test]
fn a_triangle_that_is_cut_off_or_struck_without_a_gap_does_pop() {
    let tone = |duration| vec![Tone { frequency: 45, duration, volume: 50, flags: 0x42 }];
    assert!(worst_triangle_jump(&[tone(1), vec![]]) > 5.0);
    assert!(worst_triangle_jump(&[tone(1 << 8), tone(1 << 8)]) > 5.0);
}

/// The limit of docs/platform.md. Our page keeps these strikes back; the cart cannot know of them.
#[test]
fn a_rollback_that_plays_its_tones_again_can_pop_the_triangle() {
    const CONTEXT: usize = 60;
    let loops: Vec<_> = tunes().map(|tune| one_loop(tune).unwrap()).collect();
    for depth in [2, 8, 16] {
        let (mut rollbacks, mut pops) = (0, 0);
        for passage in loops.iter().flat_map(|frames| frames.windows(2 * CONTEXT).step_by(37)) {
            let mut heard = passage.to_vec();
            heard[CONTEXT] = passage[CONTEXT - depth..=CONTEXT].concat();
            rollbacks += 1;
            pops += usize::from(worst_triangle_jump(&heard) > 2.0);
        }
        println!("{pops} of {rollbacks} rollbacks of {depth} frames pop");
        assert!(depth < 16 || pops > 0);
    }
}

#[test]
fn the_model_plays_a_440_hertz_a_for_as_long_as_asked() {
    let mut second = vec![vec![]; 61];
    second[0].push(Tone { frequency: 69, duration: 60, volume: 100, flags: 0x48 });
    let samples = render(&second);
    assert_eq!(samples.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] < 0.0).count(), 440);
    assert!((peak(&samples) - 0.15).abs() < 1e-6);
    assert_eq!(peak(&samples[60 * FRAME_SAMPLES..]), 0.0);
}

#[test]
fn frequent_effects_are_brief_and_quieter_than_any_tune() {
    let quietest = tunes().map(|tune| loudness(&one_loop(tune).unwrap())).fold(1.0, f32::min);
    use Effect::{Bump, Cursor, Grab, Jump, Land, Lock, Rotate, Slide, Step};
    for sound in [Step, Cursor, Slide, Rotate, Land, Bump, Grab, Jump, Lock] {
        let effect = whole_effect(sound);
        assert!(effect.len() <= 10 && loudness(&effect) < quietest, "{sound:?}");
    }
}
