//! Host tools for Pillarfall: what `cargo xtask` runs, and what the tests are built from.
//!
//! [`console`] runs the cart with no window, on pads from [`input`], [`players`] or the [`bot`].
//! [`check`] looks for faults with it, [`measure`] for costs, and [`ship`] bundles the result.

pub mod bot;
pub mod check;
mod compat;
pub mod console;
pub mod daily;
pub mod escape;
pub mod files;
pub mod input;
pub mod inspect;
mod linking;
pub mod measure;
pub mod players;
pub mod request;
pub mod ship;

use builder::run;
pub use builder::{cart, node, root};
#[doc(hidden)]
pub use compat::*;
use files::write;
