//! Plays Blocks with the cart's own player at the pads.

use crate::input::{driver::Driver, peek::Peek, replay::Replay};
use bytemuck::Zeroable;
use pillarfall::{
    games::blocks::bot::{Bot, Strength},
    input::button,
    shell::Screen,
};

/// Blocks' place in the catalog.
pub const GAME: usize = pillarfall::shell::GameId::Blocks.index();
/// Sprint's place among the modes on its page.
pub const SPRINT: u8 = 1;
/// The place of the mode for two players.
pub const TWO_PLAYERS: u8 = 3;

/// Longer than any round that is recorded.
const MOST_FRAMES: usize = 5 * 3600;
const RESULT_FRAMES: usize = 90;

/// A Sprint, completed.
pub fn sprint() -> Replay {
    let mut driver = Driver::start(GAME, &[SPRINT], 40);
    driver.replay.comment("forty lines");
    finish(&mut driver, &[Strength::Hard]);
    driver.wait(RESULT_FRAMES);
    driver.replay
}

/// A second player joins, and is beaten.
pub fn versus() -> Replay {
    let mut driver = Driver::start(GAME, &[TWO_PLAYERS], 2);
    driver.wait(90);
    driver.replay.comment("the second player joins");
    driver.frame([0, button::X, 0, 0]);
    finish(&mut driver, &[Strength::Hard, Strength::Fair]);
    driver.wait(RESULT_FRAMES);
    driver.replay
}

/// Plays the round to its end, with a pad of each strength for each well in turn.
pub fn finish(driver: &mut Driver, strengths: &[Strength]) {
    let mut bots = [Bot::zeroed(); 2];
    for _ in 0..MOST_FRAMES {
        if driver.app.screen() != Screen::Play {
            return;
        }
        let (contest, mut pads) = (&driver.app.games().blocks().contest, [0; 4]);
        for (side, &strength) in strengths.iter().enumerate().filter(|_| contest.clock >= 0) {
            pads[side] = bots[side].buttons(&contest.wells[side], strength);
        }
        driver.frame(pads);
    }
    panic!("the round never ended");
}
