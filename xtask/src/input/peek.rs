//! Looks at the small game that is being played.

use pillarfall::{
    games::{blocks::Blocks, escape::Escape, guess::Guess, maze::DarkMaze, slide::Slide},
    shell::{Games, Small},
};

macro_rules! peek {
    ($($name:ident: $variant:ident($game:ty)),*) => {
        /// Each method panics unless its game is the last small one that was started.
        pub trait Peek {
            $(#[doc = concat!(stringify!($variant), "'s state.")] fn $name(&self) -> &$game;)*
        }

        impl Peek for Games {
            $(fn $name(&self) -> &$game {
                match &self.small {
                    Small::$variant(game) => game,
                    _ => panic!("{} is not being played", stringify!($variant)),
                }
            })*
        }
    };
}

peek!(maze: Maze(DarkMaze), slide: Slide(Slide), blocks: Blocks(Blocks), guess: Guess(Guess), escape: Escape(Escape));
