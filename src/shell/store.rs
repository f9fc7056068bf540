//! The save in memory, and when it goes to the disk.

use super::{
    GameId,
    options::{OPTIONS_PAGE, Options},
    possible,
};
use crate::save::{DISK_BYTES, Disk, Found, Record, Save};
use bytemuck::Zeroable;

#[derive(Clone, Copy, PartialEq, Eq, Zeroable)]
#[repr(u8)]
enum Sync {
    Untouched,
    /// The save may differ from the disk's.
    Edited,
    /// The disk goes to the console at the end of this frame.
    Writing,
}

#[derive(Clone, Zeroable)]
pub(super) struct Store {
    pub found: Found,
    sync: Sync,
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

    /// The save, to be written at the end of the frame if it has changed.
    pub fn edit(&mut self) -> &mut Save {
        self.sync = Sync::Edited;
        &mut self.save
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

    /// Ends a frame. Under netplay a write would put the host's save over a guest's own.
    pub fn flush(&mut self, netplay: bool, salt: u32) {
        let may_write = self.found != Found::Newer && !netplay;
        let writes = self.sync == Sync::Edited && may_write && !self.disk.holds(&self.save);
        self.sync = if writes { Sync::Writing } else { Sync::Untouched };
        if writes {
            (self.save.salt, self.found) = (salt, Found::Usable);
            self.disk.write(&self.save);
        }
    }

    pub fn disk_to_write(&self) -> Option<&[u8]> {
        (self.sync == Sync::Writing).then_some(self.disk.bytes())
    }
}
