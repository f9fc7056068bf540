use crate::rig::{answer, at_level, game, middling, play, settled, target};
use pillarfall::{
    Ports,
    games::escape::{Outcome, Page, TURN_FRAMES, Turn, levels::LEVELS},
    geometry::Side,
    gfx::{FOOTER_TOP, SCREEN, offer_at},
    input::{BOUNCE_FRAMES, DOUBLE_CLICK_FRAMES, PAUSE_FRAMES, arrow, button},
    shell::{Item, Screen},
};
use xtask::input::driver::Driver;

/// A turn in two frames, which is as fast as buttons go.
fn hurry(driver: &mut Driver, turn: Turn) {
    driver.tap(match turn {
        Turn::Wait => button::X,
        Turn::Step(side) => arrow(side),
        Turn::Flip(side) => button::Z | arrow(side),
    });
}

fn click_offer(driver: &mut Driver, buttons: u8) {
    let offers = |x: &i32| offer_at(driver.app.footer(), *x) == buttons;
    let x = (20..SCREEN - 20).find(offers).expect("the footer offers it");
    driver.press_at(x, FOOTER_TOP + 5, 5);
    look(driver);
}

/// Leaves the pointer where it is until its next click is no longer half of a double one.
fn look(driver: &mut Driver) {
    driver.wait(DOUBLE_CLICK_FRAMES.into());
}

/// Waits for the Warden, and presses once too often.
fn get_caught(driver: &mut Driver) {
    while game(driver).puzzle.now.outcome == Outcome::Chased {
        hurry(driver, Turn::Wait);
    }
}

fn a_side(driver: &Driver, wanted: impl Fn(bool, bool) -> bool) -> Side {
    let puzzle = &game(driver).puzzle;
    let fits = |&side: &Side| {
        let is_wall = puzzle.maze.is_wall(puzzle.now.hero.towards(side, 1));
        wanted(is_wall, puzzle.maze.plan_flip(puzzle.now.hero, side).is_some())
    };
    Side::ALL.into_iter().find(fits).unwrap()
}

#[test]
fn no_press_is_dropped_at_any_frame_of_an_animation() {
    let start = at_level(middling());
    for gap in 0..=TURN_FRAMES as usize {
        let mut driver = start.clone();
        for &turn in answer(middling()) {
            hurry(&mut driver, turn);
            driver.wait(gap);
        }
        let (turns, now) = settled(&mut driver.clone());
        assert_eq!((turns, now.outcome), (answer(middling()).len(), Outcome::Escaped), "{gap}");
        for _ in 0..turns {
            driver.tap(button::Z);
            driver.wait(gap);
        }
        assert_eq!(settled(&mut driver), settled(&mut start.clone()), "{gap}");
        assert_eq!(game(&driver).page, Page::Level);
    }
}

#[test]
fn being_caught_can_be_undone_to_the_first_turn() {
    let mut driver = at_level(middling());
    let first = settled(&mut driver);
    get_caught(&mut driver);
    let (turns, now) = settled(&mut driver);
    assert!(now.outcome == Outcome::Caught && turns > 0);
    (0..turns).for_each(|_| driver.tap(button::Z));
    assert_eq!(settled(&mut driver), first);
    play(&mut driver, answer(middling()));
    assert_eq!(settled(&mut driver).1.outcome, Outcome::Escaped);
}

#[test]
fn x_starts_again_when_held_or_once_caught_but_never_off_a_roll() {
    let mut start = at_level(middling());
    let first = settled(&mut start);
    play(&mut start, &answer(middling())[..2]);

    let mut held = start.clone();
    held.hold(button::X, TURN_FRAMES as usize + 60);
    assert_eq!((settled(&mut held), game(&held).page), (first, Page::Level));

    let mut caught = start.clone();
    get_caught(&mut caught);
    caught.wait(BOUNCE_FRAMES.into());
    caught.hold(button::X, 1);
    assert_eq!((game(&caught).puzzle.turns, game(&caught).puzzle.now), first);

    for buttons in [button::Z, button::Z | button::X, button::X] {
        start.hold(buttons, 3);
    }
    assert!(settled(&mut start).0 >= 2);
}

