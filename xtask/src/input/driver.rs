//! Plays the library on the host and writes the pads down, so that a program can make a replay.

use crate::input::replay::Replay;
use pillarfall::{
    App, DISK_BYTES, Ports,
    input::{BOUNCE_FRAMES, PAUSE_FRAMES, button},
    shell::{Item, Screen},
};
use std::array::from_fn;

/// More presses than any menu needs; running out of them is a fault in the shell.
const MOST_PRESSES: usize = 20;

/// A player at a console.
#[derive(Clone)]
pub struct Driver {
    /// The state after the last frame.
    pub app: Box<App>,
    /// Every frame so far.
    pub replay: Replay,
}

/// The library after booting from `disk`, read as the cart reads it.
pub fn boot(disk: &[u8]) -> Box<App> {
    let mut app: Box<App> = Box::new(bytemuck::zeroed());
    let byte = |at: usize| disk.get(at).copied().unwrap_or(0);
    app.boot(&from_fn(byte));
    app.take_request(&from_fn(|at| byte(DISK_BYTES + at)));
    app
}

impl Driver {
    /// Powers on with `disk`, and plays no frame yet.
    pub fn with_disk(disk: &[u8]) -> Self {
        Self { app: boot(disk), replay: Replay::default() }
    }

    /// Powers on and waits at the title.
    pub fn new() -> Self {
        let mut driver = Self::with_disk(&[]);
        driver.wait(30);
        driver
    }

    /// Powers on and starts a game of the catalog with these choices and this seed.
    pub fn start(game: impl Into<usize>, choices: &[u8], seed: u32) -> Self {
        let mut driver = Self::new();
        driver.open(game, choices, seed);
        driver
    }

    /// The same with a random seed, as a round must have for a record without a star.
    pub fn start_unseeded(game: impl Into<usize>, choices: &[u8]) -> Self {
        let mut driver = Self::new();
        driver.open_page(game.into(), choices);
        driver.choose(Item::Play);
        driver
    }

    /// Plays one frame.
    pub fn frame(&mut self, pads: [u8; 4]) {
        self.app.update(&Ports { pads, ..Ports::default() });
        self.replay.push(pads);
    }

    /// Holds buttons on the first pad.
    pub fn hold(&mut self, buttons: u8, frames: usize) {
        for _ in 0..frames {
            self.frame([buttons, 0, 0, 0]);
        }
    }

    /// Lets frames pass.
    pub fn wait(&mut self, frames: usize) {
        self.hold(0, frames);
    }

    /// Presses buttons on the first pad for a frame, and lets go for one.
    pub fn tap(&mut self, buttons: u8) {
        self.hold(buttons, 1);
        self.wait(1);
    }

    /// Points at a place, holds the mouse's button there, and lets go. The replay has no mouse.
    pub fn press_at(&mut self, x: i32, y: i32, frames: usize) {
        let (mouse_x, mouse_y) = (x as i16, y as i16);
        for mouse_buttons in [vec![0], vec![1; frames], vec![0]].concat() {
            self.app.update(&Ports { mouse_x, mouse_y, mouse_buttons, ..Ports::default() });
        }
    }

    /// Clicks a place.
    pub fn click(&mut self, x: i32, y: i32) {
        self.press_at(x, y, 1);
    }

    /// Pauses and restarts.
    pub fn restart(&mut self) {
        self.pause();
        self.choose(Item::Restart);
    }

    /// Makes the pause gesture.
    pub fn pause(&mut self) {
        self.wait(BOUNCE_FRAMES.into());
        self.hold(button::Z, PAUSE_FRAMES.into());
        self.wait(BOUNCE_FRAMES.into());
    }

    /// Moves down to the next row of this kind and presses X. If the shell asks, says yes.
    pub fn choose(&mut self, item: Item) {
        self.press(item);
        if self.app.screen() == Screen::Question {
            self.press(Item::Yes);
        }
    }

    /// Moves down to the next row of this kind and presses X.
    pub fn press(&mut self, item: Item) {
        self.tap_until(button::DOWN, |app| app.cursor().1 == item);
        self.tap(button::X);
    }

    /// From the title, opens a game's page, sets its first choices and its seed, and plays.
    /// The game has had one frame, with no buttons down, when this returns.
    pub fn open(&mut self, game: impl Into<usize>, choices: &[u8], seed: u32) {
        self.open_page(game.into(), choices);
        if self.app.game_id().info().seeded {
            self.dial(seed);
        }
        self.choose(Item::Play);
        assert_eq!(self.app.screen(), Screen::Play);
    }

    fn open_page(&mut self, game: usize, choices: &[u8]) {
        self.tap_until(button::DOWN, |app| app.cursor().0 == game);
        self.tap(button::X);
        for (row, &choice) in choices.iter().enumerate() {
            self.tap(button::DOWN);
            self.tap_until(button::DOWN, |app| app.cursor().1 == Item::Choice);
            self.tap_until(button::RIGHT, |app| app.save().choices[game][row] == choice);
        }
    }

    fn dial(&mut self, seed: u32) {
        self.replay.comment(&format!("seed {seed}"));
        self.choose(Item::Seed);
        for place in (0..6).rev().map(|power| 10_u32.pow(power)) {
            self.tap_until(button::UP, |app| app.dial().value / place % 10 == seed / place % 10);
            self.tap(button::RIGHT);
        }
        self.tap(button::X);
    }

    fn tap_until(&mut self, buttons: u8, done: impl Fn(&App) -> bool) {
        for _ in 0..MOST_PRESSES {
            if done(&self.app) {
                return;
            }
            self.tap(buttons);
        }
        panic!("the {:?} screen never got there", self.app.screen());
    }
}

impl Default for Driver {
    fn default() -> Self {
        Self::new()
    }
}
