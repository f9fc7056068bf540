use pillarfall::{
    games::escape::{
        Escape, Moment, TURN_FRAMES, Turn,
        layout::Board,
        levels::{LEVELS, Level},
    },
    input::button,
    shell::GameId,
};
use std::sync::LazyLock;
use xtask::{
    escape::{list_path, proof::prove_list, solver::Solution},
    input::{driver::Driver, peek::Peek},
    players::escape::take,
};

/// Every level of the game, proved.
pub static PROOFS: LazyLock<Vec<(Level, Solution)>> =
    LazyLock::new(|| prove_list(&list_path()).unwrap());

/// The first level whose best answer has two flips and starts with a step.
pub fn middling() -> usize {
    let fits = |at: &usize| LEVELS[*at].charges == 2 && matches!(answer(*at)[0], Turn::Step(_));
    (0..LEVELS.len()).find(fits).unwrap()
}

pub fn answer(level: usize) -> &'static [Turn] {
    &PROOFS[level].1.answer
}

pub fn game(driver: &Driver) -> &Escape {
    driver.app.games().escape()
}

/// The middle of what is clicked for a turn.
pub fn target(game: &Escape, turn: Turn) -> (i32, i32) {
    let (board, hero) = (Board::new(LEVELS[game.level].size.into()), game.puzzle.now.hero);
    let (x, y) = board.middle(match turn {
        Turn::Wait => hero,
        Turn::Flip(side) => hero.towards(side, 1),
        Turn::Step(side) => hero.towards(side, 2),
    });
    (board.margin + x, board.margin + y)
}

/// The turns played and the present moment, once all motion has ended.
pub fn settled(driver: &mut Driver) -> (usize, Moment) {
    driver.wait(TURN_FRAMES as usize);
    (game(driver).puzzle.turns, game(driver).puzzle.now)
}

pub fn play(driver: &mut Driver, turns: &[Turn]) {
    turns.iter().for_each(|&turn| take(driver, turn));
    settled(driver);
}

/// At the start of a level, with all before it solved in the fewest turns.
pub fn at_level(level: usize) -> Driver {
    let mut driver = Driver::start(GameId::Escape, &[], 0);
    driver.wait(20);
    for solved in 0..level {
        play(&mut driver, answer(solved));
        driver.tap(button::X);
        driver.tap(button::X);
    }
    driver.wait(20);
    assert_eq!(game(&driver).level, level);
    driver
}
