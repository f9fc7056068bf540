//! The fixed places of the lesson and the arena, which fit the screen.

use crate::maze::Square;

/// Chambers along each side.
pub(super) const CHAMBERS: i32 = 3;

const TOP_LEFT: Square = chamber(0, 0);
const TOP_RIGHT: Square = chamber(CHAMBERS - 1, 0);
const BOTTOM_LEFT: Square = chamber(0, CHAMBERS - 1);
const MIDDLE: Square = chamber(CHAMBERS / 2, CHAMBERS / 2);

/// Where the heroes begin in both.
pub(super) const START: Square = BOTTOM_LEFT;
/// Where the Warden begins the last fight.
pub(super) const ARENA_LAIR: Square = MIDDLE;
pub(super) const LESSON_DOOR: Square = TOP_LEFT;
pub(super) const LESSON_KEY: Square = TOP_RIGHT;
/// Knocks the lesson into one winding corridor whose end, with the key, is one ceiling away
/// from its beginning.
pub(super) const LESSON_SEED: u32 = 71;
/// Chambers from the lesson's start to its key and back to its door, with no wall moved.
pub(super) const LESSON_ROUTE: i32 = 10;

const fn chamber(column: i32, row: i32) -> Square {
    Square { x: 2 * column + 1, y: 2 * row + 1 }
}

/// A corner that is as far from a chamber as any.
pub(super) fn far_corner(from: Square) -> Square {
    Square {
        x: if from.x < MIDDLE.x { TOP_RIGHT.x } else { TOP_LEFT.x },
        y: if from.y < MIDDLE.y { BOTTOM_LEFT.y } else { TOP_LEFT.y },
    }
}
