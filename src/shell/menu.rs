//! The one menu: its rows on each screen, what they do, and how they look.

use super::{
    Answer, App, CATALOG, OPTIONS_PAGE, Screen, SeedSource, TOWER, choice_count, choice_text,
    wrapped,
};
use crate::{
    audio::Sound,
    dial::Dial,
    games::Round,
    gfx::{Canvas, Paint, SCREEN, Style, field},
    input::Gesture,
    save::CHOICES_A_PAGE,
};

const ROW_HEIGHT: i32 = 10;
const SEED_DIGITS: u32 = 6;
const SEED_DIAL_TOP: i32 = 84;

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

/// In the order of [`Item`].
const LABELS: &[u8] =
    b"Records\nOptions\nContinue: floor #\nPlay\nSeed\nControls\nResume\nRestart\n\
    Leave shrine\nQuit to title";

/// The rows of a screen, and where they stand.
struct Menu {
    count: usize,
    /// The row of the first choice.
    first_choice: usize,
    /// The save's page of choices that the screen shows.
    page: usize,
    top: i32,
    half_width: i32,
    rows: [Item; CHOICES_A_PAGE + 4],
}

impl Menu {
    fn push(&mut self, items: &[Item]) {
        self.rows[self.count..][..items.len()].copy_from_slice(items);
        self.count += items.len();
    }

    fn push_choices(&mut self) {
        self.first_choice = self.count;
        while choice_count(self.page, self.count - self.first_choice) > 0 {
            self.push(&[Item::Choice]);
        }
    }
}

impl App {
    fn menu(&self) -> Menu {
        let rows = [Item::Game; CHOICES_A_PAGE + 4];
        let mut menu =
            Menu { count: 0, first_choice: 0, page: self.game, top: 64, half_width: 56, rows };
        match self.screen {
            Screen::Title => {
                (menu.count, menu.top, menu.half_width) = (CATALOG.len(), 42, 28);
                menu.push(&[Item::Records, Item::Options]);
            }
            Screen::Page => {
                if self.game == TOWER && self.save().progress.cleared > 0 {
                    menu.push(&[Item::Continue]);
                }
                menu.push(&[Item::Play]);
                menu.push_choices();
                menu.push(&[Item::Seed, Item::Controls]);
            }
            Screen::Pause => {
                menu.top = 94;
                let in_shrine = self.setup.round == Round::Shrine;
                let fourth = if in_shrine { Item::LeaveShrine } else { Item::Options };
                menu.push(&[Item::Resume, Item::Restart, Item::Controls, fourth, Item::Quit]);
            }
            _ => {
                menu.page = OPTIONS_PAGE;
                menu.push_choices();
            }
        }
        menu
    }

    /// The row of the menu on the screen that the cursor is on, and what kind it is.
    pub fn cursor(&self) -> (usize, Item) {
        (self.cursor.into(), self.menu().rows[usize::from(self.cursor)])
    }

    pub(super) fn update_menu(&mut self, mut answer: Answer) {
        let menu = self.menu();
        let (mouse, side) = (self.input.mouse, self.input.pad.repeated_side());
        let (mut turn, step) = side.map_or((0, 0), |side| (side.dx(), side.dy()));
        let mut row = wrapped(self.cursor.into(), step, menu.count);
        let pointed = ((mouse.y - menu.top) as u32 / ROW_HEIGHT as u32) as usize;
        let over_menu = pointed < menu.count && (mouse.x - SCREEN / 2).abs() < menu.half_width;
        if over_menu && mouse.gesture != Gesture::None {
            row = pointed;
            if mouse.gesture == Gesture::Click {
                answer = Answer::Yes;
            }
        }
        if row != usize::from(self.cursor) {
            self.glide = (i32::from(self.cursor) - row as i32) * ROW_HEIGHT;
            self.cursor = row as u8;
            self.events.sound(Sound::Cursor);
        }

        let item = menu.rows[row];
        match answer {
            Answer::No => return self.leave_menu(),
            Answer::Yes if item != Item::Choice => return self.activate(item),
            Answer::Yes => turn = 1,
            Answer::None => {}
        }
        if item == Item::Choice && turn != 0 {
            let row = row - menu.first_choice;
            let choice = &mut self.store.edit().choices[menu.page][row];
            *choice = wrapped((*choice).into(), turn, choice_count(menu.page, row)) as u8;
            self.events.sound(Sound::Rotate);
        }
    }

    fn leave_menu(&mut self) {
        match self.screen {
            Screen::Page => self.show_title(),
            Screen::Pause => self.activate(Item::Resume),
            Screen::Options => self.go_back(),
            _ => {}
        }
    }

    fn activate(&mut self, item: Item) {
        match item {
            Item::Game => {
                self.game = self.cursor.into();
                self.show(Screen::Page, Sound::Confirm);
                self.events.curtain();
            }
            Item::Records => self.visit(Screen::Records),
            Item::Options => self.visit(Screen::Options),
            Item::Controls => self.visit(Screen::Controls),
            Item::Seed => {
                self.dial = Dial::new(self.dial.value, SEED_DIGITS, 0, SEED_DIAL_TOP);
                self.visit(Screen::Seed);
            }
            Item::Continue => self.continue_climb(),
            Item::Play => self.start_new_round(),
            Item::Restart => self.start_round(),
            Item::Resume => self.show(Screen::Play, Sound::Confirm),
            Item::LeaveShrine => self.leave_shrine(),
            Item::Quit => self.show_title(),
            Item::Choice => {}
        }
    }

    pub(super) fn draw_menu(&self, canvas: &mut Canvas) {
        let menu = self.menu();
        let (left, right) = (SCREEN / 2 - menu.half_width, SCREEN / 2 + menu.half_width);
        let width = right - left;
        canvas.panel(left - 2, menu.top - 2, width + 4, menu.count as i32 * ROW_HEIGHT + 4);
        let highlight = menu.top + i32::from(self.cursor) * ROW_HEIGHT + self.glide;
        canvas.rounded(left, highlight, width, ROW_HEIGHT, Paint::DARK);
        canvas.text(b">", left + 2 + i32::from(self.clock / 16 % 2), highlight + 2, Style::PLAIN);

        for (row, &item) in menu.rows[..menu.count].iter().enumerate() {
            let y = menu.top + row as i32 * ROW_HEIGHT + 2;
            let chosen = row == usize::from(self.cursor);
            let style = Style::LIGHT.when(!chosen);
            let mut number = u32::from(self.save().progress.cleared) + 1;
            let (mut label, mut value) = (field(LABELS, b'\n', item as usize), &b""[..]);
            match item {
                Item::Game => label = field(CATALOG[row].about, b'\n', 0),
                Item::Seed if self.seed_source == SeedSource::Chance => value = b"Random",
                Item::Seed => (value, number) = (b"#", self.dial.value),
                Item::Choice => {
                    let row = row - menu.first_choice;
                    let choice = self.save().choices[menu.page][row];
                    label = choice_text(menu.page, row, 0);
                    value = choice_text(menu.page, row, usize::from(choice) + 1);
                    if chosen {
                        canvas.text(b"<", right - 60, y, style);
                        canvas.text(b">", right - 6, y, style);
                    }
                }
                _ => {}
            }
            canvas.number(label, number, left + 10, y, style);
            canvas.number(value, number, right - 31, y, style | Style::CENTER);
        }
    }
}
