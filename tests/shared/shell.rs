use pillarfall::{
    games::Round,
    input::button::{DOWN, LEFT, RIGHT, UP, X, Z},
    save::{Measure, Record},
    shell::{GameId, Item, Screen},
};
use std::collections::HashSet;
use xtask::{
    check::lockstep,
    console::screen,
    input::{driver::Driver, peek::Peek},
    players,
};

/// Plays what the driver has played on the real cart, and compares the screen.
pub fn expect(driver: &mut Driver, name: &str) {
    driver.wait(20);
    let mut lockstep = lockstep::Lockstep::new(&[]).unwrap();
    lockstep.play(driver.replay.frames()).unwrap();
    lockstep.console.screen().assert_matches(name);
}

/// At the title, with one row of the options turned off.
fn without(option: usize) -> Driver {
    let mut driver = Driver::new();
    driver.choose(Item::Options);
    (0..option).for_each(|_| driver.tap(DOWN));
    driver.tap(X);
    driver.tap(Z);
    driver
}

#[test]
fn each_screen_looks_right() {
    let mut driver = Driver::new();
    expect(&mut driver, "title");
    for (item, name) in [(Item::Records, "records"), (Item::Options, "options")] {
        driver.choose(item);
        expect(&mut driver, name);
        driver.tap(Z);
    }
    driver.choose(Item::Game);
    expect(&mut driver, "page");
    for (item, name) in [(Item::Controls, "controls"), (Item::Seed, "seed")] {
        driver.choose(item);
        expect(&mut driver, name);
        driver.tap(Z);
    }
}

/// The game's own picture a moment later, without particles or idle motion.
fn still(driver: &Driver) -> screen::Screen {
    let mut driver = driver.clone();
    driver.wait(20);
    let game = driver.app.games().get(driver.app.game_id());
    screen::Screen::of_game(game, game.status().theme.unwrap_or(&driver.app.game_id().info().theme))
}

#[test]
fn every_game_pauses_resumes_restarts_with_its_seed_and_quits() {
    for game in GameId::ALL {
        let mut driver = Driver::start(game, &[], 424_242);
        let fresh = still(&driver);
        driver.wait(90);
        // Slide's X is a hint, whose mark rightly outlasts a restart.
        let x = if game == GameId::Slide { 0 } else { X };
        // Escape's hero is caught by then, and X would start again.
        let last = if game == GameId::Escape { 0 } else { x };
        for button in [x, RIGHT, DOWN, LEFT, UP, RIGHT, last] {
            driver.hold(button, 12);
        }
        assert!(still(&driver) != fresh, "{game:?} has moved on");

        driver.hold(Z, 29);
        assert_eq!(driver.app.screen(), Screen::Play);
        driver.hold(Z, 60);
        assert_eq!(driver.app.screen(), Screen::Pause, "and the same press does not resume");
        driver.wait(1);
        let mut at_once = driver.clone();
        at_once.choose(Item::Resume);
        driver.choose(Item::Controls);
        driver.wait(500);
        driver.tap(Z);
        driver.choose(Item::Resume);
        assert_eq!(driver.app.screen(), Screen::Play);
        assert!(still(&driver) == still(&at_once), "{game:?} stood still while paused");
        assert!(still(&driver) != fresh, "{game:?} went on from where it was");

        driver.pause();
        driver.choose(Item::Restart);
        assert_eq!(driver.app.screen(), Screen::Play);
        assert!(still(&driver) == fresh, "{game:?} began the same round again");
        driver.pause();
        driver.choose(Item::Quit);
        let place = (driver.app.screen(), driver.app.cursor());
        assert_eq!(place, (Screen::Title, (game.index(), Item::Game)));
    }
}

#[test]
fn any_pad_works_the_menus_even_while_another_is_stuck() {
    let mut driver = Driver::new();
    (0..3).for_each(|_| driver.frame([DOWN, 0, 0, 0]));
    driver.frame([DOWN, 0, UP, 0]);
    (0..100).for_each(|_| driver.frame([DOWN, 0, 0, 0]));
    driver.frame([DOWN, 0, X, 0]);
    assert_eq!((driver.app.screen(), driver.app.game_id()), (Screen::Page, GameId::Tower));
}

#[test]
fn the_seed_dial_turns_each_wheel_by_itself() {
    let mut driver = Driver::new();
    driver.tap(X);
    driver.choose(Item::Seed);
    [DOWN, RIGHT, RIGHT, DOWN, UP, UP].into_iter().for_each(|button| driver.tap(button));
    driver.tap(X);
    driver.choose(Item::Play);
    assert_eq!(driver.app.setup().seed, 901_000);
}

#[test]
fn seeds_differ_by_run_by_timing_and_by_launch() {
    let play = |driver: &mut Driver| {
        driver.choose(Item::Game);
        driver.choose(Item::Play);
        let seed = driver.app.setup().seed;
        driver.pause();
        driver.choose(Item::Quit);
        seed
    };
    let mut seeds = HashSet::new();
    for delay in 0..10 {
        let mut driver = Driver::new();
        driver.wait(delay);
        seeds.extend([play(&mut driver), play(&mut driver)]);
    }
    // The very same presses, on the disk that the launch before left.
    let mut disk = Vec::new();
    for _ in 0..10 {
        let mut driver = Driver::new();
        driver.app = lockstep::boot(&disk);
        driver.choose(Item::Options);
        driver.wait(1);
        driver.hold(X, 1);
        disk = driver.app.disk_to_write().unwrap().to_vec();
        driver.tap(Z);
        seeds.insert(play(&mut driver));
    }
    assert!(seeds.len() == 30 && seeds.iter().all(|&seed| seed <= 999_999));
}

