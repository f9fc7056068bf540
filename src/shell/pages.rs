//! Draws the shell's own screens.

use super::{App, CATALOG, Screen, catalog::on_game, title};
use crate::{
    games::{Game, Info, Scene, Setup},
    gfx::{Canvas, LINE_HEIGHT, MIDDLE, SCREEN, Style},
    text,
};

impl App {
    /// All but the menu and the footer.
    pub(super) fn draw_page(&self, canvas: &mut Canvas, scene: &Scene) {
        let info = self.game.info();
        match self.screen {
            Screen::Title => {
                title::draw(canvas, scene.clock);
                if let Some(info) = CATALOG.get(self.cursor.row) {
                    canvas.sprite(info.emblem, 0, 9, 60, Style::BIG);
                }
            }
            Screen::Page => draw_masthead(canvas, info),
            Screen::Pause => {
                canvas.header(b"", &[]);
                canvas.text(text!("Paused"), 3, 2, Style::PLAIN);
                // The seed would give the answer to a second console.
                if info.seeded && !self.has_secret() {
                    let style = Style::LIGHT | Style::RIGHT;
                    canvas.number(text!("Seed {number}"), self.setup.seed, SCREEN - 3, 2, style);
                }
                if !on_game!(&self.games, self.game, |game| game.draw_paused(canvas, scene)) {
                    draw_controls(canvas, info, &self.setup, 50);
                }
            }
            Screen::Question => self.draw_question(canvas),
            Screen::Options => {
                canvas.banner(text!("Options"), 26, 22);
            }
            Screen::Records => self.draw_records(canvas, info),
            Screen::Controls | Screen::Gate => {
                draw_masthead(canvas, info);
                draw_controls(canvas, info, &self.setup, 92);
                if self.screen == Screen::Gate {
                    let prize = text!("and the shrine gives {heart}, {charge} or {gem}");
                    canvas.band(128, 22);
                    canvas.text(info.shrine.unwrap_or_default(), MIDDLE, 131, Style::CENTER);
                    canvas.text(prize, MIDDLE, 140, Style::CENTER);
                }
            }
            Screen::Seed => {
                draw_masthead(canvas, info);
                self.draw_seed(canvas);
            }
            Screen::Notice => {
                canvas.panel(8, 54, 144, 44);
                let notice = text!(
                    "This disk holds a save from\na newer Pillarfall. It is left\n\
                    as it is: you can play, but\nnothing will be saved."
                );
                canvas.text(notice, MIDDLE, 59, Style::CENTER);
            }
            Screen::Play | Screen::Won | Screen::Lost => {}
        }
    }
}

/// A game's emblem, its name and what it is.
fn draw_masthead(canvas: &mut Canvas, info: &Info) {
    canvas.band(8, 44);
    canvas.sprite(info.emblem, 0, 10, 14, Style::BIG);
    canvas.text(info.name, 50, 14, Style::BIG);
    canvas.text(info.blurb, 50, 30, Style::LIGHT);
}

/// A panel of the round's buttons and the pause gesture, centred on `middle`.
fn draw_controls(canvas: &mut Canvas, info: &Info, setup: &Setup, middle: i32) {
    let controls = info.controls_in.map_or(info.controls, |controls_in| controls_in(setup));
    let count = controls.count();
    let height = (count as i32 + 1) * LINE_HEIGHT;
    let top = middle - 2 - height / 2;
    canvas.panel(6, top, 148, height + 4);
    for row in 0..count + 1 {
        let (buttons, action) = if row < count {
            (controls.buttons(row), controls.action(row))
        } else {
            (text!("Hold {Z}"), text!("Pause"))
        };
        let y = top + 3 + row as i32 * LINE_HEIGHT;
        canvas.text(buttons, 46, y, Style::RIGHT);
        canvas.text(action, 52, y, Style::LIGHT);
    }
}
