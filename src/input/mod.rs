//! The pads and the mouse, and which of their presses count.

mod bounce;
mod mouse;
mod pad;
mod seat;
mod strays;

pub use mouse::{Gesture, Mouse};
pub use pad::{Pad, arrow};
pub use seat::{PLAYERS, Seat, Seats};

use bytemuck::Zeroable;

/// The bit of each button in a pad.
pub mod button {
    pub use crate::button::*;
}

/// How many frames Z is held alone to pause.
pub const PAUSE_FRAMES: u8 = 30;
/// After this many of them the Pause sign shows, and letting go is no longer a tap.
pub const PAUSE_SIGN_FRAMES: u8 = 10;
/// A button that is up for less than this has only bounced.
pub const BOUNCE_FRAMES: u8 = 4;
/// An X that answered a result, or spent something, is doubled if it is back sooner than this.
pub const REPEAT_FRAMES: u8 = 30;
/// A click this soon after the screen has changed, in the same place, is half of a double click.
pub const DOUBLE_CLICK_FRAMES: u8 = 24;
/// A pad that did not open a menu over a round must rest this long before it can work it.
pub const QUIET_FRAMES: u8 = 90;
/// Every pad must rest this long before it can work a result, or a menu that a game has come to.
pub const REST_FRAMES: u8 = 40;

/// The console's input registers for one frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ports {
    /// Each player's [`button`] bits.
    pub pads: [u8; PLAYERS],
    /// The pointer's x, which may lie off the screen.
    pub mouse_x: i16,
    /// The pointer's y, which may lie off the screen.
    pub mouse_y: i16,
    /// The mouse buttons; the left one is bit 0.
    pub mouse_buttons: u8,
    /// Whether this console is in a netplay game.
    pub netplay: bool,
}

/// Everything that the players are doing.
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct Input {
    /// A copy of the lead player's pad: what menus and one-player games read.
    pub pad: Pad,
    /// Each player's pad.
    pub pads: [Pad; PLAYERS],
    /// Who last pressed a button, so that a silent or stuck pad never blocks the others.
    pub lead: usize,
    /// The mouse, which does nothing under netplay.
    pub mouse: Mouse,
}

impl Input {
    /// Takes this frame's registers, from keys that do not bounce.
    pub fn update(&mut self, ports: &Ports) {
        self.take(ports, 0, |_, buttons| buttons);
    }

    /// Takes them from real keys, as the shell does, with the pointer over something that stands
    /// for `offered` buttons. If it is pressed there, it holds them down on the lead pad.
    pub fn hear(&mut self, ports: &Ports, offered: u8) {
        self.take(ports, offered, Pad::debounce);
    }

    fn take(&mut self, ports: &Ports, offered: u8, steady: impl Fn(&mut Pad, u8) -> u8) {
        self.mouse.update(ports, offered);
        let clicker = self.lead;
        for (player, pad) in self.pads.iter_mut().enumerate() {
            let clicked = if player == clicker { self.mouse.buttons } else { 0 };
            let down = steady(pad, ports.pads[player]);
            let meant = pad.strays.filter(down);
            pad.update(meant | clicked);
            if pad.pressed(button::ANY) {
                self.lead = player;
            }
        }
        self.follow_lead();
    }

    /// Who last pressed a button.
    #[inline(always)]
    pub fn lead_seat(&self) -> Seat {
        Seat::at(self.lead)
    }

    /// That player's own pad, of which [`Input::pad`] is a copy.
    pub(crate) fn lead_pad(&mut self) -> &mut Pad {
        &mut self.pads[Seat::at(self.lead)]
    }

    /// Brings [`Input::pad`] up to date.
    #[inline(never)]
    pub(crate) fn follow_lead(&mut self) {
        self.pad = self.pads[self.lead_seat()];
    }

    /// Ignores X, Z and the pointer until they are let go, and the second half of a double click,
    /// so that leaving a screen does nothing in the next.
    pub fn swallow(&mut self) {
        self.pads.iter_mut().for_each(Pad::swallow);
        self.mouse.swallow();
    }

    /// The lead's swallowed buttons count again only after some frames of rest.
    #[inline(never)]
    pub(crate) fn insist(&mut self, rest: u8) {
        self.lead_pad().strays.insist(rest);
    }

    /// Every pad but those `heard` is ignored altogether until it has rested for some frames.
    /// The others are heard again, if they were not.
    pub(crate) fn mute(&mut self, heard: Seats, rest: u8) {
        for seat in Seat::all() {
            let strays = &mut self.pads[seat].strays;
            strays.forgive();
            if !heard.has(seat) {
                strays.mute(rest);
            }
        }
        self.swallow();
        self.insist(BOUNCE_FRAMES);
    }

    /// The pad that is furthest towards a pause, and for how long it has held Z.
    pub(crate) fn pauser(&self) -> (Seat, u8) {
        let mut furthest = (Seat::First, 0);
        for seat in Seat::all() {
            let pad = &self.pads[seat];
            if pad.may_pause() && pad.z_alone() > furthest.1 {
                furthest = (seat, pad.z_alone());
            }
        }
        furthest
    }
}
