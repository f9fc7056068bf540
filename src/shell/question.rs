//! Asks before a row of a menu throws progress away.

use super::{App, Item, Screen, catalog::SAVED_RUN, purpose::Purpose};
use crate::{
    games::Keeps,
    gfx::{Canvas, MIDDLE, Style},
    text,
};

impl App {
    pub(super) fn ask(&mut self, item: Item) {
        self.in_question = item;
        self.visit(Screen::Question);
    }

    /// What choosing `item` would lose.
    pub(super) fn loss(&self, item: Item) -> Option<&'static [u8]> {
        if item == Item::Play {
            let Keeps::Climb { is_replaced_by, .. } = self.game.info().keeps else { return None };
            let replaces = self.save().progress.has_begun() && is_replaced_by(&self.setup);
            return replaces.then_some(SAVED_RUN.warning);
        }
        match item {
            Item::Restart | Item::LeaveShrine => self.status().restart_loses,
            // Quitting a shrine quits the game around it.
            Item::Quit if self.purpose == Purpose::Shrine => {
                self.games.status(self.host.0).quit_loses
            }
            Item::Quit => self.status().quit_loses,
            _ => None,
        }
    }

    pub(super) fn draw_question(&self, canvas: &mut Canvas) {
        let item = self.in_question;
        canvas.banner(item.label(), 22, 68);
        let loss = self.loss(item).unwrap_or_default();
        canvas.number(loss, self.saved_stage(), MIDDLE, 50, Style::CENTER);
        canvas.text(text!("Are you sure?"), MIDDLE, 79, Style::LIGHT | Style::CENTER);
    }
}