#[test]
fn z_brings_back_the_turns_of_a_restart_even_if_x_is_held_twice() {
    let mut start = at_level(middling());
    let (last, turns) = answer(middling()).split_last().unwrap();
    play(&mut start, turns);
    let before = settled(&mut start);
    for holds in [1, 2] {
        let mut driver = start.clone();
        for _ in 0..holds {
            driver.hold(button::X, 40);
            assert_eq!(settled(&mut driver).0, 0);
        }
        driver.tap(button::Z);
        assert_eq!(settled(&mut driver), before);
        play(&mut driver, &[*last]);
        assert_eq!(game(&driver).progress.at_par, middling() + 1);
    }
}

#[test]
fn the_pause_menu_asks_only_if_turns_would_be_lost() {
    let asks = |turns: &[Turn], item| {
        let mut driver = at_level(0);
        play(&mut driver, turns);
        driver.pause();
        driver.press(item);
        driver.app.screen() == Screen::Question
    };
    for item in [Item::Restart, Item::Quit] {
        assert_eq!([0, 1, 3].map(|turns| asks(&answer(0)[..turns], item)), [false, true, false]);
    }
}

#[test]
fn a_z_that_has_paused_the_game_still_aims() {
    let mut driver = at_level(0);
    let Turn::Flip(side) = answer(0)[0] else { panic!("the first lesson flips") };
    driver.hold(button::Z, 3 * usize::from(PAUSE_FRAMES));
    assert_eq!(driver.app.screen(), Screen::Pause);
    driver.hold(button::Z | arrow(side), 10);
    driver.hold(button::Z, 60);
    assert_eq!((driver.app.screen(), game(&driver).turn), (Screen::Play, Turn::Flip(side)));
    driver.wait(5);
    assert_eq!(settled(&mut driver).1.charges, 0);
}

#[test]
fn a_bump_keeps_the_forecast() {
    let mut driver = at_level(0);
    let (forecast, wall) = (game(&driver).puzzle.next, a_side(&driver, |wall, _| wall));
    assert_ne!(forecast.warden, game(&driver).puzzle.now.warden);
    driver.tap(arrow(wall));
    assert_eq!((settled(&mut driver).0, game(&driver).puzzle.next), (0, forecast));
}

#[test]
fn restart_in_the_pause_menu_keeps_the_level() {
    let mut driver = at_level(middling());
    let first = settled(&mut driver);
    play(&mut driver, &answer(middling())[..2]);
    driver.restart();
    assert_eq!((settled(&mut driver), game(&driver).level), (first, middling()));
}

#[test]
fn an_aim_shows_what_then_happens_never_pauses_and_can_be_dropped() {
    let mut driver = at_level(middling());
    let (first, side) = (settled(&mut driver), a_side(&driver, |_, swings| swings));
    driver.hold(button::Z | arrow(side), 10);
    driver.hold(button::Z, 100);
    assert_eq!((driver.app.screen(), game(&driver).turn), (Screen::Play, Turn::Flip(side)));
    let (foreseen, mut dropped) = (game(&driver).puzzle.next, driver.clone());
    driver.wait(1);
    assert_eq!(settled(&mut driver), (1, foreseen));
    dropped.hold(button::Z | button::X, 3);
    assert_eq!((settled(&mut dropped), game(&dropped).page), (first, Page::Level));
    assert_eq!(game(&dropped).turn, Turn::Wait);
}

#[test]
fn an_aim_that_is_dropped_twice_or_by_another_pad_costs_no_turn() {
    let mut aiming = at_level(middling());
    let first = settled(&mut aiming);
    let aim = button::Z | arrow(a_side(&aiming, |_, swings| swings));
    aiming.hold(aim, 10);
    let other_presses = [button::X, button::Z, button::LEFT, button::RIGHT, button::UP];
    for slip in other_presses.map(|other| [aim, other]).into_iter().chain([[aim | button::X, 0]]) {
        let mut driver = aiming.clone();
        for [own, other] in [slip, [aim, 0], [aim | button::X, 0], [aim, 0], [0, 0]] {
            (0..6).for_each(|_| driver.frame([own, other, 0, 0]));
        }
        assert_eq!((settled(&mut driver), game(&driver).page), (first, Page::Level), "{slip:?}");
    }
}

