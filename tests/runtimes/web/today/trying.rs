//! First tries, practice, the streak and the calendar.

use super::{
    FIRST_PUZZLE, MONDAY, PANEL, TUESDAY, await_result, begin, driving, hosted, play_until, puzzle,
    set_clock, share, storage, win,
};
use crate::web::rig::{Chromium, Tab, choosing, has_choice, phone, walking, window};
use pillarfall::{
    games::tower::{Phase, medal::Medals},
    input::button::{DOWN, X},
    shell::{GameId, Item},
};
use serde_json::json;
use xtask::{
    bot::{self, Bot, search::Goal},
    console::screen::Screen,
    daily::calendar::Day,
    players::escape::take,
    request::Request,
};

fn is_marked_unplayed(tab: &Tab) -> bool {
    tab.wait(60);
    tab.evaluate("document.querySelector('#today').matches('.unplayed')")
}

#[test]
#[ignore = "needs Chromium"]
fn the_tower_is_endless_from_the_seed_shown_and_leaves_the_game_as_it_was() {
    let seed = MONDAY.parse::<Day>().unwrap().tower_seed();
    let mut driver = driving(Request::new(GameId::Tower, &[1], seed));
    let bots = &mut [Bot::new(0, Goal::Door)];
    bot::play(&mut driver, bots, |it| it.app.games().tower.phase == Phase::Cleared).unwrap();
    driver.wait(60);
    let (at_door, to_door) = (Screen::of(&driver.app, 0), std::mem::take(&mut driver.replay));
    driver.pause();
    driver.press(Item::Quit);
    driver.tap(DOWN);
    // No frame more, which would be the player's own game's.
    driver.hold(X, 1);

    let tab = hosted(&Chromium::launch(), MONDAY);
    tab.type_in(&walking(2).replay);
    assert!(is_marked_unplayed(&tab));
    tab.click(&["Today"]);
    assert!(tab.text(PANEL).contains(&format!("seed {seed:06}")));
    let before = (tab.state(), tab.disk(), tab.stored_disk());
    tab.click(&["Tower", "Start"]);
    tab.wait_until("localStorage['pillarfall-disk-runs']");
    play_until(&tab, "#status", "Daily tower: first try");
    tab.type_in(&to_door);
    tab.assert_shows(&at_door, "the first door");
    tab.type_in(&driver.replay);
    tab.wait_for_text(PANEL, "Share");

    let progress = driver.app.games().tower.progress;
    let (seconds, tenths) = (progress.frames / 60, progress.frames / 6 % 10);
    assert!(tab.text(PANEL).contains(&format!("1 floor in 0:{seconds:02}.{tenths}")));
    let medal = format!("1 {:?}", Medals(progress.medals).before_last(0)).to_lowercase();
    assert_eq!(tab.evaluate::<String>("document.querySelector('.medals').ariaLabel"), medal);
    assert!((tab.state(), tab.disk(), tab.stored_disk()) == before, "the game has moved");
    tab.click(&["Back", "Back"]);
    assert!(!is_marked_unplayed(&tab));
}

#[test]
#[ignore = "needs Chromium"]
fn a_reload_goes_on_with_the_first_try_and_later_ones_are_practice() {
    let tab = hosted(&Chromium::launch(), MONDAY);
    let (mut driver, answer) = puzzle(MONDAY);
    take(&mut driver, answer[0]);
    driver.wait(30);
    begin(&tab, FIRST_PUZZLE, "first try");
    tab.type_in(&std::mem::take(&mut driver.replay));

    tab.call("reload", &[]);
    set_clock(&tab, MONDAY, "12:05");
    tab.click(&["Today"]);
    assert!(tab.text(PANEL).contains("Begun. Go on with it."));
    begin(&tab, &["Puzzle"], "first try");
    tab.wait(30);
    // It comes back paused.
    tab.tap(&["x"]);
    driver.wait(30);
    answer[1..].iter().for_each(|&turn| take(&mut driver, turn));
    tab.type_in(&driver.replay);
    await_result(&tab);
    let first = tab.text(".result");
    assert!(tab.text(PANEL).starts_with("First try"));
    assert!(first.starts_with(&format!("{} turns", answer.len())), "{first}");

    let stored = storage(&tab);
    begin(&tab, &["Practise"], "practice");
    win(&tab, MONDAY);
    assert!(tab.text(PANEL).starts_with("Practice") && tab.text(".result") != first);
    assert!(share(&tab).0.contains("(practice)"));
    assert_eq!(storage(&tab), stored);

    tab.call("reload", &[]);
    set_clock(&tab, MONDAY, "12:10");
    tab.click(&["Today", "Puzzle"]);
    tab.wait_for_text(".result", &first);
    assert!(share(&tab).0.ends_with(&first));
}

