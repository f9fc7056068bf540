//! Everyone plays the same game, on the host's save.

use super::{
    ROLLBACK, SETTLING_FRAMES, assert_agree, deliver, everyone, frame, hold_back, hosting,
    in_the_tower, joining, knocking, logged, play, replayed, wait_for_dialog,
};
use crate::{
    MAZE_PATH,
    web::rig::{Chromium, Tab, choosing, has_choice, has_record, keys_for, walking, window},
};
use pillarfall::{
    Ports,
    input::button::{DOWN, LEFT, RIGHT, UP, X},
    shell::{GameId, Screen},
};
use serde_json::json;
use xtask::{
    check::lockstep::boot, console::apu::TRIANGLE, console::screen, input::driver::Driver,
};

/// One tab runs ahead, so that it learns too late of the buttons that the other then holds.
fn surprise(ahead: &Tab, behind: &Tab, buttons: u8) {
    let keys = keys_for(buttons);
    behind.keys(&keys, 0, &[]);
    ahead.wait(8);
    behind.wait(8);
    play(&[ahead, behind], 6);
    behind.keys(&[], 0, &keys);
}

/// A guest joins a round while the host holds a key, and each catches the other out in turn.
fn round_together(driver: &Driver, stock_guest: bool) -> (Tab, Tab) {
    let chromium = Chromium::launch();
    let (host, link) = hosting(&chromium, driver);
    host.keys(&["ArrowRight"], 30, &[]);
    let page = if stock_guest { chromium.stock_page() } else { chromium.our_page() };
    let guest = joining(&host, &page, &link);
    play(&[&host, &guest], 10);
    host.keys(&[], 0, &["ArrowRight"]);
    for buttons in [X, LEFT, RIGHT | X, DOWN] {
        surprise(&host, &guest, buttons);
        surprise(&guest, &host, buttons);
    }
    let app = assert_agree(driver, &[&host, &guest]);
    assert_eq!((app.game_id(), app.screen()), (driver.app.game_id(), Screen::Play));
    for tab in [&host, &guest] {
        assert!(tab.evaluate::<u32>("log.repeats") > 0, "no frame was rolled back");
    }

    let mut alone = driver.app.clone();
    for [first, ..] in host.evaluate::<Vec<[u8; 4]>>("log.pads") {
        alone.update(&Ports { pads: [first, 0, 0, 0], netplay: true, ..Ports::default() });
    }
    assert_ne!(screen::Screen::of(&alone, 0), screen::Screen::of(&app, 0), "the guest did nothing");
    (host, guest)
}

/// Closes one tab with a key down. The other plays on, with its own pad alone.
fn leave(leaver: &Tab, stayer: &Tab, seat: usize) {
    leaver.keys(&["ArrowLeft"], 0, &[]);
    play(&[stayer, leaver], 10);
    leaver.call("close", &[]);
    stayer.wait_for_text("#toasts", &format!("Player {} left", 2 - seat));
    stayer.keys(&["ArrowRight"], 0, &[]);
    play(&[stayer], SETTLING_FRAMES);
    let mut expected = [0; 4];
    expected[seat] = RIGHT;
    assert_eq!(stayer.next_pads(), expected);
    assert!(stayer.is_running());
}

#[test]
#[ignore = "needs Chromium"]
fn a_guest_joins_a_climb_and_plays_on_when_the_host_leaves() {
    let (host, guest) = round_together(&in_the_tower(), false);
    leave(&host, &guest, 1);
}

#[test]
#[ignore = "needs Chromium"]
fn a_guest_on_the_stock_page_joins_a_duel_and_the_host_plays_on_when_they_leave() {
    let mut driver = Driver::start(GameId::Blocks, &[xtask::players::blocks::TWO_PLAYERS], 2);
    driver.wait(90);
    let (host, guest) = round_together(&driver, true);
    leave(&guest, &host, 0);
}

#[test]
#[ignore = "needs Chromium"]
fn the_game_goes_on_after_a_gap_in_the_network() {
    let (chromium, driver) = (Chromium::launch(), in_the_tower());
    let (host, link) = hosting(&chromium, &driver);
    let guest = joining(&host, &chromium.our_page(), &link);
    play(&[&host, &guest], 30);
    hold_back(&host);
    hold_back(&guest);
    for tab in [&host, &guest] {
        tab.keys(&["x"], 40, &["x"]);
    }
    deliver(&host);
    deliver(&guest);
    assert_agree(&driver, &[&host, &guest]);
}

#[test]
#[ignore = "needs Chromium"]
fn four_join_while_the_host_is_guessing_and_a_fifth_is_turned_away() {
    let (chromium, driver) = (Chromium::launch(), in_the_tower());
    let (host, link) = hosting(&chromium, &driver);
    let mut guests = vec![joining(&host, &chromium.our_page(), &link)];
    for key in ["x", "ArrowRight"] {
        play(&everyone(&host, &guests), 30);
        host.wait(10);
        guests.iter().for_each(|guest| guest.keys(&[key], 4, &[]));
        guests.push(joining(&host, &chromium.our_page(), &link));
        let newcomer = guests.last().unwrap();
        newcomer.wait_until(&format!("app.netplay.remotePlayers.size == {}", guests.len()));
        play(&everyone(&host, &guests), 10);
        guests.iter().for_each(|guest| guest.keys(&[], 0, &[key]));
    }
    let fifth = knocking(&chromium, &link);
    wait_for_dialog(&fifth, "Four are playing already");
    assert_agree(&driver, &everyone(&host, &guests));

    guests.pop().unwrap().call("close", &[]);
    host.wait_until("app.netplay.remotePlayers.size == 2");
    play(&everyone(&host, &guests), 30);
    fifth.call("clickAndLoad", &["Try again".into()]);
    fifth.wait_until(ROLLBACK);
    guests.push(fifth);
    assert_agree(&driver, &everyone(&host, &guests));
}

