//! Draws the menu.

use super::Item;
use crate::{
    gfx::{Canvas, Paint, SCREEN, Style},
    lookup::lookup,
    shell::{App, CATALOG, choices_on, seed::SeedSource},
    text,
};

impl Item {
    /// Games and choices bring their own.
    pub(in crate::shell) fn label(self) -> &'static [u8] {
        lookup!(self, {
            Self::Records => text!("Records"),
            Self::Options => text!("Options"),
            Self::Continue => text!("Continue: floor {number}"),
            Self::Play => text!("Play"),
            Self::Seed => text!("Seed"),
            Self::Controls => text!("Controls"),
            Self::Resume => text!("Resume"),
            Self::Restart => text!("Restart"),
            Self::LeaveShrine => text!("Leave shrine"),
            Self::Quit => text!("Quit to title"),
            Self::Game => text!(""),
            Self::Choice => text!(""),
            Self::No => text!("No"),
            Self::Yes => text!("Yes"),
        })
    }
}

impl App {
    pub(in crate::shell) fn draw_menu(&self, canvas: &mut Canvas) {
        let menu = self.menu();
        if menu.count == 0 {
            return;
        }
        let (left, right) = (SCREEN / 2 - menu.half_width, SCREEN / 2 + menu.half_width);
        let width = right - left;
        canvas.panel(left - 2, menu.top - 2, width + 4, menu.count as i32 * menu.row_height + 4);
        let highlight = menu.top + self.cursor as i32 * menu.row_height + self.glide;
        canvas.rounded(left, highlight, width, menu.row_height, Paint::DARK);
        canvas.text(
            text!("{right}"),
            left + 2 + i32::from(self.clock / 16 % 2),
            highlight + 2,
            Style::PLAIN,
        );

        for (row, &(item, choice_row)) in menu.rows[..menu.count].iter().enumerate() {
            let y = menu.top + row as i32 * menu.row_height + 2;
            let chosen = row == self.cursor;
            let style = Style::LIGHT.when(!chosen);
            let mut number = self.save().progress.floor();
            let (mut label, mut value) = (item.label(), text!(""));
            if item == Item::Game {
                label = CATALOG[row].name;
            } else if item == Item::Seed {
                number = self.dial.value;
                value = match self.seed_source {
                    SeedSource::Chance => text!("Random"),
                    SeedSource::Dial => text!("{number}"),
                };
            } else if item == Item::Choice {
                let (choices, row) = (choices_on(menu.page), usize::from(choice_row));
                label = choices.label(row);
                value = choices.value(row, self.save().choices[menu.page][row].into());
                if chosen {
                    canvas.text(text!("{left}"), right - 60, y, style);
                    canvas.text(text!("{right}"), right - 6, y, style);
                }
            }
            canvas.number(label, number, left + 10, y, style);
            canvas.number(value, number, right - 31, y, style | Style::CENTER);
        }
    }
}
