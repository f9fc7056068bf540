//! The Linux executable under Xvfb.
//!
//! It runs by the wall clock, so its frames cannot be counted. Instead, the library on the host
//! foretells which pixels a key will change for good, and the test waits until they have.

use crate::{
    MAZE, MAZE_PATH, alone,
    window::{PATIENCE, Window, eventually},
};
use image::Rgb;
use pillarfall::{
    App, Ports,
    input::button::{DOWN, LEFT, RIGHT, UP, X, Z},
    shell::{GameId, Item, Screen},
};
use std::{
    collections::HashSet, env, fs, os::unix::process::CommandExt, process::Command, time::Duration,
};
use xtask::{
    check::{lockstep::boot, situation::game_name},
    console::screen,
    ship::bundle::{LAUNCHER, LINUX},
};

/// Frames for a transition to finish, and then frames over which a pixel must keep its colour.
const SETTLE_FRAMES: usize = 60;
const STEADY_FRAMES: usize = 240;
/// Fewer pixels than this are no proof of anything.
const FEWEST_CLUES: usize = 6;
/// How long a brief and a long tap last.
const TAP_FRAMES: [usize; 2] = [1, 7];
/// The runtime polls the keyboard once a frame, so a stall can make it miss a tap.
const TAP_ATTEMPTS: usize = 4;
/// More than any menu has.
const MOST_ROWS: usize = 16;
const TAP_PATIENCE: Duration = Duration::from_secs(6);
/// Not the name of any display.
const NO_DISPLAY: &str = "none";

#[derive(Clone, Copy, Debug)]
enum Press {
    Tap(u8),
    Hold(u8),
}

/// The index of a pixel, and the colour that it should have.
type Clue = (usize, Rgb<u8>);

struct Player {
    window: Window,
    /// The same game on the host, which has had the same presses at other times.
    app: Box<App>,
}

fn run(app: &mut App, buttons: u8, frames: usize) {
    (0..frames).for_each(|_| app.update(&Ports { pads: [buttons, 0, 0, 0], ..Ports::default() }));
}

/// The colour of each pixel that soon stops changing while `buttons` are held.
fn steady(app: &App, buttons: u8) -> Vec<Option<Rgb<u8>>> {
    let mut app = app.clone();
    run(&mut app, buttons, SETTLE_FRAMES);
    let mut colours: Vec<_> =
        screen::Screen::of(&app, 0).picture().pixels().map(|&it| Some(it)).collect();
    for _ in 0..STEADY_FRAMES / 3 {
        run(&mut app, buttons, 3);
        for (colour, now) in colours.iter_mut().zip(screen::Screen::of(&app, 0).picture().pixels())
        {
            *colour = colour.filter(|colour| colour == now);
        }
    }
    colours
}

/// The pixels that settle on one colour in `this` and on another in `that`.
fn clues(this: &[Option<Rgb<u8>>], that: &[Option<Rgb<u8>>]) -> Vec<Clue> {
    let pairs = this.iter().zip(that).enumerate();
    pairs.filter_map(|(at, (&this, &that))| (this? != that?).then_some((at, this?))).collect()
}

impl Player {
    fn start(game: Command, disk: &[u8]) -> Self {
        let mut player = Self { window: Window::open(game), app: boot(disk) };
        let title = steady(&player.app, 0);
        player.wait_for("the title", &clues(&title, &vec![Some(Rgb([0; 3])); title.len()]));
        run(&mut player.app, 0, SETTLE_FRAMES);
        player
    }

    fn wait_for(&mut self, what: &str, clues: &[Clue]) {
        assert!(self.comes_to_show(clues, PATIENCE), "gave up waiting for {what}");
    }

    fn comes_to_show(&mut self, clues: &[Clue], patience: Duration) -> bool {
        assert!(clues.len() >= FEWEST_CLUES, "only {} pixels change for good", clues.len());
        eventually(patience, || {
            let shown: Vec<_> = self.window.picture().pixels().copied().collect();
            // A clock or a wandering enemy may cover a few.
            clues.iter().filter(|clue| shown[clue.0] == clue.1).count() * 10 >= clues.len() * 9
        })
    }

    /// What `press` would change on the screen.
    fn foretell(&self, press: Press) -> Vec<Clue> {
        let untouched = steady(&self.app, 0);
        match press {
            Press::Hold(button) => clues(&steady(&self.app, button), &untouched),
            // Only what does not depend on how many frames the key happened to be down for.
            Press::Tap(button) => {
                let [mut sure, long] = TAP_FRAMES.map(|frames| {
                    let mut app = self.app.clone();
                    run(&mut app, button, frames);
                    clues(&steady(&app, 0), &untouched)
                });
                let long: HashSet<_> = long.into_iter().collect();
                sure.retain(|clue| long.contains(clue));
                sure
            }
        }
    }

