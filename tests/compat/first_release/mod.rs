//! The names of the first release that the second replaced.

mod blocks;
mod shell;
mod slide;
mod tools;
mod tower;
