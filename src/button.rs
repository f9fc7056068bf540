//! The bit of each button in a pad, which both input and the footer's offers are given in.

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
/// The pause button on the screen, which no pad has.
pub(crate) const PAUSE: u8 = 4;