    /// Presses a key in the window, and waits until the screen shows that it was taken.
    fn press(&mut self, press: Press) {
        let clues = self.foretell(press);
        let what =
            format!("{press:?} on {:?} of {}", self.app.screen(), game_name(self.app.game_id()));
        println!("{what}");
        match press {
            Press::Tap(button) => {
                let taken = (0..TAP_ATTEMPTS).any(|_| {
                    self.window.tap(button);
                    self.comes_to_show(&clues, TAP_PATIENCE)
                });
                assert!(taken, "gave up on {what}");
                run(&mut self.app, button, 1);
            }
            Press::Hold(button) => {
                self.window.set(button, true);
                self.wait_for(&what, &clues);
                self.window.set(button, false);
                run(&mut self.app, button, SETTLE_FRAMES);
            }
        }
        run(&mut self.app, 0, SETTLE_FRAMES);
    }

    fn choose(&mut self, wanted: impl Fn((usize, Item)) -> bool) {
        for _ in 0..MOST_ROWS {
            if wanted(self.app.cursor()) {
                return self.press(Press::Tap(X));
            }
            self.press(Press::Tap(DOWN));
        }
        panic!("{:?} has no such row", self.app.screen());
    }

    /// From the title, starts a game, with seed 0 if it has seeds.
    fn enter(&mut self, game: GameId) {
        self.choose(|(row, _)| row == game.index());
        if game.info().seeded {
            self.choose(|(_, item)| item == Item::Seed);
            self.press(Press::Tap(X));
        }
        self.choose(|(_, item)| item == Item::Play);
        assert_eq!((self.app.game_id(), self.app.screen()), (game, Screen::Play));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn every_game_is_entered_played_paused_and_left() {
    let (_folder, executable) = alone(LINUX);
    let mut player = Player::start(Command::new(&executable), &[]);
    for game in GameId::ALL {
        player.enter(game);
        // A held crouch looks the same however late it is seen; a few steps do not.
        let taps = [UP, X, DOWN, LEFT, RIGHT].map(Press::Tap);
        let mut moves =
            (game == GameId::Tower).then_some(Press::Hold(DOWN)).into_iter().chain(taps);
        let plain = moves.find(|&press| player.foretell(press).len() >= 4 * FEWEST_CLUES);
        player.press(plain.expect("some button does something"));
        player.press(Press::Hold(Z));
        assert_eq!(player.app.screen(), Screen::Pause);
        player.choose(|(_, item)| item == Item::Quit);
        if player.app.screen() == Screen::Question {
            player.choose(|(_, item)| item == Item::Yes);
        }
        assert_eq!(player.app.screen(), Screen::Title);
    }
    player.window.close();
}

/// What a command that must fail says.
fn complaint(mut command: Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
#[ignore = "runs the Linux executable"]
fn a_display_that_cannot_be_opened_gets_advice() {
    let (folder, _executable) = alone(LINUX);
    let (_bin, launcher) = alone(LAUNCHER);
    fs::rename(launcher, folder.path().join(LAUNCHER)).unwrap();
    let mut launcher = Command::new(folder.path().join(LAUNCHER));
    launcher.env("XDG_DATA_HOME", folder.path()).env("DISPLAY", NO_DISPLAY);
    let said = complaint(launcher);
    assert!(said.contains("cannot open the display") && !said.contains("Segmentation"), "{said}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_record_survives_the_path_ctrl_c_closing_and_starting_again() {
    let (folder, executable) = alone(LINUX);
    let (bin, launcher) = alone(LAUNCHER);
    fs::rename(launcher, folder.path().join(LAUNCHER)).unwrap();
    std::os::unix::fs::symlink(folder.path().join(LAUNCHER), bin.path().join("pillarfall"))
        .unwrap();
    let mut by_name = Command::new("pillarfall");
    by_name.env("PATH", format!("{}:{}", bin.path().display(), env::var("PATH").unwrap()));
    by_name.env("XDG_DATA_HOME", bin.path()).process_group(0);
    let mut player = Player::start(by_name, &[]);
    let mut second = Command::new(folder.path().join(LAUNCHER));
    second.env("XDG_DATA_HOME", bin.path()).env("DISPLAY", NO_DISPLAY);
    assert!(complaint(second).contains("already running"));
    player.enter(MAZE);
    MAZE_PATH.into_iter().for_each(|arrow| player.press(Press::Tap(arrow)));
    run(&mut player.app, 0, SETTLE_FRAMES);
    assert_eq!(player.app.screen(), Screen::Won);
    player.window.interrupt();
    let file = executable.with_extension("disk");
    player.window.close();

    let disk = fs::read(file).expect("the runtime wrote its disk");
    assert!(boot(&disk).save().records[MAZE.index()].iter().any(|record| record.value() > 0));
    let mut player = Player::start(Command::new(&executable), &disk);
    player.choose(|(_, item)| item == Item::Records);
    player.press(Press::Tap(RIGHT));
    let mut newcomer = xtask::input::driver::Driver::new();
    newcomer.choose(Item::Records);
    newcomer.tap(RIGHT);
    player.wait_for("the record", &clues(&steady(&player.app, 0), &steady(&newcomer.app, 0)));
    player.window.close();
}
