//! The game is the same in the page, and the page's own controls work.

use super::rig::{Chromium, Tab, played, window};
use pillarfall::{
    input::button::{RIGHT, X},
    shell::GameId,
};
use serde_json::json;
use xtask::{
    input::{driver::Driver, replay::Replay},
    root,
    ship::{bundle, manifest::Manifest},
};

#[test]
#[ignore = "needs Chromium"]
fn every_replay_ends_on_the_same_frame_as_in_our_console() {
    let tab = Tab::open();
    for (name, replay) in Replay::committed().unwrap() {
        tab.call("replay", &[json!(Vec::from_iter(replay.frames())), replay.len().into()]);
        tab.assert_shows(&played(&[], &replay).screen(), &name);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn keys_move_the_hero() {
    let mut standing = Driver::start(GameId::Tower, &[], 1);
    standing.wait(120);
    let mut running = standing.clone();
    standing.wait(30);
    running.hold(RIGHT, 20);
    running.hold(RIGHT | X, 10);
    let expected = played(&[], &running.replay).screen();
    assert_ne!(expected, played(&[], &standing.replay).screen());

    let tab = Tab::open();
    tab.type_in(&running.replay);
    tab.assert_shows(&expected, "the hero in mid-jump");
}

#[test]
#[ignore = "needs Chromium"]
fn without_the_focus_the_game_stops_and_no_key_stays_down() {
    let tab = Chromium::launch().framed(640, 360);
    assert!(tab.is_running());
    assert_eq!(tab.text("#veil"), "Click to play.");
    let (picture, store) = (tab.pixel(80, 80), (4.0, 4.0));
    tab.click_at(picture);
    tab.keys(&["ArrowLeft"], 0, &[]);
    assert_eq!(tab.next_pads(), [0x10, 0, 0, 0]);

    tab.click_at(store);
    tab.wait_until("!document.hasFocus()");
    tab.keys(&[], 1, &["ArrowLeft"]);
    assert!(!tab.is_running());
    assert_eq!(tab.text("#veil"), "Paused. Click to play on.");
    tab.wait_until("app.runtime.apu.audioCtx.state == 'suspended'");

    tab.click_at(picture);
    tab.wait_until("document.hasFocus()");
    assert_eq!((tab.next_pads(), tab.mouse_buttons()), ([0; 4], 0));
    assert!(tab.is_running());
    assert_eq!(tab.text("#veil"), "");
}

#[test]
#[ignore = "needs Chromium"]
fn the_menu_stops_the_game_and_keeps_its_keys_from_it() {
    let tab = Tab::open();
    tab.wait(30);
    tab.keys(&["Enter", "Enter"], 1, &["Enter"]);
    assert!(!tab.is_running());
    tab.tap(&["ArrowDown", "x"]);
    assert!(tab.text("dialog").contains("keypad"));
    tab.keys(&["x", "x"], 0, &[]);
    assert_eq!(tab.next_pads(), [0; 4]);
    assert!(tab.is_running());
}

#[test]
#[ignore = "needs Chromium"]
fn mute_silences_the_game_and_is_remembered() {
    let tab = Tab::open();
    let tones_in_a_while = || {
        let count = "{ postMessage: (message) => (tones += message != 'tick') }";
        tab.evaluate::<u8>(&format!("app.runtime.apu.processorPort = {count}, window.tones = 0"));
        tab.wait(120);
        tab.evaluate::<u32>("tones")
    };
    tab.click(&["Mute"]);
    assert_eq!(tones_in_a_while(), 0);
    tab.call("reload", &[]);
    tab.tap(&["ArrowDown"]);
    assert_eq!(tones_in_a_while(), 0);
    tab.wait_until("app.runtime.apu.audioCtx.state == 'suspended'");
    tab.click(&["Mute"]);
    // Space is a player's key, whatever was clicked last.
    tab.tap(&["Space"]);
    assert!(tones_in_a_while() > 0);
    tab.wait_until("app.runtime.apu.audioCtx.state == 'running'");
}

#[test]
#[ignore = "needs Chromium"]
fn full_screen_is_entered_and_left() {
    let tab = Chromium::launch().framed(640, 360);
    tab.click(&["Full screen"]);
    tab.wait_until("document.fullscreenElement?.contains(app)");
    tab.tap(&["Enter", "ArrowUp", "Enter"]);
    tab.wait_until("!document.fullscreenElement");
}

#[test]
#[ignore = "needs Chromium"]
fn r_restarts_only_after_a_trap() {
    let tab = Tab::open();
    tab.evaluate::<()>("app.runtime.blueScreen('Hit R to reboot.')");
    assert!(!tab.is_running());
    tab.keys(&["r"], 0, &["r"]);
    tab.wait_until("app.runtime.pauseState == 0");
    assert!(tab.is_running());
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_asks_the_network_for_nothing() {
    let chromium = Chromium::launch();
    let tab = chromium.open("openHosted", json!([chromium.our_page(), window()]));
    tab.wait(1);
    tab.wait_until("document.fonts.check('1rem Pixel') && document.fonts.status == 'loaded'");
    let fetched: Vec<String> =
        tab.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)");
    assert_eq!(fetched, [""; 0]);
}

#[test]
#[ignore = "needs Chromium"]
fn the_manifests_text_stays_text() {
    let mut manifest = Manifest::read(&root().join("w4.toml")).unwrap();
    manifest.title = "</title><b>Fish & \"chips\"".into();
    manifest.description = "</p></script> {{html.title}} /* script */ &amp; $& é".into();
    let dist = tempfile::tempdir().unwrap();
    bundle::write_all(&manifest, dist.path()).unwrap();
    let page = dist.path().join(bundle::PAGE);
    let tab = Chromium::launch().open("openFile", json!([page, window()]));
    let shown =
        "['title', 'h1', '#description'].map((part) => document.querySelector(part).textContent)";
    let Manifest { title, description, .. } = manifest;
    assert_eq!(tab.evaluate::<Vec<String>>(shown), [title.clone(), title, description]);
    assert!(tab.is_running());
}
