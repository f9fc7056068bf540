//! A turn, as the rules play it and as the list of levels gives the demo.

use crate::geometry::Side;
use bytemuck::Zeroable;

/// What the hero does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8, align(2))]
pub enum Turn {
    /// Stays put.
    Wait,
    /// Walks through an open side.
    Step(Side),
    /// Spends a charge to open a shut side, or to shut an open one.
    Flip(Side),
}
