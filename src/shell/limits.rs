//! What may be in a save, worked out from the catalog at compile time.

use super::{
    CATALOG,
    options::{OPTIONS_PAGE, Options},
};
use crate::{
    games::{ChoiceList, Keeps},
    save::{CHOICES_A_PAGE, GAME_SLOTS, Progress, RECORDS_A_GAME, RECORDS_BESIDE_NOTES, Save},
};

/// How many values each row of each page has.
pub(super) static VALUE_COUNTS: [[u8; CHOICES_A_PAGE]; OPTIONS_PAGE + 1] = {
    let (mut counts, mut at) = ([[0; CHOICES_A_PAGE]; OPTIONS_PAGE + 1], 0);
    while at < counts.len() * CHOICES_A_PAGE {
        let (page, row) = (at / CHOICES_A_PAGE, at % CHOICES_A_PAGE);
        counts[page][row] = choices_on(page).count(row) as u8;
        at += 1;
    }
    counts
};

/// The greatest value of each record. More games or records than fit do not compile.
static RECORD_LIMITS: [[u32; RECORDS_A_GAME]; GAME_SLOTS] = {
    let (mut limits, mut game) = ([[0; RECORDS_A_GAME]; GAME_SLOTS], 0);
    while game < CATALOG.len() {
        let (info, mut slot) = (&CATALOG[game], 0);
        let room =
            if let Keeps::Notes = info.keeps { RECORDS_BESIDE_NOTES } else { RECORDS_A_GAME };
        assert!(game < GAME_SLOTS && info.records.measures.len() <= room, "the save is too small");
        while slot < RECORDS_A_GAME {
            if slot < info.records.measures.len() {
                limits[game][slot] = info.records.measures[slot].limit();
            } else if slot >= room {
                limits[game][slot] = u32::MAX;
            }
            slot += 1;
        }
        game += 1;
    }
    limits
};

/// The check of the game that keeps the climb.
const CLIMB_COULD_HAPPEN: fn(&Progress) -> bool = {
    let mut game = 0;
    loop {
        if let Keeps::Climb { could_happen, .. } = CATALOG[game].keeps {
            break could_happen;
        }
        game += 1;
    }
};

/// What one of the save's pages of choices offers: a game's, or the [`OPTIONS_PAGE`].
pub const fn choices_on(page: usize) -> &'static ChoiceList {
    match page {
        _ if page < CATALOG.len() => CATALOG[page].choices,
        OPTIONS_PAGE => Options::LIST,
        _ => ChoiceList::NONE,
    }
}

/// Whether this version could have written a save.
pub fn possible(save: &Save) -> bool {
    let mut choices = save.choices.as_flattened().iter().zip(VALUE_COUNTS.as_flattened());
    let mut records = save.records.as_flattened().iter().zip(RECORD_LIMITS.as_flattened());
    CLIMB_COULD_HAPPEN(&save.progress)
        && choices.all(|(&choice, &count)| choice == 0 || choice < count)
        && records.all(|(record, &limit)| record.value() <= limit)
}
