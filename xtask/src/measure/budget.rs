//! What the cart may cost.

pub use crate::console::Cost;

/// The cart's size, which leaves room for a fix.
pub const CART_BYTES: usize = crate::cart::MAX_BYTES - 512;
/// The bytes of memory above the statics that stay free.
pub const FREE_MEMORY: u32 = 4_500;
/// Instructions in the average frame of a game.
pub const MEAN_INSTRUCTIONS: u64 = 340_000;
/// The same with the screen split four ways, which draws four backdrops and every hero in each.
pub const MEAN_INSTRUCTIONS_SPLIT: u64 = 495_000;
/// Instructions in any frame at all.
pub const WORST_INSTRUCTIONS: u64 = 2_000_000;
/// Bytes that stay unused between the deepest stack and the framebuffer.
pub const STACK_CLEARANCE: usize = builder::optimise::STACK_CLEARANCE as usize;
