//! The list of games. A sixth is a folder in `games/` and a row in each table here.

use crate::games::{Game, Info, blocks, guess, maze, slide, tower};
use bytemuck::Zeroable;

/// The games in the order of the title menu, which is also their order in the save.
pub static CATALOG: [Info; 5] = [tower::INFO, maze::INFO, slide::INFO, blocks::INFO, guess::INFO];

/// Tower's place in the [`CATALOG`]. Its shrines are the four games after it.
pub const TOWER: usize = 0;

/// Every game's state, side by side, so that a shrine leaves the tower as it was.
#[derive(Clone, Zeroable)]
pub struct Games {
    /// The platformer.
    pub tower: tower::Tower,
    /// The walk in the dark.
    pub maze: maze::DarkMaze,
    /// The 15 puzzle.
    pub slide: slide::Slide,
    /// Falling blocks.
    pub blocks: blocks::Blocks,
    /// The number lock.
    pub guess: guess::Guess,
}

impl Games {
    pub(super) fn get(&self, index: usize) -> &dyn Game {
        let Self { tower, maze, slide, blocks, guess } = self;
        [tower as &dyn Game, maze, slide, blocks, guess][index]
    }

    pub(super) fn get_mut(&mut self, index: usize) -> &mut dyn Game {
        let Self { tower, maze, slide, blocks, guess } = self;
        [tower as &mut dyn Game, maze, slide, blocks, guess][index]
    }
}
