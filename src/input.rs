//! Pads and the mouse: edges, repeat and the pause gesture.

use crate::{geometry::Side, gfx::SCREEN, lookup::lookup};
use bytemuck::Zeroable;

/// The bit of each button in a pad.
pub mod button {
    /// Jumps and confirms.
    pub const X: u8 = 1;
    /// Casts and goes back; held alone, it pauses.
    pub const Z: u8 = 2;
    /// The left arrow.
    pub const LEFT: u8 = 16;
    /// The right arrow.
    pub const RIGHT: u8 = 32;
    /// The up arrow.
    pub const UP: u8 = 64;
    /// The down arrow.
    pub const DOWN: u8 = 128;
    /// All four arrows.
    pub const ARROWS: u8 = LEFT | RIGHT | UP | DOWN;
    /// Every button.
    pub const ANY: u8 = X | Z | ARROWS;
}

/// How many pads the console has.
pub const PLAYERS: usize = 4;
/// How many frames Z is held alone to pause.
pub const PAUSE_FRAMES: u8 = 30;
/// After this many of them the Pause sign shows, and letting go is no longer a tap.
pub const PAUSE_SIGN_FRAMES: u8 = 10;
const REPEAT_DELAY: u8 = 16;
const REPEAT_EVERY: u8 = 4;
const MOUSE_LEFT: u8 = 1;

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
}

/// One player's buttons. A query with several buttons asks about any of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Pad {
    held: u8,
    before: u8,
    /// Buttons that count as up until they are let go.
    swallowed: u8,
    /// Every button that has been down since the pad was last at rest.
    chord: u8,
    repeat_clock: u8,
    z_alone: u8,
    /// Frames since Z went down.
    z_age: u8,
    z_press: ZPress,
}

impl Pad {
    /// Takes this frame's buttons.
    pub fn update(&mut self, buttons: u8) {
        self.swallowed &= buttons;
        self.before = self.held;
        self.held = buttons & button::ANY & !self.swallowed;
        self.chord = if self.before == 0 { self.held } else { self.chord | self.held };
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
        self.z_age = if self.pressed(button::Z) { 0 } else { self.z_age.saturating_add(1) };
        self.z_press = match self.z_press {
            _ if self.z_age == 0 || self.z_alone >= PAUSE_SIGN_FRAMES => ZPress::Undecided,
            ZPress::Undecided if was_short && !self.held(button::Z) => ZPress::Tap,
            ZPress::Undecided if was_short && self.pressed(button::ANY) => ZPress::Roll,
            // A button from before Z has a while to come up.
            ZPress::Undecided if was_short && (self.z_alone > 0 || self.z_age < PAUSE_FRAMES) => {
                ZPress::Undecided
            }
            ZPress::Over | ZPress::Undecided | ZPress::Tap | ZPress::Roll => ZPress::Over,
        };
    }

    /// Whether a button is down.
    #[inline(always)]
    pub fn held(&self, buttons: u8) -> bool {
        self.held & buttons != 0
    }

    /// Whether a button went down this frame.
    pub fn pressed(&self, buttons: u8) -> bool {
        self.held & !self.before & buttons != 0
    }

    /// Whether a button came up this frame.
    pub fn released(&self, buttons: u8) -> bool {
        self.before & !self.held & buttons != 0
    }

    /// Whether Z was let go after a press of its own. A press that pauses never counts.
    pub fn tapped_z(&self) -> bool {
        self.held == 0 && self.chord == button::Z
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

    /// Whether a button is down, but ignored since [`Input::swallow`].
    #[inline(always)]
    pub fn is_swallowing(&self, buttons: u8) -> bool {
        self.swallowed & buttons != 0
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
        side_of(self.held & !self.before)
    }

    /// The side of an arrow that went down this frame or, held, repeats on it.
    pub fn repeated_side(&self) -> Option<Side> {
        if self.repeat_clock == REPEAT_DELAY { self.held_side() } else { self.pressed_side() }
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
    #[expect(dead_code, reason = "zeroed memory starts here")]
    Unread,
    /// The runtimes report a made-up place until the pointer first moves.
    Unmoved,
    Up,
    Down,
    /// A touch on a phone's virtual pad arrives as a mouse press too.
    OnVirtualPad,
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
}

impl Mouse {
    /// Whether its left button is down, or a finger is, wherever that has moved to since.
    #[inline(always)]
    pub fn is_down(&self) -> bool {
        self.press == Press::Down
    }

    fn update(&mut self, ports: &Ports) {
        let (x, y) = (i32::from(ports.mouse_x), i32::from(ports.mouse_y));
        let moved = (x, y) != (self.x, self.y);
        let before = self.press;
        self.press = match before {
            Press::Unread => Press::Unmoved,
            Press::Unmoved if !moved => Press::Unmoved,
            _ if ports.mouse_buttons & MOUSE_LEFT == 0 => Press::Up,
            _ if before == Press::OnVirtualPad || ports.pads[0] != 0 => Press::OnVirtualPad,
            _ => Press::Down,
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
    /// Takes this frame's registers.
    pub fn update(&mut self, ports: &Ports) {
        for (player, pad) in self.pads.iter_mut().enumerate() {
            pad.update(ports.pads[player]);
            if pad.pressed(button::ANY) {
                self.lead = player;
            }
        }
        self.pad = self.pads[self.lead];
        self.mouse.gesture = Gesture::None;
        if !ports.netplay {
            self.mouse.update(ports);
        }
    }

    /// Ignores X and Z until they are let go, so that leaving a screen does nothing in the next.
    pub fn swallow(&mut self) {
        for pad in &mut self.pads {
            pad.swallowed |= pad.held & !button::ARROWS;
            pad.held &= button::ARROWS;
            pad.z_press = ZPress::Over;
        }
    }
}
