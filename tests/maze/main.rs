//! The Maze game.

mod hands;
mod replay;
mod rounds;
mod walking;

use pillarfall::games::maze::DarkMaze;
use xtask::{
    input::{driver::Driver, peek::Peek},
    players::maze::{GAME, await_maze},
};

/// A player at the start of a level, in a style.
fn walker(level: u8, style: u8, seed: u32) -> Driver {
    let mut driver = Driver::start(GAME, &[level, style], seed);
    await_maze(&mut driver);
    driver
}

fn game(driver: &Driver) -> &DarkMaze {
    driver.app.games().maze()
}
