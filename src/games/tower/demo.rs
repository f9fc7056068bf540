//! What the hero does behind the title: the lesson, which is the same for every seed.

use crate::input::button::{DOWN, LEFT, RIGHT, UP, X, Z};

/// Frames, and the buttons held for them.
const STEPS: &[(u8, u8)] = &[
    (30, 0),
    (26, RIGHT),
    (6, RIGHT | X),
    (32, RIGHT),
    (8, 0),
    (56, UP),
    (60, Z | UP),
    (30, 0),
    (40, UP),
    (255, 0),
    (115, 0),
    (60, Z | DOWN),
    (16, 0),
    (30, LEFT),
    (8, LEFT | X),
    (26, LEFT),
    (30, 0),
    (1, UP),
];

/// The buttons held on a frame of the floor.
pub(super) fn buttons(mut frame: u32) -> u8 {
    for &(frames, buttons) in STEPS {
        let Some(later) = frame.checked_sub(frames.into()) else { return buttons };
        frame = later;
    }
    0
}
