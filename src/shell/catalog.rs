//! The list of games, and the place of their states.

use crate::games::{
    self, Game, Info, SavedRun, Status, blocks::Blocks, escape::Escape, guess::Guess,
    maze::DarkMaze, slide::Slide, tower::Tower,
};
use bytemuck::Zeroable;

/// A game, in the order of the title menu, which is also their order in the save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Zeroable)]
#[repr(u8)]
pub enum GameId {
    /// The platformer, whose shrines hold short rounds of the others.
    Tower,
    /// The walk in the dark.
    Maze,
    /// The 15 puzzle.
    Slide,
    /// Falling blocks.
    Blocks,
    /// The number lock.
    Guess,
    /// Puzzles of falling walls.
    Escape,
}

impl GameId {
    /// Every game, in order.
    pub const ALL: [Self; 6] =
        [Self::Tower, Self::Maze, Self::Slide, Self::Blocks, Self::Guess, Self::Escape];

    /// Its place on the title and in the save.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Its description.
    pub const fn info(self) -> &'static Info {
        &CATALOG[self.index()]
    }

    /// Where [`CATALOG`] gets it from.
    const fn source(self) -> Info {
        match self {
            Self::Tower => games::tower::INFO,
            Self::Maze => games::maze::INFO,
            Self::Slide => games::slide::INFO,
            Self::Blocks => games::blocks::INFO,
            Self::Guess => games::guess::INFO,
            Self::Escape => games::escape::INFO,
        }
    }
}

impl From<GameId> for usize {
    fn from(game: GameId) -> Self {
        game.index()
    }
}

/// Each game's description, in the order of [`GameId`].
pub static CATALOG: [Info; GameId::ALL.len()] = {
    let (mut all, mut index) = ([games::tower::INFO; _], 0);
    while index < all.len() {
        assert!(GameId::ALL[index].index() == index, "`GameId::ALL` is out of order");
        all[index] = GameId::ALL[index].source();
        index += 1;
    }
    all
};

/// How the save's one run is spoken of, by the game that keeps it.
pub(super) const SAVED_RUN: SavedRun = games::tower::SAVED_RUN;

/// The state of one of the small games.
// With padding after a narrower tag, a variant would be built on the stack and then copied.
#[derive(Clone, Zeroable)]
#[repr(u64)]
#[allow(clippy::large_enum_variant, reason = "there is one, in a static, and no heap")]
#[expect(missing_docs)]
pub enum Small {
    Maze(DarkMaze),
    Slide(Slide),
    Blocks(Blocks),
    Guess(Guess),
    Escape(Escape),
}

/// The games' states.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Games {
    /// Apart from the rest, so that a shrine leaves it as it was.
    pub tower: Tower,
    /// The last of the others to be started; they take turns at the same memory.
    pub small: Small,
}

/// Calls a method of a game, and panics if that game is not loaded. A `match` lets the build see
/// each game's address as a constant, which makes a smaller cart than `dyn Game` does.
macro_rules! on_game {
    ($games:expr, $id:expr, |$game:ident| $call:expr) => {{
        use $crate::shell::{Games, Small};
        let is_small = Games::is_small($games, $id);
        let Games { tower: $game, small } = $games;
        match small {
            _ if !is_small => $call,
            Small::Maze($game) => $call,
            Small::Slide($game) => $call,
            Small::Blocks($game) => $call,
            Small::Guess($game) => $call,
            Small::Escape($game) => $call,
        }
    }};
}
pub(super) use on_game;

impl Games {
    /// Makes room for a game.
    pub(super) fn load(&mut self, game: GameId) {
        match game {
            GameId::Tower => {}
            GameId::Maze => self.small = Small::Maze(Zeroable::zeroed()),
            GameId::Slide => self.small = Small::Slide(Zeroable::zeroed()),
            GameId::Blocks => self.small = Small::Blocks(Zeroable::zeroed()),
            GameId::Guess => self.small = Small::Guess(Zeroable::zeroed()),
            GameId::Escape => self.small = Small::Escape(Zeroable::zeroed()),
        }
    }

    /// Whether a loaded game is the small one, and not Tower.
    #[inline(never)]
    pub(super) fn is_small(&self, game: GameId) -> bool {
        let small = match self.small {
            Small::Maze(_) => GameId::Maze,
            Small::Slide(_) => GameId::Slide,
            Small::Blocks(_) => GameId::Blocks,
            Small::Guess(_) => GameId::Guess,
            Small::Escape(_) => GameId::Escape,
        };
        assert!(game == small || game == GameId::Tower, "that game is not loaded");
        game == small
    }

    /// A game, for tools that treat all games alike.
    ///
    /// # Panics
    /// If it is a small game, and not the last to have been started.
    pub fn get(&self, game: GameId) -> &dyn Game {
        on_game!(self, game, |state| state)
    }

    /// What state a loaded game's round is in.
    #[inline(never)]
    pub(super) fn status(&self, game: GameId) -> Status {
        on_game!(self, game, |state| state.status())
    }
}
