//! The page in Chromium. Its keys, touches and main loop are real, but its clock ticks only when
//! told to, so each frame can be compared with our console's however busy the machine is.

use crate::{MAZE, MAZE_PATH, alone};
use pillarfall::{
    Ports,
    input::button::{DOWN, LEFT, RIGHT, UP, X, Z},
    shell::{GameId, Item, Screen},
};
use serde_json::{Value, json};
use std::path::PathBuf;
use tempfile::TempDir;
use xtask::{
    check::lockstep::boot,
    console::{Console, screen},
    input::{driver::Driver, replay::Replay},
    measure::browser::Browser,
    ship::bundle::PAGE,
};

const KEYS: [(u8, &str); 6] = [
    (X, "x"),
    (Z, "z"),
    (LEFT, "ArrowLeft"),
    (RIGHT, "ArrowRight"),
    (UP, "ArrowUp"),
    (DOWN, "ArrowDown"),
];

struct Page {
    browser: Browser,
    tab: usize,
    screenshot: PathBuf,
    _folder: TempDir,
}

impl Page {
    /// Opens the page from its file, offline, in a window of this size.
    fn open(device: Value) -> Self {
        let (folder, path) = alone(PAGE);
        let mut browser = Browser::launch().unwrap();
        let tab = browser.call("openFile", json!([path, device])).unwrap();
        Self { browser, tab, screenshot: folder.path().join("screenshot.png"), _folder: folder }
    }

    fn on_desktop() -> Self {
        Self::open(json!({ "viewport": { "width": 160, "height": 160 } }))
    }

    fn on_phone(width: u32, height: u32) -> Self {
        let viewport = json!({ "width": width, "height": height });
        Self::open(json!({ "viewport": viewport, "hasTouch": true, "isMobile": true }))
    }

    fn call(&mut self, command: &str, arguments: &[Value]) {
        let arguments = [&[json!(self.tab)], arguments].concat();
        self.browser.call::<Value>(command, arguments.into()).unwrap();
    }

    /// Presses the keys of the first pad of `replay`.
    fn type_in(&mut self, replay: &Replay) {
        let pads: Vec<_> = replay.frames().map(|pads| pads[0]).collect();
        for hold in pads.chunk_by(PartialEq::eq) {
            let keys = KEYS.iter().filter(|key| hold[0] & key.0 != 0);
            self.call("hold", &[keys.map(|key| key.1).collect(), hold.len().into()]);
        }
    }

    /// Touches an element, at an offset from its centre, for a frame, and lets go for one.
    fn touch(&mut self, element: &str, x: i32, y: i32) {
        self.call("touch", &[element.into(), x.into(), y.into()]);
    }

    #[track_caller]
    fn assert_shows(&mut self, expected: &screen::Screen, what: &str) {
        self.call("screenshot", &[json!(self.screenshot)]);
        let shown = image::open(&self.screenshot).unwrap().into_rgb8();
        let scale = shown.width() / screen::SIDE as u32;
        let differs =
            |&(x, y, colour): &(u32, u32, _)| shown.get_pixel(x * scale, y * scale) != colour;
        assert_eq!(
            expected.picture().enumerate_pixels().filter(differs).count(),
            0,
            "pixels of {what}"
        );
    }
}

fn last_frame(disk: &[u8], replay: &Replay) -> (screen::Screen, Vec<u8>) {
    let mut console = Console::with_disk(disk).unwrap();
    console.play(replay).unwrap();
    (console.screen(), console.disk().to_vec())
}

#[test]
#[ignore = "needs Chromium"]
fn every_replay_ends_on_the_same_frame_as_in_our_console() {
    let mut page = Page::on_desktop();
    for (name, replay) in Replay::committed().unwrap() {
        page.call("replay", &[json!(Vec::from_iter(replay.frames())), replay.len().into()]);
        page.assert_shows(&last_frame(&[], &replay).0, &name);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn keys_move_the_hero() {
    let mut standing = Driver::start(GameId::Tower, &[], 1);
    standing.wait(120);
    let mut running = standing.clone();
    standing.wait(30);
    running.hold(RIGHT, 20);
    running.hold(RIGHT | X, 10);
    let expected = last_frame(&[], &running.replay).0;
    assert_ne!(expected, last_frame(&[], &standing.replay).0);

    let mut page = Page::on_desktop();
    page.type_in(&running.replay);
    page.assert_shows(&expected, "the hero in mid-jump");
}

#[test]
#[ignore = "needs Chromium"]
fn a_record_survives_a_reload() {
    let mut winning = Driver::start(MAZE, &[], 1);
    for arrow in MAZE_PATH {
        winning.wait(30);
        winning.tap(arrow);
    }
    winning.wait(120);
    assert_eq!(winning.app.screen(), Screen::Won);
    let mut looking = Driver::new();
    looking.choose(Item::Records);
    looking.tap(RIGHT);
    looking.wait(30);
    let disk = last_frame(&[], &winning.replay).1;
    assert!(boot(&disk).save().records[MAZE.index()].iter().any(|record| record.value() > 0));
    let expected = last_frame(&disk, &looking.replay).0;
    assert_ne!(expected, last_frame(&[], &looking.replay).0);

    let mut page = Page::on_desktop();
    page.type_in(&winning.replay);
    page.call("reload", &[]);
    page.type_in(&looking.replay);
    page.assert_shows(&expected, "the records");
}

#[test]
#[ignore = "needs Chromium"]
fn on_a_phone_the_virtual_pad_presses_buttons_and_never_clicks() {
    // Upright, the pad lies below the screen. On its side in a small window, it lies over a
    // game's menu, where a click would choose a row.
    for (width, height) in [(320, 640), (360, 320)] {
        let mut page = Page::on_phone(width, height);
        let mut driver = Driver::new();
        page.type_in(&driver.replay);
        for (button, element, y) in
            [(DOWN, ".dpad", 45), (X, ".action1", 0), (DOWN, ".dpad", 45), (UP, ".dpad", -45)]
        {
            page.touch(element, 0, y);
            driver.tap(button);
        }
        page.type_in(&"60 -".parse().unwrap());
        driver.wait(60);
        assert_eq!((driver.app.game_id(), driver.app.screen()), (MAZE, Screen::Page));
        page.assert_shows(&screen::Screen::of(&driver.app, 0), "Maze's page");

        // A touch on the screen itself is a click: this one is on the menu's first row.
        page.touch("canvas", 0, -22);
        page.type_in(&"60 -".parse().unwrap());
        let pointer = Ports { mouse_x: 80, mouse_y: 69, ..Ports::default() };
        driver.app.update(&Ports { mouse_buttons: 1, ..pointer });
        (0..=60).for_each(|_| driver.app.update(&pointer));
        assert_eq!(driver.app.screen(), Screen::Play);
        page.assert_shows(&screen::Screen::of(&driver.app, 0), "a round begun by touch");
    }
}
