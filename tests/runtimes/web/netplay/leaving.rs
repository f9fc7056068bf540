//! Three players, one of whom goes or falls silent.

use super::{
    ROLLBACK, assert_agree, assert_in_step, choices, in_the_tower, let_seconds_pass, line_to, play,
    three_in, wait_for_dialog,
};
use crate::web::rig::Tab;
use pillarfall::input::button::RIGHT;

/// `leaver` holds Left and then Right, but `tabs[deaf]` never hears of the change.
fn hold_unevenly(tabs: &[Tab; 3], leaver: usize, deaf: usize) {
    // Frames are counted from the leaver's, who may be some way behind.
    let mut everyone = tabs.each_ref();
    everyone.swap(0, leaver);
    tabs[leaver].keys(&["ArrowLeft"], 0, &[]);
    play(&everyone, 10);
    tabs[leaver].evaluate::<()>(&format!("void ({}.sendTick = () => {{}})", line_to(deaf)));
    tabs[leaver].keys(&["ArrowRight"], 0, &["ArrowLeft"]);
    play(&everyone, 8);
}

/// The two have run the same pads, with the leaver's last among them, and have let go of it.
#[track_caller]
fn assert_let_go(stayers: [&Tab; 2], seat: usize) {
    for tab in stayers {
        tab.wait_for_text("#toasts", &format!("Player {} left", seat + 1));
    }
    assert_in_step(&stayers);
    let [one, other] = stayers.map(|tab| {
        let pads = format!("log.pads.map((pads) => pads[{seat}]).filter(Boolean)");
        assert_eq!(tab.next_pads(), [0; 4]);
        tab.evaluate::<Vec<u8>>(&pads)
    });
    assert_eq!(one, other);
    assert_eq!(one.last(), Some(&RIGHT));
}

#[test]
#[ignore = "needs Chromium"]
fn a_guest_who_leaves_with_a_button_down_leaves_the_others_in_step() {
    let tabs = three_in(&in_the_tower());
    hold_unevenly(&tabs, 2, 0);
    tabs[2].call("close", &[]);
    assert_let_go([&tabs[0], &tabs[1]], 2);
}

#[test]
#[ignore = "needs Chromium"]
fn a_host_who_leaves_with_a_button_down_leaves_the_others_in_step() {
    let tabs = three_in(&in_the_tower());
    hold_unevenly(&tabs, 0, 2);
    tabs[0].call("close", &[]);
    assert_let_go([&tabs[1], &tabs[2]], 0);
}

#[test]
#[ignore = "needs Chromium"]
fn the_game_says_for_whom_it_waits_and_the_host_can_go_on_without_them() {
    let driver = in_the_tower();
    let tabs = three_in(&driver);
    let [host, second, third] = &tabs;
    // The third's clock stands still, as a hidden tab's does.
    let wait_for_the_third = || {
        for _ in 0..4 {
            assert_eq!(host.text("dialog"), "", "a hiccup needs no words");
            host.wait(10);
            second.wait(10);
        }
        for tab in [host, second] {
            let_seconds_pass(tab, 2);
        }
        for tab in [host, second] {
            wait_for_dialog(tab, "waiting for player 3,");
        }
    };
    wait_for_the_third();
    assert_eq!(choices(host), ["Wait", "Go on without player 3", "Leave netplay"]);
    assert_eq!(choices(second), ["Wait", "Leave netplay"]);
    play(&[host, second, third], 30);
    assert_eq!([host.text("dialog"), second.text("dialog")], ["", ""]);

    hold_unevenly(&tabs, 2, 1);
    wait_for_the_third();
    host.click(&["Go on without player 3"]);
    assert_let_go([host, second], 2);

    third.keys(&[], 0, &["ArrowRight"]);
    wait_for_dialog(third, "have gone on without you");
    third.call("clickAndLoad", &["Try again".into()]);
    third.wait_until(ROLLBACK);
    assert_agree(&driver, &[host, second, third]);
}

#[test]
#[ignore = "needs Chromium"]
fn when_only_the_line_between_the_host_and_a_guest_fails_it_is_the_guest_who_goes() {
    let driver = in_the_tower();
    let [host, second, third] = three_in(&driver);
    third.evaluate::<()>(&format!("{}.close()", line_to(0)));
    wait_for_dialog(&third, "have gone on without you");
    assert_agree(&driver, &[&host, &second]);
}

#[test]
#[ignore = "needs Chromium"]
fn word_of_a_departure_that_makes_no_sense_is_ignored() {
    let driver = in_the_tower();
    let [host, second, third] = three_in(&driver);
    let id = format!("{}.peerId", line_to(2));
    let tell_host =
        |message: String| second.evaluate::<()>(&format!("{}.sendMessage({message})", line_to(0)));
    host.evaluate::<()>(&format!(
        "{}.reliableChannel.addEventListener('message', ({{ data }}) => window.heard = data)",
        line_to(1)
    ));
    for rest in [
        "",
        "seat: 4, pads: []",
        "seat: '2', pads: []",
        "seat: 2, pads: 7",
        "seat: 2, pads: [7]",
        "seat: 2, pads: [[1]]",
        "seat: 2, pads: [[1.5, 0]]",
    ] {
        tell_host(format!("{{ type: 'LEFT', id: {id}, {rest} }}"));
    }
    tell_host("{ type: 'THAT IS ALL' }".into());
    host.wait_until("window.heard?.includes('THAT IS ALL')");
    assert_eq!(host.evaluate::<u8>("app.netplay.remotePlayers.size"), 2);
    assert_agree(&driver, &[&host, &second, &third]);
}
