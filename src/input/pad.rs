//! One pad: edges, repeat, and whether a press of Z is a tap or a pause.

use super::{PAUSE_FRAMES, PAUSE_SIGN_FRAMES, bounce::Bounces, button, strays::Strays};
use crate::{geometry::Side, lookup::lookup};
use bytemuck::Zeroable;

const REPEAT_DELAY: u8 = 16;
const REPEAT_EVERY: u8 = 4;

/// What the latest press of Z has turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
enum ZPress {
    /// Nothing more.
    Over,
    /// It is down, and may yet be a tap or a pause.
    Undecided,
    /// It came up this frame, in time to be a tap.
    Tap,
    /// The next button went down this frame, before a short Z was up.
    Roll,
    /// It is down, and the game has a use for it.
    Claimed,
}

/// One player's buttons. A query with several buttons asks about any of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(align(4))]
pub struct Pad {
    held: u8,
    pressed: u8,
    released: u8,
    repeat_clock: u8,
    z_alone: u8,
    /// Frames since Z went down.
    z_age: u8,
    z_press: ZPress,
    bounces: Bounces,
    pub(super) strays: Strays,
}

impl Pad {
    /// Takes this frame's buttons as the shell does, without their bounces.
    pub fn hear(&mut self, buttons: u8) {
        let down = self.debounce(buttons);
        self.update(down);
    }

    /// Those of this frame's buttons that are down, and not only bouncing.
    pub(super) fn debounce(&mut self, buttons: u8) -> u8 {
        let down = self.bounces.filter(buttons);
        self.held |= self.bounces.resumed & !self.strays.swallowed;
        down
    }

    /// Takes this frame's buttons, every one of which counts.
    pub fn update(&mut self, buttons: u8) {
        let held = buttons & button::ANY;
        (self.pressed, self.released) = (held & !self.held, self.held & !held);
        self.held = held;
        self.follow_z();
        self.repeat_clock = match self.repeat_clock {
            _ if self.pressed(button::ARROWS) => 0,
            REPEAT_DELAY => REPEAT_DELAY - REPEAT_EVERY + 1,
            clock => clock + 1,
        };
    }

    fn follow_z(&mut self) {
        let was_short = self.z_alone < PAUSE_SIGN_FRAMES;
        self.z_alone = if self.held == button::Z { self.z_alone.saturating_add(1) } else { 0 };
        self.z_age = if self.pressed(button::Z) { 0 } else { self.z_age.wrapping_add(1) };
        if !was_short {
            // Once the Pause sign shows, letting go is no release.
            self.released &= !button::Z;
        }
        self.z_press = match self.z_press {
            ZPress::Claimed if self.held(button::Z) => return self.claim_z(),
            _ if self.pressed(button::Z) || self.z_alone >= PAUSE_SIGN_FRAMES => ZPress::Undecided,
            ZPress::Undecided if was_short && !self.held(button::Z) => ZPress::Tap,
            ZPress::Undecided if was_short && self.pressed(button::ANY) => ZPress::Roll,
            // A button from before Z has a while to come up.
            ZPress::Undecided if was_short && (self.z_alone > 0 || self.z_age < PAUSE_FRAMES) => {
                ZPress::Undecided
            }
            ZPress::Over | ZPress::Undecided | ZPress::Tap | ZPress::Roll | ZPress::Claimed => {
                ZPress::Over
            }
        };
    }

    /// Keeps this press of Z from being a tap or a pause.
    pub(crate) fn claim_z(&mut self) {
        self.z_alone = 0;
        self.z_press = if self.held(button::Z) { ZPress::Claimed } else { ZPress::Over };
    }

    /// Whether Z is down, and has been claimed.
    #[inline(always)]
    pub(crate) fn is_z_claimed(&self) -> bool {
        self.z_press == ZPress::Claimed
    }

    /// The buttons that are down.
    pub(crate) fn buttons(&self) -> u8 {
        self.held
    }

