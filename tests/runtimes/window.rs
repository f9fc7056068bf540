//! The Linux executable in a window on an X server of its own.

use image::{Rgb, RgbImage};
use pillarfall::input::button::{DOWN, LEFT, RIGHT, UP, X, Z};
use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};
use tempfile::{TempDir, tempdir};
use xtask::console::screen::SIDE;

/// Far longer than anything takes, even on a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// The runtime opens its window at three times the console's size; the display fits it exactly.
const SCALE: usize = 3;
const KEYS: [(u8, &str); 6] =
    [(X, "x"), (Z, "z"), (LEFT, "Left"), (RIGHT, "Right"), (UP, "Up"), (DOWN, "Down")];

/// A process that does not outlive its test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Window {
    game: Process,
    _server: Process,
    display: String,
    /// Xvfb keeps its pixels in a file here.
    video: TempDir,
}

impl Window {
    pub fn open(mut game: Command) -> Self {
        let (video, side) = (tempdir().unwrap(), SIDE * SCALE);
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-nocursor", "-noreset", "-screen", "0"]);
        xvfb.arg(format!("{side}x{side}x24")).arg("-fbdir").arg(video.path());
        let mut server = Process(xvfb.stdout(Stdio::piped()).spawn().expect("Xvfb is installed"));
        // It prints its number when it is ready.
        let number = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next();
        let display = format!(":{}", number.expect("Xvfb starts").unwrap());
        let game =
            Process(game.current_dir(video.path()).env("DISPLAY", &display).spawn().unwrap());
        Self { game, _server: server, display, video }
    }

    /// What the display shows, at the console's size.
    pub fn picture(&mut self) -> RgbImage {
        assert_eq!(self.game.0.try_wait().unwrap(), None, "the game has ended");
        let file = fs::read(self.video.path().join("Xvfb_screen0")).unwrap();
        let pixels = file.as_rchunks::<4>().1;
        let pixels = &pixels[pixels.len() - (SIDE * SCALE).pow(2)..];
        RgbImage::from_fn(SIDE as u32, SIDE as u32, |x, y| {
            let [x, y] = [x, y].map(|at| at as usize * SCALE + 1);
            let [blue, green, red, _] = pixels[y * SIDE * SCALE + x];
            Rgb([red, green, blue])
        })
    }

    /// Holds a button's key for some frames, but too briefly for it to repeat.
    pub fn tap(&self, button: u8) {
        self.xdotool(&["keydown", key(button), "sleep", "0.1", "keyup", key(button)]);
    }

    /// Holds a button's key down, or lets it go.
    pub fn set(&self, button: u8, down: bool) {
        self.xdotool(&[if down { "keydown" } else { "keyup" }, key(button)]);
    }

    /// Sends what a terminal sends for Ctrl-C to the process group that the game was started as.
    pub fn interrupt(&self) {
        let kill = format!("kill -s INT -- -{}", self.game.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Leaves as a player does, which is when the runtime writes its disk.
    pub fn close(mut self) {
        self.xdotool(&["keydown", "Escape"]);
        assert!(eventually(PATIENCE, || self.game.0.try_wait().unwrap().is_some()), "it runs on");
        assert!(self.game.0.wait().unwrap().success());
    }

    fn xdotool(&self, arguments: &[&str]) {
        let status = Command::new("xdotool").args(arguments).env("DISPLAY", &self.display).status();
        assert!(status.expect("xdotool is installed").success());
    }
}

fn key(button: u8) -> &'static str {
    KEYS.iter().find(|key| key.0 == button).unwrap().1
}

/// Whether `done` comes true within `patience`.
pub fn eventually(patience: Duration, mut done: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while start.elapsed() < patience {
        thread::sleep(Duration::from_millis(100));
        if done() {
            return true;
        }
    }
    false
}
