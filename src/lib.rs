//! Pillarfall: a set of games for the WASM-4 console, as plain data and functions.
//!
//! Nothing here knows of the console's imports. [`App`] is the whole state: the cart feeds it
//! [`Ports`] once a frame, and asks it for tones, a disk and a picture.
//!
//! ```
//! use pillarfall::{App, DISK_BYTES, Ports, input::button, shell::Screen};
//!
//! // All zeroes is the state at power-on, and a blank disk is a new player's.
//! let mut app: Box<App> = Box::new(bytemuck::zeroed());
//! app.boot(&[0; DISK_BYTES]);
//! for _ in 0..30 {
//!     app.update(&Ports::default());
//! }
//!
//! let mut title = [0; 800];
//! let [darkest, .., brightest] = app.draw(&mut title, 0);
//! assert!(darkest < brightest && title != [0; 800]);
//!
//! app.update(&Ports { pads: [button::X, 0, 0, 0], ..Ports::default() });
//! assert_eq!(app.screen(), Screen::Page);
//! ```
//!
//! # Reading order
//!
//! 1. `cart/src/lib.rs`: all that touches the console, on one page.
//! 2. [`App::update`] and [`App::draw`]: a frame.
//! 3. [`games::Game`] and [`games::Info`]: what the shell asks of a game. It gets [`input`] and
//!    hands back [`events`].
//! 4. [`games::guess`]: the smallest game, with its rules apart from its view.
//! 5. [`games::tower`]: the largest, built on [`maze`] and [`physics`].
//! 6. [`gfx`], [`audio`] and [`save`], as they are met.
//!
//! `docs/architecture.md` says how the parts fit, and how to add a game.

#![no_std]
#![forbid(unsafe_code)]

pub mod audio;
mod button;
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
mod menu;
pub mod particles;
pub mod physics;
pub mod random;
pub mod save;
pub mod shell;
pub mod spell;
mod stopwatch;

pub use {input::Ports, save::DISK_BYTES, shell::App};
