//! Plays Maze.

use crate::{driver::Driver, replay::Replay};
use pillarfall::{
    games::maze::Phase,
    geometry::Side,
    input::{arrow, button},
    shell::Screen,
};

/// Maze's place in the catalog.
pub const GAME: usize = 1;
/// The seed of the recorded replay.
pub const SEED: u32 = 2024;

/// Walks the first level, then explores a 15×15 with a hand on the wall, looks at the map, and
/// finishes with a hint.
pub fn record() -> Replay {
    let mut driver = Driver::start(GAME, &[0, 0, 0], SEED);
    driver.replay.comment("the first level");
    walk_to_goal(&mut driver);
    driver.wait(60);
    driver.tap(button::X);
    driver.replay.comment("15x15, with a hand on the wall");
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
    while matches!(driver.app.games().maze.phase, Phase::Knocking | Phase::Surveying) {
        driver.wait(1);
        driver.wait(if driver.app.games().maze.phase == Phase::Walking { 20 } else { 0 });
    }
}

/// Follows the hints' way until the round ends.
pub fn walk_to_goal(driver: &mut Driver) {
    await_maze(driver);
    while driver.app.screen() == Screen::Play {
        let game = &driver.app.games().maze;
        step(driver, game.cave.way(game.walker));
    }
}

/// Takes some steps with the right hand on the wall.
pub fn explore(driver: &mut Driver, steps: u32) {
    use pillarfall::games::maze::cave::Ground;
    await_maze(driver);
    let mut heading = Side::Right;
    for _ in 0..steps {
        let game = &driver.app.games().maze;
        heading = heading.turned(1);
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
