//! The save in memory, and when it goes to the disk.

use super::{
    GameId,
    options::{OPTIONS_PAGE, Options},
    possible,
};
use crate::save::{DISK_BYTES, Disk, Found, Record, Save};
use bytemuck::Zeroable;

/// Netplay can take back the last 20 frames, but not what they stored. So there an edit is written
/// only when this many have passed without another.
const SETTLING_FRAMES: u8 = 24;

#[derive(Clone, Zeroable)]
pub(super) struct Store {
    pub found: Found,
    /// Frames until the last edit is certain; 0 if it has been dealt with.
    unsettled: u8,
    /// The disk goes to the console at the end of this frame.
    writing: bool,
    save: Save,
    /// The save as it was loaded or last written.
    disk: Disk,
}

impl Store {
    pub fn load(&mut self, bytes: &[u8; DISK_BYTES]) {
        self.found = self.disk.read(bytes, &mut self.save, possible);
        self.disk.write(&self.save);
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    /// The save, to be written by [`Store::flush`] if it has changed.
    pub fn edit(&mut self) -> &mut Save {
        self.unsettled = SETTLING_FRAMES;
        &mut self.save
    }

    /// Has the disk written with a new salt, so that the seeds so far do not come again after the
    /// console has been switched off.
    pub fn renew_salt(&mut self) {
        self.edit().salt ^= 1;
    }

    #[inline(always)]
    pub fn options(&self) -> Options {
        Options::at(&self.save.choices[OPTIONS_PAGE])
    }

    /// Keeps each of a game's results that is the best so far.
    pub fn offer(&mut self, game: GameId, results: &[Record]) {
        for (slot, measure) in game.info().records.measures.iter().enumerate() {
            let old = self.save.records[game.index()][slot];
            let best = measure.best(old, results[slot]);
            if best != old {
                self.edit().records[game.index()][slot] = best;
            }
        }
    }

    /// Ends a frame. Every console of a netplay game does the same here, though only one stores it.
    pub fn flush(&mut self, netplay: bool, salt: u32) {
        let edited = self.unsettled > 0;
        self.unsettled = if edited && netplay { self.unsettled - 1 } else { 0 };
        let due = edited && self.unsettled == 0;
        self.writing = due && self.found != Found::Newer && !self.disk.holds(&self.save);
        if self.writing {
            (self.save.salt, self.found) = (salt, Found::Usable);
            self.disk.write(&self.save);
        }
    }

    pub fn disk_to_write(&self) -> Option<&[u8]> {
        self.writing.then_some(self.disk.bytes())
    }
}