#[test]
#[ignore = "needs Chromium"]
fn two_tabs_do_not_make_two_first_tries() {
    let first = hosted(&Chromium::launch(), MONDAY);
    begin(&first, FIRST_PUZZLE, "first try");
    let second = first.beside();
    set_clock(&second, MONDAY, "12:00");
    begin(&second, &["Today", "Puzzle"], "first try");
    win(&first, MONDAY);
    assert!(first.text(PANEL).starts_with("Practice"));
    first.click(&["Back"]);
    assert!(first.text(PANEL).contains("Begun. Go on with it."));
}

#[test]
#[ignore = "needs Chromium"]
fn a_round_counts_for_the_day_on_which_it_began_and_an_earlier_day_is_no_part_of_a_streak() {
    let tab = hosted(&Chromium::launch(), MONDAY);
    set_clock(&tab, MONDAY, "23:59");
    begin(&tab, FIRST_PUZZLE, "first try");
    set_clock(&tab, TUESDAY, "00:01");
    win(&tab, MONDAY);
    assert!(share(&tab).0.starts_with(&format!("Pillarfall puzzle, {MONDAY}: ")));
    tab.click(&["Back", "Back", "Back", "Today"]);
    assert!(tab.text(PANEL).contains("2 March 2027") && tab.text(PANEL).contains("Streak: 1 day"));
    begin(&tab, &["Puzzle"], "first try");
    win(&tab, TUESDAY);

    tab.click(&["Back", "Calendar"]);
    let cell = |date| format!("document.querySelector('[aria-label=\"{date}\"]')");
    assert!(tab.evaluate::<bool>(&format!("{}.disabled", cell("3 March 2027"))));
    let marks: String = tab.evaluate(&format!("{}.ariaDescription", cell("1 March 2027")));
    assert_eq!(marks, "tower unplayed, puzzle done");
    begin(&tab, &["Earlier month", "28 February 2027", "Puzzle"], "first try");
    win(&tab, "2027-02-28");
    tab.click(&["Back", "Back", "Today"]);
    assert!(tab.text(PANEL).contains("Streak: 2 days"));

    // A panel that is left open follows the date, even a wrong one.
    set_clock(&tab, "1970-01-01", "00:00");
    play_until(&tab, PANEL, "Is this device's clock right?");
    set_clock(&tab, "2027-03-03", "08:00");
    play_until(&tab, PANEL, "Streak: 2 days");
}

#[test]
#[ignore = "needs Chromium"]
fn export_and_import_carry_the_calendar_and_the_disk_stays_as_it_is() {
    let chromium = Chromium::launch();
    let home = hosted(&chromium, MONDAY);
    home.type_in(&choosing().replay);
    begin(&home, FIRST_PUZZLE, "first try");
    let result = win(&home, MONDAY);
    home.click(&["Back", "Back", "Your save"]);
    let download = |choice: &str| home.ask::<(String, Vec<u8>)>("download", &[choice.into()]);
    assert_eq!(download("Export the .disk alone"), ("pillarfall.disk".into(), home.disk()));
    home.click(&["Your save"]);
    let (name, backup) = download("Export, with the calendar");
    assert_eq!(name, "pillarfall.json");

    let away = hosted(&chromium, TUESDAY);
    let offer = |bytes: &[u8]| {
        away.click(&["Your save"]);
        away.call("upload", &["Import a file".into(), json!(chromium.file(&name, bytes))]);
    };
    offer(&backup[..backup.len() - 5]);
    away.wait_for_text(PANEL, "pillarfall.json is a save with a calendar, but too damaged");
    away.click(&["Back"]);
    assert_eq!(storage(&away), []);
    offer(&backup);
    away.click(&["Import"]);
    away.wait_for_text("#toasts", "Imported");
    assert!(has_choice(&away.stored_save()));

    away.click(&["Your save", "Clear", "Clear", "Today"]);
    assert!(away.text(PANEL).contains("Streak: 1 day"));
    away.click(&["Calendar", "1 March 2027"]);
    assert!(away.text(PANEL).contains(&result));
}

#[test]
#[ignore = "needs Chromium"]
fn today_is_in_view_at_first_sight() {
    let chromium = Chromium::launch();
    for device in [window(), phone(390, 664, 1.0), phone(640, 360, 1.0)] {
        let tab = chromium.offline(device);
        assert_eq!((tab.text("#today"), tab.text("dialog")), ("Today".into(), "".into()));
        assert!(tab.is_running());
        tab.call("close", &[]);
    }
}
