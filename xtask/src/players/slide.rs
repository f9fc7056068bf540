//! Plays Slide.

use crate::{
    input::{driver::Driver, peek::Peek, replay::Replay},
    inspect::solve,
};
use pillarfall::{
    games::slide::{
        board::{Board, Cell, step},
        rules::SOLVE_HOLD_FRAMES,
    },
    geometry::Side,
    input::{arrow, button},
    shell::Screen,
};

/// Slide's place in the catalog.
pub const GAME: usize = pillarfall::shell::GameId::Slide.index();
/// The seed of the recorded round.
pub const SEED: u32 = 15;
/// How many slides the recorded round leaves to the solver.
const LEFT_TO_SOLVER: usize = 18;

/// The arrow that slides the tile on `from`, which is beside the gap.
pub fn arrow_for(board: &Board, from: Cell) -> u8 {
    let side = Side::ALL.into_iter().find(|&side| from + step(side as usize) == board.gap());
    arrow(side.expect("the tile is beside the gap"))
}

/// A fully shuffled 4×4: most of it by the arrows, then an undo, a hint, and the solver.
pub fn record() -> Replay {
    let mut driver = Driver::start(GAME, &[0, 0, 0], SEED);
    driver.wait(40);
    driver.replay.comment("by the arrows");
    let cells = solve::solve(driver.app.games().slide().board()).cells;
    for &from in &cells[..cells.len() - LEFT_TO_SOLVER] {
        slide(&mut driver, from);
    }
    driver.replay.comment("undo, and follow a hint");
    driver.tap(button::Z);
    driver.wait(20);
    driver.tap(button::X);
    while driver.app.games().slide().hinted_cell().is_none() {
        driver.wait(1);
    }
    driver.wait(40);
    let from = driver.app.games().slide().hinted_cell().expect("the hint has come");
    slide(&mut driver, from);
    driver.replay.comment("the solver finishes");
    driver.hold(button::X, SOLVE_HOLD_FRAMES as usize + 1);
    while driver.app.screen() == Screen::Play {
        driver.wait(1);
    }
    driver.wait(60);
    driver.replay
}

fn slide(driver: &mut Driver, from: Cell) {
    driver.tap(arrow_for(driver.app.games().slide().board(), from));
    driver.wait(12);
}
