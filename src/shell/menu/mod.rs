//! The one menu, and its rows on each screen.

mod actions;
mod view;

use super::{App, GameId, OPTIONS_PAGE, Screen, choices_on};
use crate::{
    games::{Keeps, Round},
    save::CHOICES_A_PAGE,
};

/// A page's choices, with Continue, Play, Seed and Controls.
const MOST_ROWS: usize = CHOICES_A_PAGE + 4;
/// Further choices stand last, so that adding one moves no row that players and replays know.
const CHOICES_ABOVE_SEED: usize = 3;
/// A page with more rows sets them closer.
const MOST_ROOMY_ROWS: usize = 8;

/// A kind of menu row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// The rows of a screen, and where they stand.
struct Menu {
    count: usize,
    /// The save's page of choices that the screen shows.
    page: usize,
    top: i32,
    half_width: i32,
    row_height: i32,
    rows: [Item; MOST_ROWS],
}

impl Menu {
    fn push(&mut self, items: &[Item]) {
        self.rows[self.count..][..items.len()].copy_from_slice(items);
        self.count += items.len();
    }

    /// Adds the page's next choices, until there are `most` in all.
    fn push_choices(&mut self, most: usize) {
        for choice in self.choices_above(self.count)..most {
            if choices_on(self.page).count(choice) > 0 {
                self.push(&[Item::Choice]);
            }
        }
    }

    /// How many choices stand above a row; for a choice, that is its place in the save.
    fn choices_above(&self, row: usize) -> usize {
        self.rows.iter().take(row).filter(|&&item| item == Item::Choice).count()
    }
}

impl App {
    fn menu(&self, screen: Screen) -> Menu {
        let (page, rows) = (self.game.index(), [Item::Game; MOST_ROWS]);
        let mut menu = Menu { count: 0, page, top: 64, half_width: 56, row_height: 10, rows };
        match screen {
            Screen::Title => {
                (menu.count, menu.top, menu.half_width) = (GameId::ALL.len(), 42, 28);
                menu.push(&[Item::Records, Item::Options]);
            }
            Screen::Page => {
                let info = self.game.info();
                if matches!(info.keeps, Keeps::Climb { .. }) && self.save().progress.cleared > 0 {
                    menu.push(&[Item::Continue]);
                }
                menu.push(&[Item::Play]);
                menu.push_choices(CHOICES_ABOVE_SEED);
                menu.push(if info.seeded {
                    &[Item::Seed, Item::Controls]
                } else {
                    &[Item::Controls]
                });
                menu.push_choices(CHOICES_A_PAGE);
                if menu.count > MOST_ROOMY_ROWS {
                    (menu.top, menu.row_height) = (56, 9);
                }
            }
            Screen::Pause => {
                menu.top = 94;
                let in_shrine = self.setup.round == Round::Shrine;
                let fourth = if in_shrine { Item::LeaveShrine } else { Item::Options };
                menu.push(&[Item::Resume, Item::Restart, Item::Controls, fourth, Item::Quit]);
            }
            Screen::Question => {
                (menu.top, menu.half_width) = (98, 28);
                menu.push(&[Item::No, Item::Yes]);
            }
            Screen::Options => {
                menu.page = OPTIONS_PAGE;
                menu.push_choices(CHOICES_A_PAGE);
            }
            Screen::Records
            | Screen::Controls
            | Screen::Seed
            | Screen::Notice
            | Screen::Gate
            | Screen::Play
            | Screen::Won
            | Screen::Lost => {}
        }
        menu
    }

    pub(super) fn item_at(&self, screen: Screen, row: u8) -> Item {
        self.menu(screen).rows[usize::from(row)]
    }

    /// The row of the menu on the screen that the cursor is on, and what kind it is.
    pub fn cursor(&self) -> (usize, Item) {
        (self.cursor.into(), self.item_at(self.screen, self.cursor))
    }
}
