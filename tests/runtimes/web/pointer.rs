//! Maze, Slide and Guess, each won by mouse and by touch.

use super::rig::{Chromium, Tab, phone, window};
use crate::MAZE_PATH;
use pillarfall::{
    Ports,
    games::slide::{
        BOARD_PIXELS, BOARD_X, BOARD_Y,
        board::{column, row},
    },
    input::button::{DOWN, LEFT, RIGHT},
    shell::{GameId, Screen},
};
use xtask::{
    console::screen,
    input::{driver::Driver, peek::Peek},
    inspect::solve::solve,
};

const FOOTER: i32 = 155;
/// More than any of these rounds needs.
const MOST_TURNS: usize = 40;

/// A player at the page, and the library given the same presses.
struct Player {
    tab: Tab,
    by_touch: bool,
    driver: Driver,
    pointer: Ports,
}

impl Player {
    fn wait(&mut self, frames: usize) {
        self.tab.wait(frames);
        (0..frames).for_each(|_| self.driver.app.update(&self.pointer));
    }

    /// Holds the pointer on a pixel of the game, with no warning, as a finger comes down.
    fn hold(&mut self, x: i32, y: i32, frames: usize) {
        let point = self.tab.pixel(x, y);
        for (down, frames) in [(true, frames), (false, 2)] {
            match (self.by_touch, down) {
                (true, true) => self.tab.touch("touchStart", &[point]),
                (true, false) => self.tab.touch("touchEnd", &[]),
                (false, true) => self.tab.mouse("mousePressed", point, true),
                (false, false) => self.tab.mouse("mouseReleased", point, false),
            }
            let (mouse_x, mouse_y, mouse_buttons) = (x as i16, y as i16, down.into());
            self.pointer = Ports { mouse_x, mouse_y, mouse_buttons, ..Ports::default() };
            self.wait(frames);
        }
    }

    fn click(&mut self, x: i32, y: i32) {
        self.hold(x, y, 1);
    }

    #[track_caller]
    fn assert_on(&self, expected: Screen) {
        assert_eq!(self.driver.app.screen(), expected);
        let what = format!("{expected:?}, by touch: {}", self.by_touch);
        self.tab.assert_shows(&screen::Screen::of(&self.driver.app, 0), &what);
    }
}

/// Starts a round with the keys, and has `play` win it with each kind of pointer.
fn win_by_pointer(game: GameId, choices: &[u8], seed: u32, play: fn(&mut Player)) {
    let chromium = Chromium::launch();
    for (device, by_touch) in [(window(), false), (phone(360, 600, 1.0), true)] {
        let (tab, driver) = (chromium.offline(device), Driver::start(game, choices, seed));
        tab.type_in(&driver.replay);
        let mut player = Player { tab, by_touch, driver, pointer: Ports::default() };
        player.wait(30);
        play(&mut player);
        player.wait(60);
        player.assert_on(Screen::Won);
        player.click(45, FOOTER);
        player.wait(30);
        player.click(155, FOOTER);
        player.wait(30);
        player.assert_on(Screen::Pause);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn maze_is_walked_by_pressing_beside_the_walker() {
    win_by_pointer(GameId::Maze, &[], 0, |player| {
        for arrow in MAZE_PATH {
            let towards = [(RIGHT, 120, 80), (DOWN, 80, 120), (LEFT, 40, 80)];
            let (_, x, y) = towards.into_iter().find(|way| way.0 == arrow).unwrap();
            player.click(x, y);
            player.wait(20);
        }
    });
}

#[test]
#[ignore = "needs Chromium"]
fn slide_is_undone_on_the_footer_and_solved_on_the_tiles() {
    fn best_slide(player: &mut Player) {
        let board = player.driver.app.games().slide().board();
        let (cell, size) = (solve(board).cells[0], BOARD_PIXELS / 3);
        player.click(BOARD_X + column(cell) * size + 9, BOARD_Y + row(cell) * size + 9);
    }
    const EASY_THREE_BY_THREE: [u8; 2] = [2, 1];
    win_by_pointer(GameId::Slide, &EASY_THREE_BY_THREE, 4, |player| {
        best_slide(player);
        assert_eq!(player.driver.app.games().slide().moves(), 1);
        player.hold(88, FOOTER, 4);
        assert_eq!(player.driver.app.games().slide().moves(), 0);
        for _ in 0..MOST_TURNS {
            if player.driver.app.screen() == Screen::Play {
                best_slide(player);
            }
        }
    });
}

#[test]
#[ignore = "needs Chromium"]
fn guess_is_dialled_on_the_wheels_and_tried_on_the_footer() {
    win_by_pointer(GameId::Guess, &[], 7, |player| {
        for _ in 0..MOST_TURNS {
            if player.driver.app.screen() != Screen::Play {
                break;
            }
            let game = player.driver.app.games().guess();
            let gap = game.low.midpoint(game.high) as i32 - game.dial.value as i32;
            let above_or_below = if gap > 0 { 50 } else { 78 };
            match gap.abs() {
                0 => player.click(128, FOOTER),
                1..10 => player.click(98, above_or_below),
                _ => player.click(80, above_or_below),
            }
        }
    });
}
