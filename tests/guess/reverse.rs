use crate::Table;
use pillarfall::{
    events::Request,
    games::{Round, guess::Verdict},
    input::button,
};
use std::cmp::Ordering;
use xtask::{
    console::screen::Screen,
    input::{driver::Driver, peek::Peek},
    players::guess::GAME,
};

/// Answers truly for a number given in halves, until the round ends.
fn answer(range: u8, halves: u32) -> (Request, Table) {
    let mut table = Table::new(Round::Full, [range, 1], 0);
    for _ in 0..table.game.par {
        let ending = table.press(match halves.cmp(&(2 * table.game.dial.value)) {
            Ordering::Greater => button::UP,
            Ordering::Less => button::DOWN,
            Ordering::Equal => button::X,
        });
        if ending != Request::None {
            return (ending, table);
        }
    }
    panic!("the cart went over par");
}

#[test]
fn the_cart_finds_every_number_within_par() {
    for (range, top) in [(0, 100), (1, 1000)] {
        for number in 1..=top {
            let (ending, table) = answer(range, 2 * number);
            assert_eq!((ending, table.game.dial.value), (Request::Won, number));
        }
    }
}

#[test]
fn the_cart_notices_every_set_of_answers_that_fits_no_number() {
    for (range, top) in [(0, 100), (1, 1000)] {
        for below in 0..=top {
            let (ending, Table { game, .. }) = answer(range, 2 * below + 1);
            assert_eq!((ending, game.verdict), (Request::Lost, Verdict::Contradiction));
            assert_eq!((game.high, game.low), (below, below + 1));
        }
    }
}

#[test]
fn a_reverse_round_shows_its_question_and_any_contradiction() {
    let mut driver = Driver::start(GAME, &[1, 1], 0);
    for answers in 1..=10 {
        driver.tap(if answers < 10 { button::UP } else { button::DOWN });
        driver.wait(60);
        match answers {
            2 => Screen::of(&driver.app, 0).assert_matches("guess-reverse"),
            10 => Screen::of(&driver.app, 0).assert_matches("guess-contradiction"),
            _ => {}
        }
    }
}

#[test]
fn a_reverse_round_sets_no_record() {
    let mut driver = Driver::start(GAME, &[0, 1], 0);
    driver.wait(10);
    driver.tap(button::X);
    assert_eq!(driver.app.games().guess().verdict, Verdict::Open);
    assert_eq!(driver.app.save().records[GAME][0].value(), 0);
}

#[test]
fn the_controls_say_how_to_answer() {
    let mut driver = Driver::start(GAME, &[0, 1], 0);
    driver.wait(30);
    driver.pause();
    Screen::of(&driver.app, 0).assert_matches("guess-controls");
}
