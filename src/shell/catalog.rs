//! The list of games. A new one is a folder in `games/` and a row at the foot of this file.

use crate::games::{self, Info};
use bytemuck::Zeroable;

/// Declares [`GameId`], [`CATALOG`] and [`Small`] from one list, so that they cannot disagree.
macro_rules! catalog {
    ($(#[$doc:meta] $name:ident($module:ident::$state:ident),)+) => {
        /// A game, in the order of the title menu, which is also their order in the save.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Zeroable)]
        #[repr(u8)]
        pub enum GameId {
            /// The platformer, whose shrines hold short rounds of the others.
            Tower,
            $(#[$doc] $name,)+
        }

        impl GameId {
            /// Every game, in order.
            pub const ALL: [Self; [Self::Tower, $(Self::$name),+].len()] =
                [Self::Tower, $(Self::$name),+];
        }

        /// Each game's description, in the order of [`GameId`].
        pub static CATALOG: [Info; GameId::ALL.len()] =
            [games::tower::INFO, $(games::$module::INFO),+];

        /// The state of one of the small games.
        // With padding after a narrower tag, a variant would be built on the stack and then copied.
        #[derive(Clone, Zeroable)]
        #[repr(u64)]
        #[allow(clippy::large_enum_variant, reason = "there is one, in a static, and no heap")]
        pub enum Small {
            $(#[$doc] $name(games::$module::$state),)+
        }

        impl Games {
            /// Makes room for a game.
            pub(super) fn load(&mut self, game: GameId) {
                match game {
                    GameId::Tower => {}
                    $(GameId::$name => self.small = Small::$name(Zeroable::zeroed()),)+
                }
            }
        }

        /// Calls a method of a loaded game. A `match` lets the build see each game's address
        /// as a constant, which makes a smaller cart than `dyn Game` does.
        macro_rules! on_game {
            ($games:expr, $id:expr, |$game:ident| $call:expr) => {{
                #[allow(unused_imports, reason = "a call may need no method")]
                use $crate::games::Game as _;
                use $crate::shell::{GameId, Games, Small};
                let Games { tower, small } = $games;
                match small {
                    _ if $id == GameId::Tower => {
                        let $game = tower;
                        $call
                    }
                    $(Small::$name($game) => $call,)+
                }
            }};
        }
        pub(super) use on_game;

        impl Games {
            /// A loaded game, for tools that treat all games alike.
            pub fn get(&self, game: GameId) -> &dyn games::Game {
                on_game!(self, game, |state| state)
            }
        }
    };
}

/// The games' states.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Games {
    /// Apart from the rest, so that a shrine leaves it as it was.
    pub tower: games::tower::Tower,
    /// The last of the others to be started; they take turns at the same memory.
    pub small: Small,
}

impl Games {
    /// What state a loaded game's round is in.
    #[inline(never)]
    pub(super) fn status(&self, game: GameId) -> games::Status {
        use games::Game;
        match &self.small {
            _ if game == GameId::Tower => self.tower.status(),
            Small::Maze(game) => game.status(),
            Small::Slide(game) => game.status(),
            Small::Blocks(game) => game.status(),
            Small::Guess(game) => game.status(),
            Small::Escape(game) => game.status(),
        }
    }
}

impl GameId {
    /// Its place on the title and in the save.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Its description.
    pub const fn info(self) -> &'static Info {
        &CATALOG[self.index()]
    }
}

impl From<GameId> for usize {
    fn from(game: GameId) -> Self {
        game.index()
    }
}

/// The games whose [`Info`] passes a test, picked out at compile time.
macro_rules! games_where {
    (|$info:ident| $test:expr) => {{
        const PICKED: ([GameId; GameId::ALL.len()], usize) = {
            let (mut picked, mut count, mut index) = (GameId::ALL, 0, 0);
            while index < picked.len() {
                let $info = GameId::ALL[index].info();
                picked[count] = GameId::ALL[index];
                (count, index) = (count + $test as usize, index + 1);
            }
            (picked, count)
        };
        PICKED.0.split_at(PICKED.1).0
    }};
}

/// The games that a shrine may hold.
pub(super) const SHRINES: &[GameId] = games_where!(|info| info.shrine.is_some());
/// The games that can play by themselves.
pub(super) const DEMOS: &[GameId] = games_where!(|info| info.demo);

catalog! {
    /// The walk in the dark.
    Maze(maze::DarkMaze),
    /// The 15 puzzle.
    Slide(slide::Slide),
    /// Falling blocks.
    Blocks(blocks::Blocks),
    /// The number lock.
    Guess(guess::Guess),
    /// Puzzles of falling walls.
    Escape(escape::Escape),
}
