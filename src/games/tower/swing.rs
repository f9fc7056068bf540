//! The wall in motion, and the last one that would not move.

use crate::maze::{Square, Topple};
use bytemuck::Zeroable;

/// What the walls are doing. One moves at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Motion {
    /// Nothing.
    Still,
    /// One is about to fall by itself.
    Shuddering,
    /// One is falling by itself, and hurts where it lands.
    Collapsing,
    /// One is falling by the spell, which never hurts a hero.
    Toppling,
}

/// The wall in motion.
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct Swing {
    /// What it is doing.
    pub motion: Motion,
    /// Frames that it has been.
    pub frames: u8,
    /// Its path, if [`Swing::path`] says that there is one.
    pub topple: Topple,
}

impl Swing {
    /// Sets a wall in motion.
    #[inline(never)]
    pub(super) fn begin(&mut self, motion: Motion, path: &Topple) {
        self.enter(motion);
        // A copy of the whole would bring padding along from the stack, and consoles that drew
        // different views would no longer have the same memory.
        let own = &mut self.topple;
        (own.pillar, own.from, own.turn) = (path.pillar, path.from, path.turn);
    }

    /// Goes on to the next part of the same wall's motion.
    pub(super) fn enter(&mut self, motion: Motion) {
        (self.motion, self.frames) = (motion, 0);
    }

    /// The path of the wall that is falling or about to.
    pub fn path(&self) -> Option<&Topple> {
        (self.motion != Motion::Still).then_some(&self.topple)
    }

    /// Whether that path passes through a chamber.
    pub(super) fn sweeps(&self, chamber: Square) -> bool {
        self.path().is_some_and(|path| path.sweeps(chamber))
    }

    /// Whether a wall has left its place and not yet landed.
    pub fn is_airborne(&self) -> bool {
        matches!(self.motion, Motion::Collapsing | Motion::Toppling)
    }
}

/// Why a spell does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Reason {
    /// It is the outer wall.
    Border,
    /// No charge is left.
    NoCharge,
    /// Every swing would cut the maze in two.
    HoldsFast,
    /// Another player cast on the same frame.
    Forestalled,
}

/// The last spell that did nothing.
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct Refusal {
    /// The side that was aimed at.
    pub wall: Square,
    /// Why.
    pub reason: Reason,
    /// Frames for which it is still shown.
    pub frames: u8,
}
