//! A record without a star was set unaided, by someone who did not know the answer.

use pillarfall::{
    Ports,
    input::button::X,
    shell::{GameId, Item, Screen},
};
use xtask::{
    console::screen,
    input::{
        driver::{Driver, boot},
        peek::Peek,
    },
    inspect::solve::solve,
    players,
};

/// The games with an answer, each with the choices of a short round.
const PUZZLES: [(GameId, &[u8]); 3] =
    [(GameId::Maze, &[1]), (GameId::Slide, &[2]), (GameId::Guess, &[])];

fn win(driver: &mut Driver) {
    driver.wait(30);
    match driver.app.game_id() {
        GameId::Maze => players::maze::walk_to_goal(driver),
        GameId::Guess => players::guess::halve_until_over(driver),
        _ => {
            for from in solve(driver.app.games().slide().board()).cells {
                driver.tap(players::slide::arrow_for(driver.app.games().slide().board(), from));
                driver.wait(1);
            }
        }
    }
    assert_eq!(driver.app.screen(), Screen::Won);
}

/// For each of the game's records that is set, whether it has a star.
fn stars(driver: &Driver) -> Vec<bool> {
    let records = driver.app.save().records[driver.app.game_id().index()];
    records.iter().filter(|record| record.value() > 0).map(|record| record.helped()).collect()
}

/// Whether anything is written on the right of the pause screen's header.
fn pause_shows_seed(driver: &Driver) -> bool {
    let mut driver = driver.clone();
    driver.wait(30);
    driver.pause();
    let screen = screen::Screen::of(&driver.app, 0);
    (100..160).any(|x| screen.pixel(x, 5) != screen.pixel(80, 5))
}

#[test]
fn only_a_fresh_random_round_has_no_star_and_it_hides_its_seed() {
    for (game, choices) in PUZZLES {
        let fresh = Driver::start_unseeded(game, choices);
        let dialled = Driver::start(game, choices, fresh.app.setup().seed);
        let mut restarted = fresh.clone();
        restarted.wait(30);
        restarted.restart();
        for (mut driver, is_practice) in [(fresh, false), (dialled, true), (restarted, true)] {
            assert_eq!(pause_shows_seed(&driver), is_practice, "{game:?}");
            win(&mut driver);
            let mut stars = stars(&driver);
            stars.dedup();
            assert_eq!(stars, [is_practice], "{game:?}");
        }
    }
    for game in [GameId::Tower, GameId::Blocks] {
        assert!(pause_shows_seed(&Driver::start_unseeded(game, &[])), "{game:?}");
    }
}

#[test]
fn playing_on_sheds_the_star_unless_the_seed_is_still_dialled() {
    for (game, choices) in PUZZLES {
        let rounds = [
            (Driver::start_unseeded(game, choices), false),
            (Driver::start(game, choices, 7), true),
        ];
        for (mut driver, is_dialled) in rounds {
            driver.wait(30);
            driver.restart();
            win(&mut driver);
            driver.wait(60);
            driver.tap(X);
            win(&mut driver);
            assert_eq!(stars(&driver).contains(&false), !is_dialled, "{game:?}");
        }
    }
}

#[test]
fn a_round_after_a_dialled_one_and_the_title_has_no_star() {
    let mut driver = Driver::start(GameId::Guess, &[], 7);
    driver.pause();
    driver.choose(Item::Quit);
    driver.tap(X);
    driver.choose(Item::Play);
    win(&mut driver);
    assert_eq!(stars(&driver), [false]);
}

#[test]
fn the_same_presses_after_switching_off_and_on_give_another_puzzle() {
    for (game, _) in PUZZLES {
        // No choice is changed, so nothing else is there to be saved.
        let script = Driver::start_unseeded(game, &[]).replay;
        let (mut disk, mut seeds) = (Vec::new(), Vec::new());
        for _ in 0..5 {
            let mut app = boot(&disk);
            for pads in script.frames() {
                app.update(&Ports { pads, ..Ports::default() });
                disk = app.disk_to_write().map_or(disk, <[u8]>::to_vec);
            }
            assert!(!seeds.contains(&app.setup().seed), "{game:?}");
            seeds.push(app.setup().seed);
        }
    }
}

#[test]
fn a_result_says_that_the_round_was_practice() {
    for (game, choices) in PUZZLES {
        let band = |mut driver: Driver| {
            win(&mut driver);
            [0, 64].map(|frames| {
                driver.wait(frames);
                let screen = screen::Screen::of(&driver.app, 0);
                Vec::from_iter((0..90).map(|x| screen.pixel(x, 144)))
            })
        };
        let [first, verdict] = band(Driver::start_unseeded(game, choices));
        let [notice, later] = band(Driver::start(game, choices, 7));
        assert!(first == verdict && later == verdict && notice != verdict, "{game:?}");
    }
}
