//! Both kinds of round, by pointer alone.

use pillarfall::{games::guess::Verdict, input::DOUBLE_CLICK_FRAMES, shell::Screen};
use std::cmp::Ordering;
use xtask::{
    input::{driver::Driver, peek::Peek},
    players::guess::GAME,
};

const FOOTER: i32 = 155;

#[test]
fn a_lock_opens_by_clicks_on_the_wheels_and_the_footer() {
    let mut driver = Driver::start(GAME, &[], 7);
    for _ in 0..7 {
        driver.wait(DOUBLE_CLICK_FRAMES.into());
        let game = driver.app.games().guess();
        let (number, tries) = (game.low.midpoint(game.high), game.tries);
        for (x, worth) in [(80, 10), (98, 1)] {
            let gap = number as i32 - driver.app.games().guess().dial.value as i32;
            for _ in 0..gap.abs() / worth {
                driver.click(x, if gap > 0 { 50 } else { 78 });
            }
        }
        assert_eq!(driver.app.games().guess().dial.value, number);
        driver.click(128, FOOTER);
        assert_eq!(driver.app.games().guess().tries, tries + 1);
        if driver.app.screen() == Screen::Won {
            return;
        }
    }
    panic!("the lock never opened");
}

#[test]
fn the_cart_is_answered_by_clicks_on_the_footer() {
    let mut driver = Driver::start(GAME, &[0, 1], 0);
    driver.wait(20);
    for _ in 0..7 {
        let x = match 62.cmp(&driver.app.games().guess().dial.value) {
            Ordering::Greater => 42,
            Ordering::Less => 86,
            Ordering::Equal => 126,
        };
        driver.click(x, FOOTER);
    }
    let game = driver.app.games().guess();
    assert_eq!((game.verdict, game.dial.value, game.tries), (Verdict::Open, 62, 3));
}

#[test]
fn a_double_click_on_an_offer_does_one_thing() {
    for (guesser, x) in [(0, 128), (1, 42), (1, 86), (1, 126)] {
        for pause in [0, 8, 18] {
            let mut driver = Driver::start(GAME, &[0, guesser], 7);
            driver.wait(40);
            driver.click(x, FOOTER);
            let screen = driver.app.screen();
            for _ in 0..pause / 2 {
                driver.press_at(x, FOOTER, 0);
            }
            driver.click(x, FOOTER);
            let after = (driver.app.games().guess().tries, driver.app.screen());
            assert_eq!(after, (1, screen), "guesser {guesser}, x {x}, {pause} frames apart");
        }
    }
}
