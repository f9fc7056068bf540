//! Commands that show one thing outside the game: a replay, a maze, a solution, a tune.

pub mod maze;
pub mod play;
pub mod solve;
pub mod tune;
