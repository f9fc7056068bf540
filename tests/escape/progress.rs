use crate::rig::{answer, at_level, game, play, settled};
use bytemuck::Zeroable;
use pillarfall::{
    events::Events,
    games::{
        Game, Round, Setup,
        escape::{
            Escape, Outcome, Page, Turn,
            layout::{COLUMN_WIDTH, LIST_TOP, ROW_HEIGHT},
            levels::LEVELS,
            progress::{OPEN_AHEAD, mark},
        },
    },
    input::{Input, button},
    shell::GameId,
};
use xtask::{
    escape::solver::{every_turn, solve_with},
    input::driver::Driver,
};

const PERFECT: u8 = mark::SOLVED | mark::AT_PAR;

fn on_the_list(solved: usize) -> Driver {
    let mut driver = at_level(solved);
    driver.tap(button::Z);
    assert_eq!(game(&driver).page, Page::List);
    driver.wait(20);
    driver
}

/// The first level that can also be won in more turns than par, and how.
fn slow_win() -> (usize, Vec<Turn>) {
    let slowly = |level: usize| {
        every_turn().find_map(|first| {
            let found =
                solve_with(&LEVELS[level], |puzzle, turn| puzzle.turns > 0 || turn == first)?;
            (found.answer.len() > answer(level).len()).then_some((level, found.answer))
        })
    };
    (0..LEVELS.len()).find_map(slowly).unwrap()
}

#[test]
fn a_few_levels_are_open_and_each_win_opens_one_more() {
    let mut driver = on_the_list(0);
    driver.tap(button::DOWN);
    driver.tap(button::RIGHT);
    assert_eq!(game(&driver).level, OPEN_AHEAD - 1);
    driver.tap(button::X);
    play(&mut driver, answer(OPEN_AHEAD - 1));
    driver.tap(button::X);
    driver.tap(button::RIGHT);
    assert_eq!((game(&driver).page, game(&driver).level), (Page::List, OPEN_AHEAD));
    driver.tap(button::UP);
    driver.tap(button::LEFT);
    assert_eq!((game(&driver).level, game(&driver).progress.mark(0)), (0, 0));
}

#[test]
fn a_click_opens_an_open_level_and_nothing_else() {
    let mut driver = on_the_list(8);
    driver.click(5 * COLUMN_WIDTH + 4, LIST_TOP + ROW_HEIGHT + 4);
    driver.click(4, LIST_TOP - 4);
    assert_eq!((game(&driver).page, game(&driver).level), (Page::List, 8));
    driver.click(COLUMN_WIDTH + 4, LIST_TOP + ROW_HEIGHT + 4);
    assert_eq!((game(&driver).page, game(&driver).level), (Page::Level, 11));
    assert_eq!(settled(&mut driver).0, 0);
}

#[test]
fn only_the_fewest_turns_earn_the_heart_and_a_slower_win_leaves_it() {
    let (level, slow) = slow_win();
    let mut driver = at_level(level);
    for (turns, mark) in [(&slow[..], mark::SOLVED), (answer(level), PERFECT), (&slow, PERFECT)] {
        play(&mut driver, turns);
        assert_eq!(game(&driver).progress.mark(level), mark);
        let [solved, at_par, ..] = driver.app.save().records[GameId::Escape.index()];
        assert_eq!(solved.value() as usize, level + 1);
        assert_eq!(at_par.value() as usize, level + usize::from(mark == PERFECT));
        driver.restart();
        driver.wait(20);
    }
}

#[test]
fn whatever_the_notes_hold_an_open_level_starts() {
    for byte in 0..=u8::MAX {
        let mut game = Box::new(Escape::zeroed());
        for again in [false, true] {
            game.start(&Setup { notes: [byte; _], again, ..Setup::zeroed() });
            assert!(game.level <= game.progress.last_open && game.level < LEVELS.len());
        }
    }
}

#[test]
fn the_demo_wins_within_its_twenty_seconds() {
    let (mut game, mut events) = (Box::new(Escape::zeroed()), Events::zeroed());
    game.start(&Setup { round: Round::Demo, ..Setup::zeroed() });
    let mut frames = 0..19 * 60;
    assert!(frames.any(|_| {
        events.next_frame();
        game.update(&Input::zeroed(), &mut events);
        game.puzzle.now.outcome == Outcome::Escaped
    }));
    assert!(game.level >= LEVELS.len(), "it is none of the levels");
    assert!(frames.start > 12 * 60, "it would stand still for long");
}
