//! Netplay has no pointer, so the page pauses with the player's own pad.

use super::{
    assert_agree, deliver, eventually, frame, hold_back, hosting, joining, line_to, play, replayed,
    shown_link,
};
use crate::web::{
    rig::{Chromium, Tab, keys_for, window},
    rounds::{
        catch_up, in_round, look_away, picture, ready_to_cast, screens_outside_a_round, spent,
    },
};
use pillarfall::{
    games::tower::Phase,
    input::button::{DOWN, RIGHT, Z},
    shell::{GameId, Item, Screen},
};
use serde_json::json;
use xtask::{
    bot::{self, Bot, search::Goal},
    input::driver::Driver,
};

/// Time to back out of an aim, and then to hold Z.
const PAUSING_FRAMES: u32 = 70;

fn host_and_guest(chromium: &Chromium, driver: &Driver) -> [Tab; 2] {
    let (host, link) = hosting(chromium, driver);
    let guest = joining(&host, &chromium.our_page(), &link);
    play(&[&host, &guest], 10);
    [host, guest]
}

/// The same, once the host has held `aim` for some frames.
fn host_in_mid_aim(chromium: &Chromium, driver: &Driver, aim: u8, frames: u32) -> [Tab; 2] {
    let [host, guest] = host_and_guest(chromium, driver);
    host.keys(&keys_for(aim), 0, &[]);
    play(&[&host, &guest], frames);
    [host, guest]
}

fn close(tabs: [Tab; 2]) {
    tabs.iter().for_each(|tab| tab.call("close", &[]));
}

/// A host with no guest yet, at the end of `driver`'s frames, with the invitation put away.
fn waiting_for_a_guest(chromium: &Chromium, driver: &Driver) -> Tab {
    let host = chromium.open("openHosted", json!([chromium.our_page(), window()]));
    catch_up(&host, driver);
    host.call("logNetplay", &[]);
    host.click(&["Invite a friend"]);
    shown_link(&host);
    host.click(&["Back"]);
    host
}

