//! Footers and the pause button, by mouse or touch.

use pillarfall::{
    Ports,
    gfx::{FOOTER_TOP, SCREEN, offer_at},
    input::button::{DOWN, LEFT, RIGHT, UP, X, Z},
    shell::{GameId, Item, Screen},
    text,
};
use xtask::{check::lockstep::Lockstep, console::screen, input::driver::Driver};

const FOOTER: i32 = FOOTER_TOP + 5;

/// The buttons along a footer, from the left.
fn offers(footer: &[u8]) -> Vec<u8> {
    let mut offers: Vec<_> = (0..SCREEN).map(|x| offer_at(footer, x)).collect();
    offers.dedup();
    offers
}

#[test]
fn every_offer_of_a_footer_has_its_stretch() {
    assert_eq!(offers(text!("{X} Choose     {Z} Back")), [X, Z]);
    assert_eq!(offers(text!("Caught!  Tap {Z} Undo  {Z}{X} Again")), [0, Z, Z | X]);
    assert_eq!(
        offers(text!("{left}{right}{up}{down} Walk  Hold {X} Hurry")),
        [LEFT, RIGHT, UP, DOWN, X]
    );
    assert_eq!(offers(text!("")), [0]);
}

#[test]
fn a_click_on_a_games_offer_is_a_press_of_its_button() {
    let mut tried = 0;
    for game in GameId::ALL {
        let mut driver = Driver::start(game, &[], 4);
        driver.wait(120);
        [RIGHT, DOWN].into_iter().for_each(|arrow| driver.hold(arrow, 10));
        driver.wait(30);
        let footer = driver.app.footer();
        for buttons in offers(footer).into_iter().filter(|&buttons| buttons != 0) {
            let x = (0..SCREEN).find(|&x| offer_at(footer, x) == buttons).unwrap();
            let (mut clicked, mut pressed) = (driver.clone(), driver.clone());
            clicked.press_at(x, FOOTER, 3);
            // The same pointer, off the screen, so that both show the pause button.
            pressed.app.update(&Ports { mouse_x: -9, ..Ports::default() });
            pressed.hold(buttons, 3);
            clicked.wait(41);
            pressed.wait(42);
            assert!(
                screen::Screen::of(&clicked.app, 0) == screen::Screen::of(&pressed.app, 0),
                "{game:?}: {buttons}"
            );
            tried += 1;
        }
    }
    assert!(tried >= 5, "only {tried} offers");
}

#[test]
fn the_pointer_alone_pauses_resumes_and_leaves_every_game() {
    for game in GameId::ALL {
        let mut driver = Driver::start(game, &[], 4);
        driver.wait(30);
        driver.click(155, FOOTER);
        assert_eq!(driver.app.screen(), Screen::Pause, "{game:?}");
        driver.wait(10);
        driver.click(120, FOOTER);
        assert_eq!(driver.app.screen(), Screen::Play, "{game:?}");
        driver.press_at(155, FOOTER, 60);
        driver.click(80, 138);
        if driver.app.screen() == Screen::Question {
            driver.click(80, 112);
        }
        assert_eq!((driver.app.screen(), driver.app.cursor().1), (Screen::Title, Item::Game));
    }
}

#[test]
fn a_drag_onto_the_footer_or_a_virtual_pad_over_it_presses_nothing() {
    let mut driver = Driver::start(GameId::Guess, &[], 4);
    driver.wait(30);
    let mut frame = |mouse_y, mouse_buttons, pad| {
        let pads = [pad, 0, 0, 0];
        driver.app.update(&Ports { pads, mouse_x: 155, mouse_y, mouse_buttons, netplay: false });
        assert_eq!(driver.app.screen(), Screen::Play);
    };
    for (y, mouse_buttons, pad) in
        [(20, 1, 0), (155, 1, 0), (155, 0, 0), (155, 1, LEFT), (155, 1, 0), (155, 0, 0)]
    {
        frame(y, mouse_buttons, pad);
    }
}

#[test]
fn keys_work_the_menu_at_once_after_the_pause_button() {
    let mut driver = Driver::start(GameId::Maze, &[], 4);
    driver.wait(30);
    driver.click(155, FOOTER);
    driver.hold(DOWN, 5);
    assert_eq!((driver.app.screen(), driver.app.cursor().1), (Screen::Pause, Item::Restart));
}

/// The real cart, some way into a round, with a pointer that has been seen.
fn on_cart(game: GameId) -> Lockstep {
    let mut driver = Driver::start(game, &[], 4);
    driver.wait(120);
    [RIGHT, DOWN, LEFT].into_iter().for_each(|arrow| driver.hold(arrow, 10));
    driver.wait(30);
    let mut lockstep = Lockstep::new(&[]).unwrap();
    lockstep.play(driver.replay.frames()).unwrap();
    lockstep
}

/// Clicks for some frames, with keys that are down all the while.
fn click(lockstep: &mut Lockstep, (x, y): (i32, i32), frames: usize, keys: u8) {
    let (mouse_x, mouse_y, pads) = (x as i16, y as i16, [keys, 0, 0, 0]);
    for mouse_buttons in [vec![0; 2], vec![1; frames], vec![0; 60 - frames]].concat() {
        lockstep.frame(&Ports { pads, mouse_x, mouse_y, mouse_buttons, netplay: false }).unwrap();
    }
}

#[test]
fn the_pointer_works_while_a_key_is_down() {
    let mut lockstep = on_cart(GameId::Tower);
    click(&mut lockstep, (155, FOOTER), 5, RIGHT);
    assert_eq!(lockstep.app.screen(), Screen::Pause);
    click(&mut lockstep, (80, 98), 5, RIGHT);
    assert_eq!(lockstep.app.screen(), Screen::Play);
}

#[test]
fn a_slow_click_on_undo_or_the_map_is_a_click() {
    let state = |frames: Option<usize>, game| {
        let mut lockstep = on_cart(game);
        let x = (0..SCREEN).find(|&x| offer_at(lockstep.app.footer(), x) == Z).unwrap();
        click(&mut lockstep, (x, FOOTER), frames.unwrap_or(0), 0);
        (lockstep.app.screen(), lockstep.console.screen())
    };
    for game in [GameId::Maze, GameId::Slide] {
        let quick = state(Some(2), game);
        assert!(quick != state(None, game), "{game:?}");
        assert!([10, 45].into_iter().all(|frames| state(Some(frames), game) == quick), "{game:?}");
    }
}

#[test]
fn each_arrow_of_a_choice_steps_its_own_way() {
    let mut driver = Driver::new();
    driver.tap(DOWN);
    driver.tap(X);
    let mut lockstep = Lockstep::new(&[]).unwrap();
    lockstep.play(driver.replay.frames()).unwrap();
    let mut after = |x| {
        click(&mut lockstep, (x, 78), 3, 0);
        lockstep.app.save().choices[GameId::Maze.index()][0]
    };
    assert_eq!([after(132), after(132), after(78), after(40)], [1, 2, 1, 2]);
}
