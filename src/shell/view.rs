//! Draws a frame: a round or a page, and the effects that lie over both.

use super::{App, Screen, catalog::on_game, rounds::RESULT_FRAMES};
use crate::{
    games::{Round, Scene},
    gfx::{Canvas, Frame, Paint, Palette, SCREEN, Style},
    input::{PAUSE_FRAMES, PAUSE_SIGN_FRAMES},
    text,
};

pub(super) const MIDDLE: i32 = SCREEN / 2;

impl App {
    /// Draws the whole screen and returns its palette. Under netplay, `seat` is the local player.
    pub fn draw(&self, frame: &mut Frame, seat: usize) -> Palette {
        self.draw_screen(frame, seat, false)
    }

    /// Gives the same picture as [`App::draw`] for less work, if `frame` holds the one before.
    pub fn redraw(&self, frame: &mut Frame, seat: usize) -> Palette {
        self.draw_screen(frame, seat, self.plain_frames > 1)
    }

    /// Whether this frame is just a game's own picture, in its usual place.
    pub(super) fn is_plain(&self) -> bool {
        self.age > 0
            && self.events.curtain | self.events.shake == 0
            && self.input.pad.z_alone() < PAUSE_SIGN_FRAMES
    }

    fn draw_screen(&self, frame: &mut Frame, seat: usize, kept: bool) -> Palette {
        let canvas = &mut Canvas::new(frame, &self.atlas);
        let scene = &Scene {
            seat: self.netplay.then_some(seat),
            clock: self.clock.into(),
            particles: &self.events.particles,
            kept,
        };
        let theme = self.theme();
        if matches!(self.screen, Screen::Play | Screen::Won | Screen::Lost) {
            self.draw_round(canvas, scene);
        } else {
            canvas.backdrop(theme.backdrop, scene.clock / 8, 0);
            self.draw_page(canvas, scene);
        }
        draw_curtain(canvas, self.events.curtain.into());

        let [black, dark, light, white] = theme.palette;
        let flashes = self.events.flash > 0 && self.store.options().flashes;
        if flashes { [dark, light, white, white] } else { [black, dark, light, white] }
    }

    fn draw_round(&self, canvas: &mut Canvas, scene: &Scene) {
        if self.store.options().shake {
            let shake = i32::from(self.events.shake);
            canvas.origin_y = (shake + 5) / 6 * ((shake & 2) - 1);
        }
        on_game!(&self.games, self.game, |game| game.draw(canvas, scene));
        canvas.reset();

        let held = self.input.pad.z_alone();
        if self.setup.round == Round::Demo {
            canvas.footer(text!("Demo: press any button"));
        } else if self.screen == Screen::Play {
            if (PAUSE_SIGN_FRAMES..PAUSE_FRAMES).contains(&held) {
                canvas.panel(58, 14, 44, 15);
                canvas.text(text!("Pause"), MIDDLE, 17, Style::CENTER);
                canvas.fill(61, 25, 2 * i32::from(held - PAUSE_SIGN_FRAMES), 2, Paint::WHITE);
            }
        } else {
            canvas.footer(match self.setup.round {
                _ if self.age < RESULT_FRAMES => b"",
                Round::Shrine => text!("{X} Back to the tower"),
                _ if self.new_record && self.age % 128 < 80 => text!("{star} New record! {star}"),
                _ if self.screen == Screen::Lost => text!("{X} Again     {Z} Menu"),
                _ => text!("{X} Play on     {Z} Menu"),
            });
        }
    }
}

/// Ten black pillars that drop away, the left ones first.
fn draw_curtain(canvas: &mut Canvas, frames_left: i32) {
    for pillar in 0..10 {
        let height = frames_left * 22 - (9 - pillar) * 14;
        if height > 0 {
            canvas.fill(16 * pillar, SCREEN - height, 16, height, Paint::BLACK);
            canvas.fill(16 * pillar, SCREEN - 2 - height, 16, 2, Paint::LIGHT);
        }
    }
}
