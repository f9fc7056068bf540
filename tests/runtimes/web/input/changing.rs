//! Changing keys and gamepad buttons, and the names of keys in other layouts.

use super::{GAMEPAD, key, push, run};
use crate::web::rig::{Chromium, Tab};
use pillarfall::input::button::{LEFT, UP, X, Z};

const CHANGE: &str = "Change keys or buttons";

fn pads_for(tab: &Tab, key: &str) -> [u8; 4] {
    tab.wait(1);
    tab.keys(&[key], 0, &[key]);
    tab.next_pads()
}

/// A player's keys in the legend.
fn legend(tab: &Tab, player: usize) -> String {
    tab.wait(1);
    let caps = format!("document.querySelectorAll('#keys tbody tr:nth-child({player}) kbd')");
    tab.evaluate(&format!("[...{caps}].map((cap) => cap.textContent).join(' ')"))
}

#[test]
#[ignore = "needs Chromium"]
fn keys_are_changed_exchanged_remembered_and_reset() {
    let tab = Tab::open();
    tab.tap(&["Enter", "ArrowDown", "x", "ArrowDown", "x", "x", "x", "F2"]);
    assert!(tab.text("dialog").contains("The browser needs that key"));
    tab.tap(&["w", "ArrowDown", "x", "s"]);
    assert!(tab.text("dialog").contains("That was player 2's Left, which is now ←."));
    // The up arrow is nobody's now, and still works the dialog.
    tab.tap(&["ArrowUp"]);
    assert_eq!(tab.text("dialog :focus kbd"), "W");
    tab.click(&["Z button: Z"]);
    tab.tap(&["Escape"]);
    tab.click(&["Z button: Z"]);
    tab.tap(&["Space"]);
    assert!(tab.text("dialog").contains("That was player 1's X button, which is now X."));

    tab.call("reload", &[]);
    assert_eq!([legend(&tab, 1), legend(&tab, 2)], ["W S ↓ → X Space", "E ← D F A Tab"]);
    let pads = ["w", "s", "ArrowLeft", "Space", "ArrowUp", "z"].map(|key| pads_for(&tab, key));
    let first = |button| [button, 0, 0, 0];
    assert_eq!(pads, [first(UP), first(LEFT), [0, LEFT, 0, 0], first(Z), [0; 4], [0; 4]]);

    let stored: String = tab.evaluate("localStorage['pillarfall-disk-keys']");
    let swapped = |with| stored.replace("\"KeyW\"", with);
    let damaged = ["{".into(), "null".into(), "[[\"KeyW\"]]".into()];
    for text in damaged.into_iter().chain(["", "7", "\"KeyS\"", "\"Escape\""].map(swapped)) {
        run(&tab, &format!("localStorage['pillarfall-disk-keys'] = {text:?}"));
        tab.call("reload", &[]);
        assert_eq!(legend(&tab, 1), "↑ ← ↓ → X Z", "{text}");
    }

    run(&tab, &format!("localStorage['pillarfall-disk-keys'] = {stored:?}"));
    tab.call("reload", &[]);
    tab.click(&["Menu", "Keys", CHANGE, "Reset all", "Reset", "Continue"]);
    assert_eq!(pads_for(&tab, "ArrowUp"), first(UP));
    tab.call("reload", &[]);
    assert_eq!(legend(&tab, 1), "↑ ← ↓ → X Z");
}

#[test]
#[ignore = "needs Chromium"]
fn a_gamepad_changes_its_own_buttons() {
    const DOWN: usize = 13;
    let tab = Chromium::launch().offline_after(GAMEPAD);
    push(&tab, &[9, DOWN, 0, DOWN, 0, DOWN, DOWN, DOWN, 0, 0]);
    assert!(tab.text("dialog").contains("Gamepad 1, Up"));
    let axis = |value: i32| {
        run(&tab, &format!("gamepad.axes[3] = {value}"));
        tab.next_pads()[0]
    };
    axis(-1);
    axis(0);
    // The press that is asked for does nothing else, though it is now X.
    push(&tab, &[DOWN, DOWN, DOWN, DOWN, 0, 1]);
    assert_eq!(tab.text("dialog kbd"), "Axis -3");
    assert!(tab.text("dialog").contains("That was Z button, which is now the left button."));

    tab.call("reload", &[]);
    assert_eq!([axis(-1), axis(0)], [UP, 0]);
    assert_eq!([1, 2, 0, 12].map(|button| push(&tab, &[button])), [X, Z, 0, 0]);
    tab.click(&["Menu", "Keys", CHANGE, "Reset all", "Reset", "Continue"]);
    assert_eq!([0, 1].map(|button| push(&tab, &[button])), [X, Z]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_trigger_that_is_let_go_is_not_taken_for_a_press() {
    const DOWN: usize = 13;
    let tab = Chromium::launch().offline_after(&format!("{GAMEPAD} gamepad.axes[3] = -1;"));
    let trigger = |value: i32| {
        run(&tab, &format!("gamepad.axes[3] = {value}"));
        tab.wait(1);
    };
    // It becomes X, and then chooses the row below.
    push(&tab, &[9, DOWN, 0, DOWN, 0, DOWN, DOWN, DOWN, 0, DOWN, DOWN, DOWN, DOWN, 0]);
    [1, -1].into_iter().for_each(trigger);
    push(&tab, &[DOWN]);
    [1, -1].into_iter().for_each(trigger);
    assert!(tab.text("dialog").contains("Gamepad 1, Z button"), "it is still asking");
}

#[test]
#[ignore = "needs Chromium"]
fn the_keypads_enter_chooses_in_a_dialog() {
    let tab = Tab::open();
    tab.click(&["Menu"]);
    tab.tap(&["ArrowDown", "NumpadEnter"]);
    assert_eq!(tab.text("#dialog-title"), "Keys");
}

#[test]
#[ignore = "needs Chromium"]
fn the_legend_has_the_players_own_layout() {
    let chromium = Chromium::launch();
    let french = "navigator.keyboard.getLayoutMap = async () =>
        new Map([['KeyA', 'q'], ['KeyQ', 'a'], ['KeyZ', 'w'], ['KeyW', 'z']])";
    let tab = chromium.offline_after(french);
    assert_eq!([legend(&tab, 1), legend(&tab, 2)], ["↑ ← ↓ → X Z", "E S D F Q Tab"]);

    // A browser that does not tell, and Dvorak's keys.
    let tab = chromium.offline_after("delete Navigator.prototype.keyboard");
    for (code, types) in [("KeyE", "."), ("KeyS", "o"), ("KeyD", "e"), ("KeyF", "u")] {
        key(&tab, "keyDown", code, types);
        key(&tab, "keyUp", code, types);
    }
    assert_eq!(legend(&tab, 2), ". O E U A Tab");
    tab.call("reload", &[]);
    assert_eq!(legend(&tab, 2), ". O E U A Tab");
}
