//! Keys, gamepads and the pad for thumbs.

mod changing;
mod framed;
mod gamepads;
mod pausing;

use super::rig::{Chromium, Tab, phone};
use pillarfall::input::button::{DOWN, LEFT, RIGHT, UP, X, Z};
use serde_json::json;

/// One gamepad, at rest until a test changes `gamepad`.
const GAMEPAD: &str = "
    window.gamepad = { id: 'Mock', index: 0, mapping: 'standard', axes: [0, 0, 0, 0], buttons: [] };
    for (let index = 0; index < 17; index++) gamepad.buttons.push({ pressed: false });
    Navigator.prototype.getGamepads = () => [gamepad, null, null, null];";

/// Runs JavaScript for its effect.
fn run(tab: &Tab, statements: &str) {
    tab.evaluate::<()>(&format!("(() => {{ {statements} }})()"));
}

/// Stops toasts from going away, however long a test takes to look.
fn keep_toasts(tab: &Tab) {
    run(tab, "document.styleSheets[0].insertRule('#toasts p { animation: none !important }')");
}

/// Presses each of the gamepad's buttons for a frame, and returns the first pad in the last such.
fn push(tab: &Tab, buttons: &[usize]) -> u8 {
    let mut pad = 0;
    for button in buttons {
        run(tab, &format!("gamepad.buttons[{button}].pressed = true"));
        pad = tab.next_pads()[0];
        run(tab, &format!("gamepad.buttons[{button}].pressed = false"));
        tab.wait(1);
    }
    pad
}

/// Sends a key by its place and by what it types, which Playwright's one layout cannot.
fn key(tab: &Tab, kind: &str, code: &str, types: &str) {
    let event = json!({ "type": kind, "code": code, "key": types });
    tab.call("input", &["Input.dispatchKeyEvent".into(), event]);
}

#[test]
#[ignore = "needs Chromium"]
fn each_key_on_the_page_presses_its_players_button_with_num_lock_on() {
    let players = [
        "ArrowUp:ArrowUp ArrowLeft:ArrowLeft ArrowDown:ArrowDown ArrowRight:ArrowRight KeyX:x KeyZ:z",
        "KeyE:e KeyS:s KeyD:d KeyF:f KeyA:a Tab:Tab",
        "Numpad8:8 Numpad4:4 Numpad5:5 Numpad6:6 NumpadMultiply:* NumpadSubtract:-",
    ];
    let tab = Tab::open();
    let mut lit = Vec::new();
    for (seat, keys) in players.iter().enumerate() {
        for (name, button) in keys.split(' ').zip([UP, LEFT, DOWN, RIGHT, X, Z]) {
            let (code, types) = name.split_once(':').unwrap();
            key(&tab, "keyDown", code, types);
            let mut expected = [0; 4];
            expected[seat] = button;
            assert_eq!(tab.next_pads(), expected, "{code}");
            lit.push(tab.text(&format!("tbody tr:nth-child({}) kbd.held", seat + 1)));
            key(&tab, "keyUp", code, types);
            assert_eq!(tab.next_pads(), [0; 4], "{code}");
        }
    }
    assert_eq!(lit.join(" "), "↑ ← ↓ → X Z E S D F A Tab 8 4 5 6 * -");

    // Keypad 2 is nobody's, and Z on a German keyboard is player 1's.
    key(&tab, "keyDown", "Numpad2", "2");
    key(&tab, "keyDown", "KeyY", "z");
    assert_eq!((tab.next_pads(), tab.text("#toasts")), ([Z, 0, 0, 0], String::new()));

    key(&tab, "keyDown", "F2", "F2");
    assert_eq!(tab.evaluate::<String>("getComputedStyle(document.body).cursor"), "auto");
}

#[test]
#[ignore = "needs Chromium"]
fn no_press_is_too_short_and_a_button_is_down_while_any_of_its_keys_is() {
    let tab = Tab::open();
    tab.keys(&["ArrowDown"], 0, &["ArrowDown"]);
    assert_eq!([tab.next_pads()[0], tab.next_pads()[0]], [DOWN, 0]);
    tab.click_at(tab.pixel(2, 2));
    assert_eq!([0; 2].map(|_| (tab.wait(1), tab.mouse_buttons()).1), [1, 0]);
    tab.keys(&["z", "c"], 1, &["z"]);
    assert_eq!(tab.next_pads()[0], Z);
}

#[test]
#[ignore = "needs Chromium"]
fn an_idle_gamepad_leaves_the_keyboard_alone_and_a_busy_one_adds_to_it() {
    let tab = Chromium::launch().offline_after(GAMEPAD);
    let set = |change: &str| tab.evaluate::<()>(&format!("void (gamepad.{change})"));
    tab.keys(&["ArrowLeft"], 3, &[]);
    assert_eq!(tab.next_pads(), [LEFT, 0, 0, 0]);
    set("axes[1] = -1");
    assert_eq!(tab.next_pads(), [LEFT | UP, 0, 0, 0]);
    set("index = 3");
    assert_eq!(tab.next_pads(), [LEFT, 0, 0, UP]);

    // Start opens the menu, and the press that closes it does not reach the game.
    set("buttons[9].pressed = true");
    assert!(!tab.is_running());
    set("buttons[0].pressed = true");
    assert_eq!([tab.next_pads(), tab.next_pads()], [[0; 4]; 2]);
    assert!(tab.is_running());
}

#[test]
#[ignore = "needs Chromium"]
fn the_pad_presses_buttons_and_never_clicks_not_even_at_its_centre() {
    let chromium = Chromium::launch();
    for (width, height) in [(320, 568), (568, 320)] {
        let tab = chromium.offline(phone(width, height, 1.0));
        let centre = |selector| tab.area(selector).unwrap().centre();
        let faces = [("#pad-up", UP), ("#pad-left", LEFT), ("#pad-down", DOWN)];
        let more = [("#pad-right", RIGHT), ("#pad-x", X), ("#pad-z", Z), ("#cross i", 0)];
        for (face, button) in faces.into_iter().chain(more) {
            tab.touch("touchStart", &[centre(face)]);
            assert_eq!((tab.next_pads(), tab.mouse_buttons()), ([button, 0, 0, 0], 0), "{face}");
            tab.touch("touchEnd", &[]);
            assert_eq!(tab.next_pads(), [0; 4], "{face}");
        }

        // Neither top corner of Left is Up.
        let left = tab.area("#pad-left").unwrap();
        for x in [left.x + 1.0, left.x + left.width - 1.0] {
            tab.touch("touchStart", &[(x, left.y + 1.0)]);
            assert_eq!(tab.next_pads()[0], LEFT);
            tab.touch("touchEnd", &[]);
        }

        // A thumb that slides on to the picture is still the pad's, and the other is its own.
        tab.touch("touchStart", &[centre("#pad-left"), centre("#pad-x")]);
        assert_eq!(tab.next_pads()[0], LEFT | X);
        tab.touch("touchMove", &[tab.pixel(80, 80), centre("#pad-x")]);
        tab.wait_until("(dispatchEvent(new Event('tick')), !(app.inputState.gamepad[0] & 16))");
        assert!(tab.next_pads()[0] & X != 0 && tab.mouse_buttons() == 0);
        tab.touch("touchEnd", &[]);

        tab.touch("touchStart", &[tab.pixel(80, 80)]);
        assert_eq!((tab.next_pads(), tab.mouse_buttons()), ([0; 4], 1));
    }
}
