//! Draws the menu.

use super::{Item, ROW_HEIGHT};
use crate::{
    gfx::{Canvas, Paint, SCREEN, Style},
    shell::{App, CATALOG, choices_on, seed::SeedSource},
    text,
};

impl App {
    pub(in crate::shell) fn draw_menu(&self, canvas: &mut Canvas) {
        let menu = self.menu();
        let (left, right) = (SCREEN / 2 - menu.half_width, SCREEN / 2 + menu.half_width);
        let width = right - left;
        canvas.panel(left - 2, menu.top - 2, width + 4, menu.count as i32 * ROW_HEIGHT + 4);
        let highlight = menu.top + i32::from(self.cursor) * ROW_HEIGHT + self.glide;
        canvas.rounded(left, highlight, width, ROW_HEIGHT, Paint::DARK);
        canvas.text(
            text!("{right}"),
            left + 2 + i32::from(self.clock / 16 % 2),
            highlight + 2,
            Style::PLAIN,
        );

        for (row, &item) in menu.rows[..menu.count].iter().enumerate() {
            let y = menu.top + row as i32 * ROW_HEIGHT + 2;
            let chosen = row == usize::from(self.cursor);
            let style = Style::LIGHT.when(!chosen);
            let mut number = u32::from(self.save().progress.cleared) + 1;
            let mut value = &b""[..];
            let label = match item {
                Item::Game => CATALOG[row].name,
                Item::Records => text!("Records"),
                Item::Options => text!("Options"),
                Item::Continue => text!("Continue: floor {number}"),
                Item::Play => text!("Play"),
                Item::Controls => text!("Controls"),
                Item::Resume => text!("Resume"),
                Item::Restart => text!("Restart"),
                Item::LeaveShrine => text!("Leave shrine"),
                Item::Quit => text!("Quit to title"),
                Item::Seed => {
                    number = self.dial.value;
                    value = match self.seed_source {
                        SeedSource::Chance => text!("Random"),
                        SeedSource::Dial => text!("{number}"),
                    };
                    text!("Seed")
                }
                Item::Choice => {
                    if chosen {
                        canvas.text(text!("{left}"), right - 60, y, style);
                        canvas.text(text!("{right}"), right - 6, y, style);
                    }
                    let (choices, row) = (choices_on(menu.page), row - menu.first_choice);
                    value = choices.value(row, self.save().choices[menu.page][row].into());
                    choices.label(row)
                }
            };
            canvas.number(label, number, left + 10, y, style);
            canvas.number(value, number, right - 31, y, style | Style::CENTER);
        }
    }
}
