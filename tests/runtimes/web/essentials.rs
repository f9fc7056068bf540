//! What every player needs, in Chromium, Firefox and WebKit.

use super::{
    engine::{Engine, in_every_engine},
    rig::{Tab, choosing, desktop, has_record, played, window, winning},
};
use image::imageops::crop_imm;
use pillarfall::{input::button::RIGHT, shell::Item};
use serde_json::json;
use std::collections::HashSet;
use xtask::{
    console::screen::{SIDE, Screen},
    input::driver::Driver,
};

in_every_engine!(a_record_is_won_kept_and_carried_to_another_profile, the_picture_is_sharp);

/// From the title to Maze's records.
fn looking() -> Driver {
    let mut driver = Driver::new();
    driver.choose(Item::Records);
    driver.tap(RIGHT);
    driver.wait(30);
    driver
}

fn a_record_is_won_kept_and_carried_to_another_profile(engine: &Engine) {
    let won = played(&[], &winning().replay);
    let records = played(won.disk(), &looking().replay).screen();
    assert_ne!(records, played(&[], &looking().replay).screen());

    let home = engine.open(window());
    home.type_in(&winning().replay);
    home.assert_shows(&won.screen(), "the level's end");
    assert!(home.area("h1").is_some(), "the logo gives way only to a notice");
    assert_eq!(home.text("#status"), "");
    home.call("reload", &[]);
    home.type_in(&looking().replay);
    home.assert_shows(&records, "the records after a reload");

    home.click(&["Your save"]);
    let (name, bytes): (String, Vec<u8>) = home.ask("download", &["Export to a file".into()]);
    assert_eq!((name.as_str(), &bytes[..]), ("pillarfall.disk", won.disk()));

    let away = engine.follow(&format!("{}#fragment", engine.address), window());
    assert_eq!(away.evaluate::<String>("location.hash"), "#fragment");
    assert_eq!(away.disk(), [0; 0]);
    away.type_in(&choosing().replay);
    away.click(&["Your save"]);
    away.call("upload", &["Import a file".into(), json!(engine.file(&name, &bytes))]);
    away.wait_for_text("dialog[open]", "will replace your save");
    away.click(&["Import"]);
    away.wait_for_text("#toasts", "Imported");
    assert!(has_record(&away.stored_save()));
}

/// Checks every pixel of the display, not only the middle of each of the game's. Returns the scale.
#[track_caller]
fn scale_of_sharp(tab: &Tab, expected: &Screen) -> f64 {
    let path = tab.chromium.file("window.png", &[]);
    tab.call("screenshot", &[json!(path)]);
    let (window, expected) = (image::open(path).unwrap().into_rgb8(), expected.picture());
    let (area, density) = (tab.area("canvas").unwrap(), tab.evaluate::<f64>("devicePixelRatio"));
    let dots = |length: f64| (length * density).round() as u32;
    let (side, scale) = (dots(area.width), f64::from(dots(area.width)) / SIDE as f64);

    let source = |at| at * SIDE as u32 / side;
    let cut_at = |left, top| {
        let shown = crop_imm(&window, left, top, side, side).to_image();
        let differs =
            |&(x, y, colour): &(u32, u32, _)| expected.get_pixel(source(x), source(y)) != colour;
        (shown.enumerate_pixels().filter(differs).count(), shown)
    };
    // Each engine has its own way to round a corner that lies between pixels.
    let near = |edge: f64| dots(edge.floor())..=dots(edge.ceil());
    let cuts = near(area.x).flat_map(|left| near(area.y).map(move |top| cut_at(left, top)));
    let (wrong, shown) = cuts.min_by_key(|cut| cut.0).unwrap();

    assert_eq!(shown.pixels().collect::<HashSet<_>>().len(), 4, "colours at a scale of {scale}");
    assert!(
        wrong == 0 || !side.is_multiple_of(SIDE as u32),
        "{wrong} pixels at a scale of {scale}"
    );
    scale
}

fn the_picture_is_sharp(engine: &Engine) {
    let replay = choosing().replay;
    let options = played(&[], &replay).screen();
    // An odd size centres the picture between pixels. The last has no room for two to a pixel.
    let windows =
        [(801, 501, 1.0, 3.0), (700, 400, 1.5, 3.0), (641, 361, 2.0, 4.0), (620, 280, 1.0, 1.75)];
    for (width, height, density, scale) in windows {
        // GTK scales by whole numbers only.
        if engine.name == "WebKit" && density == 1.5 {
            continue;
        }
        let mut device = desktop(width, height);
        device["deviceScaleFactor"] = density.into();
        let tab = engine.open(device);
        assert_eq!(tab.evaluate::<f64>("devicePixelRatio"), density);
        tab.type_in(&replay);
        assert_eq!(scale_of_sharp(&tab, &options), scale);
        tab.call("close", &[]);
    }
}
