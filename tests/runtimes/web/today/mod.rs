//! Today: the daily rounds, their calendar and their links.

mod keeping;
mod linking;
mod trying;

use super::rig::{Chromium, Tab, window};
use pillarfall::games::escape::Turn;
use serde_json::json;
use xtask::{
    daily::{calendar::Day, list},
    escape::solver::solve,
    input::{driver::Driver, replay::Replay},
    players::escape::take,
    request::Request,
};

const MONDAY: &str = "2027-03-01";
const TUESDAY: &str = "2027-03-02";
const FIRST_PUZZLE: &[&str] = &["Today", "Puzzle", "Start"];
const PANEL: &str = "dialog[open]";

/// The page on the web, where it can make links, at noon on a date.
fn hosted(chromium: &Chromium, date: &str) -> Tab {
    let tab = chromium.open("openHosted", json!([chromium.our_page(), window()]));
    set_clock(&tab, date, "12:00");
    tab
}

/// Stops the device's clock at a local time, until the page is reloaded.
fn set_clock(tab: &Tab, date: &str, time: &str) {
    tab.evaluate::<()>(&format!(
        "void (window.Date = class extends Date {{
            constructor(...given) {{ super(...(given.length ? given : ['{date}T{time}'])) }}
        }})"
    ));
}

/// Lets frames pass, one at a time, until an element says something.
#[track_caller]
fn play_until(tab: &Tab, selector: &str, text: &str) {
    let element = format!("document.querySelector({selector:?})");
    let says = format!("{element}?.textContent.includes({text:?})");
    tab.wait_until(&format!("{says} || (dispatchEvent(new Event('tick')), {says})"));
}

/// Clicks its way into a round, of which one frame is then played.
#[track_caller]
fn begin(tab: &Tab, clicks: &[&str], status: &str) {
    tab.click(clicks);
    play_until(tab, "#status", status);
}

/// A requested round on the host, after the frame that [`begin`] plays.
fn driving(request: Request) -> Driver {
    let mut driver = Driver::with_disk(&request.on(&[]));
    driver.wait(1);
    driver.replay = Replay::default();
    driver
}

/// A day's puzzle, and a best answer.
fn puzzle(date: &str) -> (Driver, Vec<Turn>) {
    let levels = list::read(&list::path()).unwrap();
    let level = levels[date.parse::<Day>().unwrap().place(levels.len())];
    let mut driver = driving(Request::escape(&level));
    driver.wait(30);
    (driver, solve(&level).unwrap().answer)
}

/// Solves a puzzle that has just begun, and waits for its result. Returns how that starts.
fn win(tab: &Tab, date: &str) -> String {
    let (mut driver, answer) = puzzle(date);
    answer.iter().for_each(|&turn| take(&mut driver, turn));
    tab.type_in(&driver.replay);
    await_result(tab);
    format!("{0} turns (par {0}) in ", answer.len())
}

fn await_result(tab: &Tab) {
    tab.wait(120);
    tab.wait_for_text(PANEL, "Share");
}

/// From a result: the line, and the link or the code.
fn share(tab: &Tab) -> (String, String) {
    tab.click(&["Share"]);
    let text: String = tab.evaluate("document.querySelector('dialog textarea').value");
    let (line, proof) = text.split_once('\n').unwrap();
    (line.into(), proof.into())
}

/// All that the browser has stored.
fn storage(tab: &Tab) -> Vec<(String, String)> {
    tab.evaluate("Object.entries(localStorage).sort()")
}
