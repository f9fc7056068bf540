//! A mouse or a finger, on the real cart.

use crate::rig::{answer, at_level, middling, play, target};
use pillarfall::{
    Ports,
    games::escape::{Escape, Page, Turn},
    gfx::FOOTER_TOP,
    input::button,
    shell::Screen,
};
use xtask::{
    check::lockstep::Lockstep,
    input::{driver::Driver, peek::Peek},
};

const WAIT: (i32, i32) = (25, FOOTER_TOP + 5);
const UNDO: (i32, i32) = (65, FOOTER_TOP + 5);
const AGAIN: (i32, i32) = (120, FOOTER_TOP + 5);
/// The second offer of two: *Levels*, or *Back*.
const RIGHT_HALF: (i32, i32) = (100, FOOTER_TOP + 5);

struct Hand(Lockstep);

impl Hand {
    fn after(driver: &Driver) -> Self {
        let mut lockstep = Lockstep::new(&[]).unwrap();
        lockstep.play(driver.replay.frames()).unwrap();
        Self(lockstep)
    }

    fn stay(&mut self, (x, y): (i32, i32), mouse_buttons: u8, frames: usize) {
        let ports =
            Ports { mouse_x: x as i16, mouse_y: y as i16, mouse_buttons, ..Ports::default() };
        for _ in 0..frames {
            self.0.frame(&ports).unwrap();
        }
    }

    /// Presses for each of these numbers of frames in quick succession, and then looks.
    fn click(&mut self, place: (i32, i32), presses: &[usize]) -> (Page, usize) {
        for &frames in presses {
            self.stay(place, 0, 5);
            self.stay(place, 1, frames);
        }
        self.stay(place, 0, 40);
        assert_eq!(self.0.app.screen(), Screen::Play);
        (self.game().page, self.game().puzzle.turns)
    }

    fn game(&self) -> &Escape {
        self.0.app.games().escape()
    }
}

#[test]
fn a_quick_slow_or_double_click_on_an_offer_does_its_one_thing() {
    let mut driver = at_level(middling());
    play(&mut driver, &answer(middling())[..2]);
    let mut hand = Hand::after(&driver);
    for presses in [&[1][..], &[10], &[45], &[4, 4]] {
        for (offer, turns) in [(AGAIN, 0), (UNDO, 2), (UNDO, 1), (WAIT, 2)] {
            assert_eq!(hand.click(offer, presses), (Page::Level, turns), "{offer:?} {presses:?}");
        }
        hand.click(UNDO, &[1]);
        hand.click(target(hand.game(), answer(middling())[1]), &[1]);
    }
}

#[test]
fn the_list_leads_back_to_the_level_that_was_left() {
    let mut hand = Hand::after(&at_level(2));
    for presses in [&[1][..], &[45], &[4, 4]] {
        assert_eq!(hand.click(RIGHT_HALF, presses).0, Page::List);
        hand.stay((8, 25), 0, 2);
        assert_eq!(hand.game().level, 0);
        assert_eq!((hand.click(RIGHT_HALF, presses).0, hand.game().level), (Page::Level, 2));
    }
}

#[test]
fn the_forecast_shows_wherever_the_pointer_is_on_or_near_the_hero() {
    let mut driver = at_level(0);
    driver.tap(button::Z);
    driver.tap(button::X);
    let mut hand = Hand::after(&driver);
    let (x, y) = target(hand.game(), Turn::Wait);
    for dy in (-32..=32).step_by(4) {
        for dx in (-32..=32).step_by(4) {
            hand.stay((x + dx, y + dy), 0, 1);
            let puzzle = &hand.game().puzzle;
            assert!(
                puzzle.next.halfway != puzzle.now.warden || puzzle.next.stunned > 0,
                "{dx} {dy}"
            );
        }
    }
}

#[test]
fn the_z_of_a_dropped_aim_does_not_block_the_pointer() {
    let mut driver = at_level(middling());
    driver.hold(button::Z | button::UP, 10);
    driver.hold(button::Z | button::X, 6);
    driver.hold(button::Z, 40);
    for (x, y) in [WAIT, target(driver.app.games().escape(), Turn::Wait)] {
        let mut hand = Hand::after(&driver);
        let (pads, mouse_x, mouse_y) = ([button::Z, 0, 0, 0], x as i16, y as i16);
        for mouse_buttons in [0, 0, 1, 1, 0] {
            hand.0.frame(&Ports { pads, mouse_x, mouse_y, mouse_buttons, netplay: false }).unwrap();
        }
        hand.stay((x, y), 0, 40);
        assert_eq!(hand.game().puzzle.turns, 1, "at {x}, {y}");
    }
}
