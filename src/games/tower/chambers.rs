//! The chamber templates of `assets/tower/chambers.txt`.

use super::{scale::CHAMBER, tile::Tile};
use crate::random::Random;
use bytemuck::Zeroable;

include!(concat!(env!("OUT_DIR"), "/chambers.rs"));

/// A heading of the file.
#[derive(Clone, Copy)]
pub(super) enum Group {
    /// The first floor's nine, in reading order.
    Lesson,
    /// Safe and roomy, for the start, the door and the shrine.
    Hall,
    Cellar,
    Garden,
    Frost,
    Summit,
}

/// A template, as drawn or mirrored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Template(u8);

impl Template {
    /// Every template, each way round.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TEMPLATES.len() * 2).map(|code| Self(code as u8))
    }

    pub(super) fn lesson(index: i32) -> Self {
        Self((GROUP_STARTS[Group::Lesson as usize] + index as u8) * 2)
    }

    pub(super) fn pick(group: Group, random: &mut Random) -> Self {
        let (first, end) = (GROUP_STARTS[group as usize], GROUP_STARTS[group as usize + 1]);
        Self(first * 2 + random.below(u32::from(end - first) * 2) as u8)
    }

    /// Its place in the file, from 0.
    pub fn number(self) -> usize {
        usize::from(self.0 / 2)
    }

    /// A tile of it. Row 5 is what an open floor leaves to stand on.
    pub fn tile(self, column: i32, row: i32) -> Tile {
        let column = if self.0 % 2 == 1 { CHAMBER - 1 - column } else { column };
        let cell = (row * CHAMBER + column) as usize;
        let pair = TEMPLATES.as_flattened()[self.number() * TEMPLATES[0].len() + cell / 2];
        LEGEND[usize::from(pair >> (cell % 2 * 4) & 15)]
    }
}

#[cfg(feature = "compat")]
#[doc(hidden)]
pub use crate::compat::tower::chambers::*;
