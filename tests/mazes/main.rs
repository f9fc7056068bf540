//! The shared maze: both styles, toppling, and the `maze` command.

mod command;
mod grid;
mod styles;
mod toppling;
