//! The invitation, and the round behind it.

use super::{
    ROLLBACK, assert_agree, assert_in_step, choices, in_the_tower, joining, knocking, play,
    shown_link, wait_for_dialog,
};
use crate::web::rig::{Chromium, choosing, window};
use serde_json::json;

#[test]
#[ignore = "needs Chromium"]
fn the_round_waits_behind_the_invitation_until_a_friend_comes() {
    let (chromium, driver) = (Chromium::launch(), in_the_tower());
    let host = chromium.open("openHosted", json!([chromium.our_page(), window()]));
    host.type_in(&driver.replay);
    host.call("logNetplay", &[]);
    let before = host.state();
    host.click(&["Invite a friend"]);
    let link = shown_link(&host);
    host.wait(60);
    assert!(host.state() == before && host.text("dialog").contains("The game waits"));

    let guest = joining(&host, &chromium.our_page(), &link);
    assert_agree(&driver, &[&host, &guest]);
    assert_eq!(host.text("dialog"), "");

    host.click(&["Invite a friend"]);
    host.wait_for_text("dialog", "The game goes on");
    assert_in_step(&[&host, &guest]);
}

#[test]
#[ignore = "needs Chromium"]
fn netplay_goes_on_without_the_focus_and_the_host_can_end_it() {
    let chromium = Chromium::launch();
    let host = chromium.framed(640, 360);
    host.click(&["Invite a friend"]);
    let link = shown_link(&host);
    host.click(&["Back"]);
    host.click_at((4.0, 4.0));
    host.wait_until("!document.hasFocus()");
    assert!(!host.is_running(), "nobody is waiting for the host yet");
    let guest = joining(&host, &chromium.our_page(), &link);
    assert_in_step(&[&host, &guest]);

    host.click(&["Invite a friend", "Leave netplay", "Leave"]);
    host.wait(1);
    host.click_at(host.pixel(2, 2));
    host.wait(1);
    assert_eq!(host.mouse_buttons(), 1);
    guest.wait_for_text("#toasts", "Player 1 left");
    play(&[&guest], 30);
}

#[test]
#[ignore = "needs Chromium"]
fn an_invitation_from_a_stores_frame_leads_the_guest_back_to_the_store() {
    let chromium = Chromium::launch();
    let [host, at_the_store] = [0; 2].map(|_| chromium.framed(640, 360));
    at_the_store.click_at(at_the_store.pixel(2, 2));
    at_the_store.type_in(&choosing().replay);
    let own = at_the_store.disk();
    assert!(!own.is_empty());

    host.click(&["Invite a friend"]);
    let link = shown_link(&host);
    assert!(host.text("dialog").contains("Their own saves stay at store.test"));
    let guest = chromium.open("openBeside", json!([at_the_store.number, link]));
    guest.wait_until(ROLLBACK);
    play(&[&host, &guest], 10);
    guest.click(&["Invite a friend", "Leave netplay"]);
    assert!(guest.text("dialog").contains("The link says that it came from store.test"));
    assert_eq!(choices(&guest), ["Cancel", "Go to store.test", "Play alone here"]);
    guest.call("clickAndLoad", &["Go to store.test".into()]);
    assert_eq!(guest.evaluate::<String>("location.ancestorOrigins[0]"), "https://store.test");
    assert_eq!(guest.disk(), own);

    let odd = knocking(&chromium, "https://game.test/?netplay=gone&home=javascript:void(0)");
    wait_for_dialog(&odd, "this link is old");
    assert_eq!(choices(&odd), ["Try again", "Play alone here"]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_friend_at_the_store_joins_in_its_frame_and_leaves_to_their_own_save() {
    let chromium = Chromium::launch();
    let [host, guest] = [0; 2].map(|_| chromium.framed(640, 360));
    guest.click_at(guest.pixel(2, 2));
    guest.type_in(&choosing().replay);
    let own = guest.disk();
    host.click(&["Invite a friend"]);
    let link = shown_link(&host);

    let paste = |text: &str| {
        guest.evaluate::<String>(&format!(
            "document.querySelector('dialog input').value = {text:?}"
        ));
        guest.click(&["Join"]);
    };
    guest.click(&["Menu", "Join a friend"]);
    paste("https://store.test/");
    assert!(guest.text("dialog").contains("That is no invitation"));
    paste(&format!("Come: {link}."));
    guest.wait_until("app?.netplay");
    guest.wait_until(ROLLBACK);
    assert_in_step(&[&host, &guest]);

    guest.click(&["Menu", "Leave netplay", "Leave"]);
    guest.wait_until("!location.search && app?.runtime.wasm");
    assert!(!own.is_empty() && guest.disk() == own);
}

#[test]
#[ignore = "needs Chromium"]
fn a_link_that_must_be_copied_by_hand_makes_way_for_the_friend_too() {
    let chromium = Chromium::launch();
    let host = chromium.open("openHosted", json!([chromium.our_page(), window()]));
    host.evaluate::<()>("void (navigator.clipboard.writeText = () => Promise.reject())");
    host.click(&["Invite a friend", "Copy the link"]);
    host.wait_for_text("dialog", "leaves the copying to you");
    let guest = joining(&host, &chromium.our_page(), &shown_link(&host));
    assert_in_step(&[&host, &guest]);
    assert_eq!(host.text("dialog"), "");
}
