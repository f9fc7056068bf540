//! A tab of Chromium, and what a player can do to it.

use crate::{MAZE, MAZE_PATH, alone};
use pillarfall::{
    input::button::{DOWN, LEFT, RIGHT, UP, X, Z},
    save::Save,
    shell::Item,
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::{cell::RefCell, fs, path::PathBuf, process::Stdio, rc::Rc, sync::LazyLock};
use tempfile::{TempDir, tempdir};
use xtask::{
    cart,
    check::lockstep::boot,
    console::{Console, screen},
    input::{driver::Driver, replay::Replay},
    measure::browser::Browser,
    node,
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

/// A place in the window, in CSS pixels.
pub type Point = (f64, f64);

/// A rectangle of the window, in CSS pixels.
#[derive(Clone, Copy, Debug, serde::Deserialize)]
pub struct Area {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Area {
    pub fn centre(self) -> Point {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }
}

pub fn desktop(width: u32, height: u32) -> Value {
    json!({ "viewport": { "width": width, "height": height } })
}

pub fn phone(width: u32, height: u32, density: f64) -> Value {
    let viewport = json!({ "width": width, "height": height });
    json!({ "viewport": viewport, "deviceScaleFactor": density, "hasTouch": true, "isMobile": true })
}

/// Small, because every frame is drawn in software.
pub fn window() -> Value {
    desktop(640, 360)
}

/// Chromium, and a folder with nothing but the bundles that it is given.
#[derive(Clone)]
pub struct Chromium(Rc<(RefCell<Browser>, TempDir)>);

impl Chromium {
    pub fn launch() -> Self {
        Self::of(Browser::launch().unwrap())
    }

    pub fn of(browser: Browser) -> Self {
        Self(Rc::new((browser.into(), tempdir().unwrap())))
    }

    #[track_caller]
    pub fn call<T: DeserializeOwned>(&self, command: &str, arguments: Value) -> T {
        self.0.0.borrow_mut().call(command, arguments).unwrap()
    }

    /// Writes a file that lasts as long as the browser does.
    pub fn file(&self, name: &str, bytes: &[u8]) -> PathBuf {
        let path = self.0.1.path().join(name);
        fs::write(&path, bytes).unwrap();
        path
    }

    pub fn our_page(&self) -> PathBuf {
        static BYTES: LazyLock<Vec<u8>> = LazyLock::new(|| fs::read(&alone(PAGE).1).unwrap());
        self.file(PAGE, &BYTES)
    }

    /// The cart in WASM-4's own page, as the gallery and `w4 run` show it.
    pub fn stock_page(&self) -> PathBuf {
        let cart = self.file("stock.wasm", cart::optimised().unwrap());
        let page = cart.with_extension("html");
        let mut w4 = node::w4().unwrap();
        w4.arg("bundle").arg(cart).arg("--html").arg(&page).stdout(Stdio::null());
        assert!(w4.status().unwrap().success());
        page
    }

    /// Opens a tab with one of the driver's `openers`.
    #[track_caller]
    pub fn open(&self, opener: &str, arguments: Value) -> Tab {
        Tab { chromium: self.clone(), number: self.call(opener, arguments) }
    }

    /// Our page from its file, offline, in a new profile.
    pub fn offline(&self, device: Value) -> Tab {
        self.open("openFile", json!([self.our_page(), device]))
    }

    /// The same, with `script` run before the page's own.
    pub fn offline_after(&self, script: &str) -> Tab {
        self.open("openFile", json!([self.our_page(), window(), script]))
    }

    /// Our page in a frame of another site's, as itch.io shows it.
    pub fn framed(&self, width: u32, height: u32) -> Tab {
        let url = format!("https://store.test/?{width}x{height}");
        self.open("openHosted", json!([self.our_page(), desktop(width + 40, height + 80), url]))
    }
}

pub struct Tab {
    pub chromium: Chromium,
    pub number: usize,
}

impl Tab {
    /// Our page from its file, in a browser of its own.
    pub fn open() -> Self {
        Chromium::launch().offline(window())
    }

    #[track_caller]
    pub fn ask<T: DeserializeOwned>(&self, command: &str, arguments: &[Value]) -> T {
        self.chromium.call(command, [&[json!(self.number)], arguments].concat().into())
    }

    #[track_caller]
    pub fn call(&self, command: &str, arguments: &[Value]) {
        self.ask::<Value>(command, arguments);
    }

    /// Another tab of the same profile, at the same address.
    pub fn beside(&self) -> Self {
        self.chromium.open("openBeside", json!([self.number]))
    }

    /// The value of JavaScript in which `app` is the runtime's element.
    #[track_caller]
    pub fn evaluate<T: DeserializeOwned>(&self, expression: &str) -> T {
        self.ask("evaluate", &[expression.into()])
    }

    #[track_caller]
    pub fn wait_until(&self, expression: &str) {
        self.call("waitUntil", &[expression.into()]);
    }

    /// The text that an element shows, or nothing if it is hidden.
    pub fn text(&self, selector: &str) -> String {
        let element = format!("document.querySelector({selector:?})");
        self.evaluate(&format!("{element}.checkVisibility() ? {element}.innerText : ''"))
    }

    #[track_caller]
    pub fn wait_for_text(&self, selector: &str, text: &str) {
        let element = format!("document.querySelector({selector:?})");
        self.wait_until(&format!("{element}?.innerText.includes({text:?})"));
    }

    pub fn area(&self, selector: &str) -> Option<Area> {
        self.ask("box", &[selector.into()])
    }

    /// Where a pixel of the game is.
    pub fn pixel(&self, x: i32, y: i32) -> Point {
        let picture = self.area("canvas").unwrap();
        let scaled = |at| (f64::from(at) + 0.5) * picture.width / screen::SIDE as f64;
        (picture.x + scaled(x), picture.y + scaled(y))
    }

    /// Presses some keys, lets frames pass, and lets some keys go.
    pub fn keys(&self, down: &[&str], frames: usize, up: &[&str]) {
        self.call("keys", &[down.into(), frames.into(), up.into()]);
    }

    pub fn wait(&self, frames: usize) {
        self.keys(&[], frames, &[]);
    }

    /// Presses each key for a frame, and lets go for one.
    pub fn tap(&self, keys: &[&str]) {
        for &key in keys {
            self.keys(&[key], 1, &[key]);
            self.wait(1);
        }
    }

    /// Presses the keys of the first pad of `replay`.
    pub fn type_in(&self, replay: &Replay) {
        let pads: Vec<_> = replay.frames().map(|pads| pads[0]).collect();
        for hold in pads.chunk_by(PartialEq::eq) {
            let keys = keys_for(hold[0]);
            self.keys(&keys, hold.len(), &keys);
        }
    }

    /// Clicks buttons of the toolbar or the dialog, by their names.
    #[track_caller]
    pub fn click(&self, names: &[&str]) {
        for &name in names {
            self.call("click", &[name.into()]);
        }
    }

    /// `kind` is `mousePressed`, `mouseMoved` or `mouseReleased`.
    pub fn mouse(&self, kind: &str, (x, y): Point, down: bool) {
        let button = if down || kind == "mouseReleased" { "left" } else { "none" };
        let event = json!({
            "type": kind, "x": x, "y": y, "button": button, "buttons": u8::from(down), "clickCount": 1,
        });
        self.call("input", &["Input.dispatchMouseEvent".into(), event]);
    }

    pub fn click_at(&self, point: Point) {
        self.mouse("mousePressed", point, true);
        self.mouse("mouseReleased", point, false);
    }

    /// `kind` is `touchStart`, `touchMove` or `touchEnd`; `fingers` are all that are then down.
    pub fn touch(&self, kind: &str, fingers: &[Point]) {
        let finger = |(id, (x, y)): (usize, &Point)| json!({ "id": id, "x": x, "y": y });
        let points: Vec<_> = fingers.iter().enumerate().map(finger).collect();
        let event = json!({ "type": kind, "touchPoints": points });
        self.call("input", &["Input.dispatchTouchEvent".into(), event]);
    }

    fn memory(&self, address: usize, length: usize) -> Vec<u8> {
        self.evaluate(&format!(
            "[...new Uint8Array(app.runtime.memory.buffer, {address}, {length})]"
        ))
    }

    /// The pads that the cart is given in the next frame.
    pub fn next_pads(&self) -> [u8; 4] {
        self.wait(1);
        self.memory(0x16, 4).try_into().unwrap()
    }

    /// The mouse's buttons in the last frame.
    pub fn mouse_buttons(&self) -> u8 {
        self.memory(0x1e, 1)[0]
    }

    /// The memory above the picture, in which every frame that is run leaves a mark.
    pub fn state(&self) -> Vec<u8> {
        let start = Console::new().unwrap().stack().end;
        self.memory(start, 0x1_0000 - start)
    }

    pub fn is_running(&self) -> bool {
        let before = self.state();
        self.wait(2);
        self.state() != before
    }

    /// The disk that the runtime holds.
    pub fn disk(&self) -> Vec<u8> {
        self.evaluate("[...new Uint8Array(app.runtime.diskBuffer, 0, app.runtime.diskSize)]")
    }

    /// The disk that the player's next visit would start from.
    pub fn stored_disk(&self) -> Vec<u8> {
        let address: String = self.evaluate("location.href.split('?')[0]");
        let visit = self.chromium.open("openBeside", json!([self.number, address]));
        let disk = visit.disk();
        visit.call("close", &[]);
        disk
    }

    /// Leaves no room. Each key is the length of its text, a power of two.
    pub fn fill_storage(&self) {
        let fill = "try { localStorage[2 ** bits] = 'x'.repeat(2 ** bits) } catch {}";
        self.evaluate::<()>(&format!("(() => {{ for (let bits = 23; bits--; ) {fill} }})()"));
    }

    pub fn stored_save(&self) -> Save {
        *boot(&self.stored_disk()).save()
    }

    #[track_caller]
    pub fn assert_shows(&self, expected: &screen::Screen, what: &str) {
        let path = self.chromium.file("screenshot.png", &[]);
        self.call("screenshot", &[json!(path), "canvas".into()]);
        let shown = image::open(path).unwrap().into_rgb8();
        let centre = |at: u32| (2 * at + 1) * shown.width() / (2 * screen::SIDE as u32);
        let differs =
            |&(x, y, colour): &(u32, u32, _)| shown.get_pixel(centre(x), centre(y)) != colour;
        let wrong = expected.picture().enumerate_pixels().filter(differs).count();
        assert_eq!(wrong, 0, "pixels of {what}");
    }
}

/// Player 1's keys for some buttons.
pub fn keys_for(buttons: u8) -> Vec<&'static str> {
    KEYS.iter().filter(|key| buttons & key.0 != 0).map(|key| key.1).collect()
}

/// From power-on, `steps` of the way through Maze's first level. All of them earn a record.
pub fn walking(steps: usize) -> Driver {
    let mut driver = Driver::start(MAZE, &[], 1);
    for &arrow in &MAZE_PATH[..steps] {
        driver.wait(30);
        driver.tap(arrow);
    }
    driver.wait(120);
    driver
}

pub fn winning() -> Driver {
    let driver = walking(MAZE_PATH.len());
    assert!(has_record(driver.app.save()));
    driver
}

pub fn has_record(save: &Save) -> bool {
    save.records[MAZE.index()].iter().any(|record| record.value() > 0)
}

/// From the title, turns the music off, which is saved.
pub fn choosing() -> Driver {
    let mut driver = Driver::new();
    driver.choose(Item::Options);
    driver.tap(RIGHT);
    assert!(has_choice(driver.app.save()));
    driver
}

pub fn has_choice(save: &Save) -> bool {
    save.choices[pillarfall::shell::OPTIONS_PAGE][0] != 0
}

/// Our console after a replay.
pub fn played(disk: &[u8], replay: &Replay) -> Console {
    let mut console = Console::with_disk(disk).unwrap();
    console.play(replay).unwrap();
    console
}
