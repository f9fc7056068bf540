//! Turns answers into presses of the pad.

use super::notation::letters;
use crate::input::{driver::Driver, peek::Peek, replay::Replay};
use pillarfall::{
    games::escape::{TURN_FRAMES, Turn},
    input::{BOUNCE_FRAMES, arrow, button},
    shell::GameId,
};

/// How long a flip is aimed, and a new picture looked at.
const LOOKING_FRAMES: usize = 30;

/// From power-on, plays an answer to each level in order, and goes on from the last.
pub fn win_levels(answers: impl IntoIterator<Item = Vec<Turn>>) -> Replay {
    let mut driver = Driver::start(GameId::Escape, &[], 0);
    for (place, answer) in answers.into_iter().enumerate() {
        driver.replay.comment(&format!("level {}: {}", place + 1, letters(&answer)));
        if place > 0 {
            driver.tap(button::X);
        }
        assert_eq!(driver.app.games().escape().level, place);
        driver.wait(2 * LOOKING_FRAMES);
        for turn in answer {
            take(&mut driver, turn);
            driver.wait(TURN_FRAMES as usize);
        }
        driver.wait(2 * LOOKING_FRAMES);
        driver.tap(button::X);
        driver.wait(LOOKING_FRAMES);
    }
    driver.replay
}

/// Presses the buttons of a turn.
pub fn take(driver: &mut Driver, turn: Turn) {
    match turn {
        Turn::Wait => driver.tap(button::X),
        Turn::Step(side) => driver.tap(arrow(side)),
        Turn::Flip(side) => {
            driver.hold(button::Z, 2);
            driver.hold(button::Z | arrow(side), LOOKING_FRAMES);
            driver.wait(BOUNCE_FRAMES.into());
        }
    }
}
