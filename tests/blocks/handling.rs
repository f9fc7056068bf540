//! Presses that come late, twice or rolled, and the choices that suit the keys to a player.

use crate::rig::{Rig, begun, choices, contest};
use pillarfall::{
    games::blocks::{
        INFO,
        bot::Strength,
        contest::READY_FRAMES,
        piece::Kind,
        well::{Hold, Step},
    },
    input::button::*,
    shell::Screen,
};
use xtask::{
    console::screen,
    input::driver::Driver,
    players::blocks::{GAME, finish},
};

fn pieces(driver: &Driver) -> u32 {
    contest(driver).wells[0].stats.pieces
}

#[test]
fn up_within_ten_frames_of_a_piece_locking_by_itself_is_ignored() {
    let mut locked = begun(&[]);
    while pieces(&locked) == 0 {
        locked.hold(DOWN, 1);
    }
    for late in 1..=12 {
        let mut driver = locked.clone();
        driver.wait(late - 1);
        driver.hold(UP, 20);
        assert_eq!(pieces(&driver), if late <= 10 { 1 } else { 2 }, "{late} frames late");
    }
}

#[test]
fn a_bouncing_up_drops_one_piece_and_a_second_drop_counts_from_five_frames() {
    for apart in 2..=6 {
        let mut driver = begun(&[]);
        driver.hold(UP, 1);
        driver.wait(apart - 1);
        driver.hold(UP, 1);
        assert_eq!(pieces(&driver), if apart < 5 { 1 } else { 2 }, "{apart} frames apart");
    }
}

#[test]
fn an_arrow_held_through_the_count_in_is_charged_at_the_start() {
    // Pressed three frames early, its first step is kept and seven frames of the delay are left.
    for (early, expected) in [(40, [0, 2, 4]), (3, [0, 7, 9])] {
        let mut driver = Driver::start(GAME, &[], 5);
        driver.wait(-contest(&driver).clock as usize - early);
        driver.hold(LEFT, early);
        assert_eq!((contest(&driver).clock, contest(&driver).wells[0].piece.x), (0, 3));
        let moves = (0..20).filter(|_| {
            let before = contest(&driver).wells[0].piece.x;
            driver.hold(LEFT, 1);
            contest(&driver).wells[0].piece.x < before
        });
        assert_eq!(moves.take(3).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn an_arrow_let_go_before_the_start_moves_nothing() {
    let mut driver = Driver::start(GAME, &[], 5);
    driver.hold(LEFT, 30);
    driver.wait(READY_FRAMES as usize);
    assert_eq!(contest(&driver).wells[0].piece.x, 3);
}

#[test]
fn a_thumb_rolling_from_up_to_a_side_drops_where_the_ghost_stood() {
    for side in [LEFT, RIGHT] {
        let mut driver = begun(&[]);
        let well = contest(&driver).wells[0];
        let mut ghost = well.piece;
        well.board.sink(&mut ghost);
        driver.hold(UP | side, 1);
        driver.hold(side, 3);
        let well = contest(&driver).wells[0];
        assert_eq!((well.landing.piece, well.piece.x), (ghost, 3));
    }
}

#[test]
fn an_instant_repeat_goes_to_the_wall_once_the_delay_is_over() {
    for (arrow, wall) in [(LEFT, -1), (RIGHT, 7)] {
        let mut rig = Rig::start(&choices(&[("Repeat", "Instant")]), 1);
        rig.well.spawn(Kind::O);
        assert_eq!(rig.frames_of(Step::Moved, arrow, 40), [0, 10]);
        assert_eq!(rig.well.piece.x, wall);
    }
}

#[test]
fn each_soft_drop_is_as_fast_as_the_page_says_and_leaves_the_lock_delay() {
    for (speed, frames) in [("x5", 228), ("x10", 114), ("x20", 57), ("x40", 29), ("Instant", 1)] {
        let mut rig = Rig::start(&choices(&[("Soft drop", speed)]), 1);
        rig.well.spawn(Kind::O);
        assert_eq!(rig.frames_of(Step::Locked, DOWN, frames + 30), [frames + 29], "{speed}");
        assert_eq!(rig.well.stats.score, 19, "{speed}");
    }
}

#[test]
fn with_up_as_turn_x_drops_and_both_turns_together_hold() {
    let chosen = choices(&[("Up key", "Turns")]);
    let mut rig = Rig::start(&chosen, 1);
    rig.well.spawn(Kind::T);
    assert_eq!((rig.tap(UP), rig.well.piece.turn), (Step::Turned, 1));
    assert_eq!((rig.tap(Z), rig.well.piece.turn), (Step::Turned, 0));
    assert_eq!((rig.tap(UP | Z), rig.well.hold), (Step::Held, Hold::Used(Kind::T)));
    assert_eq!(rig.tap(X), Step::Locked);

    let controls = INFO.controls_in.unwrap()(begun(&chosen).app.setup());
    assert_eq!(controls.action(2), b"Hard drop");
    assert_eq!(controls.buttons(2), pillarfall::text!("{X}"));
}

#[test]
fn the_cart_plays_as_well_whatever_the_player_has_chosen() {
    let play = |handling: &[(&str, &str)]| {
        let mut driver = begun(&choices(&[&[("Mode", "Hard cart")], handling].concat()));
        finish(&mut driver, &[Strength::Easy]);
        assert_eq!(driver.app.screen(), Screen::Lost);
        contest(&driver).wells.map(|well| well.board)
    };
    assert_eq!(play(&[("Repeat", "Instant"), ("Up key", "Turns")]), play(&[]));
}

#[test]
fn a_marathon_starts_at_the_chosen_level_and_rises_when_its_lines_catch_up() {
    for level in [1, 3, 5, 8, 10, 12, 15] {
        let label = format!("Level {level}");
        let mut stats = Rig::start(&choices(&[("Marathon", &label)]), 1).well.stats;
        for (lines, expected) in [(0, level), (10 * level - 1, level), (10 * level, level + 1)] {
            stats.lines = lines;
            assert_eq!(stats.level(), expected);
        }
        for mode in ["Sprint", "Ultra", "Easy cart"] {
            let rig = Rig::start(&choices(&[("Mode", mode), ("Marathon", &label)]), 1);
            assert_eq!(rig.well.stats.level(), 1);
        }
    }
}

#[test]
fn the_page_reaches_its_last_row() {
    let mut driver = Driver::new();
    (0..GAME).for_each(|_| driver.tap(DOWN));
    driver.tap(X);
    driver.tap(UP);
    driver.tap(LEFT);
    driver.wait(30);
    screen::Screen::of(&driver.app, 0).assert_matches("blocks-page");
    assert_eq!(driver.app.save().choices[GAME][..7], choices(&[("Marathon", "Level 15")]));
}
