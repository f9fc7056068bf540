//! The Escape game.

mod cart;
mod controls;
mod endings;
mod levels;
mod list_file;
mod pointer;
mod progress;
mod rig;
mod rules;
mod solver;
