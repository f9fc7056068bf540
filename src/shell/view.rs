//! Draws a frame: a round or a page, and the effects that lie over both.

use super::{App, Screen, catalog::on_game, footer::draw_pause_button, purpose::Purpose};
use crate::{
    games::{Game, Scene},
    gfx::{Canvas, Frame, HOLD_SIGN_FRAMES, Paint, Palette, SCREEN},
    input::{PAUSE_FRAMES, PAUSE_SIGN_FRAMES, Seat},
    text,
};

/// On a netplay guest's screen, a notice and the footer take turns of this many frames.
const NOTICE_TURN: u16 = 128;
/// With this many frames left or more, the curtain covers the whole screen.
const CURTAIN_SHUT: u8 = 13;

const _: () = assert!(
    (PAUSE_FRAMES - PAUSE_SIGN_FRAMES) as i32 == HOLD_SIGN_FRAMES,
    "the Pause sign must show just when letting go is no longer a tap"
);

impl App {
    /// The same as [`App::draw`].
    // Not in `compat`: a released cart calls it, with that feature off.
    #[deprecated(note = "use `App::draw`")]
    pub fn redraw(&self, frame: &mut Frame, seat: usize) -> Palette {
        self.draw(frame, seat)
    }

    /// Draws the whole screen and returns its palette. Under netplay, `seat` is the local player.
    pub fn draw(&self, frame: &mut Frame, seat: usize) -> Palette {
        let canvas = &mut Canvas::new(frame, &self.atlas);
        let seat = Seat::at(seat);
        let scene =
            &Scene::new(self.netplay.then_some(seat), self.clock.into(), &self.events.particles);
        let theme = self.theme();
        if self.events.curtain >= CURTAIN_SHUT {
            // Nothing would show, and these frames need their time to unpack art and plan floors.
        } else if matches!(self.screen, Screen::Play | Screen::Won | Screen::Lost) {
            self.draw_round(canvas, scene);
        } else {
            canvas.backdrop(theme.backdrop, scene.clock / 8, 0);
            self.draw_page(canvas, scene);
            self.draw_menu(canvas);
        }
        self.draw_footer(canvas, seat);
        draw_curtain(canvas, self.events.curtain.into());

        let [black, dark, light, white] = theme.palette;
        let flashes = self.events.flash > 0 && self.store.options().flashes;
        if flashes { [dark, light, white, white] } else { [black, dark, light, white] }
    }

    fn draw_footer(&self, canvas: &mut Canvas, seat: Seat) {
        let footer = self.footer();
        if !self.is_playing() {
            let tells_guest = seat != Seat::First && (self.clock / NOTICE_TURN).is_multiple_of(2);
            return canvas.footer(if tells_guest {
                text!("Guest: nothing is saved")
            } else {
                footer
            });
        }
        if !footer.is_empty() {
            canvas.footer(footer);
        }
        if self.input.mouse.is_in_use() {
            draw_pause_button(canvas);
        }
    }

    fn draw_round(&self, canvas: &mut Canvas, scene: &Scene) {
        canvas.clear(0, SCREEN);
        if self.store.options().shake {
            let shake = i32::from(self.events.shake);
            canvas.origin_y = (shake + 5) / 6 * ((shake & 2) - 1);
        }
        on_game!(&self.games, self.game, |game| game.draw(canvas, scene));
        canvas.reset();

        if self.is_playing() {
            canvas.hold_sign(text!("Pause"), i32::from(PAUSE_FRAMES - self.z_frames));
        } else if self.purpose == Purpose::Chosen {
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
