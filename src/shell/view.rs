//! Draws a frame: a round or a page, and the effects that lie over both.

use super::{App, Screen, catalog::on_game, footer::draw_pause_button};
use crate::{
    games::{Round, Scene},
    gfx::{Canvas, Frame, Paint, Palette, SCREEN, Style},
    input::PAUSE_SIGN_FRAMES,
    text,
};

pub(super) const MIDDLE: i32 = SCREEN / 2;
/// On a netplay guest's screen, a notice and the footer take turns of this many frames.
const NOTICE_TURN: u16 = 128;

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
            && self.z_frames < PAUSE_SIGN_FRAMES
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
            self.draw_menu(canvas);
        }
        // A game draws its own footer, so that it can leave it be while nothing changes.
        if !self.is_playing() {
            let tells_guest = seat != 0 && (self.clock / NOTICE_TURN).is_multiple_of(2);
            canvas.footer(if tells_guest {
                text!("Guest: nothing is saved")
            } else {
                self.footer()
            });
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

        if self.is_playing() {
            if self.input.mouse.is_in_use() {
                draw_pause_button(canvas);
            }
            if let Some(frames) = self.z_frames.checked_sub(PAUSE_SIGN_FRAMES) {
                canvas.panel(58, 14, 44, 15);
                canvas.text(text!("Pause"), MIDDLE, 17, Style::CENTER);
                canvas.fill(61, 25, 2 * i32::from(frames), 2, Paint::WHITE);
            }
        } else if self.setup.round == Round::Full {
            self.draw_old_records(canvas);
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
