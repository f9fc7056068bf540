//! Through the shell: the clock, help, rolled and long presses of Z, and the pointer.

use crate::rig::{EASY, choices};
use pillarfall::{
    games::{
        Round, Setup,
        slide::{
            BOARD_PIXELS, BOARD_X, BOARD_Y, INFO, Slide,
            board::{column, row},
            rules::Phase,
        },
    },
    input::button::*,
    shell::Screen,
};
use xtask::{
    console::screen,
    input::{driver::Driver, peek::Peek},
    inspect::solve::solve,
    players::slide::{GAME, arrow_for},
};

fn game(driver: &Driver) -> &Slide {
    driver.app.games().slide()
}

fn begun() -> Driver {
    let mut driver = Driver::start(GAME, &choices(3, EASY)[..2], 4);
    driver.wait(20);
    driver
}

/// The arrow of the best slide.
fn best(driver: &Driver) -> u8 {
    let board = game(driver).board();
    arrow_for(board, solve(board).cells[0])
}

fn finish(driver: &mut Driver) {
    while driver.app.screen() == Screen::Play {
        driver.tap(best(driver));
    }
}

#[test]
fn the_clock_starts_at_the_first_slide_and_an_undo_does_not_stop_it() {
    let mut driver = begun();
    driver.wait(300);
    assert_eq!(game(&driver).time(), 0);
    driver.tap(best(&driver));
    driver.tap(Z);
    driver.wait(100);
    assert_eq!((game(&driver).moves(), game(&driver).time()), (0, 103));
}

#[test]
fn z_off_a_roll_undoes_and_z_let_go_under_the_pause_sign_does_not() {
    for (overlap, alone, moves) in [(2, 3, 0), (2, 0, 0), (0, 9, 0), (0, 10, 1), (0, 24, 1)] {
        let mut driver = begun();
        let arrow = best(&driver);
        driver.hold(arrow, 4);
        driver.hold(arrow | Z, overlap);
        driver.hold(Z, alone);
        driver.wait(2);
        assert_eq!(game(&driver).moves(), moves, "{overlap} frames with the arrow, {alone} alone");
    }
}

#[test]
fn the_clock_and_the_solver_stand_still_for_a_pause() {
    let mut driver = begun();
    driver.hold(X, 60);
    driver.wait(1);
    let state = |driver: &Driver| (game(driver).time(), game(driver).moves(), game(driver).phase());
    let before = state(&driver);
    assert!(before.1 > 0 && before.2 == Phase::Solving);
    driver.hold(Z, 40);
    assert_eq!((driver.app.screen(), state(&driver)), (Screen::Pause, before));
}

#[test]
fn a_shrine_lists_no_hint_and_no_solver() {
    for (round, listed) in [(Round::Full, 2), (Round::Shrine, 0)] {
        let controls = INFO.controls_in.unwrap()(&Setup { round, ..bytemuck::zeroed() });
        let actions = (0..controls.count()).map(|row| controls.action(row));
        let help = actions.filter(|text| text.starts_with(b"Hint") || text.starts_with(b"Solve"));
        assert_eq!(help.count(), listed);
    }
}

#[test]
fn a_board_is_solved_by_pointer_alone_with_undo_a_hint_and_the_solver() {
    let (undo, hint) = ((88, 155), (126, 155));
    let click_best = |driver: &mut Driver| {
        let (cell, size) = (solve(game(driver).board()).cells[0], BOARD_PIXELS / 3);
        driver.click(BOARD_X + column(cell) * size + 9, BOARD_Y + row(cell) * size + 9);
    };
    let mut driver = begun();
    click_best(&mut driver);
    assert_eq!(game(&driver).moves(), 1);
    driver.click(undo.0, undo.1);
    driver.wait(1);
    assert_eq!(game(&driver).moves(), 0);
    driver.click(hint.0, hint.1);
    driver.wait(60);
    assert!(game(&driver).hinted_cell().is_some() && game(&driver).moves() == 0);

    let mut by_solver = driver.clone();
    by_solver.press_at(hint.0, hint.1, 40);
    by_solver.wait(600);
    assert_eq!(by_solver.app.screen(), Screen::Won);

    for _ in solve(game(&driver).board()).cells {
        click_best(&mut driver);
    }
    assert_eq!(driver.app.screen(), Screen::Won);
}

#[test]
fn a_result_says_which_record_has_fallen() {
    let mut driver = begun();
    // There and back wastes two moves.
    for (detours, dawdle, name) in
        [(2, 200, None), (1, 400, Some("moves")), (1, 100, Some("time")), (0, 0, Some("both"))]
    {
        for _ in 0..detours {
            driver.tap(LEFT | RIGHT);
            driver.wait(10);
        }
        driver.wait(dawdle);
        finish(&mut driver);
        driver.wait(70);
        if let Some(name) = name {
            screen::Screen::of(&driver.app, 0).assert_matches(&format!("slide-record-{name}"));
        }
        driver.tap(X);
        driver.wait(40);
    }
}
