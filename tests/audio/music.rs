//! The score as data.

use crate::{notes_on, tunes};
use pillarfall::audio::{Effect, Tone, Tune};
use std::fs;
use xtask::{
    console::apu::{NOISE, Note},
    inspect::tune::{one_loop, tone_rate, whole_effect},
};

/// A semitone rub that ends sooner than this is a passing note.
const PASSING_FRAMES: usize = 12;

/// The words after `keyword` on each line of a tune's file that starts with it, repeats written out.
fn written(tune: Tune, keyword: &str) -> Vec<Vec<String>> {
    let name = format!("assets/audio/tunes/{tune:?}.txt").to_lowercase();
    let text = fs::read_to_string(xtask::root().join(name)).unwrap();
    let lines = text.lines().filter_map(|line| line.strip_prefix(keyword));
    let bars = lines.flat_map(|line| {
        let (bars, times) = line.split_once(" x").unwrap_or((line, "1"));
        bars.split('|').collect::<Vec<_>>().repeat(times.trim().parse().unwrap())
    });
    bars.map(|bar| bar.split_whitespace().map(String::from).collect()).collect()
}

fn setting(tune: Tune, keyword: &str) -> usize {
    written(tune, keyword)[0][0].parse().unwrap()
}

fn midi(name: &str) -> u8 {
    let letter = "C D EF G A B".find(&name[..1]).unwrap() as u8;
    let octave: u8 = name[name.len() - 1..].parse().unwrap();
    12 * (octave + 1) + letter + u8::from(name.contains('#')) - u8::from(name.contains('b'))
}

/// Where two pitched channels sound an interval that is `wrong` for `frames` or more on end.
fn overlaps(performance: &[Vec<Tone>], frames: usize, wrong: fn(u8) -> bool) -> Vec<String> {
    let spans = |channel| -> Vec<_> {
        let notes = notes_on(channel, performance);
        let cuts = notes.iter().skip(1).map(|&(next, _)| next).chain([usize::MAX]);
        let span = |(&(start, note), cut): (&(usize, Note), usize)| {
            (start, cut.min(start + note.frames()), note.pitch)
        };
        notes.iter().zip(cuts).map(span).collect()
    };
    let mut found = vec![];
    for (upper, lower) in [(0, 1), (0, 2), (1, 2)] {
        let lower_spans = spans(lower);
        for (start, end, pitch) in spans(upper) {
            for &(other_start, other_end, other) in &lower_spans {
                let from = start.max(other_start);
                if end.min(other_end) >= from + frames && wrong(pitch.abs_diff(other)) {
                    found.push(format!("frame {from}: {pitch} on {upper}, {other} on {lower}"));
                }
            }
        }
    }
    found
}

fn assert_never(frames: usize, wrong: fn(u8) -> bool) {
    let tunes = tunes().map(|tune| (format!("{tune:?}"), one_loop(tune).unwrap()));
    let sounds =
        Effect::ALL.iter().copied().map(|sound| (format!("{sound:?}"), whole_effect(sound)));
    let found = tunes.chain(sounds).map(|(name, all)| (name, overlaps(&all, frames, wrong)));
    let found: Vec<_> = found.filter(|(_, places)| !places.is_empty()).collect();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn all_tracks_loop_together_with_the_chords_after_25_seconds_or_more() {
    for tune in tunes() {
        let frames = written(tune, "chords").len() * setting(tune, "bar") * setting(tune, "step");
        assert_eq!(one_loop(tune).unwrap().len(), frames, "{tune:?}");
        assert!(frames >= 25 * 60, "{tune:?} lasts {frames} frames");
    }
}

#[test]
fn each_melody_is_played_as_written() {
    for tune in tunes() {
        let (mut frame, mut expected, step) = (0, vec![], setting(tune, "step"));
        for bar in written(tune, "lead").into_iter().cycle().take(written(tune, "chords").len()) {
            let mut steps = 1;
            for word in &bar {
                let (name, length) = word.split_once(':').unwrap_or((word, ""));
                steps = length.parse().unwrap_or(steps);
                if name != "r" {
                    expected.push((frame, midi(name)));
                }
                frame += steps * step;
            }
        }
        let played = notes_on(0, &one_loop(tune).unwrap());
        let played: Vec<_> = played.iter().map(|(frame, note)| (*frame, note.pitch)).collect();
        assert_eq!(played, expected, "{tune:?}");
    }
}

#[test]
fn the_accompaniment_follows_major_and_minor_chords() {
    let puzzle = one_loop(Tune::Puzzle).unwrap();
    let first_two_bars = |channel| -> Vec<u8> {
        let frames = 2 * setting(Tune::Puzzle, "bar") * setting(Tune::Puzzle, "step");
        notes_on(channel, &puzzle[..frames]).iter().map(|(_, note)| note.pitch).collect()
    };
    // Bb, then A minor.
    assert_eq!(first_two_bars(1), ["D4", "A4", "F4", "D4", "C4", "G4", "E4", "C4"].map(midi));
    assert_eq!(
        first_two_bars(2),
        ["Bb2", "D3", "F3", "D3", "F3", "A2", "C3", "E3", "C3", "E3"].map(midi)
    );
}

#[test]
fn no_two_channels_play_in_unison() {
    assert_never(1, |semitones| semitones == 0);
}

#[test]
fn no_minor_second_or_ninth_is_held() {
    assert_never(PASSING_FRAMES, |semitones| semitones == 1 || semitones == 13);
}

#[test]
fn a_unison_is_found_only_while_both_notes_sound() {
    let tone = |flags| vec![Tone { frequency: 60, duration: 2, volume: 50, flags }];
    let unisons = |performance: &[_]| overlaps(performance, 1, |semitones| semitones == 0).len();
    assert_eq!(unisons(&[tone(0x40), tone(0x41)]), 1);
    assert_eq!(unisons(&[tone(0x40), vec![], tone(0x41)]), 0);
}

#[test]
fn every_tune_uses_every_channel_and_few_tones() {
    for tune in tunes() {
        let performance = one_loop(tune).unwrap();
        assert!((0..=NOISE).all(|channel| !notes_on(channel, &performance).is_empty()), "{tune:?}");
        let rate = tone_rate(&performance);
        assert!(rate <= 0.27, "{tune:?} starts {rate} tones a frame");
    }
}
