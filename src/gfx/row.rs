//! The form in which art is unpacked and drawn.

/// Eight pixels: their shades in the low half, leftmost lowest, and in the high half a mask
/// with both bits set for each pixel that is not transparent.
pub type Row = u32;

/// The pixels in a row.
pub const WIDTH: i32 = 8;
/// The mask of a row's first pixel.
pub const OPAQUE: Row = 3 << 16;
/// All the bits of a row's first pixel.
pub const PIXEL: Row = OPAQUE | 3;