#[test]
#[ignore = "needs Chromium"]
fn a_guests_pause_key_pauses_every_game_whatever_they_press_meanwhile() {
    let chromium = Chromium::launch();
    for game in GameId::ALL {
        let driver = in_round(game, 1);
        let [host, guest] = host_and_guest(&chromium, &driver);
        guest.keys(&["p"], 0, &["p"]);
        play(&[&guest, &host], 4);
        guest.keys(&["ArrowDown", "x", "p"], 0, &["p"]);
        // Frames that are run again must not count towards the half second.
        hold_back(&host);
        host.keys(&["z"], 1, &["z"]);
        play(&[&guest, &host], 12);
        deliver(&host);
        play(&[&guest, &host], PAUSING_FRAMES);
        assert!(guest.evaluate::<u32>("log.repeats") > 6, "{game:?}");
        let app = assert_agree(&driver, &[&host, &guest]);
        assert_eq!((app.screen(), app.cursor().1), (Screen::Pause, Item::Resume), "{game:?}");

        guest.keys(&[], 0, &["ArrowDown", "x"]);
        guest.keys(&["x"], 4, &["x"]);
        assert_eq!(assert_agree(&driver, &[&host, &guest]).screen(), Screen::Play, "{game:?}");
        close([host, guest]);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn an_aim_that_is_interrupted_casts_nothing() {
    let chromium = Chromium::launch();
    for game in [GameId::Tower, GameId::Escape] {
        let (driver, aim) = ready_to_cast(game);
        // After one frame, the aim is still on its way to the cart.
        for (by, frames) in [("p", 1), ("p", 12), ("Enter", 12), ("focus", 12)] {
            let [host, guest] = host_in_mid_aim(&chromium, &driver, aim, frames);
            match by {
                "focus" => look_away(&host),
                key => host.keys(&[key], 0, &[key]),
            }
            host.keys(&[], 0, &keys_for(aim));
            play(&[&host, &guest], PAUSING_FRAMES);
            let app = replayed(&driver, &host, &host);
            let expected = (Screen::Pause, spent(&driver.app));
            assert_eq!((app.screen(), spent(&app)), expected, "{game:?}, by {by} after {frames}");
            close([host, guest]);
        }
    }
}

#[test]
#[ignore = "needs Chromium"]
fn an_aim_outlasts_a_hidden_tab_whose_friend_runs_ahead() {
    let (driver, aim) = ready_to_cast(GameId::Tower);
    let [host, guest] = host_in_mid_aim(&Chromium::launch(), &driver, aim, 12);
    let let_guest_lead_by = |lead| {
        eventually("the guest's lead", || {
            guest.wait(1);
            let heard: f64 = host.evaluate(&format!("{}.frame", line_to(1)));
            heard >= f64::from(frame(&host) + lead)
        });
    };
    // A guest goes on for twenty frames from the last that the host has answered.
    let_guest_lead_by(8);
    host.wait(1);
    look_away(&host);
    host.keys(&[], 0, &keys_for(aim));
    let_guest_lead_by(22);
    play(&[&host, &guest], PAUSING_FRAMES);
    let app = assert_agree(&driver, &[&host, &guest]);
    assert_eq!((app.screen(), spent(&app)), (Screen::Pause, spent(&driver.app)));
}

#[test]
#[ignore = "needs Chromium"]
fn a_pause_costs_a_friend_who_is_aiming_nothing() {
    let chromium = Chromium::launch();
    for game in [GameId::Tower, GameId::Escape] {
        let (driver, aim) = ready_to_cast(game);
        let [host, guest] = host_in_mid_aim(&chromium, &driver, aim, 12);
        guest.keys(&["p"], 0, &["p"]);
        play(&[&guest, &host], 2 * PAUSING_FRAMES);
        let app = assert_agree(&driver, &[&host, &guest]);
        assert_eq!((app.screen(), spent(&app)), (Screen::Pause, spent(&driver.app)), "{game:?}");
        close([host, guest]);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_pause_key_waits_out_the_rest_at_a_door() {
    let mut driver = in_round(GameId::Tower, 1);
    let is_at_door = |it: &Driver| it.app.games().tower.phase == Phase::Cleared;
    bot::play(&mut driver, &mut [Bot::new(0, Goal::Door)], is_at_door).unwrap();
    let host = waiting_for_a_guest(&Chromium::launch(), &driver);
    host.keys(&["p"], 2 * PAUSING_FRAMES as usize, &["p"]);
    assert_eq!(replayed(&driver, &host, &host).screen(), Screen::Pause);
}

#[test]
#[ignore = "needs Chromium"]
fn a_z_that_is_interrupted_is_no_tap() {
    let chromium = Chromium::launch();
    for game in [GameId::Maze, GameId::Slide, GameId::Guess] {
        let mut driver = in_round(game, 1);
        for arrow in [DOWN, RIGHT] {
            driver.tap(arrow);
            driver.wait(30);
        }
        let host = waiting_for_a_guest(&chromium, &driver);
        host.keys(&keys_for(Z), 4, &[]);
        let before = picture(&replayed(&driver, &host, &host));
        host.keys(&["p"], PAUSING_FRAMES as usize, &["p", "z"]);
        let app = replayed(&driver, &host, &host);
        assert!(app.screen() == Screen::Pause && picture(&app) == before, "{game:?}");
        host.call("close", &[]);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_host_who_leaves_netplay_in_mid_aim_casts_nothing() {
    let (mut driver, aim) = ready_to_cast(GameId::Escape);
    let host = waiting_for_a_guest(&Chromium::launch(), &driver);
    host.keys(&keys_for(aim), 12, &[]);
    host.tap(&["Enter"]);
    host.keys(&[], 0, &keys_for(aim));
    let before = spent(&driver.app);
    driver.app = replayed(&driver, &host, &host);
    host.click(&["Leave netplay", "Leave"]);
    (0..PAUSING_FRAMES).for_each(|_| driver.frame(host.next_pads()));
    assert_eq!((driver.app.screen(), spent(&driver.app)), (Screen::Pause, before));
}

#[test]
#[ignore = "needs Chromium"]
fn the_pause_key_presses_nothing_outside_a_round() {
    let chromium = Chromium::launch();
    for driver in screens_outside_a_round() {
        let host = waiting_for_a_guest(&chromium, &driver);
        host.keys(&["p"], 20, &["p"]);
        let pads: Vec<[u8; 4]> = host.evaluate("log.pads");
        assert_eq!(pads, [[0; 4]; 20], "{:?}", driver.app.screen());
        host.call("close", &[]);
    }
}
