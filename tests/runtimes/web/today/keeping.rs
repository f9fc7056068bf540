//! What is stored of a first try, when tabs race and when room is short.

use super::{
    FIRST_PUZZLE, MONDAY, PANEL, TUESDAY, await_result, begin, hosted, play_until, puzzle,
    set_clock, storage, win,
};
use crate::web::rig::{Chromium, Tab, choosing};
use serde_json::json;
use std::{collections::HashMap, mem::take};
use xtask::players::escape;

/// From a round to its day's panel.
fn leave(tab: &Tab) {
    tab.click(&["Today", "Leave it"]);
}

/// Leaves the pause menu, on which a try comes back.
fn resume(tab: &Tab) {
    tab.wait(30);
    tab.tap(&["x"]);
    tab.wait(30);
}

#[test]
#[ignore = "needs Chromium"]
fn what_another_tab_adds_to_a_try_while_this_one_replays_it_is_not_undone() {
    let tab = hosted(&Chromium::launch(), MONDAY);
    let (mut driver, answer) = puzzle(MONDAY);
    let mut stored_after = |turn| {
        escape::take(&mut driver, turn);
        driver.wait(30);
        tab.type_in(&take(&mut driver.replay));
        leave(&tab);
        json!(HashMap::<_, _>::from_iter(storage(&tab)))
    };
    begin(&tab, FIRST_PUZZLE, "first try");
    let earlier = stored_after(answer[0]);
    begin(&tab, &["Puzzle"], "first try");
    resume(&tab);
    let later = stored_after(answer[1]);

    tab.evaluate::<()>(&format!(
        "void (Object.assign(localStorage, {earlier}),
            document.querySelector('[aria-label=Puzzle]').click(),
            Object.assign(localStorage, {later}))"
    ));
    play_until(&tab, "#status", "first try");
    resume(&tab);
    answer[2..].iter().for_each(|&turn| escape::take(&mut driver, turn));
    tab.type_in(&driver.replay);
    await_result(&tab);
    assert!(tab.text(PANEL).starts_with("First try"));
    assert!(tab.text(".result").starts_with(&format!("{} turns", answer.len())));
}

#[test]
#[ignore = "needs Chromium"]
fn the_oldest_finished_run_makes_room_and_keeps_its_result() {
    let tab = hosted(&Chromium::launch(), MONDAY);
    begin(&tab, &["Today", "Tower", "Start"], "first try");
    leave(&tab);
    begin(&tab, &["Puzzle", "Start"], "first try");
    let result = win(&tab, MONDAY);
    // The same win on each of the twelve days before makes fourteen runs.
    tab.evaluate::<()>(&format!(
        "(() => {{
            const keys = ['pillarfall-disk-days', 'pillarfall-disk-runs'];
            const [days, runs] = keys.map((key) => JSON.parse(localStorage[key]));
            for (let back = 1; back <= 12; back++) {{
                days[`2027-02-${{29 - back}}`] = {{ puzzle: days['{MONDAY}'].puzzle }};
                runs.splice(back, 0, {{ ...runs[0], day: runs[0].day - back }});
            }}
            [days, runs].forEach((it, at) => localStorage[keys[at]] = JSON.stringify(it));
        }})()"
    ));
    set_clock(&tab, TUESDAY, "12:00");
    begin(&tab, &["Back", "Back", "Today", "Puzzle"], "first try");
    leave(&tab);

    tab.click(&["Calendar", "1 March 2027"]);
    assert!(tab.text(PANEL).contains("Begun. Go on with it.") && tab.text(PANEL).contains(&result));
    tab.click(&["Calendar", "Earlier month", "17 February 2027", "Puzzle"]);
    tab.wait_for_text(PANEL, "no longer kept");
    assert!(tab.text(".result").starts_with(&format!("{} turns", puzzle(MONDAY).1.len())));
    tab.click(&["Back", "Calendar", "18 February 2027", "Puzzle"]);
    tab.wait_for_text(PANEL, "Share");
}

#[test]
#[ignore = "needs Chromium"]
fn a_full_storage_is_told_of_and_the_day_lasts_as_long_as_the_page() {
    let tab = hosted(&Chromium::launch(), MONDAY);
    tab.type_in(&choosing().replay);
    let save = tab.disk();
    tab.fill_storage();
    begin(&tab, FIRST_PUZZLE, "will not store your days");
    let result = win(&tab, MONDAY);
    assert!(tab.text(PANEL).starts_with("First try"));
    tab.click(&["Back"]);
    assert!(tab.text(PANEL).contains(&result) && tab.text(PANEL).contains("Streak: 1 day"));
    tab.click(&["Back", "Your save"]);
    let (_, backup): (String, Vec<u8>) = tab.ask("download", &["Export, with the calendar".into()]);
    assert!(String::from_utf8(backup).unwrap().contains(MONDAY));
    assert_eq!(tab.stored_disk(), save);
}
