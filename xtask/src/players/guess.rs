//! Plays Guess.

use crate::input::{driver::Driver, peek::Peek, replay::Replay};
use pillarfall::{input::button, shell::Screen};

/// Guess's place in the catalog.
pub const GAME: usize = pillarfall::shell::GameId::Guess.index();
/// The seed of the recorded replay.
pub const SEED: u32 = 7;

/// Opens the lock of 1 to 100 by halving.
pub fn record() -> Replay {
    let mut driver = Driver::start(GAME, &[0, 0], SEED);
    driver.wait(30);
    halve_until_over(&mut driver);
    driver.wait(60);
    driver.replay
}

/// Tries the middle of what is left until the round ends.
pub fn halve_until_over(driver: &mut Driver) {
    while driver.app.screen() == Screen::Play {
        let game = driver.app.games().guess();
        try_number(driver, game.low.midpoint(game.high));
    }
}

/// Dials a number that is still possible, and confirms it.
pub fn try_number(driver: &mut Driver, number: u32) {
    driver.replay.comment(&format!("try {number}"));
    loop {
        let dial = driver.app.games().guess().dial;
        let press = match dial.value.abs_diff(number) {
            0 => break,
            gap if 10_u32.pow(gap.ilog10()) > dial.step() => button::LEFT,
            gap if gap < dial.step() => button::RIGHT,
            _ if dial.value < number => button::UP,
            _ => button::DOWN,
        };
        driver.tap(press);
        driver.wait(4);
    }
    driver.tap(button::X);
    driver.wait(30);
}
