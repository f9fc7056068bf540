//! Where a level is between one press and the next.

use bytemuck::Zeroable;

/// Frames for the hero's move, and for each of the Warden's two steps.
pub const BEAT: u8 = 8;
/// The frame on which a turn has been shown.
pub const SHOWN: u8 = 3 * BEAT;
/// The last on which it is in motion.
pub const LAST_FRAME: u8 = SHOWN - 1;

/// What is being done with the puzzle's next moment. Any press ends a stage at once.
#[derive(Clone, Copy, Zeroable)]
#[repr(u8)]
pub enum Stage {
    /// Nothing moves. The next moment is that after a wait, or after the pointer's turn.
    Resting,
    /// The same, from a turn that the rules refused until something is aimed or moves.
    Refused,
    /// The spell's buttons point at a side, and letting go of Z flips it.
    Aiming,
    /// The demo has shown its coming turn for this many frames.
    Pondering(u8),
    /// The picture is this many frames into a turn, which the puzzle takes as the stage ends.
    Playing(u8),
    /// The picture is still this many frames into a turn that the puzzle has taken back.
    Rewinding(u8),
}

impl Stage {
    /// How many frames the picture is from the present moment towards the next, if it moves.
    pub fn motion(self) -> Option<u8> {
        if let Self::Playing(frame) | Self::Rewinding(frame) = self { Some(frame) } else { None }
    }
}
