//! One round after another: a Sprint's retry, and a duel's party and score.

use crate::rig::{EASY_CART, MARATHON, begun, contest, pile_up};
use pillarfall::{
    games::{
        Game,
        blocks::{
            bot::Strength,
            contest::{Mode, READY_FRAMES, RETRY_FRAMES},
        },
    },
    input::button::*,
    shell::{Item, Screen},
};
use xtask::{
    console::screen,
    input::{driver::Driver, peek::Peek},
    players::blocks::{SPRINT, TWO_PLAYERS, finish},
};

/// The first pad against the third.
fn duel() -> Driver {
    let mut driver = begun(&[TWO_PLAYERS]);
    driver.frame([0, 0, X, 0]);
    driver
}

fn play_on(driver: &mut Driver, player: usize) {
    driver.wait(60);
    let mut pads = [0; 4];
    pads[player] = X;
    driver.frame(pads);
    assert_eq!(driver.app.screen(), Screen::Play);
}

#[test]
fn a_sprint_is_under_way_again_within_a_second_of_asking() {
    let mut driver = begun(&[SPRINT]);
    driver.tap(UP);
    driver.hold(X | Z, 22);
    screen::Screen::of(&driver.app, 0).assert_matches("blocks-retry");
    driver.hold(X | Z, 60 - 22);
    let round = contest(&driver);
    assert!((1..10).contains(&round.clock), "{}", round.clock);
    assert_eq!((round.wells[0].stats.pieces, round.wells[0].piece.turn), (0, 0));
    driver.hold(X | Z, 100);
    assert_eq!(contest(&driver).clock, round.clock + 100, "it began yet again");

    pile_up(&mut driver, &[0]);
    play_on(&mut driver, 0);
    driver.wait(30);
    assert!(contest(&driver).clock > 0);
}

#[test]
fn no_shorter_chord_and_no_other_mode_retries() {
    let frames = usize::from(RETRY_FRAMES);
    for (mode, buttons, frames) in
        [(SPRINT, X | Z, frames - 1), (SPRINT, X | Z | LEFT, 100), (MARATHON, X | Z, 100)]
    {
        let mut driver = begun(&[mode]);
        driver.tap(UP);
        driver.hold(buttons, frames);
        driver.wait(5);
        assert_eq!(contest(&driver).wells[0].stats.pieces, 1);
    }
}

#[test]
fn a_duel_keeps_its_players_their_sides_and_the_score_whoever_asks_for_more() {
    let mut driver = duel();
    for (loser, asker, wins) in [(0, 2, [0, 1]), (2, 0, [1, 1]), (0, 0, [1, 2])] {
        pile_up(&mut driver, &[loser]);
        assert_eq!((driver.app.screen(), contest(&driver).wins), (Screen::Won, wins));
        play_on(&mut driver, asker);
        let next = contest(&driver);
        assert_eq!((next.mode, next.players, next.wins), (Mode::Duel, [0, 2], wins));
    }
    driver.wait(READY_FRAMES as usize);
    driver.restart();
    let next = contest(&driver);
    assert_eq!((next.mode, next.players, next.wins), (Mode::Duel, [0, 2], [1, 2]));
}

#[test]
fn quitting_a_series_warns_of_its_wins_and_restarting_does_not() {
    let warns = |loss: Option<&[u8]>| str::from_utf8(loss.unwrap()).unwrap().contains("series");
    let status = |driver: &Driver| driver.app.games().blocks().status();
    let mut driver = duel();
    assert!(!warns(status(&driver).quit_loses));
    pile_up(&mut driver, &[0]);
    play_on(&mut driver, 0);
    assert!(warns(status(&driver).quit_loses) && !warns(status(&driver).restart_loses));
}

#[test]
fn one_z_at_a_result_does_not_end_a_series() {
    let mut driver = duel();
    pile_up(&mut driver, &[0]);
    driver.wait(60);
    driver.tap(Z);
    assert_eq!((driver.app.screen(), driver.app.cursor().1), (Screen::Question, Item::No));
    driver.tap(X);
    play_on(&mut driver, 0);
    assert_eq!((driver.app.screen(), contest(&driver).wins), (Screen::Play, [0, 1]));
}

#[test]
fn the_page_begins_a_new_series_with_a_new_invitation() {
    let mut driver = duel();
    pile_up(&mut driver, &[0]);
    driver.wait(60);
    driver.tap(Z);
    driver.press(Item::Yes);
    driver.choose(Item::Game);
    driver.choose(Item::Play);
    assert_eq!((contest(&driver).mode, contest(&driver).wins), (Mode::Waiting, [0, 0]));
}

#[test]
fn a_drawn_duel_says_so_and_scores_for_neither() {
    let mut driver = duel();
    pile_up(&mut driver, &[0, 2]);
    assert!(contest(&driver).is_drawn());
    driver.wait(60);
    screen::Screen::of(&driver.app, 0).assert_matches("blocks-draw");
    play_on(&mut driver, 2);
    assert_eq!((contest(&driver).mode, contest(&driver).wins), (Mode::Duel, [0, 0]));
}

#[test]
fn a_series_against_the_cart_keeps_its_score_too() {
    let mut driver = begun(&[EASY_CART]);
    finish(&mut driver, &[Strength::Hard]);
    play_on(&mut driver, 0);
    pile_up(&mut driver, &[0]);
    assert_eq!((contest(&driver).mode, contest(&driver).wins), (Mode::EasyCart, [1, 1]));
}

#[test]
fn a_host_on_the_second_pad_invites_the_first_by_its_keys() {
    let mut driver = begun(&[TWO_PLAYERS]);
    pile_up(&mut driver, &[0]);
    play_on(&mut driver, 1);
    driver.wait(80);
    assert_eq!((contest(&driver).mode, contest(&driver).players[0]), (Mode::Waiting, 1));
    screen::Screen::of(&driver.app, 0).assert_matches("blocks-join-first-pad");
    driver.tap(X);
    assert_eq!((contest(&driver).mode, contest(&driver).players), (Mode::Duel, [0, 1]));
}
