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
    /// The place of the level that *Restart* goes to.
    last_opened: u8,
}

impl Logbook {
    /// The byte of `marks` that has a level's, and the bit at which it starts.
    fn place_of(level: usize) -> (usize, usize) {
        (level / MARKS_A_BYTE, level % MARKS_A_BYTE * MARK_BITS)
    }
}

/// How much of the game is done.
#[derive(Clone, Copy, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub(super) enum Standing {
    SomeUnsolved,
    AllSolved,
    AllAtPar,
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
    /// The place of the first level that is unsolved or, if none is, that is not at par.
    pub(super) first_unfinished: usize,
    pub(super) standing: Standing,
}

impl Progress {
    /// Takes over what was saved.
    pub(super) fn load(&mut self, notes: &Notes) {
        self.logbook = must_cast(*notes);
        self.count();
    }

    pub(super) fn last_opened(&self) -> usize {
        self.logbook.last_opened.into()
    }

    /// A level's [`mark`] bits.
    pub fn mark(&self, level: usize) -> u8 {
        let (byte, bit) = Logbook::place_of(level);
        self.logbook.marks[byte] >> bit & mark::PERFECT
    }

    pub(super) fn save_opened(&mut self, level: usize, events: &mut Events) {
        if self.last_opened() != level {
            self.logbook.last_opened = level as u8;
            events.note(offset_of!(Logbook, last_opened) as u8, level as u8);
        }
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
        let (mut solved, mut at_par, mut first_unfinished) = (0, 0, 0);
        for level in 0..LEVELS.len() {
            let mark = self.mark(level);
            solved += usize::from(mark & mark::SOLVED != 0);
            at_par += usize::from(mark >= mark::AT_PAR);
            if mark < self.mark(first_unfinished) {
                first_unfinished = level;
            }
        }
        (self.solved, self.at_par, self.first_unfinished) = (solved, at_par, first_unfinished);
        self.last_open = (solved + OPEN_AHEAD - 1).min(LEVELS.len() - 1);
        self.standing = if at_par == LEVELS.len() {
            Standing::AllAtPar
        } else if solved == LEVELS.len() {
            Standing::AllSolved
        } else {
            Standing::SomeUnsolved
        };
    }
}