#[test]
fn z_on_the_heels_of_an_arrow_undoes_a_step_but_flips_a_wall() {
    let roll = |driver: &mut Driver, side| {
        driver.hold(arrow(side), 4);
        driver.hold(arrow(side) | button::Z, 2);
        driver.hold(button::Z, 3);
        driver.wait(1);
        settled(driver)
    };
    let mut driver = at_level(0);
    let first = settled(&mut driver);
    let (open, wall) =
        (a_side(&driver, |wall, _| !wall), a_side(&driver, |wall, swings| wall && swings));
    assert_eq!(roll(&mut driver, open), first);
    assert_eq!(roll(&mut driver, wall).1.charges, first.1.charges - 1);
}

#[test]
fn an_arrow_that_made_no_step_still_aims_once_the_level_starts_again() {
    let mut driver = at_level(0);
    let (first, wall) = (settled(&mut driver), a_side(&driver, |wall, swings| wall && swings));
    get_caught(&mut driver);
    settled(&mut driver);
    for buttons in [0, button::X, 0, button::Z] {
        driver.hold(arrow(wall) | buttons, 2);
    }
    assert_eq!(settled(&mut driver).1.charges, first.1.charges - 1);
}

#[test]
fn any_pad_plays_while_another_is_stuck() {
    let mut driver = at_level(0);
    let stuck = arrow(a_side(&driver, |wall, _| wall));
    driver.hold(stuck, 5);
    for &turn in answer(0) {
        let (Turn::Step(side) | Turn::Flip(side)) = turn else { panic!("the first lesson waits") };
        let z = if turn == Turn::Flip(side) { button::Z } else { 0 };
        driver.frame([stuck, arrow(side) | z, 0, 0]);
        driver.frame([stuck, 0, 0, 0]);
    }
    assert_eq!(settled(&mut driver).1.outcome, Outcome::Escaped);
}

#[test]
fn every_level_can_be_won_by_mouse_alone() {
    let mut driver = at_level(0);
    for level in 0..LEVELS.len() {
        for &turn in answer(level) {
            let (x, y) = target(game(&driver), turn);
            driver.click(x, y);
            settled(&mut driver);
        }
        assert_eq!(game(&driver).progress.at_par, level + 1);
        click_offer(&mut driver, button::X);
        if level + 1 < LEVELS.len() {
            click_offer(&mut driver, button::X);
        }
    }
    assert_eq!(driver.app.screen(), Screen::Won);
}

#[test]
fn a_finger_sees_the_preview_while_it_is_down_and_can_slide_away() {
    let mut driver = at_level(0);
    let touch = |driver: &mut Driver, (x, y): (i32, i32), mouse_buttons| {
        let (mouse_x, mouse_y) = (x as i16, y as i16);
        driver.app.update(&Ports { mouse_x, mouse_y, mouse_buttons, ..Ports::default() });
    };
    let flip = answer(0)[0];
    let wall = target(game(&driver), flip);
    touch(&mut driver, wall, 1);
    assert_eq!((game(&driver).turn, game(&driver).puzzle.turns), (flip, 0));
    let mut slid = driver.clone();
    touch(&mut slid, (-5, wall.1), 1);
    touch(&mut slid, (-5, wall.1), 0);
    assert_eq!(settled(&mut slid).0, 0);
    touch(&mut driver, wall, 0);
    assert_eq!(settled(&mut driver).1.charges, 0);
}

#[test]
fn the_footer_waits_undoes_and_starts_again_by_mouse() {
    let mut driver = at_level(0);
    for (buttons, turns) in [(button::X, 1), (button::Z, 0), (button::X, 1)] {
        click_offer(&mut driver, buttons);
        assert_eq!((settled(&mut driver).0, game(&driver).page), (turns, Page::Level));
    }
    driver.click(SCREEN - 30, FOOTER_TOP + 5);
    assert_eq!(settled(&mut driver).0, 0);
    for turns in [1, 0, 0] {
        click_offer(&mut driver, button::Z);
        assert_eq!(settled(&mut driver).0, turns);
    }
    assert_eq!(game(&driver).page, Page::List);
}
