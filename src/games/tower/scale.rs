//! From the maze's squares to tiles and pixels, and back.

use crate::{
    maze::Square,
    physics::{Body, TILE},
};

/// Tiles across a chamber, and along a fallen pillar.
pub const CHAMBER: i32 = 5;
/// Tiles from one pillar to the next.
pub const PITCH: i32 = CHAMBER + 1;
/// Pixels from one pillar to the next.
pub const PITCH_PIXELS: i32 = PITCH * TILE;
/// From a chamber's middle down to its floor, in pixels.
pub const FLOOR_DROP: i32 = 20;

/// The first tile of a maze column or row: walls are one tile thick, chambers five.
#[inline(never)]
pub fn first_tile(square: i32) -> i32 {
    square / 2 * PITCH + square % 2
}

/// The pixel at the middle of a maze column or row.
#[inline(never)]
pub fn middle_of(square: i32) -> i32 {
    square * (PITCH_PIXELS / 2) + TILE / 2
}

/// The chamber that a body's middle is in.
#[inline(never)]
pub(super) fn chamber_of(body: &Body) -> Square {
    chamber_at(body.center_x(), body.center_y())
}

/// The chamber that a pixel is in, or nearest to.
#[inline(always)]
pub fn chamber_at(x: i32, y: i32) -> Square {
    Square { x: chamber_along(x), y: chamber_along(y) }
}

/// The same along one axis.
#[inline(never)]
pub(super) fn chamber_along(pixel: i32) -> i32 {
    (pixel - TILE / 2) / PITCH_PIXELS * 2 + 1
}
