//! The spell that flips a side of a chamber, as far as the games that have it share it: its
//! buttons and its picture. What it does to the walls is [`Maze::plan_flip`].
//!
//! [`Maze::plan_flip`]: crate::maze::Maze::plan_flip

mod aim;
mod view;

pub use aim::Aim;
pub use view::{Grid, swing_angle};
