//! What releases offered and the project has since replaced, as thin deprecated forms.
//!
//! The cart is built without them. Where plain cargo builds the library and the cart together, and
//! so turns the feature on for both, the linker drops whatever stands free. So a field behind the
//! feature, as `Events` and `Scene` have, is the last resort, and no rule may read one.

#![allow(deprecated)]

pub mod blocks;
mod canvas;
pub mod game;
mod slide;
pub mod sound;
pub mod tower;

pub mod shell;
