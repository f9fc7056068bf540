//! The page fits every window, and nothing of its own lies over the picture.

use super::rig::{Area, Chromium, Tab, desktop, phone};

const KEYS: &[&str] = &["h1", "nav", "#keys"];
const PAD: &[&str] =
    &["nav", "#pad-up", "#pad-left", "#pad-down", "#pad-right", "#pad-x", "#pad-z"];

/// Sub-pixel rounding is no overlap.
const SLACK: f64 = 0.1;

fn overlap(a: Area, b: Area) -> bool {
    let along = |a: f64, a_size: f64, b: f64, b_size: f64| (a + a_size).min(b + b_size) - a.max(b);
    along(a.x, a.width, b.x, b.width) > SLACK && along(a.y, a.height, b.y, b.height) > SLACK
}

/// Checks that the picture and `parts` are all in view and apart. Returns the picture's scale.
#[track_caller]
fn scale_of_fitted(tab: &Tab, parts: &[&str]) -> f64 {
    tab.wait(1);
    tab.wait_until("document.fonts.status == 'loaded'");
    // The stage is measured in the browser's own next frame, which a screenshot waits for.
    tab.call("screenshot", &[tab.chromium.file("window.png", &[]).to_str().into()]);
    let window = tab.area("body").unwrap();
    let parts = [&["canvas"], parts].concat();
    let area = |part: &&str| tab.area(part).unwrap_or_else(|| panic!("no {part} in {window:?}"));
    let areas: Vec<Area> = parts.iter().map(area).collect();
    for (index, (part, &area)) in parts.iter().zip(&areas).enumerate() {
        let (right, bottom) = (window.x + window.width, window.y + window.height);
        let inside = area.x + SLACK > window.x && area.x + area.width - SLACK < right;
        let inside = inside && area.y + SLACK > window.y && area.y + area.height - SLACK < bottom;
        assert!(inside, "{part} at {area:?} leaves {window:?}");
        for (other, &below) in parts.iter().zip(&areas).take(index) {
            assert!(!overlap(area, below), "{part} lies over {other} in {window:?}");
        }
    }
    let density: f64 = tab.evaluate("devicePixelRatio");
    let scale = (areas[0].width * density).round() / 160.0;
    tab.call("close", &[]);
    scale
}

#[test]
#[ignore = "needs Chromium"]
fn a_desktop_shows_the_keys_beside_a_picture_of_whole_pixels() {
    let chromium = Chromium::launch();
    for (width, height, scale) in [(1920, 950, 5.0), (1366, 650, 4.0), (1030, 580, 3.0)] {
        assert_eq!(scale_of_fitted(&chromium.offline(desktop(width, height)), KEYS), scale);
    }
    let mut zoomed = desktop(640, 360);
    zoomed["deviceScaleFactor"] = 1.25.into();
    assert_eq!(scale_of_fitted(&chromium.offline(zoomed), KEYS), 2.0);
    assert_eq!(scale_of_fitted(&chromium.offline(desktop(700, 1000)), &["nav", "#keys"]), 4.0);
    assert_eq!(scale_of_fitted(&chromium.offline(desktop(200, 200)), &[]), 1.25);
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_fits_the_frame_of_a_store() {
    let chromium = Chromium::launch();
    for (width, height, scale) in [(640, 360, 2.0), (800, 600, 3.0), (960, 640, 4.0)] {
        // An invitation adds a notice, for which there must be room too.
        let tab = chromium.framed(width, height);
        tab.click(&["Invite a friend", "Back"]);
        assert_eq!(scale_of_fitted(&tab, &["nav", "#keys", "#status"]), scale);
    }
    assert_eq!(scale_of_fitted(&chromium.framed(640, 640), &["#show-keys"]), 3.0);
}

#[test]
#[ignore = "needs Chromium"]
fn on_a_phone_either_way_up_the_pad_never_covers_the_picture() {
    let chromium = Chromium::launch();
    let upright = [(320, 568, 2.0, 4.0), (390, 664, 3.0, 7.0), (412, 840, 2.625, 6.0)];
    let sideways = [(568, 320, 2.0, 3.0), (844, 340, 3.0, 6.0), (1024, 768, 1.0, 4.0)];
    for (width, height, density, scale) in upright.into_iter().chain(sideways) {
        let tab = chromium.offline(phone(width, height, density));
        assert_eq!(scale_of_fitted(&tab, PAD), scale, "{width} by {height}");
    }
    // A store's smallest frame.
    assert_eq!(scale_of_fitted(&chromium.offline(phone(640, 360, 1.0)), PAD), 2.0);
    assert!(scale_of_fitted(&chromium.offline(phone(360, 320, 1.0)), PAD) > 0.0);
}
