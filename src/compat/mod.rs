//! The public names of version 1.0 that have since changed, as thin deprecated forms.
//!
//! Nothing else in the library uses them, and the cart is built without them. Where cargo builds
//! the library and the cart together, and so turns the feature on for both, the linker drops them.
//! That holds only for free-standing items: add no field and no trait method here.

#![allow(deprecated)]

pub mod blocks;
pub mod game;
mod slide;
pub mod sound;
pub mod tower;

pub mod shell;
