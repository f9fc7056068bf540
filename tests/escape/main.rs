//! The Escape game.

mod cart;
mod controls;
mod levels;
mod list_file;
mod progress;
mod rig;
mod rules;
mod solver;
