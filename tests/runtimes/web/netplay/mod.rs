//! Pages over WebRTC. The driver answers their signalling, and gives them loopback alone.

mod connecting;
mod inviting;
mod leaving;
mod pausing;
mod playing;

use super::{
    rig::{Chromium, Tab, window},
    rounds::in_round,
};
use pillarfall::{App, Ports, shell::GameId};
use serde_json::json;
use std::{
    path::Path,
    thread::sleep,
    time::{Duration, Instant},
};
use xtask::{console::screen, input::driver::Driver};

const ROLLBACK: &str = "app.netplay.rollbackMgr";
const CHANNEL: &str = "[...app.netplay.remotePlayers.values()][0].unreliableChannel";
/// After this many frames with no key down, every guess has been put right.
const SETTLING_FRAMES: u32 = 45;

/// A page that has played `driver`'s frames alone and has then invited a friend, and the link.
fn hosting(chromium: &Chromium, driver: &Driver) -> (Tab, String) {
    let host = chromium.open("openHosted", json!([chromium.our_page(), window()]));
    host.type_in(&driver.replay);
    host.call("logNetplay", &[]);
    host.click(&["Invite a friend", "Copy the link"]);
    host.wait_for_text("#toasts", "The link is copied");
    let link = host.evaluate("navigator.clipboard.readText()");
    (host, link)
}

/// `page` in another browser profile, once it has the host's game.
fn joining(host: &Tab, page: &Path, link: &str) -> Tab {
    let guest = host.chromium.open("openHosted", json!([page, window(), link]));
    guest.wait_until(ROLLBACK);
    guest.call("logNetplay", &[]);
    guest
}

fn frame(tab: &Tab) -> u32 {
    tab.evaluate(&format!("{ROLLBACK}.currentFrame"))
}

/// Lets some more frames pass for everyone.
fn play(tabs: &[&Tab], frames: u32) {
    let numbers: Vec<_> = tabs.iter().map(|tab| tab.number).collect();
    tabs[0].chromium.call::<()>("playUntil", json!([numbers, frame(tabs[0]) + frames]));
}

/// JavaScript for a tab's line to the player in `seat`.
fn line_to(seat: usize) -> String {
    format!("[...app.netplay.remotePlayers.values()].find((it) => it.playerIdx == {seat})")
}

/// Keeps a tab's pads from the network until they are delivered.
fn hold_back(tab: &Tab) {
    let keep = "(packet) => late.push(packet.slice())";
    tab.evaluate::<()>(&format!("void (window.late = [], {CHANNEL}.send = {keep})"));
}

fn deliver(tab: &Tab) {
    let send = format!("late.forEach((packet) => {CHANNEL}.send(packet))");
    tab.evaluate::<()>(&format!("delete {CHANNEL}.send, {send}"));
}

/// What the cart was given in each frame that a host has logged, up to the one that `tab` shows.
fn logged(host: &Tab, tab: &Tab) -> Vec<Ports> {
    let mut pads: Vec<[u8; 4]> = host.evaluate("log.pads");
    pads.resize(frame(tab) as usize - 1, [0; 4]);
    pads.into_iter().map(|pads| Ports { pads, netplay: true, ..Ports::default() }).collect()
}

/// The library after those frames.
fn replayed(driver: &Driver, host: &Tab, tab: &Tab) -> Box<App> {
    let mut app = driver.app.clone();
    logged(host, tab).iter().for_each(|ports| app.update(ports));
    app
}

/// Lets the game settle. Then all have the same memory.
#[track_caller]
fn assert_in_step(tabs: &[&Tab]) {
    play(tabs, SETTLING_FRAMES);
    let common = tabs.iter().map(|tab| frame(tab)).min().unwrap() - 1;
    let kept = format!("{ROLLBACK}.history.find(({{ frame }}) => frame == {common}).state.memory");
    let kept = format!("[...new Uint8Array({kept}, {})]", 0x1_0000 - tabs[0].state().len());
    let state: Vec<u8> = tabs[0].evaluate(&kept);
    for tab in tabs {
        let same = tab.evaluate::<Vec<u8>>(&kept) == state;
        assert!(same, "tab {} differs in frame {common}", tab.number);
    }
}

/// The same, and all show what the library would.
#[track_caller]
fn assert_agree(driver: &Driver, seats: &[&Tab]) -> Box<App> {
    assert_in_step(seats);
    let host = seats[0];
    for (seat, tab) in seats.iter().enumerate() {
        let player = format!("player {}", seat + 1);
        tab.assert_shows(&screen::Screen::of(&replayed(driver, host, tab), seat), &player);
    }
    replayed(driver, host, host)
}

fn in_the_tower() -> Driver {
    in_round(GameId::Tower, 1)
}

fn everyone<'a>(host: &'a Tab, guests: &'a [Tab]) -> Vec<&'a Tab> {
    [host].into_iter().chain(guests).collect()
}

/// Our page in another browser profile, on its way in.
fn knocking(chromium: &Chromium, link: &str) -> Tab {
    chromium.open("openHosted", json!([chromium.our_page(), window(), link]))
}

/// A host and two guests who have climbed together for a moment.
fn three_in(driver: &Driver) -> [Tab; 3] {
    let chromium = Chromium::launch();
    let (host, link) = hosting(&chromium, driver);
    let [second, third] = [0; 2].map(|_| joining(&host, &chromium.our_page(), &link));
    play(&[&host, &second, &third], 30);
    [host, second, third]
}

/// Only a failing test waits this out.
#[track_caller]
fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !holds() {
        assert!(Instant::now() < deadline, "waited in vain for {what}");
        sleep(Duration::from_millis(100));
    }
}

/// Lets frames pass until the dialog has some words.
#[track_caller]
fn wait_for_dialog(tab: &Tab, words: &str) {
    eventually(words, || {
        tab.wait(1);
        tab.text("dialog").contains(words)
    });
}

/// The page counts a tick as a thirtieth of a second, the longest that a frame can be.
fn let_seconds_pass(tab: &Tab, seconds: usize) {
    tab.wait(30 * seconds);
}

fn choices(tab: &Tab) -> Vec<String> {
    tab.evaluate("[...document.querySelectorAll('dialog[open] button')].map((it) => it.innerText)")
}

/// The link in the dialog, once the server has given one.
fn shown_link(tab: &Tab) -> String {
    let field = "document.querySelector('dialog[open] input')";
    tab.wait_until(field);
    tab.evaluate(&format!("{field}.value"))
}
