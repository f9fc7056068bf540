//! Moving through the menu, and what each row does.

use super::Item;
use crate::{
    audio::Effect,
    menu::{Answer, wrapped},
    shell::{App, GameId, Screen, limits::LAST_VALUES, purpose::Purpose},
};

impl App {
    pub(in crate::shell) fn update_menu(&mut self) {
        let menu = self.menu();
        let answer = self.cursor.update(&menu.rows, &self.input, &mut self.events);
        let mut turn = self.input.pad.repeated_side().map_or(0, |side| side.dx());
        let (item, choice_row) = menu.items[self.cursor.row];
        match answer {
            Answer::Yes if item != Item::Choice => return self.choose(item),
            Answer::Yes if menu.rows.is_back_arrow_clicked(&self.input.mouse) => turn = -1,
            Answer::Yes => turn = 1,
            Answer::No => return self.leave_menu(),
            Answer::None => {}
        }
        if item == Item::Choice && turn != 0 {
            let row = usize::from(choice_row);
            let choice = &mut self.store.edit().choices[menu.page][row];
            *choice =
                wrapped((*choice).into(), turn, usize::from(LAST_VALUES[menu.page][row]) + 1) as u8;
            self.events.play(Effect::Rotate);
        }
    }

    fn leave_menu(&mut self) {
        match self.screen {
            Screen::Page => self.show_title(),
            Screen::Pause => self.resume(),
            Screen::Options | Screen::Question => self.go_back(),
            // The title has nothing behind it, and the rest have no menu.
            Screen::Title
            | Screen::Records
            | Screen::Controls
            | Screen::Seed
            | Screen::Notice
            | Screen::Gate
            | Screen::Play
            | Screen::Won
            | Screen::Lost => {}
        }
    }

    fn choose(&mut self, mut item: Item) {
        if self.screen == Screen::Page {
            // The controls, and what Play would replace, depend on the page's choices.
            self.prepare(Purpose::Chosen);
        }
        if self.loss(item).is_some() {
            return self.ask(item);
        }
        if item == Item::Yes {
            item = self.in_question;
        }
        match item {
            Item::Game => {
                self.game = GameId::ALL[self.cursor.row];
                self.show(Screen::Page, Effect::Confirm);
                self.events.curtain();
            }
            Item::Records => self.visit(Screen::Records),
            Item::Options => self.visit(Screen::Options),
            Item::Controls => self.visit(Screen::Controls),
            Item::Seed => self.open_seed_dial(),
            Item::Continue => self.continue_run(),
            Item::Play => self.start_new_round(),
            Item::Restart => self.restart(),
            Item::Resume => self.resume(),
            Item::LeaveShrine => self.leave_shrine(),
            Item::Quit => self.show_title(),
            Item::No => self.go_back(),
            Item::Choice | Item::Yes => {}
        }
    }
}
