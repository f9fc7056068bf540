//! The mouse, or a finger.

use super::{DOUBLE_CLICK_FRAMES, Ports, button};
use crate::geometry::SCREEN;
use bytemuck::Zeroable;
use core::mem::replace;

const MOUSE_LEFT: u8 = 1;
/// The two halves of a double tap land less than this far apart, across and down together.
const SAME_PLACE: i32 = 8;

/// What the pointer did this frame, on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Gesture {
    /// Nothing that counts.
    None,
    /// It moved.
    Hover,
    /// Its left button came up.
    Click,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
enum Press {
    #[allow(dead_code, reason = "zeroed memory starts here")]
    Unread,
    /// The runtimes report a made-up place until the pointer first moves.
    Unmoved,
    Up,
    Down,
    /// It is down, but will be no click: it is on a footer's offer, or on a phone's virtual pad,
    /// whose touches arrive as mouse presses too, or it was meant for the last screen.
    Spent,
}

/// The mouse, with everything that is not meant for the cart filtered out.
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct Mouse {
    /// Where the pointer is.
    pub x: i32,
    /// Where the pointer is.
    pub y: i32,
    /// What it did there.
    pub gesture: Gesture,
    press: Press,
    /// The buttons of the offer that it went down on.
    pub(crate) buttons: u8,
    /// The first pad's buttons on the last frame.
    pad: u8,
    /// Frames for which it must yet be up, before a press here is no half of a double click.
    echo: u8,
    /// How far it has moved since the screen changed.
    travel: i32,
}

impl Mouse {
    /// Whether its left button is down, or a finger is, wherever that has moved to since.
    #[inline(always)]
    pub fn is_down(&self) -> bool {
        self.press == Press::Down
    }

    /// Whether the player has been seen to have one.
    pub(crate) fn is_in_use(&self) -> bool {
        !matches!(self.press, Press::Unread | Press::Unmoved)
    }

    pub(super) fn swallow(&mut self) {
        (self.buttons, self.echo, self.travel) = (0, DOUBLE_CLICK_FRAMES, 0);
        if self.is_down() {
            self.press = Press::Spent;
        }
    }

    pub(super) fn update(&mut self, ports: &Ports, offered: u8) {
        if ports.netplay {
            return *self = Self::zeroed();
        }
        let (x, y) = (i32::from(ports.mouse_x), i32::from(ports.mouse_y));
        let step = (x - self.x).abs() + (y - self.y).abs();
        let moved = step > 0;
        self.travel = (self.travel + step).min(SAME_PLACE);
        if self.travel == SAME_PLACE {
            self.echo = 0;
        } else if self.press == Press::Up {
            self.echo = self.echo.saturating_sub(1);
        }
        // A touch of the virtual pad changes its buttons on the very frame that it begins or ends.
        let is_pads_touch = replace(&mut self.pad, ports.pads[0]) != ports.pads[0];
        if self.buttons == button::Z {
            // However slow the click, it is a tap and no pause.
            self.buttons = 0;
        }
        let before = self.press;
        self.press = match before {
            Press::Unread => Press::Unmoved,
            Press::Unmoved if !moved => Press::Unmoved,
            _ if ports.mouse_buttons & MOUSE_LEFT == 0 => {
                self.buttons = 0;
                Press::Up
            }
            Press::Down | Press::Spent => before,
            Press::Unmoved | Press::Up if is_pads_touch || self.echo > 0 => Press::Spent,
            Press::Unmoved | Press::Up if offered != 0 => {
                self.buttons = offered;
                Press::Spent
            }
            Press::Unmoved | Press::Up => Press::Down,
        };
        let on_screen = (0..SCREEN).contains(&x) && (0..SCREEN).contains(&y);
        self.gesture = match (before, self.press) {
            (Press::Down, Press::Up) if on_screen && !is_pads_touch => Gesture::Click,
            (Press::Unmoved | Press::Up, Press::Up) if on_screen && moved => Gesture::Hover,
            _ => Gesture::None,
        };
        (self.x, self.y) = (x, y);
    }
}
