//! In a frame, the page leaves the keys of the page around it alone, and traps nobody.

use super::{keep_toasts, run};
use crate::web::rig::{Chromium, Tab, desktop};
use pillarfall::input::button::Z;
use serde_json::json;

/// More than the game has places for the focus.
const MOST_STOPS: usize = 12;

fn outside(tab: &Tab, expression: &str) -> String {
    tab.ask("evaluateOutside", &[expression.into()])
}

/// Presses Tab until the focus is on a field of the outer page, and returns its id.
fn tab_out(tab: &Tab) -> String {
    let after_tab = |_| {
        tab.tap(&["Tab"]);
        outside(tab, "document.activeElement.id")
    };
    (0..MOST_STOPS).map(after_tab).find(|id| !id.is_empty()).unwrap_or_default()
}

#[test]
#[ignore = "needs Chromium"]
fn the_outer_page_keeps_its_keys_and_tab_leads_out() {
    let chromium = Chromium::launch();
    for url in ["https://game.test/form", "https://store.test/form"] {
        let tab = chromium.open("openHosted", json!([chromium.our_page(), desktop(680, 460), url]));
        tab.wait(1);
        outside(&tab, "(before.focus(), '')");
        tab.tap(&["x", "r", "2", "Space", "e"]);
        // A dialog can open by itself, as one does for a round that was left.
        run(&tab, "document.querySelector('#menu').click()");
        tab.tap(&["z"]);
        run(&tab, "document.querySelector('dialog').close()");
        assert_eq!(outside(&tab, "before.value"), "xr2 ez", "{url}");

        tab.tap(&["Tab"]);
        tab.wait_until("document.hasFocus()");
        assert_eq!(tab_out(&tab), "after", "{url}");

        // On the way back, Shift is not player 2's Z.
        tab.keys(&["Shift", "Tab"], 0, &["Tab", "Shift"]);
        tab.wait_until("document.hasFocus()");
        tab.keys(&["Shift"], 0, &["Shift"]);
        assert_eq!(tab.next_pads(), [0; 4], "{url}");

        // Once player 2 has played, Tab is theirs, until Escape.
        tab.click_at(tab.pixel(2, 2));
        tab.wait_until("document.hasFocus()");
        tab.tap(&["e"]);
        keep_toasts(&tab);
        tab.keys(&["Tab"], 0, &["Tab"]);
        assert_eq!(tab.next_pads(), [0, Z, 0, 0], "{url}");
        assert!(tab.text("#toasts").contains("Esc, then Tab"));
        tab.tap(&["Escape"]);
        assert_eq!(tab_out(&tab), "after", "{url}");

        tab.click(&["Your save"]);
        assert_eq!(tab_out(&tab), "after", "a dialog is no trap at {url}");
    }
}