    /// This pad with every other button up.
    pub(crate) fn only(mut self, buttons: u8) -> Self {
        self.held &= buttons;
        self.pressed &= buttons;
        self
    }

    pub(super) fn swallow(&mut self) {
        self.strays.swallow();
        self.held &= button::ARROWS;
        self.pressed &= button::ARROWS;
        self.claim_z();
    }

    /// Hands a swallowed Z that is still down back to the game.
    pub(crate) fn restore_z(&mut self) {
        self.strays.forgive();
        self.held |= button::Z;
    }

    /// Whether it is ignored until it has rested.
    #[inline(always)]
    pub(crate) fn is_muted(&self) -> bool {
        self.strays.is_muted()
    }

    /// Whether this frame's press was made on the last, and could not then be told from a bounce.
    #[inline(always)]
    pub(crate) fn is_late(&self) -> bool {
        self.bounces.late != 0
    }

    /// Whether a button is down.
    #[inline(always)]
    pub fn held(&self, buttons: u8) -> bool {
        self.held & buttons != 0
    }

    /// Whether a button went down this frame.
    #[inline(always)]
    pub fn pressed(&self, buttons: u8) -> bool {
        self.pressed & buttons != 0
    }

    /// Whether a button came up this frame.
    #[inline(always)]
    pub fn released(&self, buttons: u8) -> bool {
        self.released & buttons != 0
    }

    /// Whether Z came up this frame before the Pause sign, with nothing pressed since it went down.
    pub fn tapped_z(&self) -> bool {
        self.z_press == ZPress::Tap
    }

    /// Whether a short Z ended this frame, by coming up or because the next button went down.
    pub fn tapped_or_rolled_z(&self) -> bool {
        matches!(self.z_press, ZPress::Tap | ZPress::Roll)
    }

    /// Whether Z is down and may yet turn out to be a pause, which it does within a second.
    #[inline(always)]
    pub fn may_pause(&self) -> bool {
        self.z_press == ZPress::Undecided
    }

    /// Whether a button is down, but ignored since [`Input::swallow`](super::Input::swallow).
    #[inline(always)]
    pub fn is_swallowing(&self, buttons: u8) -> bool {
        self.strays.ignored() & buttons != 0
    }

    /// How many frames Z has been the only button down.
    #[inline(always)]
    pub fn z_alone(&self) -> u8 {
        self.z_alone
    }

    /// The side of an arrow that is down.
    pub fn held_side(&self) -> Option<Side> {
        side_of(self.held)
    }

    /// The side of an arrow that went down this frame.
    pub fn pressed_side(&self) -> Option<Side> {
        side_of(self.pressed)
    }

    /// The side of an arrow that went down this frame or, held, repeats on it.
    pub fn repeated_side(&self) -> Option<Side> {
        side_of(if self.repeat_clock == REPEAT_DELAY { self.held } else { self.pressed })
    }

    /// -1 for left, 1 for right, and 0 for neither or both.
    pub fn horizontal(&self) -> i32 {
        i32::from(self.held(button::RIGHT)) - i32::from(self.held(button::LEFT))
    }

    /// -1 for up, 1 for down, and 0 for neither or both.
    pub fn vertical(&self) -> i32 {
        i32::from(self.held(button::DOWN)) - i32::from(self.held(button::UP))
    }
}

/// The button that points to a side.
pub fn arrow(side: Side) -> u8 {
    lookup!(side, {
        Side::Right => button::RIGHT,
        Side::Down => button::DOWN,
        Side::Left => button::LEFT,
        Side::Up => button::UP,
    })
}

/// Up and down win, because they are the deliberate half of a diagonal.
fn side_of(buttons: u8) -> Option<Side> {
    match buttons {
        _ if buttons & button::UP != 0 => Some(Side::Up),
        _ if buttons & button::DOWN != 0 => Some(Side::Down),
        _ if buttons & button::LEFT != 0 => Some(Side::Left),
        _ if buttons & button::RIGHT != 0 => Some(Side::Right),
        _ => None,
    }
}
