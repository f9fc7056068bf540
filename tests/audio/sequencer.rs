//! Effects borrow channels, and tunes change.

use crate::{notes_on, tunes};
use bytemuck::Zeroable;
use pillarfall::audio::{Audio, Effect, Tune};
use xtask::{
    console::apu::{NOISE, Note},
    inspect::tune::{play, whole_effect},
};

const HARMONY: usize = 1;

#[test]
fn zeroed_state_is_silent() {
    assert!(Audio::zeroed().tones().is_empty());
    assert!(play(Tune::Silence, &[], 1000).iter().all(Vec::is_empty));
}

#[test]
fn every_effect_is_heard_at_once_is_short_and_is_its_own() {
    let effects: Vec<_> = Effect::ALL.iter().copied().map(whole_effect).collect();
    for (index, (sound, effect)) in Effect::ALL.iter().zip(&effects).enumerate() {
        assert!(!effect[0].is_empty() && effect.len() <= 2 * 60, "{sound:?}");
        assert!(!effects[..index].contains(effect), "{sound:?}");
    }
}

#[test]
fn an_effect_sounds_the_same_over_any_tune_and_gives_its_channels_back() {
    const START: usize = 301;
    for tune in tunes() {
        let alone = play(tune, &[], 900);
        for &sound in Effect::ALL {
            let (effect, both) = (whole_effect(sound), play(tune, &[(START, sound)], 900));
            for (expected, heard) in effect.iter().zip(&both[START..]) {
                assert!(expected.iter().all(|tone| heard.contains(tone)), "{sound:?}, {tune:?}");
            }
            // A pluck dies away before its written length is up.
            let end = START + effect.len() + 45;
            assert_eq!(both[end..], alone[end..], "{sound:?} over {tune:?}");
        }
    }
}

#[test]
fn an_effect_silences_its_own_channel_and_no_other() {
    let (alone, both) = (play(Tune::Title, &[], 99), play(Tune::Title, &[(20, Effect::Key)], 99));
    for channel in [0, 2, NOISE] {
        assert_eq!(notes_on(channel, &both), notes_on(channel, &alone));
    }
    let key = whole_effect(Effect::Key);
    assert_eq!(notes_on(HARMONY, &both[20..20 + key.len()]), notes_on(HARMONY, &key));
}

#[test]
fn a_lesser_effect_never_cuts_off_a_greater_one() {
    let win = play(Tune::Title, &[(50, Effect::Win)], 300);
    for &sound in Effect::ALL.iter().filter(|&&sound| sound != Effect::Win) {
        let effects = [(50, sound), (50, Effect::Win), (50, sound), (60, sound), (140, sound)];
        assert_eq!(play(Tune::Title, &effects, 300), win, "{sound:?}");
    }
}

#[test]
fn a_greater_or_equal_effect_takes_over() {
    for first in [Effect::Cursor, Effect::Gem] {
        let both = play(Tune::Silence, &[(0, first), (1, Effect::Gem)], 61);
        assert_eq!(both[1..], play(Tune::Silence, &[(0, Effect::Gem)], 60));
    }
}

#[test]
fn effects_on_different_channels_start_in_the_same_frame() {
    let both = play(Tune::Silence, &[(0, Effect::Land), (0, Effect::Gem)], 1);
    assert_eq!(both[0], [whole_effect(Effect::Gem)[0][0], whole_effect(Effect::Land)[0][0]]);
}

#[test]
fn a_change_of_tune_fades_held_notes_and_starts_from_the_top() {
    for (old, new) in tunes().flat_map(|old| Tune::ALL.map(|new| (old, new))) {
        let fresh = play(new, &[], 200);
        let mut playing = Audio::zeroed();
        let mut held_until = [0; 4];
        for frame in (0..300).filter(|_| old != new) {
            playing.tick(old);
            for tone in playing.tones() {
                let [_, release, ..] = tone.duration.to_le_bytes();
                let note = Note::from(tone);
                held_until[note.channel] = frame + note.frames() - usize::from(release);
            }
            let mut audio = playing.clone();
            audio.tick(new);
            let fades: Vec<_> = audio.tones().iter().map(Note::from).collect();
            let held = (0..4).filter(|&channel| held_until[channel] > frame + 1);
            assert!(held.eq(fades.iter().map(|fade| fade.channel)), "{old:?} at {frame}");
            assert!(fades.iter().all(|fade| fade.frames() <= 4));
            for expected in &fresh[1..] {
                audio.tick(new);
                assert_eq!(audio.tones(), expected, "{old:?} to {new:?} at {frame}");
            }
        }
    }
}

#[test]
fn an_effect_outlasts_a_change_of_tune() {
    let mut audio = Audio::zeroed();
    audio.play(Effect::Win);
    for (frame, expected) in whole_effect(Effect::Win)[..90].iter().enumerate() {
        audio.tick(if frame < 30 { Tune::Cellar } else { Tune::Garden });
        assert_eq!(audio.tones(), expected);
    }
}
