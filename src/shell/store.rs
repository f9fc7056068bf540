//! The save in memory: what may be in it, and when it goes to the disk.

use super::catalog::CATALOG;
use crate::{
    games::tower,
    gfx::field,
    save::{DISK_BYTES, Disk, Found, GAME_SLOTS, Record, Save},
};
use bytemuck::Zeroable;

/// The options page's place among the save's pages of choices.
pub const OPTIONS_PAGE: usize = GAME_SLOTS;
const OPTIONS: &[u8] = b"Music\tOn\tOff\nEffects\tOn\tOff\nShake\tOn\tOff\nFlashes\tOn\tOff";

/// A row of the options page.
#[derive(Clone, Copy)]
pub(super) enum Switch {
    Music,
    Effects,
    Shake,
    Flashes,
}

/// A piece of a line of a page's choices: 0 is the label, and the values follow.
pub fn choice_text(page: usize, row: usize, piece: usize) -> &'static [u8] {
    let choices = match CATALOG.get(page) {
        Some(info) => info.choices,
        None if page == OPTIONS_PAGE => OPTIONS,
        None => b"",
    };
    field(field(choices, b'\n', row), b'\t', piece)
}

/// How many values a row of a page has; 0 if there is no such row.
pub fn choice_count(page: usize, row: usize) -> usize {
    (1..).take_while(|&piece| !choice_text(page, row, piece).is_empty()).count()
}

/// Whether this version could have written a save.
pub fn possible(save: &Save) -> bool {
    let mut possible = tower::possible(&save.progress);
    for (page, choices) in save.choices.iter().enumerate() {
        for (row, &choice) in choices.iter().enumerate() {
            possible &= choice == 0 || usize::from(choice) < choice_count(page, row);
        }
    }
    for (game, records) in save.records.iter().enumerate() {
        for (slot, record) in records.iter().enumerate() {
            let measure = CATALOG.get(game).and_then(|info| info.measures.get(slot));
            possible &= record.value() <= measure.map_or(0, |measure| measure.limit());
        }
    }
    possible
}

#[derive(Clone, Copy, PartialEq, Eq, Zeroable)]
#[repr(u8)]
enum Sync {
    Unchanged,
    Changed,
    /// The disk goes to the console at the end of this frame.
    Writing,
}

#[derive(Clone, Zeroable)]
pub(super) struct Store {
    pub found: Found,
    sync: Sync,
    save: Save,
    disk: Disk,
}

impl Store {
    pub fn load(&mut self, bytes: &[u8; DISK_BYTES]) {
        self.found = self.disk.read(bytes, &mut self.save, possible);
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    /// The save, for a change that is worth writing.
    pub fn edit(&mut self) -> &mut Save {
        self.sync = Sync::Changed;
        &mut self.save
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.save.choices[OPTIONS_PAGE][switch as usize] == 0
    }

    /// Keeps each of a game's results that is the best so far, and says whether any was.
    pub fn offer(&mut self, game: usize, results: &[Record]) -> bool {
        let mut improved = false;
        for (slot, measure) in CATALOG[game].measures.iter().enumerate() {
            let old = self.save.records[game][slot];
            let best = measure.best(old, results[slot]);
            if best != old {
                self.edit().records[game][slot] = best;
                improved = true;
            }
        }
        improved
    }

    /// Ends a frame. Under netplay a write would put the host's save over a guest's own.
    pub fn flush(&mut self, netplay: bool, salt: u32) {
        let writes = self.sync == Sync::Changed && self.found != Found::Newer && !netplay;
        self.sync = if writes { Sync::Writing } else { Sync::Unchanged };
        if writes {
            (self.save.salt, self.found) = (salt, Found::Usable);
            self.disk.write(&self.save);
        }
    }

    pub fn disk_to_write(&self) -> Option<&[u8]> {
        (self.sync == Sync::Writing).then_some(self.disk.bytes())
    }
}
