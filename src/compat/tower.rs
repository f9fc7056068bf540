//! Tower's old names, in a module for each file that had them.

use crate::{
    games::tower::{
        Tower,
        blueprint::{Blueprint, FLOORS, Mode, Role},
        caption_for,
        chambers::Template,
        floor::Floor,
        party::{Party, Player},
        swing::Reason,
        tiles::Tile,
        world::{Outcome, World},
    },
    input::{PLAYERS, Seat},
    maze::{Size, Square},
};

pub mod chambers {
    /// A chamber's template.
    #[deprecated = "use `Template`"]
    pub type Chamber = super::Template;
}

pub mod floor {
    use crate::maze::{PerChamber, Square};

    /// What a floor is asked to be.
    #[deprecated = "use `Blueprint`"]
    #[derive(Clone, Copy, Debug, bytemuck::Zeroable)]
    pub struct Brief {
        /// The run's seed.
        pub seed: u32,
        /// Floors below this one.
        pub number: u16,
        /// From 0, the lesson, up to 11; 12 is the arena of the last fight.
        pub level: u16,
        /// Plans already rejected; each makes the next easier to accept.
        pub attempt: u16,
    }

    /// What the lesson has for a shrine.
    #[deprecated = "use `Floor::shrine()`"]
    pub const NOWHERE: Square = Square { x: 0, y: 0 };

    /// Something for each chamber.
    #[deprecated = "use `maze::PerChamber`"]
    pub type PerRoom<T> = PerChamber<T>;

    /// A chamber's place in a [`PerChamber`].
    #[deprecated = "use `Square::place`"]
    pub fn place(room: Square) -> usize {
        room.place()
    }
}

pub mod hero {
    /// From a chamber's middle down to its floor, in pixels.
    #[deprecated = "use `tiles::FLOOR_DROP`"]
    pub const FLOOR_DROP: i32 = crate::games::tower::tiles::FLOOR_DROP;
}

pub mod tiles {
    use crate::{games::tower::tiles, maze::Square};

    /// Pixels from one pillar to the next.
    #[deprecated = "use `PITCH_PIXELS`"]
    pub const ROOM_PIXELS: i32 = tiles::PITCH_PIXELS;

    /// The chamber that a pixel is in.
    #[deprecated = "use `chamber_at`"]
    pub fn room_at(x: i32, y: i32) -> Square {
        tiles::chamber_at(x, y)
    }
}

/// The line at the foot of a floor, and the number in it.
#[deprecated = "use `caption_for`"]
pub fn caption(tower: &Tower, local: Option<usize>) -> Option<(&'static [u8], u32)> {
    caption_for(tower, local.map(Seat::at))
}

impl Size {
    /// A square with this many chambers along each side.
    #[deprecated = "use `Size::chambers`"]
    pub const fn rooms(rooms: i32) -> Self {
        Self::chambers(rooms)
    }
}

impl Template {
    /// Its place in the file.
    #[deprecated = "use `Template::number`"]
    pub fn template(self) -> usize {
        self.number()
    }
}

impl floor::Brief {
    fn blueprint(&self) -> Blueprint {
        let Self { seed, number, level, attempt } = *self;
        let role = match level {
            0 => Role::Lesson,
            FLOORS => Role::Arena,
            _ => Role::Quest,
        };
        Blueprint { mode: Mode::Climb, seed, below: number, role, level, attempt }
    }
}

impl World {
    /// Tries to make a floor, and says whether the plan was good enough.
    #[deprecated = "use `World::raise`"]
    pub fn build(&mut self, brief: &floor::Brief, hearts: u8) -> bool {
        self.raise(&brief.blueprint(), hearts)
    }
}

impl Floor {
    /// Tries one plan, and says whether it is good enough.
    #[deprecated = "use `Floor::lay_out`"]
    pub fn plan(&mut self, brief: &floor::Brief) -> bool {
        (self.key, self.shrine) = (floor::NOWHERE, floor::NOWHERE);
        self.lay_out(&brief.blueprint())
    }

    /// A chamber's template.
    #[deprecated = "use `Floor::template`"]
    pub fn chamber(&self, square: Square) -> Template {
        self.template(square)
    }

    /// How many chambers there are.
    #[deprecated = "use `Maze::chamber_count`"]
    pub fn room_count(&self) -> i32 {
        self.maze.chamber_count()
    }

    /// A chamber by its number.
    #[deprecated = "use `Maze::chamber`"]
    pub fn room(&self, index: i32) -> Square {
        self.maze.chamber(index)
    }
}

impl Party {
    /// The first player on the floor, other than `except`.
    #[deprecated = "use `Party::companion_of`"]
    pub fn companion(&self, except: usize) -> Option<usize> {
        (0..PLAYERS).find(|&seat| seat != except && self.0[seat].is_playing())
    }

    /// A bit for each pad that is in the game, the first pad lowest.
    #[deprecated = "use `Party::seats`"]
    pub fn present(&self) -> u8 {
        self.seats().bits()
    }
}

impl Player {
    /// The chamber that its hero is in.
    #[deprecated = "use `Player::chamber`"]
    pub fn room(&self) -> Square {
        self.chamber()
    }
}

#[expect(non_upper_case_globals, reason = "it stands in for a variant")]
impl Outcome {
    /// A hero asked for the shrine.
    #[deprecated = "use `Outcome::AtShrine`"]
    pub const Praying: Self = Self::AtShrine;
}

#[expect(non_upper_case_globals, reason = "it stands in for a variant")]
impl Tile {
    /// Where an enemy may start.
    #[deprecated = "use `Tile::EnemySpawn`"]
    pub const Lair: Self = Self::EnemySpawn;
}

#[expect(non_upper_case_globals, reason = "it stands in for a variant")]
impl Reason {
    /// The spell had nothing to move.
    #[deprecated = "an open side is now shut, so only the border has no pillar to move"]
    pub const NoWall: Self = Self::Border;
}
