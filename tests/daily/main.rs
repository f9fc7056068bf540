//! The daily rounds: the list of puzzles, and `cargo xtask daily`.

mod answers;
mod command;
mod list;