/// One step short of a record in Maze, and the key for that step.
fn almost_winning() -> (Driver, Vec<&'static str>) {
    (walking(MAZE_PATH.len() - 1), keys_for(MAZE_PATH[MAZE_PATH.len() - 1]))
}

#[test]
#[ignore = "needs Chromium"]
fn the_hosts_record_is_saved_and_the_guests_own_save_is_untouched() {
    let chromium = Chromium::launch();
    let (driver, last_step) = almost_winning();
    for page in [chromium.our_page(), chromium.stock_page()] {
        let [host, guest] = [0; 2].map(|_| chromium.open("openHosted", json!([page, window()])));
        guest.type_in(&choosing().replay);
        let own = guest.disk();
        host.type_in(&driver.replay);
        // In both menus, the fifth row invites.
        host.tap(&["Enter", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "x"]);
        host.wait_until("app.netplay");
        let link: String = host.evaluate("app.netplay.getInviteLink()");
        host.tap(&["Escape"]);
        let guest = chromium.open("openBeside", json!([guest.number, link]));
        guest.wait_until(ROLLBACK);

        guest.keys(&last_step, 0, &[]);
        play(&[&host, &guest], 2 * SETTLING_FRAMES);
        let saved = host.stored_save();
        assert!(has_record(&saved) && !has_choice(&saved), "{page:?}");
        assert_eq!(guest.stored_disk(), own, "{page:?}");
        if page == chromium.our_page() {
            assert_eq!(guest.text("#status"), "You are a guest: nothing is saved for you.");
            guest.tap(&["Enter"]);
            guest.click(&["Leave netplay"]);
            guest.call("clickAndLoad", &["Leave".into()]);
            assert_eq!(guest.disk(), own);
        }
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_hosts_record_is_saved_though_nobody_joins() {
    let (driver, last_step) = almost_winning();
    let (host, _) = hosting(&Chromium::launch(), &driver);
    host.keys(&last_step, 2 * SETTLING_FRAMES as usize, &last_step);
    host.call("reload", &[]);
    assert!(has_record(boot(&host.disk()).save()));
}

#[test]
#[ignore = "needs Chromium"]
fn a_win_that_is_rolled_back_leaves_no_record() {
    let chromium = Chromium::launch();
    let (driver, last_step) = almost_winning();
    let (host, link) = hosting(&chromium, &driver);
    let guest = joining(&host, &chromium.our_page(), &link);
    play(&[&host, &guest], 30);

    // The guest steps back up the passage, but the host hears of it only after its own last step.
    hold_back(&guest);
    guest.keys(&keys_for(UP), 3, &keys_for(UP));
    host.wait((frame(&guest) + 1).saturating_sub(frame(&host)) as usize);
    host.keys(&last_step, 20, &last_step);
    assert!(has_record(replayed(&driver, &host, &host).save()), "the host never saw a win");
    deliver(&guest);

    assert!(!has_record(assert_agree(&driver, &[&host, &guest]).save()), "the win stood");
    assert!(!has_record(&host.stored_save()));
}

#[test]
#[ignore = "needs Chromium"]
fn a_rollback_strikes_the_triangle_again_on_the_stock_page_but_not_on_ours() {
    let (chromium, driver) = (Chromium::launch(), Driver::new());
    let (host, link) = hosting(&chromium, &driver);
    let stock = joining(&host, &chromium.stock_page(), &link);
    let mut music = driver.clone();
    let strikes = (1..).filter(|_| {
        music.wait(1);
        music.app.tones().iter().any(|tone| tone.flags as usize % 4 == TRIANGLE)
    });
    // Each in turn hears of a move of the cursor only after the triangle has been struck.
    let turns = [(&host, &stock), (&stock, &host)].into_iter().cycle().take(6);
    for ((ahead, behind), strike) in turns.zip(strikes.filter(|&strike: &u32| strike > 30)) {
        play(&[&host, &stock], (strike - 9).saturating_sub(frame(&host)));
        hold_back(behind);
        behind.keys(&["ArrowDown"], 3, &["ArrowDown"]);
        ahead.wait(13);
        deliver(behind);
        behind.wait(10);
    }
    play(&[&host, &stock], SETTLING_FRAMES);

    // Each frame's tones, as a tab played them and as the game meant them.
    let tones = |tab: &Tab| {
        let heard: Vec<Vec<[u32; 4]>> = tab.evaluate("log.tones.slice(0, -1)");
        let mut app = driver.app.clone();
        let meant = logged(&host, tab).into_iter().map(|ports| {
            app.update(&ports);
            Vec::from_iter(
                app.tones().iter().map(|it| [it.frequency, it.duration, it.volume, it.flags]),
            )
        });
        let meant: Vec<_> = meant.collect();
        let since_joining = meant[meant.len() - heard.len()..].to_vec();
        (heard, since_joining)
    };
    let triangle = |mut frames: Vec<Vec<[u32; 4]>>| {
        frames.iter_mut().for_each(|tones| tones.retain(|tone| tone[3] as usize % 4 == TRIANGLE));
        frames
    };
    let (heard, meant) = tones(&stock);
    assert!(triangle(heard).concat().len() > triangle(meant).concat().len());

    let (heard, meant) = tones(&host);
    let times = |frames: &[Vec<_>], tone| frames.iter().flatten().filter(|&it| it == tone).count();
    for tone in meant.iter().flatten() {
        assert!(times(&heard, tone) >= times(&meant, tone), "{tone:?} was dropped");
    }
    assert_eq!(triangle(heard), triangle(meant));
}
