//! The daily rounds: the list of puzzles, the page's logic, and `cargo xtask daily`.

mod answers;
mod command;
mod list;
mod page;
