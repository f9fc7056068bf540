//! Plays Escape, with the solver's answers.

pub use crate::escape::player::{take, win_levels};

use crate::{escape::solver::solve, input::replay::Replay};
use pillarfall::games::escape::levels::LEVELS;

/// How many levels the recorded replay solves: the lessons, and some of each small size.
const RECORDED_LEVELS: usize = 12;

/// Solves the first levels.
pub fn record() -> Replay {
    let answer = |level| solve(level).expect("every level can be won").answer;
    win_levels(LEVELS[..RECORDED_LEVELS].iter().map(answer))
}
