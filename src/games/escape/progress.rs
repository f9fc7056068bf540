//! What the save holds of Escape: a mark for each level, and the level last opened.

use super::levels::LEVELS;
use crate::{
    events::Events,
    records,
    save::{Notes, Record},
};
use bytemuck::{Pod, Zeroable, must_cast};
use core::mem::offset_of;

/// How many unsolved levels are open at a time.
pub const OPEN_AHEAD: usize = 4;
const MARK_BITS: usize = 2;
const MARKS_A_BYTE: usize = 8 / MARK_BITS;
const MARK_BYTES: usize = size_of::<Notes>() - 1;
const _: () = assert!(LEVELS.len() <= MARKS_A_BYTE * MARK_BYTES);

records! {
    /// The counts of levels that the Records page shows.
    pub enum Slot {
        Solved: "Levels solved" => Count,
        AtPar: "In the fewest turns" => Count,
    }
}

/// The bits of a level's mark.
pub mod mark {
    /// It has been won.
    pub const SOLVED: u8 = 1;
    /// It has been won in the fewest turns.
    pub const AT_PAR: u8 = 2;
    /// Both, as a win in the fewest turns leaves them.
    pub(crate) const PERFECT: u8 = SOLVED | AT_PAR;
}

/// What the game's [`Notes`] mean, byte for byte.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Logbook {
    /// Each level's [`mark`], the first level in the lowest bits.
    marks: [u8; MARK_BYTES],
    /// The place of the level that *Play* goes to.
    last_opened: u8,
}

impl Logbook {
    /// The byte of `marks` that has a level's, and the bit at which it starts.
    fn place_of(level: usize) -> (usize, usize) {
        (level / MARKS_A_BYTE, level % MARKS_A_BYTE * MARK_BITS)
    }
}

/// How far the player has come.
#[derive(Clone, Zeroable)]
pub struct Progress {
    logbook: Logbook,
    /// How many levels have been won.
    pub solved: usize,
    /// How many of them in the fewest turns.
    pub at_par: usize,
    /// The place of the last level that may be played.
    pub last_open: usize,
}

impl Progress {
    /// Takes over what was saved, and returns the level last opened.
    pub(super) fn load(&mut self, notes: &Notes) -> usize {
        self.logbook = must_cast(*notes);
        self.count();
        self.logbook.last_opened.into()
    }

    /// A level's [`mark`] bits.
    pub fn mark(&self, level: usize) -> u8 {
        let (byte, bit) = Logbook::place_of(level);
        self.logbook.marks[byte] >> bit & mark::PERFECT
    }

    pub(super) fn save_opened(level: usize, events: &mut Events) {
        events.note(offset_of!(Logbook, last_opened) as u8, level as u8);
    }

    /// Adds to a level's mark; a worse win takes nothing away.
    pub(super) fn save_win(&mut self, level: usize, at_par: bool, events: &mut Events) {
        let (byte, bit) = Logbook::place_of(level);
        self.logbook.marks[byte] |= if at_par { mark::PERFECT } else { mark::SOLVED } << bit;
        events.note((offset_of!(Logbook, marks) + byte) as u8, self.logbook.marks[byte]);
        self.count();
        events.record(Slot::Solved as usize, Record::new(self.solved as u32, false));
        events.record(Slot::AtPar as usize, Record::new(self.at_par as u32, false));
    }

    fn count(&mut self) {
        (self.solved, self.at_par) = (self.count_of(mark::SOLVED), self.count_of(mark::AT_PAR));
        self.last_open = (self.solved + OPEN_AHEAD - 1).min(LEVELS.len() - 1);
    }

    /// How many levels have a bit in their mark.
    fn count_of(&self, bit: u8) -> usize {
        (0..LEVELS.len()).filter(|&level| self.mark(level) & bit != 0).count()
    }
}
