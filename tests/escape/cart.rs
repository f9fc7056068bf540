use crate::rig::{PROOFS, answer, at_level, game, middling, play};
use pillarfall::{
    games::escape::{Outcome, Page, Turn, levels::LEVELS},
    input::{arrow, button},
    shell::{GameId, Screen},
};
use std::fs;
use xtask::{
    check::lockstep::{Lockstep, boot},
    console::Console,
    input::{driver::Driver, peek::Peek, random::RandomInput, replay::Replay},
    measure::budget::{MEAN_INSTRUCTIONS, WORST_INSTRUCTIONS},
    players::escape::{take, win_levels},
    root,
};

fn on_cart(replay: &Replay) -> Console {
    let mut console = Console::new().unwrap();
    console.play(replay).unwrap();
    console
}

/// Powers on with a disk, and plays Escape.
fn reopened(disk: &[u8]) -> Driver {
    let mut driver = Driver::with_disk(disk);
    driver.wait(30);
    driver.open(GameId::Escape, &[], 0);
    driver
}

#[test]
fn the_replay_wins_every_level_at_par_within_the_frame_budget() {
    let console = on_cart(&win_levels(PROOFS.iter().map(|(_, solution)| solution.answer.clone())));
    let driver = reopened(console.disk());
    assert_eq!(
        (game(&driver).progress.solved, game(&driver).progress.at_par),
        (LEVELS.len(), LEVELS.len())
    );

    let cost = console.cost();
    println!("{cost}");
    assert!(cost.mean() <= MEAN_INSTRUCTIONS && cost.worst <= WORST_INSTRUCTIONS, "{cost}");
}

#[test]
fn a_win_is_on_the_disk_before_its_last_step_has_been_shown() {
    let mut driver = at_level(1);
    answer(1).iter().for_each(|&turn| take(&mut driver, turn));
    let driver = reopened(on_cart(&driver.replay).disk());
    assert_eq!((game(&driver).progress.at_par, game(&driver).level), (2, 2));
}

#[test]
fn a_version_1_save_has_no_level_solved_and_keeps_all_else_after_a_win() {
    let old = fs::read(root().join("tests/fixtures/save-v1.disk")).unwrap();
    let mut driver = reopened(&old);
    assert_eq!((game(&driver).level, game(&driver).progress.solved), (0, 0));
    driver.wait(20);
    play(&mut driver, answer(0));
    let mut console = Console::with_disk(&old).unwrap();
    console.play(&driver.replay).unwrap();
    let (before, after, escape) = (boot(&old), boot(console.disk()), GameId::Escape.index());
    assert_eq!(after.save().records[..escape], before.save().records[..escape]);
    assert_eq!(after.save().progress, before.save().progress);
    assert_eq!(game(&reopened(console.disk())).progress.solved, 1);
}

#[test]
fn the_screens_look_as_they_did() {
    let look = |driver: &Driver, name| {
        let mut lockstep = Lockstep::new(&[]).unwrap();
        lockstep.play(driver.replay.frames()).unwrap();
        lockstep.console.screen().assert_matches(name);
    };
    let mut driver = at_level(0);
    look(&driver, "escape-first");
    driver.wait(256);
    look(&driver, "escape-first-pointer");
    play(&mut driver, answer(0));
    look(&driver, "escape-perfect");

    let mut driver = at_level(3);
    play(&mut driver, &answer(3)[..1]);
    look(&driver, "escape-stunned");

    let level = middling() + 8;
    let mut driver = at_level(level);
    let flip = answer(level).iter().position(|turn| matches!(turn, Turn::Flip(_))).unwrap();
    let (mut aiming, Turn::Flip(side)) = (driver.clone(), answer(level)[flip]) else {
        unreachable!()
    };
    play(&mut aiming, &answer(level)[..flip]);
    aiming.hold(button::Z | arrow(side), 20);
    look(&aiming, "escape-aim");
    driver.tap(button::Z);
    driver.wait(20);
    assert_eq!(game(&driver).page, Page::List);
    look(&driver, "escape-levels");
}

/// The cart draws only what has changed, and the host everything.
#[test]
fn the_cart_and_the_host_agree_on_the_largest_board_under_random_input() {
    let level = LEVELS.iter().position(|level| level.size == 7).unwrap();
    let mut lockstep = Lockstep::new(&[]).unwrap();
    lockstep.play(at_level(level).replay.frames()).unwrap();
    let (snapshot, app) = (lockstep.console.snapshot(), lockstep.app.clone());
    for seed in 0..6 {
        lockstep.console.restore(&snapshot);
        lockstep.app.clone_from(&app);
        for ports in RandomInput::new(seed, 1 + seed as usize % 2).take(600) {
            assert!(lockstep.frame(&ports).unwrap() <= WORST_INSTRUCTIONS);
        }
    }
}

#[test]
fn the_title_plays_the_demo_and_it_saves_nothing() {
    let demo_after = |frames| {
        let mut driver = Driver::new();
        driver.wait(frames);
        driver.tap(button::DOWN);
        while driver.app.screen() == Screen::Title {
            driver.wait(1);
        }
        (driver.app.game_id() == GameId::Escape).then_some(driver)
    };
    let mut lockstep = Lockstep::new(&[]).unwrap();
    lockstep.play((0..50).find_map(demo_after).unwrap().replay.frames()).unwrap();
    lockstep.play([[0; 4]; 19 * 60]).unwrap();
    assert_eq!(lockstep.app.games().escape().puzzle.now.outcome, Outcome::Escaped);
    assert_eq!(lockstep.app.save().records, boot(&[]).save().records);
}
