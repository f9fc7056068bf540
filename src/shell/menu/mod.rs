//! The one menu, and its rows on each screen.

mod actions;
mod view;

use super::{App, GameId, OPTIONS_PAGE, Screen, choices_on};
use crate::{
    games::{Keeps, Round},
    save::CHOICES_A_PAGE,
};

const ROW_HEIGHT: i32 = 10;
/// A page's choices, with Continue, Play, Seed and Controls.
const MOST_ROWS: usize = CHOICES_A_PAGE + 4;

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
}

/// The rows of a screen, and where they stand.
struct Menu {
    count: usize,
    /// The row of the first choice.
    first_choice: usize,
    /// The save's page of choices that the screen shows.
    page: usize,
    top: i32,
    half_width: i32,
    rows: [Item; MOST_ROWS],
}

impl Menu {
    fn push(&mut self, items: &[Item]) {
        self.rows[self.count..][..items.len()].copy_from_slice(items);
        self.count += items.len();
    }

    fn push_choices(&mut self) {
        self.first_choice = self.count;
        while choices_on(self.page).count(self.count - self.first_choice) > 0 {
            self.push(&[Item::Choice]);
        }
    }
}

impl App {
    fn menu(&self) -> Menu {
        let rows = [Item::Game; MOST_ROWS];
        let mut menu = Menu {
            count: 0,
            first_choice: 0,
            page: self.game.index(),
            top: 64,
            half_width: 56,
            rows,
        };
        match self.screen {
            Screen::Title => {
                (menu.count, menu.top, menu.half_width) = (GameId::ALL.len(), 42, 28);
                menu.push(&[Item::Records, Item::Options]);
            }
            Screen::Page => {
                if matches!(self.game.info().keeps, Keeps::Climb(_))
                    && self.save().progress.cleared > 0
                {
                    menu.push(&[Item::Continue]);
                }
                menu.push(&[Item::Play]);
                menu.push_choices();
                if self.game.info().seeded {
                    menu.push(&[Item::Seed]);
                }
                menu.push(&[Item::Controls]);
            }
            Screen::Pause => {
                menu.top = 94;
                let in_shrine = self.setup.round == Round::Shrine;
                let fourth = if in_shrine { Item::LeaveShrine } else { Item::Options };
                menu.push(&[Item::Resume, Item::Restart, Item::Controls, fourth, Item::Quit]);
            }
            Screen::Options => {
                menu.page = OPTIONS_PAGE;
                menu.push_choices();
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

    /// The row of the menu on the screen that the cursor is on, and what kind it is.
    pub fn cursor(&self) -> (usize, Item) {
        (self.cursor.into(), self.menu().rows[usize::from(self.cursor)])
    }
}
