//! Footers and the pause button, by mouse or touch.

use pillarfall::{
    Ports,
    gfx::{FOOTER_TOP, SCREEN, offer_at},
    input::button::{DOWN, LEFT, RIGHT, UP, X, Z},
    shell::{GameId, Item, Screen},
    text,
};
use xtask::{console::screen, input::driver::Driver};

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
