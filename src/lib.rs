//! Pillarfall: five games for the WASM-4 console, as plain data and functions.
//!
//! Nothing here knows of the console's imports. [`App`] is the whole state: the cart feeds it
//! [`Ports`] once a frame, and asks it for tones, a disk and a picture.

#![no_std]
#![forbid(unsafe_code)]

pub mod audio;
#[cfg(feature = "compat")]
mod compat;
pub mod dial;
pub mod events;
pub mod games;
pub mod geometry;
pub mod gfx;
pub mod input;
mod lookup;
pub mod maze;
pub mod particles;
pub mod physics;
pub mod random;
pub mod save;
pub mod shell;
pub mod spell;

pub use {input::Ports, save::DISK_BYTES, shell::App};
