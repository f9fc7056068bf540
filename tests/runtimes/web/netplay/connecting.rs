//! The way in, and what the page says when there is none. The server numbers peers as they come.

use super::{
    ROLLBACK, assert_agree, assert_in_step, choices, eventually, hosting, in_the_tower, joining,
    knocking, let_seconds_pass, line_to, play, shown_link, wait_for_dialog,
};
use crate::web::rig::{Chromium, Tab, window};
use serde_json::json;
use xtask::input::driver::Driver;

const NO_SERVER: &str = "server cannot be reached";
/// The page gives each step of connecting ten seconds.
const PAST_PATIENCE: usize = 11;

fn server_will(chromium: &Chromium, manner: &str) {
    chromium.call::<()>("serverWill", json!([manner]));
}

/// The page waits for a while, and then gives up with some words.
#[track_caller]
fn assert_gives_up(tab: &Tab, waiting: &str, words: &str) {
    let_seconds_pass(tab, 1);
    assert!(tab.text("dialog").contains(waiting), "{}", tab.text("dialog"));
    let_seconds_pass(tab, PAST_PATIENCE - 1);
    tab.wait(1);
    assert!(tab.text("dialog").contains(words), "{}", tab.text("dialog"));
}

fn assert_plays_alone(tab: &Tab) {
    assert!(tab.is_running() && tab.evaluate::<bool>("!app.netplay"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_guest_uses_the_ice_servers_on_our_page_but_not_on_the_stock_one() {
    let chromium = Chromium::launch();
    server_will(&chromium, "name a STUN server");
    let has_asked = |peer: usize| chromium.call::<bool>("hasAskedStun", json!([peer]));
    let (host, link) = hosting(&chromium, &Driver::new());
    let stock = joining(&host, &chromium.stock_page(), &link);
    eventually("the host's request", || has_asked(0));
    assert!(!has_asked(1));

    // A line to another guest would use the list on either page.
    stock.call("close", &[]);
    host.wait_until("app.netplay.remotePlayers.size == 0");
    joining(&host, &chromium.our_page(), &link);
    eventually("our guest's request", || has_asked(2));
}

#[test]
#[ignore = "needs Chromium"]
fn a_host_is_told_of_a_server_that_is_away_or_silent_or_hangs_up() {
    let chromium = Chromium::launch();
    let offline = chromium.offline_after(
        "window.WebSocket = class extends EventTarget {
            failure = setTimeout(() => this.dispatchEvent(new Event('error')));
        }",
    );
    offline.click(&["Invite a friend"]);
    offline.wait_for_text("dialog", NO_SERVER);
    offline.click(&["Play alone"]);
    assert_plays_alone(&offline);

    let host = chromium.open("openHosted", json!([chromium.our_page(), window()]));
    server_will(&chromium, "hang up");
    host.click(&["Invite a friend"]);
    host.wait_for_text("dialog", NO_SERVER);
    server_will(&chromium, "say nothing");
    host.click(&["Try again"]);
    assert_gives_up(&host, "Asking", NO_SERVER);
    server_will(&chromium, "answer");
    host.click(&["Try again"]);
    let old = shown_link(&host);

    chromium.call::<()>("hangUpOn", json!([2]));
    host.wait_for_text("dialog", "the link no longer works");
    host.click(&["Get a new link"]);
    let new = shown_link(&host);
    assert_ne!(new, old);
    let guest = joining(&host, &chromium.our_page(), &new);
    play(&[&host, &guest], 10);

    chromium.call::<()>("hangUpOn", json!([3]));
    host.wait_for_text("#toasts", "the link no longer works");
    host.click(&["Invite a friend"]);
    host.wait_for_text("dialog", "This game goes on");
    assert_in_step(&[&host, &guest]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_guest_is_told_of_a_failing_server_and_of_a_host_who_is_silent_or_gone() {
    let chromium = Chromium::launch();
    let (host, link) = hosting(&chromium, &Driver::new());
    server_will(&chromium, "hang up");
    let guest = knocking(&chromium, &link);
    let try_again = || guest.call("clickAndLoad", &["Try again".into()]);
    wait_for_dialog(&guest, NO_SERVER);
    assert_eq!(choices(&guest), ["Try again", "Play alone"]);

    server_will(&chromium, "say nothing");
    try_again();
    assert_gives_up(&guest, "Waiting for the host", NO_SERVER);

    server_will(&chromium, "answer");
    chromium.call::<()>("keepApart", json!([0, 3]));
    try_again();
    guest.wait_until("app.netplay.peerMgr.connections.size");
    assert_gives_up(&guest, "Waiting for the host", "cannot reach each other");

    host.click(&["Invite a friend", "Leave netplay", "Leave"]);
    try_again();
    wait_for_dialog(&guest, "this link is old");
    guest.call("clickAndLoad", &["Play alone".into()]);
    assert_plays_alone(&guest);
}

#[test]
#[ignore = "needs Chromium"]
fn a_third_who_cannot_reach_the_second_is_told_so_and_stops_nobody() {
    let (chromium, driver) = (Chromium::launch(), in_the_tower());
    let (host, link) = hosting(&chromium, &driver);
    let second = joining(&host, &chromium.our_page(), &link);
    chromium.call::<()>("keepApart", json!([1, 2]));
    let third = knocking(&chromium, &link);
    third.wait_until("app.netplay.peerMgr.connections.has('peer1')");
    second.keys(&["ArrowRight"], 0, &[]);
    play(&[&host, &second], 60);
    second.keys(&[], 0, &["ArrowRight"]);
    assert_gives_up(&third, "Waiting for the host", "not one of the other players");
    assert_agree(&driver, &[&host, &second]);

    third.call("clickAndLoad", &["Try again".into()]);
    third.wait_until(ROLLBACK);
    assert_agree(&driver, &[&host, &second, &third]);
}

#[test]
#[ignore = "needs Chromium"]
fn two_who_knock_at_once_meet_each_other() {
    let chromium = Chromium::launch();
    let (host, link) = hosting(&chromium, &in_the_tower());
    chromium.call::<()>("gatherOffers", json!([2]));
    let [one, other] = [0; 2].map(|_| knocking(&chromium, &link));
    for guest in [&one, &other] {
        guest.wait_until(ROLLBACK);
    }
    for guest in [&one, &other] {
        assert_eq!(guest.evaluate::<u8>("app.netplay.remotePlayers.size"), 2);
    }
    play(&[&host, &one, &other], 10);
    one.keys(&["ArrowRight"], 5, &["ArrowRight"]);
    other.keys(&["x"], 5, &["x"]);
    assert_in_step(&[&host, &one, &other]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_newcomer_who_first_hears_from_a_guest_that_lags_stays_in_step() {
    let (chromium, driver) = (Chromium::launch(), in_the_tower());
    let (host, link) = hosting(&chromium, &driver);
    let second = joining(&host, &chromium.our_page(), &link);
    // Further than the one byte in which a message says where its pads begin.
    play(&[&host, &second], 150);
    host.wait(10);
    let third = joining(&host, &chromium.our_page(), &link);
    second.wait_until(&line_to(2));
    second.wait(1);
    third.wait_until(&format!("{}?.frame > 0", line_to(1)));
    third.keys(&["ArrowRight"], 1, &[]);
    second.wait_until(&format!("{}.frame > 0", line_to(2)));
    play(&[&host, &second, &third], 30);
    third.keys(&[], 0, &["ArrowRight"]);
    assert_agree(&driver, &[&host, &second, &third]);
}
