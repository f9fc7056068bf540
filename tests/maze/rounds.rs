use crate::{game, walker};
use bytemuck::Zeroable;
use pillarfall::{
    Ports,
    events::{Events, Request},
    games::{
        Game, Round, Setup,
        maze::{DarkMaze, INFO, Phase, cave::Ground},
    },
    geometry::Side,
    input::{Input, arrow, button},
};
use xtask::{
    console::{Console, screen::Screen},
    input::driver::Driver,
    players::maze::{GAME, await_maze, step, walk_to_goal},
};

#[test]
fn each_win_sets_a_record_and_leads_to_the_next_level() {
    let mut driver = Driver::start_unseeded(GAME, &[0, 1]);
    await_maze(&mut driver);
    for (level, width) in [8, 15, 23, 31, 47, 63, 63].into_iter().enumerate() {
        assert_eq!(game(&driver).cave.width, width);
        walk_to_goal(&mut driver);
        assert_eq!(game(&driver).steps, game(&driver).shortest);
        let record = driver.app.save().records[GAME][level.min(5)];
        assert!(record.value() > 0 && record.helped() == (level == 0));
        driver.wait(60);
        driver.tap(button::X);
        await_maze(&mut driver);
    }
}

#[test]
fn the_goal_shows_its_time_and_the_record_that_it_was_up_against() {
    let mut driver = walker(5, 1, 4);
    for wait in [0, 60] {
        step(&mut driver, Side::Right);
        step(&mut driver, Side::Down);
        driver.wait(wait);
        walk_to_goal(&mut driver);
        driver.wait(45);
        if wait == 0 {
            driver.tap(button::X);
            await_maze(&mut driver);
        }
    }
    Screen::of(&driver.app, 0).assert_matches("maze-goal-banner");
}

#[test]
fn a_hint_marks_the_record_and_the_map_does_not() {
    for (press, helped) in [(button::X, true), (button::Z, false)] {
        let mut driver = Driver::start_unseeded(GAME, &[1]);
        await_maze(&mut driver);
        driver.tap(press);
        walk_to_goal(&mut driver);
        assert_eq!(driver.app.save().records[GAME][1].helped(), helped);
    }
}

#[test]
fn a_watched_maze_falls_a_pillar_at_a_time_and_its_walk_counts_as_helped() {
    let walls =
        |driver: &Driver| xtask::inspect::maze::text(&game(driver).cave.maze).matches('#').count();
    let mut driver = Driver::start(GAME, &[1, 0, 1], 4);
    let mut counts = vec![walls(&driver)];
    while game(&driver).phase == Phase::Knocking {
        driver.wait(1);
        counts.push(walls(&driver));
        if counts.len() == 267 {
            Screen::of(&driver.app, 0).assert_matches("maze-watch");
        }
    }
    counts.dedup();
    let (border, pillars) = (4 * 14, 6 * 6);
    assert_eq!(counts, Vec::from_iter(border + pillars + 1..=border + 2 * pillars));
    let mut driver = Driver::start_unseeded(GAME, &[1, 0, 1]);
    await_maze(&mut driver);
    walk_to_goal(&mut driver);
    assert!(driver.app.save().records[GAME][1].helped());
}

#[test]
fn the_largest_maze_is_made_and_shown_whole_within_the_frame_budget() {
    for watched in [0, 1] {
        let mut driver = Driver::start(GAME, &[5, 1, watched], 11);
        while matches!(game(&driver).phase, Phase::Knocking | Phase::Surveying) {
            driver.hold(button::X, 1);
        }
        await_maze(&mut driver);
        driver.tap(button::Z);
        driver.wait(5);
        let mut console = Console::new().unwrap();
        console.play(&driver.replay).unwrap();
        let cost = console.cost();
        assert!(cost.worst <= xtask::measure::budget::WORST_INSTRUCTIONS, "{cost}");
    }
}

/// Plays a round with no shell, and returns how it ended, when, and the game a second later.
fn play(
    round: Round,
    seed: u32,
    mut buttons: impl FnMut(&DarkMaze, u32) -> u8,
) -> (Request, u32, DarkMaze) {
    let (mut game, mut input, mut events) = (DarkMaze::zeroed(), Input::zeroed(), Events::zeroed());
    game.start(&Setup { round, seed, ..Setup::zeroed() });
    for frame in 0..60 * 60 {
        input.update(&Ports { pads: [buttons(&game, frame), 0, 0, 0], ..Ports::default() });
        events.next_frame();
        game.update(&input, &mut events);
        if events.request != Request::None {
            let ending = events.request;
            for _ in 0..60 {
                events.next_frame();
                game.update(&Input::zeroed(), &mut events);
                assert_eq!(events.request, Request::None, "it asked twice");
            }
            return (ending, frame, game);
        }
    }
    panic!("the round never ended");
}

#[test]
fn a_hand_on_the_wall_wins_every_shrine_at_five_steps_a_second() {
    for seed in 0..300 {
        let mut heading = Side::Right;
        let (ending, ..) = play(Round::Shrine, seed, |game, frame| {
            if game.phase != Phase::Walking || frame % 12 != 0 {
                return 0;
            }
            heading = heading.turned(1);
            while game.cave.ground(game.walker.towards(heading)) == Ground::Wall {
                heading = heading.turned(3);
            }
            arrow(heading)
        });
        assert_eq!(ending, Request::Won, "seed {seed}");
    }
}

#[test]
fn a_shrine_is_lost_after_forty_seconds_and_a_hint_costs_ten() {
    let (ending, frames, _) = play(Round::Shrine, 1, |_, _| 0);
    assert_eq!((ending, frames), (Request::Lost, 40 * 60));
    let one_hint = |_: &DarkMaze, frame| if frame == 100 { button::X } else { 0 };
    let (ending, frames, game) = play(Round::Shrine, 1, one_hint);
    assert_eq!((ending, frames), (Request::Lost, 30 * 60));
    Screen::of_game(&game, &INFO.theme).assert_matches("maze-too-late");
}

#[test]
fn the_demo_makes_a_maze_and_walks_it_within_its_twenty_seconds() {
    for seed in 0..100 {
        let (ending, frames, _) = play(Round::Demo, seed, |_, _| 0);
        assert!(ending == Request::Won && frames < 20 * 60, "seed {seed}: {frames} frames");
    }
}
