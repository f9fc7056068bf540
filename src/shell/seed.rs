//! Where seeds come from: chance, or the dial.

use super::{App, Screen};
use crate::{
    dial::Dial,
    gfx::{Canvas, MIDDLE, Style},
    menu::{Answer, wrapped},
    save::LAST_SEED,
    text,
};
use bytemuck::Zeroable;

const DIGITS: u32 = LAST_SEED.ilog10() + 1;
const DIAL_TOP: i32 = 84;

/// Where the next round's seed comes from.
#[derive(Clone, Copy, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub(super) enum SeedSource {
    Chance,
    Dial,
}

impl App {
    pub(super) fn next_seed(&mut self) -> u32 {
        match self.seed_source {
            SeedSource::Dial => self.dial.value,
            SeedSource::Chance => self.chance.below(LAST_SEED + 1),
        }
    }

    pub(super) fn open_seed_dial(&mut self) {
        self.dial = Dial::new(self.dial.value, DIGITS, 0, DIAL_TOP);
        self.visit(Screen::Seed);
    }

    pub(super) fn enter_seed(&mut self, answer: Answer) {
        let turn = self.dial.update(&self.input, &mut self.events);
        if turn != 0 {
            // A wheel turns over by itself, with no carry into the next.
            let (value, worth) = (self.dial.value, turn.unsigned_abs());
            let digit = value / worth % 10;
            let turned = wrapped(digit as usize, turn.signum(), 10) as u32;
            self.dial.value = value - digit * worth + turned * worth;
        }
        if answer != Answer::None {
            self.seed_source =
                if answer == Answer::Yes { SeedSource::Dial } else { SeedSource::Chance };
            self.go_back();
            self.cursor.row = 0;
        }
    }

    pub(super) fn draw_seed(&self, canvas: &mut Canvas) {
        canvas.panel(16, 60, 128, 81);
        canvas.text(text!("Seed"), MIDDLE, 64, Style::CENTER);
        let note = text!("Same seed, same game.\nPuzzles are {star} Practice");
        canvas.text(note, MIDDLE, 121, Style::LIGHT | Style::CENTER);
        self.dial.draw(canvas);
    }
}
