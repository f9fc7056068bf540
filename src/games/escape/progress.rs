//! What the save holds of Escape: two bits a level, and in the last byte the level last opened.

use super::levels::LEVELS;
use crate::{
    events::Events,
    records,
    save::{Notes, Record},
};
use bytemuck::Zeroable;

/// How many unsolved levels are open at a time.
pub const OPEN_AHEAD: usize = 4;
const LAST_OPENED: usize = size_of::<Notes>() - 1;
const _: () = assert!(LEVELS.len() <= 4 * LAST_OPENED);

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
}

/// How far the player has come.
#[derive(Clone, Zeroable)]
pub struct Progress {
    notes: Notes,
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
        self.notes = *notes;
        self.count();
        usize::from(notes[LAST_OPENED])
    }

    /// A level's [`mark`] bits.
    pub fn mark(&self, level: usize) -> u8 {
        self.notes[level / 4] >> (level % 4 * 2) & 3
    }

    pub(super) fn save_opened(level: usize, events: &mut Events) {
        events.note(LAST_OPENED as u8, level as u8);
    }

    /// Adds to a level's mark; a worse win takes nothing away.
    pub(super) fn save_win(&mut self, level: usize, at_par: bool, events: &mut Events) {
        let mark = mark::SOLVED | (mark::AT_PAR * u8::from(at_par));
        self.notes[level / 4] |= mark << (level % 4 * 2);
        events.note(level as u8 / 4, self.notes[level / 4]);
        self.count();
        events.record(Slot::Solved as usize, Record::new(self.solved as u32, false));
        events.record(Slot::AtPar as usize, Record::new(self.at_par as u32, false));
    }

    fn count(&mut self) {
        (self.solved, self.at_par) = (0, 0);
        for &marks in &self.notes[..LEVELS.len().div_ceil(4)] {
            self.solved += (marks & (0x55 * mark::SOLVED)).count_ones() as usize;
            self.at_par += (marks & (0x55 * mark::AT_PAR)).count_ones() as usize;
        }
        self.last_open = (self.solved + OPEN_AHEAD - 1).min(LEVELS.len() - 1);
    }
}
