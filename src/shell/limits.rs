//! What may be in a save or a request, worked out from the catalog at compile time.

use super::{
    CATALOG, GameId,
    options::{OPTIONS_PAGE, Options},
};
use crate::{
    games::{ChoiceList, Keeps, escape},
    save::{CHOICES_A_PAGE, GAME_SLOTS, Progress, RECORDS_A_GAME, RECORDS_BESIDE_NOTES, Save},
};

/// Past the save's pages: a request for Escape has a level in place of choices.
const LEVEL_PAGE: usize = OPTIONS_PAGE + 1;

/// The position of the last value in each row of each page. It is 0 where there is no row.
pub(super) static LAST_VALUES: [[u8; CHOICES_A_PAGE]; LEVEL_PAGE + 1] = {
    let (mut lasts, mut at) = ([escape::GREATEST_ASKED_FOR; LEVEL_PAGE + 1], 0);
    while at < LEVEL_PAGE * CHOICES_A_PAGE {
        let (page, row) = (at / CHOICES_A_PAGE, at % CHOICES_A_PAGE);
        lasts[page][row] = choices_on(page).count(row).saturating_sub(1) as u8;
        at += 1;
    }
    lasts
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

/// Whether a host may ask for a game with these choices.
pub(super) fn may_be_asked_for(game: GameId, choices: &[u8; CHOICES_A_PAGE]) -> bool {
    // A smaller size is no level, and is held to Escape's own page, which has no choices.
    let is_level = choices[0] >= escape::levels::SMALLEST && game == GameId::Escape;
    let page = if is_level { LEVEL_PAGE } else { game.index() };
    choices.iter().zip(&LAST_VALUES[page]).all(|(choice, last)| choice <= last)
}

/// Whether this version could have written a save.
pub fn possible(save: &Save) -> bool {
    let mut is_possible = CLIMB_COULD_HAPPEN(&save.progress);
    for (choice, last) in save.choices.as_flattened().iter().zip(LAST_VALUES.as_flattened()) {
        is_possible &= choice <= last;
    }
    for (record, &limit) in save.records.as_flattened().iter().zip(RECORD_LIMITS.as_flattened()) {
        is_possible &= record.value() <= limit;
    }
    is_possible
}
