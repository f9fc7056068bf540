//! Presses that come early, overlapped or once too often, and the pointer.

use crate::{game, walker};
use pillarfall::{
    games::maze::{Phase, cave::Spot},
    input::button::*,
    shell::Screen,
};
use xtask::{
    console::screen,
    input::driver::Driver,
    players::maze::{GAME, walk_to_goal},
};

/// At the right end of the first level's long passage, which opens downwards at columns 5 and 2.
fn in_the_passage() -> Driver {
    let mut driver = walker(0, 0, 0);
    for arrow in [RIGHT, DOWN, DOWN] {
        driver.tap(arrow);
    }
    driver.wait(20);
    assert_eq!(game(&driver).walker, Spot::at(6, 3));
    driver
}

fn shows_the_map(driver: &Driver) -> bool {
    // Only the walker's lantern lights the middle of the screen.
    let screen = screen::Screen::of(&driver.app, 0);
    (72..88).all(|x| (72..88).all(|y| screen.pixel(x, y) < 3))
}

#[test]
fn a_second_arrow_waits_for_its_opening_while_the_first_walks_on() {
    for lead in 1..=20 {
        let mut driver = in_the_passage();
        driver.hold(LEFT, 100);
        assert_eq!(game(&driver).walker, Spot::at(1, 3));
        driver.hold(RIGHT, 11);
        // From column 3, the next way down is at column 5.
        driver.hold(RIGHT, lead.min(13));
        driver.hold(RIGHT | DOWN, 60);
        assert_eq!(game(&driver).phase, Phase::Won, "{lead}");
        assert_eq!(game(&driver).steps, 3 + 5 + 7, "{lead}");
    }
}

#[test]
fn opposite_arrows_held_together_do_not_rock_the_walker() {
    let mut driver = in_the_passage();
    driver.hold(RIGHT, 5);
    driver.hold(RIGHT | LEFT, 200);
    assert_eq!((game(&driver).walker, game(&driver).steps), (Spot::at(1, 3), 3 + 5));
}

#[test]
fn z_off_a_roll_opens_the_map() {
    for lines in [
        &[(4, RIGHT), (2, RIGHT | Z), (3, Z)][..],
        &[(4, RIGHT), (2, RIGHT | Z), (3, RIGHT)],
        &[(3, Z), (2, Z | DOWN), (2, DOWN)],
    ] {
        let mut driver = walker(1, 0, 9);
        lines.iter().for_each(|&(frames, buttons)| driver.hold(buttons, frames));
        driver.wait(2);
        assert!(shows_the_map(&driver), "{lines:?}");
    }
    assert!(!shows_the_map(&walker(1, 0, 9)));
}

#[test]
fn taps_that_hurry_the_making_buy_no_hint_in_the_walk() {
    for gap in [1, 5, 20, 50] {
        let mut driver = Driver::start(GAME, &[1, 0, 1], 4);
        let mut taps_too_many = 0;
        while taps_too_many < 5 {
            taps_too_many += u32::from(game(&driver).phase == Phase::Walking);
            driver.hold(X, 3);
            driver.wait(gap);
            assert_eq!((game(&driver).hint, game(&driver).time()), (0, 0), "gap {gap}");
        }
        driver.wait(60);
        driver.tap(X);
        assert!(game(&driver).hint > 0);
    }
}

#[test]
fn a_bouncing_x_buys_one_hint() {
    let mut driver = walker(1, 0, 4);
    (0..3).for_each(|_| driver.tap(X));
    assert_eq!(game(&driver).time(), 10 * 60 + 5);
}

#[test]
fn the_clock_starts_at_the_first_step_and_the_record_is_its_reading() {
    let [at_once, after_a_look] = [0, 300].map(|look| {
        let mut driver = walker(0, 0, 0);
        driver.wait(look);
        driver.tap(UP);
        assert_eq!(game(&driver).time(), 0, "a bump is no step");
        walk_to_goal(&mut driver);
        assert_eq!(driver.app.save().records[GAME][0].value(), game(&driver).time());
        game(&driver).time()
    });
    assert_eq!([at_once, after_a_look], [6 * 10; 2]);
}

#[test]
fn a_pause_costs_no_time_torch_or_hint_but_a_look_at_the_map_does() {
    let mut driver = walker(1, 1, 3);
    while game(&driver).torch == 0 {
        xtask::players::maze::explore(&mut driver, 1);
    }
    driver.tap(X);
    let counters = |driver: &Driver| {
        let game = game(driver);
        [game.time() as i32, -game.torch, -game.hint]
    };
    let before = counters(&driver);
    driver.hold(Z, 40);
    assert_eq!((driver.app.screen(), counters(&driver)), (Screen::Pause, before));
    driver.wait(5);
    driver.tap(X);
    driver.wait(10);
    let before = counters(&driver);
    driver.hold(Z, 8);
    driver.wait(1);
    assert_eq!(counters(&driver), before.map(|count| count + 9));
}

#[test]
fn a_click_takes_one_step_and_a_held_pointer_walks_on_and_turns() {
    let mut driver = in_the_passage();
    for (x, y, spot) in [(80, 80, (6, 3)), (120, 80, (6, 3)), (50, 85, (5, 3)), (50, 85, (4, 3))] {
        driver.click(x, y);
        assert_eq!(game(&driver).walker, Spot::at(spot.0, spot.1));
    }
    driver.wait(10);
    driver.press_at(60, 140, 100);
    assert_eq!(game(&driver).walker, Spot::at(1, 5));
}

#[test]
fn on_the_map_the_walker_goes_to_the_pointer_and_stays_there() {
    let mut driver = in_the_passage();
    driver.tap(Z);
    // Squares are 15 pixels from 19, 15.
    driver.press_at(19 + 3 * 15 + 7, 15 + 3 * 15 + 7, 200);
    assert_eq!((game(&driver).walker, game(&driver).steps), (Spot::at(3, 3), 3 + 3));
}

#[test]
fn a_maze_is_won_by_pointer_alone_with_its_map_and_a_hint() {
    let mut driver = walker(1, 1, 4);
    for open in [true, false] {
        driver.click(86, 155);
        driver.wait(2);
        assert_eq!(shows_the_map(&driver), open);
    }
    driver.click(126, 155);
    assert!(game(&driver).hint > 0);
    for _ in 0..game(&driver).shortest {
        let way = game(&driver).cave.way(game(&driver).walker);
        driver.click(80 + 30 * way.dx(), 80 + 30 * way.dy());
    }
    assert_eq!(driver.app.screen(), Screen::Won);
}
