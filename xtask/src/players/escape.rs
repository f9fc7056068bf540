//! Plays Escape, with the solver's answers.

use crate::{
    escape::{notation::letters, solver::solve},
    input::{driver::Driver, peek::Peek, replay::Replay},
};
use pillarfall::{
    games::escape::{TURN_FRAMES, Turn, levels::LEVELS},
    input::{arrow, button},
    shell::GameId,
};

/// How many levels the recorded replay solves: the lessons, and some of each small size.
const RECORDED_LEVELS: usize = 12;
/// How long a flip is aimed, and a new picture looked at.
const LOOKING_FRAMES: usize = 30;

/// Solves the first levels.
pub fn record() -> Replay {
    let answer = |level| solve(level).expect("every level can be won").answer;
    win_levels(LEVELS[..RECORDED_LEVELS].iter().map(answer))
}

/// From power-on, plays an answer to each level in order, and ends on the level screen.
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
            driver.wait(1);
        }
    }
}
