//! What the page lets a player choose.

use crate::choices;
use bytemuck::Zeroable;

/// How the tiles are mixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shuffle {
    /// Every solvable board is as likely.
    Full,
    /// This many random slides from the solved board.
    Slides(u8),
}

/// What is on the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Faces {
    /// A number each.
    Numbers,
    /// A piece of the picture each.
    Picture,
}

choices! {
    pub(super) struct Choices {
        /// Tiles a side.
        size: u8 = "Size" { "4x4" => 4, "5x5" => 5, "3x3" => 3 },
        shuffle: Shuffle = "Shuffle" { "Full" => Shuffle::Full, "Easy" => Shuffle::Slides(100) },
        faces: Faces = "Tiles" { "Numbers" => Faces::Numbers, "Picture" => Faces::Picture },
    }
}