#[test]
fn the_mouse_alone_changes_a_choice_starts_a_round_and_goes_back() {
    let mut driver = Driver::new();
    driver.click(80, 66);
    assert_eq!((driver.app.screen(), driver.app.game_id()), (Screen::Page, GameId::Slide));
    driver.click(120, 154);
    assert_eq!(driver.app.screen(), Screen::Title);
    driver.click(80, 46);
    driver.click(5, 68);
    driver.click(80, 78);
    driver.click(80, 68);
    assert_eq!((driver.app.screen(), driver.app.setup().choices[0]), (Screen::Play, 1));
}

#[test]
fn music_and_effects_can_each_be_turned_off() {
    let tones = |driver: &mut Driver, buttons| {
        driver.wait(30);
        let count = |frame: usize| {
            driver.hold(if frame.is_multiple_of(10) { buttons } else { 0 }, 1);
            driver.app.tones().len()
        };
        (0..200).map(count).sum::<usize>()
    };
    let mut no_music = without(0);
    assert!(tones(&mut no_music, 0) == 0 && tones(&mut no_music, DOWN) >= 20);
    let no_effects = without(1);
    let music = tones(&mut no_effects.clone(), 0);
    assert!(music > 0 && tones(&mut no_effects.clone(), DOWN) == music);
}

#[test]
fn shake_and_flashes_can_each_be_turned_off() {
    // Runs into the first floor's spikes, which shake and flash.
    let hurt = |option| {
        let mut driver = without(option);
        driver.open(GameId::Tower, &[], 0);
        while driver.app.games().tower.world.party.0[0].hero.hearts > 2 || driver.replay.len() < 200
        {
            driver.hold(if driver.replay.len() < 250 { 0 } else { RIGHT }, 1);
        }
        let mut frame = [0; 800];
        let palette = driver.app.draw(&mut frame, 0);
        (screen::Screen::new(&frame, [0, 0x555555, 0xaaaaaa, 0xffffff]), palette)
    };
    let (calm, both, dim) = (hurt(2), hurt(0), hurt(3));
    let hud = |screen: &screen::Screen| (0..10).map(|y| screen.pixel(3, y)).collect::<Vec<_>>();
    let wall = |screen: &screen::Screen| (20..90).map(|y| screen.pixel(3, y)).collect::<Vec<_>>();
    assert!(
        wall(&calm.0) != wall(&both.0)
            && wall(&dim.0) == wall(&both.0)
            && hud(&calm.0) == hud(&both.0)
    );
    assert!(dim.1 == pillarfall::gfx::art::tower::EMBER && both.1 != dim.1 && calm.1 == both.1);
}

#[test]
fn left_alone_the_title_plays_demos_that_save_nothing_and_end_at_a_press() {
    let (mut driver, mut games) = (Driver::new(), HashSet::new());
    for _ in 0..30_000 {
        driver.wait(1);
        assert!(driver.app.disk_to_write().is_none());
        if driver.app.setup().round == Round::Demo {
            games.insert(driver.app.game_id());
        }
    }
    assert_eq!(games, GameId::ALL.into_iter().filter(|game| game.info().demo).collect());
    while driver.app.screen() != Screen::Play {
        driver.wait(1);
    }
    driver.tap(X);
    assert_eq!((driver.app.screen(), driver.app.cursor().0), (Screen::Title, 0));
}

#[test]
fn a_record_is_the_best_unhelped_result_and_saturates() {
    let (plain, helped) = (|value| Record::new(value, false), |value| Record::new(value, true));
    assert_eq!(Measure::Time.best(plain(50), plain(40)), plain(40));
    assert_eq!(Measure::Score.best(plain(50), plain(40)), plain(50));
    assert_eq!(Measure::Moves.best(plain(50), helped(1)), plain(50));
    assert_eq!(Measure::Moves.best(helped(1), plain(50)), plain(50));
    assert_eq!(Measure::Moves.best(plain(50), plain(0)), plain(50));
    assert_eq!(Measure::Count.best(plain(0), plain(5000)), plain(999));
}

#[test]
fn every_page_keeps_its_rows_in_order_and_above_the_footer() {
    for game in GameId::ALL {
        let mut driver = Driver::new();
        (0..game.index()).for_each(|_| driver.tap(DOWN));
        driver.tap(X);
        let mut rows = Vec::new();
        while rows.len() == driver.app.cursor().0 {
            rows.push(driver.app.cursor().1);
            driver.tap(DOWN);
        }
        let choices = (0..).take_while(|&row| game.info().choices.count(row) > 0).count();
        let mut expected = vec![Item::Play];
        expected.extend(vec![Item::Choice; choices.min(3)]);
        expected.extend(game.info().seeded.then_some(Item::Seed));
        expected.push(Item::Controls);
        expected.extend(vec![Item::Choice; choices.saturating_sub(3)]);
        assert!(rows == expected && rows.len() <= 10, "{game:?}: {rows:?}");
    }
}

#[test]
fn a_result_shows_the_record_that_it_was_up_against() {
    let mut driver = Driver::start(GameId::Guess, &[], players::guess::SEED);
    for (wasted, name) in [(2, "first-record"), (0, "record-beaten"), (2, "record-stands")] {
        driver.wait(20);
        for _ in 0..wasted {
            let least = driver.app.games().guess().low;
            players::guess::try_number(&mut driver, least);
        }
        players::guess::halve_until_over(&mut driver);
        driver.wait(50);
        expect(&mut driver, name);
        driver.tap(X);
    }
}

#[test]
#[should_panic = "that game is not loaded"]
fn no_small_game_answers_for_another() {
    Driver::start(GameId::Slide, &[], 1).app.games().get(GameId::Guess);
}
