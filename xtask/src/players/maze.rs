//! Plays Maze.

use crate::input::{driver::Driver, peek::Peek, replay::Replay};
use pillarfall::{
    events::CURTAIN_FRAMES,
    games::maze::{Phase, cave::Ground},
    geometry::Side,
    input::{arrow, button},
    shell::Screen,
};

/// Maze's place in the catalog.
pub const GAME: usize = pillarfall::shell::GameId::Maze.index();
/// The seed of the recorded replay.
pub const SEED: u32 = 2024;

/// Walks the first level, then explores a 15×15 with a hand on the wall, looks at the map, and
/// finishes with a hint.
pub fn record() -> Replay {
    let mut driver = Driver::start(GAME, &[0, 0, 0], SEED);
    driver.replay.comment("the first level");
    await_maze(&mut driver);
    walk_to_goal(&mut driver);
    driver.wait(60);
    driver.tap(button::X);
    driver.replay.comment("15x15, with a hand on the wall");
    await_maze(&mut driver);
    explore(&mut driver, 60);
    driver.replay.comment("the map");
    driver.tap(button::Z);
    driver.wait(40);
    driver.replay.comment("a hint");
    driver.tap(button::X);
    driver.wait(20);
    walk_to_goal(&mut driver);
    driver.wait(90);
    driver.replay
}

/// Waits until the maze is made and the curtain is open.
pub fn await_maze(driver: &mut Driver) {
    while matches!(driver.app.games().maze().phase, Phase::Knocking | Phase::Surveying) {
        driver.wait(1);
    }
    driver.wait(CURTAIN_FRAMES.into());
}

/// Follows the hints' way until the round ends.
pub fn walk_to_goal(driver: &mut Driver) {
    while driver.app.screen() == Screen::Play {
        let game = driver.app.games().maze();
        step(driver, game.cave.way(game.walker));
    }
}

/// Takes some steps with the right hand on the wall.
pub fn explore(driver: &mut Driver, steps: u32) {
    for _ in 0..steps {
        let game = driver.app.games().maze();
        let mut heading = game.facing.turned(1);
        while game.cave.ground(game.walker.towards(heading)) == Ground::Wall {
            heading = heading.turned(3);
        }
        step(driver, heading);
    }
}

/// Presses an arrow for as long as one step takes.
pub fn step(driver: &mut Driver, side: Side) {
    driver.hold(arrow(side), 4);
    driver.wait(6);
}
