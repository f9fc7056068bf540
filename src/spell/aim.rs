//! Z with an arrow aims, letting go of Z casts, and X backs out.

use crate::{
    geometry::Side,
    input::{Pad, button},
};
use bytemuck::Zeroable;

/// An arrow that was down before Z, and comes up within this many frames, was the end of a run.
const ROLL_FRAMES: u8 = 6;
/// An aim held for longer than this is no quick tap.
const STEADY_FRAMES: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
enum Intent {
    #[expect(dead_code, reason = "zeroed memory starts here")]
    None,
    /// Z came down on top of an arrow, which may be about to come up.
    Unsure,
    BackedOut,
    Cast,
}

/// One pad's aim. It lasts for as long as Z is down, and the newest arrow decides its side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(C, align(4))]
pub struct Aim {
    intent: Intent,
    side: Side,
    frames: u8,
}

impl Aim {
    /// Takes a frame's buttons, and returns the side to cast at if Z was let go.
    pub fn update(&mut self, pad: &Pad) -> Option<Side> {
        if !pad.held(button::Z) {
            // A Z that has shown the Pause sign is never released.
            let cast = (self.is_pointing() && pad.released(button::Z)).then_some(self.side);
            *self = Self::zeroed();
            return cast;
        }
        if pad.pressed(button::Z) {
            // In a game that follows the last pad pressed, this may be another player's.
            *self = Self::zeroed();
        }
        // An X that comes before the aim, or with it, is the game's own button.
        let was_pointing = self.is_pointing();
        if let Some(side) = pad.pressed_side() {
            (self.intent, self.side) = (Intent::Cast, side);
        } else if let Some(side) = pad.held_side().filter(|_| pad.pressed(button::Z)) {
            (self.intent, self.side) = (Intent::Unsure, side);
        } else if self.intent == Intent::Unsure && pad.z_alone() == 0 && self.frames >= ROLL_FRAMES
        {
            self.intent = Intent::Cast;
        }
        if was_pointing && pad.pressed(button::X) {
            self.intent = Intent::BackedOut;
        }
        self.frames = self.frames.saturating_add(self.is_pointing().into());
        None
    }

    /// The side that letting go of Z would cast at.
    pub fn side(&self) -> Option<Side> {
        self.is_pointing().then_some(self.side)
    }

    /// The same, once this Z can no longer be the start of a pause.
    pub fn sure_side(&self) -> Option<Side> {
        (self.intent == Intent::Cast).then_some(self.side)
    }

    /// Whether the player has stopped to look, as opposed to tapping Z on the move.
    pub fn is_steady(&self) -> bool {
        self.intent == Intent::Cast && self.frames > STEADY_FRAMES
    }

    /// Whether this press of Z is the spell's, and so must not pause.
    pub fn uses_z(&self) -> bool {
        matches!(self.intent, Intent::Cast | Intent::BackedOut)
    }

    fn is_pointing(&self) -> bool {
        matches!(self.intent, Intent::Unsure | Intent::Cast)
    }
}
