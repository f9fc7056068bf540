//! What the foot of each screen offers, and what pressing the pointer there stands for.

use super::{App, Screen, purpose::Purpose};
use crate::{
    gfx::{Canvas, FOOTER_TOP, Paint, SCREEN, offer_at},
    input::{Ports, button},
    lookup::lookup_text,
    save::Found,
    text,
};

/// The pause button fills the corner from here.
const PAUSE_LEFT: i32 = 150;
/// A finger may miss it by this much.
const PAUSE_MARGIN: i32 = 3;

impl Screen {
    /// Its usual footer. A round's is its game's, unless it is a demo.
    fn footer(self) -> &'static [u8] {
        lookup_text!(self, {
            Self::Title => "{up}{down} Move     {X} Choose",
            Self::Page => "{X} Choose     {Z} Back",
            Self::Pause => "{X} Choose     {Z} Back",
            Self::Options => "{X} Choose     {Z} Back",
            Self::Records => "{left}{right} Game   {Z} Back   {star} Practice",
            Self::Controls => "{Z} Back",
            Self::Seed => "{X} Use it     {Z} Random",
            Self::Notice => "{X} Play",
            Self::Gate => "{X} Play     {Z} Leave",
            Self::Play => "Demo: press any button",
            Self::Won => "{X} Play on     {Z} Menu",
            Self::Lost => "{X} Again     {Z} Menu",
            Self::Question => "{X} Choose     {Z} Back",
        })
    }
}

impl App {
    /// The footer of the screen on show.
    pub fn footer(&self) -> &'static [u8] {
        let is_result = self.screen.is_result();
        let is_heard = !self.input.pads[self.input.lead_seat()].is_muted();
        if !is_heard && (is_result || self.is_playing()) {
            text!("")
        } else if self.is_playing() {
            self.status().footer
        } else if is_result && self.purpose != Purpose::Chosen {
            if self.purpose == Purpose::Shrine {
                text!("{X} Back to the tower")
            } else {
                text!("{X} Back")
            }
        } else if self.screen == Screen::Title {
            match self.store.found {
                Found::Newer => text!("Newer save found: not saving"),
                Found::Unreadable => text!("No save on this disk     {X} Choose"),
                Found::Usable => self.screen.footer(),
            }
        } else {
            self.screen.footer()
        }
    }

    /// Whether a player is at a round, as opposed to a menu, a result or a demo.
    #[inline(never)]
    pub(super) fn is_playing(&self) -> bool {
        self.screen == Screen::Play && self.purpose != Purpose::Demo
    }

    pub(super) fn buttons_under_pointer(&self, ports: &Ports) -> u8 {
        let (x, y) = (i32::from(ports.mouse_x), i32::from(ports.mouse_y));
        if !(0..SCREEN).contains(&x) || y >= SCREEN {
            0
        } else if self.is_playing()
            && x >= PAUSE_LEFT - PAUSE_MARGIN
            && y >= FOOTER_TOP - PAUSE_MARGIN
        {
            button::PAUSE
        } else if y >= FOOTER_TOP {
            offer_at(self.footer(), x)
        } else {
            0
        }
    }
}

pub(super) fn draw_pause_button(canvas: &mut Canvas) {
    canvas.boxed(PAUSE_LEFT, FOOTER_TOP, 10, 11, Paint::LIGHT, Paint::BLACK);
    canvas.fill(PAUSE_LEFT + 2, FOOTER_TOP + 3, 6, 5, Paint::WHITE);
    canvas.fill(PAUSE_LEFT + 4, FOOTER_TOP + 3, 2, 5, Paint::BLACK);
}
