//! The shared maze: both styles, toppling, and the `maze` command.

mod command;
mod grid;
mod paths;
mod styles;
mod toppling;
