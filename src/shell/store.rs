//! The save in memory: what may be in it, and when it goes to the disk.

use super::{
    CATALOG, GameId, choices_on,
    options::{OPTIONS_PAGE, Options},
};
use crate::{
    games::Keeps,
    save::{DISK_BYTES, Disk, FIRST_NOTE_SLOT, Found, GAME_SLOTS, RECORDS_A_GAME, Record, Save},
};
use bytemuck::Zeroable;

// Every game's records fit its place in the save.
const _: () = {
    assert!(CATALOG.len() <= GAME_SLOTS);
    let mut game = 0;
    while game < CATALOG.len() {
        let has_notes = matches!(CATALOG[game].keeps, Keeps::Notes);
        let room = if has_notes { FIRST_NOTE_SLOT } else { RECORDS_A_GAME };
        assert!(CATALOG[game].records.measures.len() <= room);
        game += 1;
    }
};

/// Whether this version could have written a save.
pub fn possible(save: &Save) -> bool {
    let mut possible = true;
    for (page, choices) in save.choices.iter().enumerate() {
        for (row, &choice) in choices.iter().enumerate() {
            possible &= choice == 0 || usize::from(choice) < choices_on(page).count(row);
        }
    }
    for (game, records) in save.records.iter().enumerate() {
        let (measures, keeps) = match CATALOG.get(game) {
            Some(info) => (info.records.measures, info.keeps),
            None => (&[][..], Keeps::Records),
        };
        if let Keeps::Climb { could_happen, .. } = keeps {
            possible &= could_happen(&save.progress);
        }
        for (slot, record) in records.iter().enumerate() {
            let is_note = matches!(keeps, Keeps::Notes) && slot >= FIRST_NOTE_SLOT;
            let limit = measures.get(slot).map_or(0, |measure| measure.limit());
            possible &= is_note || record.value() <= limit;
        }
    }
    possible
}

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
