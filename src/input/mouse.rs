//! The mouse, or a finger.

use super::Ports;
use crate::geometry::SCREEN;
use bytemuck::Zeroable;

const MOUSE_LEFT: u8 = 1;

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
    /// It went down on something that stands for buttons: a footer's offer, or a phone's virtual
    /// pad, whose touches arrive as mouse presses too.
    OnButtons,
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

    pub(super) fn update(&mut self, ports: &Ports, offered: u8) {
        if ports.netplay {
            return *self = Self::zeroed();
        }
        let (x, y) = (i32::from(ports.mouse_x), i32::from(ports.mouse_y));
        let moved = (x, y) != (self.x, self.y);
        let before = self.press;
        self.press = match before {
            Press::Unread => Press::Unmoved,
            Press::Unmoved if !moved => Press::Unmoved,
            _ if ports.mouse_buttons & MOUSE_LEFT == 0 => {
                self.buttons = 0;
                Press::Up
            }
            _ if before == Press::OnButtons || ports.pads[0] != 0 => Press::OnButtons,
            Press::Unmoved | Press::Up if offered != 0 => {
                self.buttons = offered;
                Press::OnButtons
            }
            Press::Unmoved | Press::Up | Press::Down | Press::OnButtons => Press::Down,
        };
        let on_screen = (0..SCREEN).contains(&x) && (0..SCREEN).contains(&y);
        self.gesture = match (before, self.press) {
            (Press::Down, Press::Up) if on_screen => Gesture::Click,
            (Press::Unmoved | Press::Up, Press::Up) if on_screen && moved => Gesture::Hover,
            _ => Gesture::None,
        };
        (self.x, self.y) = (x, y);
    }
}
