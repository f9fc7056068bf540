//! The list of games. A sixth is a folder in `games/` and a row in each list here.

use crate::games::{Game, Info, blocks, guess, maze, slide, tower};
use bytemuck::Zeroable;

/// The games in the order of the title menu, which is also their order in the save.
pub static CATALOG: [Info; 5] = [tower::INFO, maze::INFO, slide::INFO, blocks::INFO, guess::INFO];

/// Tower's place in the [`CATALOG`]. Its shrines are the four games after it.
pub const TOWER: usize = 0;

/// The games' states.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Games {
    /// Apart from the rest, so that a shrine leaves it as it was.
    pub tower: tower::Tower,
    /// The last of the others to be started; they take turns at the same memory.
    pub small: Small,
}

/// One of the small games.
// With padding after a narrower tag, a variant would be built on the stack and then copied.
#[derive(Clone, Zeroable)]
#[repr(u64)]
#[expect(clippy::large_enum_variant, reason = "there is one, in a static, and no heap")]
pub enum Small {
    /// The walk in the dark.
    Maze(maze::DarkMaze),
    /// The 15 puzzle.
    Slide(slide::Slide),
    /// Falling blocks.
    Blocks(blocks::Blocks),
    /// The number lock.
    Guess(guess::Guess),
}

impl Games {
    /// Makes room for the game at a place in the catalog.
    pub(super) fn load(&mut self, index: usize) {
        match index {
            TOWER => {}
            1 => self.small = Small::Maze(Zeroable::zeroed()),
            2 => self.small = Small::Slide(Zeroable::zeroed()),
            3 => self.small = Small::Blocks(Zeroable::zeroed()),
            _ => self.small = Small::Guess(Zeroable::zeroed()),
        }
    }

    pub(super) fn get(&self, index: usize) -> &dyn Game {
        match &self.small {
            _ if index == TOWER => &self.tower,
            Small::Maze(game) => game,
            Small::Slide(game) => game,
            Small::Blocks(game) => game,
            Small::Guess(game) => game,
        }
    }

    pub(super) fn get_mut(&mut self, index: usize) -> &mut dyn Game {
        match &mut self.small {
            _ if index == TOWER => &mut self.tower,
            Small::Maze(game) => game,
            Small::Slide(game) => game,
            Small::Blocks(game) => game,
            Small::Guess(game) => game,
        }
    }
}
