//! The records screen.

use super::{App, GameId, navigation::wrapped};
use crate::{
    audio::Sound,
    games::Info,
    gfx::{Canvas, LINE_HEIGHT, SCREEN, Style},
    input::{Gesture, Input},
    save::Measure,
    text,
};

impl App {
    pub(super) fn turn_records(&mut self) {
        let Input { pad, mouse, .. } = &self.input;
        let turn = match mouse.gesture {
            Gesture::Click if mouse.x < SCREEN / 2 => -1,
            Gesture::Click => 1,
            _ => pad.repeated_side().map_or(0, |side| side.dx()),
        };
        if turn != 0 {
            self.game = GameId::ALL[wrapped(self.game.index(), turn, GameId::ALL.len())];
            self.events.sound(Sound::Cursor);
        }
    }

    pub(super) fn draw_records(&self, canvas: &mut Canvas, info: &Info) {
        canvas.band(3, 22);
        canvas.sprite(info.emblem, 0, 14, 6, Style::PLAIN);
        canvas.text(info.name, 36, 8, Style::BIG);
        canvas.text(text!("Records"), 146, 13, Style::LIGHT | Style::RIGHT);
        canvas.panel(8, 29, 144, info.records.measures.len() as i32 * LINE_HEIGHT + 6);
        for (slot, &measure) in info.records.measures.iter().enumerate() {
            let (record, y) =
                (self.save().records[self.game.index()][slot], 33 + slot as i32 * LINE_HEIGHT);
            let format = match measure {
                _ if record.value() == 0 => text!("-"),
                Measure::Time => text!("{time}"),
                Measure::Moves | Measure::Score | Measure::Count => text!("{number}"),
            };
            canvas.text(info.records.label(slot), 14, y, Style::LIGHT);
            canvas.number(format, record.value(), 141, y, Style::RIGHT);
            if record.helped() {
                canvas.text(text!("{star}"), 143, y, Style::LIGHT);
            }
        }
    }
}
