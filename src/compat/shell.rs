//! The shell and the shared modules: games by number, and descriptions as tab-separated texts.

use crate::{
    games::{ChoiceList, Controls, Info},
    random::Random,
    save::Measure,
    shell::{App, CATALOG, GameId, choices_on},
};
use core::ops::Deref;

/// Tower's place in the [`CATALOG`].
#[deprecated(note = "use `GameId::Tower`")]
pub const TOWER: usize = GameId::Tower.index();

/// A piece of a line of a page's choices: 0 is the label, and the values follow.
#[deprecated(note = "use `ChoiceList::label` and `ChoiceList::value`")]
pub fn choice_text(page: usize, row: usize, piece: usize) -> &'static [u8] {
    match piece.checked_sub(1) {
        None => choices_on(page).label(row),
        Some(position) => choices_on(page).value(row, position),
    }
}

/// How many values a row of a page has; 0 if there is no such row.
#[deprecated(note = "use `ChoiceList::count`")]
pub fn choice_count(page: usize, row: usize) -> usize {
    choices_on(page).count(row)
}

impl App {
    /// The place in the [`CATALOG`] of the game on show.
    #[deprecated(note = "use `App::game_id`")]
    pub fn game(&self) -> usize {
        self.game_id().index()
    }
}

impl Random {
    /// Mixes in a value.
    #[deprecated(note = "use `Random::mix`")]
    pub fn stir(&mut self, value: u32) {
        self.mix(value);
    }
}

impl Measure {
    /// Floors, wins or medals.
    #[deprecated(note = "use `Measure::Count`")]
    #[expect(non_upper_case_globals, reason = "it was a variant")]
    pub const Tally: Self = Self::Count;
}

/// The fields that [`Info`] had, which it still reaches through `Deref`.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct OldFields {
    #[deprecated(note = "use `Info::name`, `Info::blurb` and `Info::shrine`")]
    pub about: &'static [u8],
    #[deprecated(note = "use `Records::label`")]
    pub record_labels: &'static [u8],
    #[deprecated(note = "use `Records::measures`")]
    pub measures: &'static [Measure],
}

const NO_FIELDS: OldFields = OldFields { about: b"", record_labels: b"", measures: &[] };

/// A game's name, blurb and shrine as lines of one text, and the text's length.
type About = ([u8; 160], usize);

const fn add_line((mut text, length): About, line: &[u8]) -> About {
    let start = if length == 0 { 0 } else { length + 1 };
    text.split_at_mut(start).1.split_at_mut(line.len()).0.copy_from_slice(line);
    (text, start + line.len())
}

static ABOUT: [About; GameId::ALL.len()] = {
    let (mut all, mut game) = ([([b'\n'; 160], 0); GameId::ALL.len()], 0);
    while game < all.len() {
        all[game] = add_line(add_line(all[game], CATALOG[game].name), CATALOG[game].blurb);
        if let Some(goal) = CATALOG[game].shrine {
            all[game] = add_line(all[game], goal);
        }
        game += 1;
    }
    all
};

static OLD_FIELDS: [OldFields; GameId::ALL.len()] = {
    let (mut all, mut game) = ([NO_FIELDS; GameId::ALL.len()], 0);
    while game < all.len() {
        all[game] = OldFields {
            about: ABOUT[game].0.split_at(ABOUT[game].1).0,
            record_labels: CATALOG[game].records.labels.trim_ascii_end(),
            measures: CATALOG[game].records.measures,
        };
        game += 1;
    }
    all
};

#[doc(hidden)]
impl Deref for Info {
    type Target = OldFields;

    fn deref(&self) -> &OldFields {
        let game = CATALOG.iter().position(|info| info.name == self.name);
        game.map_or(&NO_FIELDS, |game| &OLD_FIELDS[game])
    }
}

#[doc(hidden)]
impl Deref for Controls {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        self.0.trim_ascii_end()
    }
}

#[doc(hidden)]
impl Deref for ChoiceList {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        self.0.trim_ascii_end()
    }
}
