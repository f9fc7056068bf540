//! Draws the menu.

use super::{Item, Menu};
use crate::{
    gfx::{Canvas, Style},
    lookup::lookup_text,
    shell::{App, CATALOG, catalog::SAVED_RUN, choices_on, seed::SeedSource},
    text,
};

impl Item {
    /// Games, choices and a saved run bring their own.
    pub(in crate::shell) fn label(self) -> &'static [u8] {
        lookup_text!(self, {
            Self::Records => "Records",
            Self::Options => "Options",
            Self::Continue => "",
            Self::Play => "Play",
            Self::Seed => "Seed",
            Self::Controls => "Controls",
            Self::Resume => "Resume",
            Self::Restart => "Restart",
            Self::LeaveShrine => "Leave shrine",
            Self::Quit => "Quit to title",
            Self::Game => "",
            Self::Choice => "",
            Self::No => "No",
            Self::Yes => "Yes",
        })
    }
}

impl App {
    pub(in crate::shell) fn draw_menu(&self, canvas: &mut Canvas) {
        let Menu { rows, page, items } = &self.menu();
        if rows.count == 0 {
            return;
        }
        rows.draw(&self.cursor, self.clock.into(), canvas);
        for (row, &(item, choice_row)) in items[..rows.count].iter().enumerate() {
            let chosen = row == self.cursor.row;
            let style = Style::LIGHT.when(!chosen);
            let (mut label, mut value, mut number) = (item.label(), text!(""), self.dial.value);
            match item {
                Item::Game => label = CATALOG[row].name,
                Item::Continue => (label, number) = (SAVED_RUN.offer, self.saved_stage()),
                Item::Seed if self.seed_source == SeedSource::Dial => value = text!("{number}"),
                Item::Seed => value = text!("Random"),
                Item::Choice => {
                    let (choices, choice) = (choices_on(*page), usize::from(choice_row));
                    label = choices.label(choice);
                    value = choices.value(choice, self.save().choices[*page][choice].into());
                    if chosen {
                        rows.draw_arrows(row, canvas);
                    }
                }
                _ => {}
            }
            rows.draw_row(row, label, value, number, style, canvas);
        }
    }

    /// Where the saved run goes on from.
    pub(in crate::shell) fn saved_stage(&self) -> u32 {
        (SAVED_RUN.stage)(&self.save().progress)
    }
}
