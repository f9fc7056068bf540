use crate::Table;
use pillarfall::{
    events::Request,
    games::{
        Game, Round,
        guess::{INFO, Verdict},
    },
    input::{REPEAT_FRAMES, button},
    random::Random,
    shell::{self, Item},
};
use xtask::{
    check::lockstep::{Lockstep, boot},
    console::screen::Screen,
    input::{driver::Driver, peek::Peek, replay::Replay},
    players::guess::{GAME, SEED, halve_until_over, try_number},
};

/// Halves the range until the lock opens, and returns the secret.
fn open(table: &mut Table) -> u32 {
    let mut answers = Vec::new();
    loop {
        let guess = table.game.low.midpoint(table.game.high);
        table.game.dial.value = guess;
        if table.press(button::X) == Request::Won {
            for &(earlier, verdict) in &answers {
                let truth = if earlier < guess { Verdict::TooSmall } else { Verdict::TooBig };
                assert_eq!(verdict, truth);
            }
            assert_eq!(table.game.tries as usize, answers.len() + 1);
            return guess;
        }
        assert!(!table.game.is_over());
        answers.push((guess, table.game.verdict));
    }
}

#[test]
fn the_secret_is_uniform_and_halving_finds_it_within_par() {
    // A fair generator's chi-squared exceeds `unfair` one time in a thousand.
    for (range, top, par, unfair) in [(0, 100, 7, 148.2), (1, 1000, 10, 1142.8)] {
        let mut counts = vec![0; top];
        for seed in 0..100 * top as u32 {
            let mut table = Table::new(Round::Full, [range, 0], seed);
            counts[open(&mut table) as usize - 1] += 1;
            assert!(table.game.par == par && table.game.tries <= par);
        }
        let chi_squared: f64 = counts.iter().map(|&n| f64::from(n - 100).powi(2) / 100.0).sum();
        assert!(chi_squared < unfair && !counts.contains(&0), "chi-squared is {chi_squared}");
    }
}

#[test]
fn the_dial_stays_in_range_and_only_a_confirmed_guess_counts() {
    let presses = [button::UP, button::DOWN, button::LEFT, button::RIGHT, button::Z];
    for seed in 0..200 {
        let (random, range) = (&mut Random::new(seed), seed as u8 % 2);
        let mut table = Table::new(Round::Full, [range, 0], seed);
        let top = [100, 1000][usize::from(range)];
        let mut confirmed = 0;
        while !table.game.is_over() {
            for _ in 0..20 {
                table.press(presses[random.below(5) as usize]);
                let game = &table.game;
                assert!([1, game.low, game.dial.value, game.high, top].is_sorted());
                assert_eq!(game.tries, confirmed);
            }
            table.press(button::X);
            confirmed += 1;
        }
    }
}

#[test]
fn a_held_x_guesses_once_and_pausing_guesses_nothing() {
    let mut driver = Driver::start(GAME, &[], SEED);
    driver.wait(10);
    driver.hold(button::X, 100);
    driver.pause();
    driver.choose(Item::Resume);
    driver.wait(10);
    assert_eq!(driver.app.games().guess().tries, 1);
}

#[test]
fn a_shrine_opens_by_halving_and_jams_on_the_seventh_miss() {
    for seed in 0..500 {
        let secret = open(&mut Table::new(Round::Shrine, [1, 1], seed));
        assert!(secret <= 100, "a shrine ignores the choices");
        let mut table = Table::new(Round::Shrine, [0, 0], seed);
        let mut endings = (1..=7).map(|miss| {
            table.game.dial.value = if secret > 50 { miss } else { 101 - miss };
            table.press(button::X)
        });
        assert!(endings.by_ref().take(6).all(|ending| ending == Request::None));
        assert_eq!(endings.next(), Some(Request::Lost));
        assert_eq!((table.game.verdict, table.game.dial.value), (Verdict::Jammed, secret));
        assert_eq!(table.press(button::X), Request::None);
        assert_eq!(table.game.status().footer, b"", "a jammed lock offers nothing");
        if seed == 0 {
            (0..30).for_each(|_| _ = table.press(0));
            Screen::of_game(&table.game, &INFO.theme).assert_matches("guess-jammed");
        }
    }
}

#[test]
fn the_longest_round_of_1_to_1000_still_fits_the_screen() {
    let is_1000 = |&seed: &u32| open(&mut Table::new(Round::Full, [1, 0], seed)) == 1000;
    let mut driver = Driver::start(GAME, &[1], (0..).find(is_1000).unwrap());
    try_number(&mut driver, 1);
    while driver.app.screen() == shell::Screen::Play {
        driver.tap(button::X);
        driver.wait(REPEAT_FRAMES.into());
        Screen::of(&driver.app, 0);
    }
    driver.wait(100);
    assert_eq!(driver.app.save().records[GAME][1].value(), 1000);
    Screen::of(&driver.app, 0).assert_matches("guess-limits");
}

#[test]
fn a_worse_round_keeps_the_record() {
    let mut driver = Driver::start(GAME, &[], SEED);
    halve_until_over(&mut driver);
    let record = driver.app.save().records[GAME][0];
    driver.wait(30);
    driver.tap(button::X);
    try_number(&mut driver, 1);
    halve_until_over(&mut driver);
    assert!(driver.app.games().guess().tries > record.value());
    assert_eq!(driver.app.save().records[GAME][0], record);
}

#[test]
fn the_replay_opens_the_lock_on_the_real_cart() {
    let replay = Replay::read(xtask::root().join("tests/replays/guess.txt")).unwrap();
    let mut lockstep = Lockstep::new(&[]).unwrap();
    lockstep.play(replay.frames().take(260)).unwrap();
    lockstep.console.screen().assert_matches("guess-play");
    lockstep.play(replay.frames().skip(260)).unwrap();
    lockstep.console.screen().assert_matches("guess-win");
    assert_eq!(lockstep.app.screen(), shell::Screen::Won);
    assert_eq!(boot(lockstep.console.disk()).save().records[GAME][0].value(), 5);
}

#[test]
fn a_doubled_x_costs_no_try_and_a_quick_player_is_not_slowed() {
    let tries_after = |between: u8, frames| {
        let mut driver = Driver::start(GAME, &[], SEED);
        driver.wait(30);
        driver.hold(button::X, 5);
        driver.hold(between, frames);
        driver.hold(button::X, 5);
        driver.app.games().guess().tries
    };
    assert!((1..30).all(|frames| tries_after(0, frames) == 1));
    assert_eq!([tries_after(0, 30), tries_after(button::UP, 4)], [2, 2]);
}
