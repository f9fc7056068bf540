//! Sharing a run, and what a friend can do with it.

use super::{MONDAY, PANEL, begin, hosted, play_until, set_clock, share, storage, win};
use crate::web::{
    engine::{Engine, in_every_engine},
    rig::{Chromium, Tab, desktop, phone, walking, window},
};
use serde_json::json;

in_every_engine!(a_day_is_played_shared_and_opened_in_a_fresh_profile);

const OPENED: &str = "A friend's run";

/// Monday's puzzle is won in the tab. Returns the result as it is shown, and what is shared.
fn won_and_shared(tab: &Tab) -> (String, String) {
    set_clock(tab, MONDAY, "12:00");
    begin(tab, &["Today", "Puzzle", "Start"], "first try");
    let start = win(tab, MONDAY);
    let (result, (line, proof)) = (tab.text(".result"), share(tab));
    assert!(result.starts_with(&start), "{result}");
    assert_eq!(line, format!("Pillarfall puzzle, {MONDAY}: {result}"));
    (result, proof)
}

fn paste(tab: &Tab, text: &str) {
    tab.click(&["Paste a code"]);
    tab.evaluate::<String>(&format!("document.querySelector('textarea').value = {}", json!(text)));
    tab.click(&["Open it"]);
}

fn a_day_is_played_shared_and_opened_in_a_fresh_profile(engine: &Engine) {
    let (result, link) = won_and_shared(&engine.open(window()));
    assert!(link.starts_with(&format!("{}#pf1.puzzle.{MONDAY}.", engine.address)), "{link}");

    let friend = engine.follow(&link, window());
    play_until(&friend, PANEL, OPENED);
    assert_eq!(friend.text(".result"), format!("Your friend: {result}"));
    assert!(friend.text(PANEL).contains("The puzzle of 1 Mar 2027"));
    assert_eq!((storage(&friend), friend.evaluate("location.hash")), (vec![], String::new()));
}

#[test]
#[ignore = "needs Chromium"]
fn a_friend_watches_a_run_and_races_it() {
    let chromium = Chromium::launch();
    let home = hosted(&chromium, MONDAY);
    let (result, link) = won_and_shared(&home);
    home.wait_for_text(PANEL, "Copied, with a link");
    assert!(home.evaluate::<String>("navigator.clipboard.readText()").ends_with(&link));

    for device in [desktop(1100, 700), phone(390, 664, 1.0), phone(640, 360, 1.0), window()] {
        let friend = chromium.open("openHosted", json!([chromium.our_page(), device, link]));
        set_clock(&friend, MONDAY, "12:00");
        play_until(&friend, PANEL, OPENED);
        if device == window() {
            begin(&friend, &["Watch it"], "Watching");
            friend.keys(&["ArrowRight"], 100, &["ArrowRight"]);
            friend.wait_for_text(PANEL, OPENED);
            assert_eq!(storage(&friend), []);
        }
        begin(&friend, &["Race it", "Start"], "first try");
        let picture =
            || friend.evaluate::<String>("document.querySelector('#rival canvas').toDataURL()");
        let start = picture();
        friend.wait(300);
        assert!(picture() != start && friend.text("#rival") == result);

        let [rival, own, page] =
            ["#rival canvas", "#picture", "body"].map(|part| friend.area(part).unwrap());
        let is_beside = rival.x >= own.x + own.width || rival.x + rival.width <= own.x;
        assert!(is_beside || rival.y + rival.height <= own.y, "{rival:?} is over {own:?}");
        assert!(rival.y >= 0.0 && rival.x + rival.width <= page.width, "{rival:?}");
        if device == window() {
            win(&friend, MONDAY);
            assert!(friend.text(PANEL).contains("Your friend wins."), "it took 300 frames more");
            assert!(friend.area("#rival").is_none());
        }
        friend.call("close", &[]);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn where_no_link_can_work_a_code_is_pasted() {
    let chromium = Chromium::launch();
    let [from_file, framed] = [chromium.offline(window()), chromium.framed(640, 360)];
    for (sender, receiver) in [(&from_file, &framed), (&framed, &from_file)] {
        let (result, proof) = won_and_shared(sender);
        assert!(proof.starts_with("Paste this under Today: pf1."), "{proof}");
        sender.click(&["Back", "Back", "Back"]);
        let lines: Vec<_> = proof.as_bytes().chunks(30).map(String::from_utf8_lossy).collect();
        receiver.click(&["Today"]);
        paste(receiver, &format!("{}.", lines.join("\r\n")));
        receiver.wait_for_text(".result", &format!("Your friend: {result}"));
        receiver.click(&["Back"]);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn no_link_touches_the_save_the_streak_or_a_round_and_a_bad_one_is_refused_by_name() {
    let tab = hosted(&Chromium::launch(), MONDAY);
    let (_, link) = won_and_shared(&tab);
    tab.call("reload", &[]);
    tab.type_in(&walking(2).replay);
    let (code, stored) = (link.split_once('#').unwrap().1, storage(&tab));
    let markup = "<img src=x onerror=document.body.remove()>";
    for (text, answer) in [
        (format!("{code}{markup}"), OPENED),
        (code[..code.len() - 20].into(), "It is cut short"),
        (code.replace("03-01", "03-02"), "It is damaged"),
        (format!("pf1.{markup}"), "It is damaged"),
        (code.repeat(400), "It is too long"),
        (code.replace("pf1.", "pf9."), "another version of the game"),
    ] {
        tab.evaluate::<String>(&format!("location.hash = {}", json!(text)));
        play_until(&tab, PANEL, "");
        let state = tab.state();
        tab.wait_for_text(PANEL, answer);
        tab.wait(5);
        assert!(tab.state() == state && storage(&tab) == stored, "{answer}");
        assert!(tab.evaluate::<bool>("document.images.length == 0"));
        if !answer.contains("version") {
            tab.click(&["Back"]);
        }
    }
    assert!(tab.text(PANEL).contains("The puzzle of 1 Mar 2027"));
    begin(&tab, &["Play that round"], "practice");
    win(&tab, MONDAY);

    set_clock(&tab, MONDAY, "12:00");
    tab.click(&["Back"]);
    paste(&tab, "pf2.puzzle.2027-03-03.00000000.");
    begin(&tab, &["Play that round"], "practice");
    assert_eq!(storage(&tab), stored, "a day that has not come is not spent");
}

#[test]
#[ignore = "needs Chromium"]
fn the_z_that_stops_the_watching_does_not_reach_the_players_own_game() {
    let tab = hosted(&Chromium::launch(), MONDAY);
    tab.type_in(&walking(2).replay);
    won_and_shared(&tab);
    tab.click(&["Back"]);
    tab.wait_for_text(PANEL, "Watch it");
    let state = tab.state();
    begin(&tab, &["Watch it"], "Watching");
    tab.keys(&["z"], 1, &[]);
    tab.wait_for_text(PANEL, "Watch it");
    tab.keys(&[], 5, &["z"]);
    assert!(tab.state() == state);
}
