//! Nothing is thrown away by a slip.

use crate::shell::expect;
use pillarfall::{
    games::tower::floor::FLOORS,
    input::{
        PAUSE_FRAMES, QUIET_FRAMES, REST_FRAMES,
        button::{DOWN, LEFT, RIGHT, UP, X, Z},
    },
    save::Progress,
    shell::{GameId, Item, Screen},
};
use xtask::{
    bot::{self, Bot, search::Goal},
    console::screen,
    input::driver::Driver,
    players,
};

/// Two players at Tower, and two at Blocks.
fn parties() -> [Driver; 2] {
    [(GameId::Tower, 0), (GameId::Blocks, players::blocks::TWO_PLAYERS)].map(|(game, mode)| {
        let mut driver = Driver::start(game, &[mode], 5);
        driver.wait(30);
        driver.frame([0, X, 0, 0]);
        driver.wait(90);
        driver
    })
}

/// At Tower's page, with a climb saved at its second floor.
fn with_a_climb() -> Driver {
    let mut driver = Driver::start(GameId::Tower, &[], 31);
    let is_saved = |driver: &Driver| driver.app.save().progress.cleared == 1;
    bot::play(&mut driver, &mut [Bot::new(0, Goal::Door)], is_saved).unwrap();
    driver.wait(REST_FRAMES.into());
    driver.pause();
    driver.choose(Item::Quit);
    driver.choose(Item::Game);
    driver
}

#[test]
fn a_player_who_plays_on_sees_the_sign_and_cannot_work_the_pause_menu() {
    for mut driver in parties() {
        let sign = |driver: &Driver| {
            let screen = screen::Screen::of(&driver.app, 0);
            (14..24)
                .flat_map(|y| (60..100).map(move |x| (x, y)))
                .map(|(x, y)| screen.pixel(x, y))
                .collect::<Vec<_>>()
        };
        let mut alone = driver.clone();
        for frame in 1..PAUSE_FRAMES {
            driver.frame([Z, RIGHT * (frame % 2), 0, 0]);
            alone.hold(Z, 1);
            assert!(frame < 10 || sign(&driver) == sign(&alone), "frame {frame}");
        }
        driver.frame([Z, 0, 0, 0]);
        for button in [UP, X, UP, X, DOWN, X, Z].repeat(3) {
            driver.frame([0, button, 0, 0]);
            driver.wait(usize::from(QUIET_FRAMES) - 1);
            assert_eq!((driver.app.screen(), driver.app.cursor().1), (Screen::Pause, Item::Resume));
        }

        let mut by_the_first = driver.clone();
        by_the_first.tap(X);
        // Having stopped, the other is heard too.
        driver.wait(1);
        driver.frame([0, X, 0, 0]);
        assert_eq!([by_the_first.app.screen(), driver.app.screen()], [Screen::Play; 2]);
    }
}

#[test]
fn restart_and_quit_ask_and_the_default_is_no() {
    for game in [GameId::Tower, GameId::Maze, GameId::Slide, GameId::Blocks, GameId::Guess] {
        let mut driver = Driver::start(game, &[u8::from(game == GameId::Tower)], 9);
        driver.wait(90);
        [RIGHT, UP, DOWN, X].into_iter().for_each(|button| driver.hold(button, 10));
        driver.pause();
        for (item, back) in [(Item::Restart, Z), (Item::Quit, X)] {
            driver.press(item);
            assert_eq!((driver.app.screen(), driver.app.cursor().1), (Screen::Question, Item::No));
            if (game, item) == (GameId::Maze, Item::Quit) {
                expect(&mut driver, "question-quit");
            }
            driver.tap(back);
            assert_eq!((driver.app.screen(), driver.app.cursor().1), (Screen::Pause, item));
        }
        assert!(!driver.app.setup().again);
    }
}

#[test]
fn play_asks_before_it_replaces_a_saved_climb() {
    let mut driver = with_a_climb();
    let mut endless = driver.clone();
    driver.press(Item::Play);
    assert_eq!((driver.app.screen(), driver.app.cursor().1), (Screen::Question, Item::No));
    expect(&mut driver, "question-play");
    driver.tap(X);
    assert_eq!((driver.app.screen(), driver.app.save().progress.cleared), (Screen::Page, 1));
    driver.choose(Item::Play);
    assert_eq!((driver.app.screen(), driver.app.setup().progress.cleared), (Screen::Play, 0));

    endless.press(Item::Choice);
    endless.press(Item::Play);
    assert_eq!(endless.app.screen(), Screen::Play, "Endless leaves the climb be");
}

#[test]
fn quitting_from_a_shrine_asks_about_the_tower() {
    let mut driver = players::tower::at_shrine(2025);
    driver.wait(5);
    for button in [X, Z] {
        driver.frame([0, button, 0, 0]);
    }
    assert_eq!(driver.app.screen(), Screen::Gate, "a partner's jump is no answer");
    driver.tap(X);
    driver.pause();
    driver.press(Item::Quit);
    assert_eq!(driver.app.screen(), Screen::Question);
    driver.press(Item::Yes);
    assert_eq!(driver.app.screen(), Screen::Title);
}

#[test]
fn restart_keeps_the_party_and_the_page_does_not() {
    for mut driver in parties() {
        assert_eq!(driver.app.setup().carry.party, 0b11);
        driver.restart();
        driver.wait(30);
        assert_eq!(driver.app.setup().carry.party, 0b11);
        driver.pause();
        driver.choose(Item::Quit);
        driver.choose(Item::Game);
        driver.choose(Item::Play);
        assert!(driver.app.setup().carry.party.count_ones() <= 1);
    }
}

#[test]
fn again_and_play_on_keep_the_party() {
    let [_, mut duel] = parties();
    while duel.app.screen() == Screen::Play {
        duel.tap(UP);
        duel.wait(10);
    }
    // In Endless both run to and fro, on the first floor whose dangers are in their way.
    let run_to_and_fro = |seed| {
        let mut driver = Driver::start(GameId::Tower, &[1], seed);
        driver.wait(30);
        driver.frame([0, X, 0, 0]);
        let mut runs = (0..4000).map(|frame| if frame / 150 % 2 == 0 { RIGHT } else { LEFT });
        let fell = runs.any(|run| {
            driver.frame([run, run, 0, 0]);
            driver.app.screen() == Screen::Lost
        });
        fell.then_some(driver)
    };
    let endless = (0..40).find_map(run_to_and_fro).unwrap();
    for mut driver in [duel, endless] {
        assert!(matches!(driver.app.screen(), Screen::Won | Screen::Lost));
        driver.wait(60);
        driver.tap(X);
        driver.wait(30);
        assert_eq!((driver.app.screen(), driver.app.setup().carry.party), (Screen::Play, 0b11));
    }
}

#[test]
fn a_climb_saved_at_the_last_fight_is_offered_as_the_top_floor() {
    let floor = |cleared| Progress { cleared, ..bytemuck::zeroed() }.floor();
    assert_eq!([1, FLOORS - 1, FLOORS].map(floor), [2, FLOORS, FLOORS].map(u32::from));
}
