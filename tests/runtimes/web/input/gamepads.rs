//! Sticks that shake, gamepads of any make, and sound.

use super::{GAMEPAD, keep_toasts, push, run};
use crate::web::rig::{Chromium, Tab};
use pillarfall::{
    input::button::{DOWN, LEFT, RIGHT, UP, X, Z},
    random::Random,
};
use serde_json::json;

/// Up to `most` either way.
fn noise(random: &mut Random, most: f64) -> f64 {
    (f64::from(random.below(2001)) / 1000.0 - 1.0) * most
}

/// The pads that a stick gives, without repeats, from rest and along a path of distances and
/// degrees above the right.
fn pads_along(tab: &Tab, path: impl Iterator<Item = (f64, f64)>) -> Vec<u8> {
    let axes: Vec<_> = [(0.0, 0.0_f64)]
        .into_iter()
        .chain(path)
        .map(|(far, degrees)| [far * degrees.to_radians().cos(), -far * degrees.to_radians().sin()])
        .collect();
    let mut pads: Vec<u8> = tab.evaluate(&format!(
        "{}.map((axes) => {{
            gamepad.axes = axes;
            dispatchEvent(new Event('tick'));
            return new Uint8Array(app.runtime.memory.buffer)[0x16];
        }})",
        json!(axes)
    ));
    pads.dedup();
    pads
}

#[test]
#[ignore = "needs Chromium"]
fn a_shaking_stick_presses_once_and_up_only_on_purpose() {
    let tab = Chromium::launch().offline_after(GAMEPAD);
    let random = &mut Random::new(1);
    for (degrees, arrow) in [(30.0, RIGHT), (150.0, LEFT)] {
        let wavering = (0..60).map(|_| (0.95 + noise(random, 0.05), degrees + noise(random, 15.0)));
        assert_eq!(pads_along(&tab, wavering), [0, arrow]);
    }
    for (degrees, arrow) in [(0.0, RIGHT), (90.0, UP), (180.0, LEFT), (270.0, DOWN)] {
        let out_and_back = (-50..=50_i32).map(|step| {
            let far = 1.0 - f64::from(step.abs()) / 50.0;
            (far + noise(random, 0.06), degrees + noise(random, 8.0))
        });
        assert_eq!(pads_along(&tab, out_and_back), [0, arrow, 0]);
    }
    let rolling = (0..=90).map(|step| (1.0, f64::from(step) + noise(random, 4.0)));
    assert_eq!(pads_along(&tab, rolling), [0, RIGHT, RIGHT | UP, UP]);
    assert_eq!(pads_along(&tab, [(0.6, 90.0), (0.6, 315.0)].into_iter()), [0, RIGHT | DOWN]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_gamepad_with_no_mapping_plays_and_help_follows_the_device() {
    let unmapped = "gamepad.mapping = ''; gamepad.buttons.length = 10;";
    let tab = Chromium::launch().offline_after(&format!("{GAMEPAD} {unmapped}"));
    assert_eq!([push(&tab, &[0]), push(&tab, &[1])], [X, Z]);
    assert_eq!(pads_along(&tab, [(1.0, 180.0), (0.0, 0.0)].into_iter()), [0, LEFT, 0]);
    let on_one_axis = [9, -7, -3, 1, 5, 7, 9].map(|sevenths| {
        run(&tab, &format!("gamepad.axes[3] = {sevenths} / 7"));
        tab.next_pads()[0]
    });
    assert_eq!(on_one_axis, [0, UP, RIGHT, DOWN, LEFT, UP | LEFT, 0]);
    assert_eq!(tab.text("#keys p"), "B9 to pause, B10 for more");
    tab.tap(&["ArrowDown"]);
    assert_eq!(tab.text("#keys p"), "P to pause, Enter for more");

    run(&tab, "Object.assign(gamepad, { id: 'Another', mapping: 'standard' })");
    push(&tab, &[0]);
    assert_eq!(tab.text("#keys p"), "Select to pause, Start for more");
    assert!(tab.text("#keys tbody tr").contains("Stick\tthe lower button\tthe right button"));
}

/// A browser in which sound is `audio.state`, and starts only if `audio.may`.
const AUDIO: &str = "
    window.audio = { state: 'suspended', may: false };
    Object.defineProperty(AudioContext.prototype, 'state', { get: () => audio.state });
    AudioContext.prototype.resume = async () => audio.may && (audio.state = 'running');
    AudioContext.prototype.suspend = async () => (audio.state = 'suspended');";

#[test]
#[ignore = "needs Chromium"]
fn silence_is_explained_to_a_gamepad_and_sound_comes_back_after_a_call() {
    let tab = Chromium::launch().offline_after(&format!("{GAMEPAD} {AUDIO}"));
    let state = || tab.evaluate::<String>("audio.state");
    keep_toasts(&tab);
    tab.wait(50);
    assert_eq!(tab.text("#toasts"), "");
    push(&tab, &[13]);
    tab.wait(50);
    assert!(tab.text("#toasts").contains("Click, tap or press a key"));
    push(&tab, &[9]);
    assert!(tab.text("dialog").contains("No sound?"));
    push(&tab, &[1]);

    run(&tab, "audio.may = true");
    push(&tab, &[13]);
    assert_eq!(state(), "running");
    push(&tab, &[9]);
    assert!(!tab.text("dialog").contains("No sound?"));
    push(&tab, &[1]);

    run(&tab, "audio.state = 'interrupted'; document.dispatchEvent(new Event('visibilitychange'))");
    assert_eq!(state(), "running");
    run(&tab, "audio.state = 'interrupted'");
    tab.click_at(tab.pixel(2, 2));
    assert_eq!(state(), "running");
}
