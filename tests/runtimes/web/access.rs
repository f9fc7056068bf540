//! The page can be worked with a screen reader, with keys alone and with a thumb.

use super::{
    engine::{Engine, in_every_engine},
    rig::{Chromium, Tab, phone, window},
};

/// The least width and height of what a finger must hit, in CSS pixels.
const FINGER: f64 = 44.0;

in_every_engine!(dialogs_are_worked_by_keys_alone);

/// The name of what has the focus, which must look unlike the same thing without it.
#[track_caller]
fn focused(tab: &Tab) -> String {
    let marked = "((element) => {
        const look = (of) => ['background-color', 'outline-style']
            .map((name) => getComputedStyle(of).getPropertyValue(name)).join();
        const twin = element.parentNode.appendChild(element.cloneNode());
        const differs = look(element) != look(twin);
        twin.remove();
        return [element.ariaLabel ?? element.textContent.slice(0, 40), differs];
    })(document.activeElement)";
    let (name, visible): (String, bool) = tab.evaluate(marked);
    assert!(visible, "the focus on {name} cannot be seen");
    name
}

fn shift_tab(tab: &Tab) {
    tab.keys(&["Shift", "Tab"], 1, &["Tab", "Shift"]);
}

fn dialogs_are_worked_by_keys_alone(engine: &Engine) {
    let tab = engine.open(window());
    let picture = "document.querySelector('#picture[role=img]').ariaLabel";
    assert!(tab.evaluate::<String>(picture).starts_with("Pillarfall"));

    tab.tap(&["Enter"]);
    let choices: Vec<String> =
        tab.evaluate("[...document.querySelectorAll('dialog button')].map((b) => b.textContent)");
    for choice in &choices {
        assert_eq!(&focused(&tab), choice);
        tab.tap(&["Tab"]);
    }
    assert_eq!(focused(&tab), choices[0]);
    shift_tab(&tab);
    assert_eq!(Some(&focused(&tab)), choices.last());
    tab.tap(&["Escape"]);
    assert_eq!(tab.text("dialog"), "");

    // The focus comes back from a panel that another has opened.
    tab.evaluate::<()>("document.querySelector('#save').focus()");
    tab.evaluate::<()>("document.querySelector('#menu').click()");
    for _ in 0..choices.iter().position(|choice| choice == "Your save").unwrap() {
        tab.tap(&["Tab"]);
    }
    tab.tap(&["Space"]);
    assert_eq!(tab.text("#dialog-title"), "Your save");
    tab.evaluate::<()>(
        "document.querySelector('#dialog-body').insertAdjacentHTML('beforeend',
            '<p><a href=#followed>Link</a></p><input aria-label=Field>')",
    );
    shift_tab(&tab);
    assert_eq!(focused(&tab), "Field");
    tab.tap(&["x", "z", "Space", "e"]);
    assert_eq!(tab.evaluate::<String>("document.activeElement.value"), "xz e");
    shift_tab(&tab);
    assert_eq!(focused(&tab), "Link");
    tab.tap(&["Enter"]);
    tab.wait_until("location.hash == '#followed'");
    tab.evaluate::<()>("document.querySelector('dialog input').focus()");
    tab.tap(&["Tab"]);
    assert_eq!(focused(&tab), "Back");
    tab.tap(&["Enter"]);
    assert_eq!((tab.text("dialog").as_str(), focused(&tab).as_str()), ("", "Your save"));
}

#[track_caller]
fn assert_fingers_fit(tab: &Tab, selector: &str) {
    let targets: Vec<(String, f64, f64)> = tab.evaluate(&format!(
        "[...document.querySelectorAll({selector:?})].filter((part) => part.checkVisibility())
            .map((part) => [part.textContent, part.offsetWidth, part.offsetHeight])"
    ));
    assert!(targets.len() > 1);
    for (name, width, height) in targets {
        assert!(width.min(height) >= FINGER, "{name} is {width} by {height}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_finger_fits_every_target_and_a_long_dialog_scrolls() {
    let chromium = Chromium::launch();
    let upright = [(280, 600), (320, 568), (351, 600), (390, 664), (412, 840), (360, 320)];
    let sideways = [(568, 320), (640, 360), (844, 340), (1024, 768)];
    for (width, height) in upright.into_iter().chain(sideways) {
        let tab = chromium.offline(phone(width, height, 1.0));
        assert_fingers_fit(&tab, "nav button, .pad b");
        assert_eq!(tab.evaluate::<u32>("innerWidth"), width, "the page is too wide");
        for panel in ["Today", "Calendar"] {
            tab.click(&[panel]);
            assert_fingers_fit(&tab, "dialog button");
            let spills =
                "((it) => it.scrollWidth > it.clientWidth)(document.querySelector('dialog'))";
            assert!(!tab.evaluate::<bool>(spills), "{panel} is wider than {width}");
        }
        tab.click(&["Back", "Back", "Menu"]);
        assert_fingers_fit(&tab, "dialog button");
        let panel = tab.area("dialog").unwrap();
        assert!(panel.y >= 0.0 && panel.y + panel.height <= f64::from(height));
        assert!(tab.area("#dialog-title").unwrap().y >= panel.y);
        if height == 320 {
            let last = || tab.area("#dialog-choices > :last-child").unwrap();
            assert!(last().y + last().height > panel.y + panel.height);
            let (x, y) = panel.centre();
            tab.touch("touchStart", &[(x, y + 140.0)]);
            for step in [100.0, 0.0, -140.0] {
                tab.touch("touchMove", &[(x, y + step)]);
            }
            tab.touch("touchEnd", &[]);
            tab.wait_until("document.querySelector('dialog').scrollTop > 0");
        }
        tab.call("close", &[]);
    }
}
