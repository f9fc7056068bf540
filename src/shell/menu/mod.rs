//! The rows of each screen's menu.

mod actions;
mod view;

use super::{App, GameId, OPTIONS_PAGE, Screen, limits::LAST_VALUES, purpose::Purpose};
use crate::{games::Keeps, lookup::lookup, menu::Rows, save::CHOICES_A_PAGE};
use bytemuck::Zeroable;

/// A game's page. Choices past the third stand last, so that adding one moves no row that players
/// and replays know.
const PAGE: [Item; CHOICES_A_PAGE + 4] = {
    use Item::{Choice, Continue, Controls, Play, Seed};
    [Continue, Play, Choice, Choice, Choice, Seed, Controls, Choice, Choice, Choice, Choice, Choice]
};
const TITLE: [Item; GameId::ALL.len() + 2] = {
    let mut rows = [Item::Game; GameId::ALL.len() + 2];
    let [.., records, options] = &mut rows;
    (*records, *options) = (Item::Records, Item::Options);
    rows
};
const PAUSE: [Item; 6] = {
    use Item::{Controls, LeaveShrine, Options, Quit, Restart, Resume};
    [Resume, Restart, Controls, Options, LeaveShrine, Quit]
};
/// A page with more rows sets them closer.
const MOST_ROOMY_ROWS: usize = 8;

/// A kind of menu row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Item {
    /// Opens the records.
    Records,
    /// Opens the options.
    Options,
    /// Goes on with the saved climb.
    Continue,
    /// Starts a round.
    Play,
    /// Opens the seed dial.
    Seed,
    /// Shows the game's buttons.
    Controls,
    /// Leaves the pause menu.
    Resume,
    /// Starts the round, or the tower's floor, again.
    Restart,
    /// Goes back to the tower.
    LeaveShrine,
    /// Goes to the title.
    Quit,
    /// Opens a game's page.
    Game,
    /// Steps through the values of a choice.
    Choice,
    /// Goes back from a question, with nothing lost.
    No,
    /// Does what the question was about.
    Yes,
}

/// Every row that a screen's menu may have, and where it stands.
struct Layout {
    rows: &'static [Item],
    top: u8,
    half_width: u8,
}

impl Screen {
    fn layout(self) -> &'static Layout {
        const NONE: Layout = Layout { rows: &[], top: 0, half_width: 0 };
        lookup!(self, {
            Self::Title => &Layout { rows: &TITLE, top: 42, half_width: 28 },
            Self::Page => &Layout { rows: &PAGE, top: 64, half_width: 56 },
            Self::Pause => &Layout { rows: &PAUSE, top: 94, half_width: 56 },
            Self::Options => &Layout { rows: &[Item::Choice; CHOICES_A_PAGE], top: 64, half_width: 56 },
            Self::Records => &NONE,
            Self::Controls => &NONE,
            Self::Seed => &NONE,
            Self::Notice => &NONE,
            Self::Gate => &NONE,
            Self::Play => &NONE,
            Self::Won => &NONE,
            Self::Lost => &NONE,
            Self::Question => &Layout { rows: &[Item::No, Item::Yes], top: 98, half_width: 28 },
        })
    }
}

/// The rows that a screen has now, and where they stand.
struct Menu {
    rows: Rows,
    /// The save's page of choices that the screen shows.
    page: usize,
    /// Each with the number of choices above it: for a choice, its place in the save.
    items: [(Item, u8); PAGE.len()],
}

impl App {
    fn menu(&self) -> Menu {
        let (layout, info) = (self.screen.layout(), self.game.info());
        let mut menu = Menu {
            rows: Rows {
                count: 0,
                top: layout.top.into(),
                half_width: layout.half_width.into(),
                row_height: 10,
            },
            page: if self.screen == Screen::Options { OPTIONS_PAGE } else { self.game.index() },
            items: Zeroable::zeroed(),
        };
        let mut choices = 0;
        for &item in layout.rows {
            let is_offered = match item {
                Item::Continue => {
                    matches!(info.keeps, Keeps::Climb { .. }) && self.save().progress.has_begun()
                }
                Item::Choice => LAST_VALUES[menu.page][usize::from(choices)] > 0,
                Item::Seed => info.seeded,
                Item::Restart => self.purpose != Purpose::Requested,
                Item::Options => self.purpose == Purpose::Chosen,
                Item::LeaveShrine => self.purpose == Purpose::Shrine,
                _ => true,
            };
            menu.items[menu.rows.count] = (item, choices);
            menu.rows.count += usize::from(is_offered);
            choices += u8::from(item == Item::Choice);
        }
        if menu.rows.count > MOST_ROOMY_ROWS {
            (menu.rows.top, menu.rows.row_height) = (56, 9);
        }
        menu
    }

    /// The row of the menu on the screen that the cursor is on, and what kind it is.
    pub fn cursor(&self) -> (usize, Item) {
        (self.cursor.row, self.menu().items[self.cursor.row].0)
    }
}
