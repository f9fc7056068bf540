//! Moving through the menu, and what each row does.

use super::Item;
use crate::{
    audio::Effect,
    games::Round,
    gfx::SCREEN,
    input::Gesture,
    shell::{
        App, GameId, Screen,
        limits::VALUE_COUNTS,
        navigation::{Answer, wrapped},
    },
};

impl App {
    pub(in crate::shell) fn update_menu(&mut self, mut answer: Answer) {
        let menu = self.menu();
        let (mouse, side) = (self.input.mouse, self.input.pad.repeated_side());
        let (mut turn, step) = side.map_or((0, 0), |side| (side.dx(), side.dy()));
        let mut row = wrapped(self.cursor, step, menu.count);
        let pointed = ((mouse.y - menu.top) as u32 / menu.row_height as u32) as usize;
        let over_menu = pointed < menu.count && (mouse.x - SCREEN / 2).abs() < menu.half_width;
        if over_menu && mouse.gesture != Gesture::None {
            row = pointed;
            if mouse.gesture == Gesture::Click {
                answer = Answer::Yes;
            }
        }
        if row != self.cursor {
            self.glide = (self.cursor as i32 - row as i32) * menu.row_height;
            self.cursor = row;
            self.events.play(Effect::Cursor);
        }

        let (item, choice_row) = menu.rows[row];
        match answer {
            Answer::Yes if item != Item::Choice => return self.choose(item),
            Answer::Yes => turn = 1,
            Answer::No => return self.leave_menu(),
            Answer::None => {}
        }
        if item == Item::Choice && turn != 0 {
            let row = usize::from(choice_row);
            let choice = &mut self.store.edit().choices[menu.page][row];
            *choice = wrapped((*choice).into(), turn, VALUE_COUNTS[menu.page][row].into()) as u8;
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
            self.prepare(Round::Full);
        }
        if self.loss(item).is_some() {
            self.in_question = item;
            return self.visit(Screen::Question);
        }
        if item == Item::Yes {
            item = self.in_question;
        }
        match item {
            Item::Game => {
                self.game = GameId::ALL[self.cursor];
                self.show(Screen::Page, Effect::Confirm);
                self.events.curtain();
            }
            Item::Records => self.visit(Screen::Records),
            Item::Options => self.visit(Screen::Options),
            Item::Controls => self.visit(Screen::Controls),
            Item::Seed => self.open_seed_dial(),
            Item::Continue => self.continue_climb(),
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
