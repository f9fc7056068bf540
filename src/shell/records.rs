//! The records screen, and the record that is shown with a result.

use super::{App, GameId};
use crate::{
    audio::Effect,
    games::Info,
    gfx::{Canvas, FOOTER_TOP, LINE_HEIGHT, SCREEN, Style},
    input::{Gesture, Input},
    lookup::texts,
    menu::wrapped,
    save::{Measure, Record},
    text,
};

const BAND_TOP: i32 = 139;
const COLUMN_WIDTH: i32 = 42;
/// After a round with a star, that and the verdict take turns of this many frames.
const TURN_FRAMES: u32 = 64;

texts! {
    /// How a round fared against the records.
    enum Verdict {
        None: "No record yet",
        First: "Your first record!",
        Stands: "Record to beat:",
        Beaten: "New record! Was:",
        MovesBeaten: "Moves record! Was:",
        TimeBeaten: "Time record! Was:",
        BothBeaten: "Both records! Was:",
    }
}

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
            self.events.play(Effect::Cursor);
        }
    }

    pub(super) fn draw_records(&self, canvas: &mut Canvas, info: &Info) {
        canvas.band(3, 22);
        canvas.sprite(info.emblem, 0, 14, 6, Style::PLAIN);
        canvas.text(info.name, 36, 8, Style::BIG);
        canvas.text(text!("Records"), 146, 13, Style::LIGHT | Style::RIGHT);
        canvas.panel(8, 29, 144, info.records.measures.len() as i32 * LINE_HEIGHT + 6);
        for (slot, &measure) in info.records.measures.iter().enumerate() {
            let y = 33 + slot as i32 * LINE_HEIGHT;
            canvas.text(info.records.label(slot), 14, y, Style::LIGHT);
            draw_record(canvas, self.save().records[self.game.index()][slot], measure, 141, y);
        }
    }

    /// A band over the footer, with the records that the round was up against.
    pub(super) fn draw_old_records(&self, canvas: &mut Canvas) {
        let slots = self.status().contested;
        if slots.is_empty() {
            return;
        }
        canvas.band(BAND_TOP, FOOTER_TOP + 1 - BAND_TOP);
        // A bit for each record that fell, the first slot's lowest.
        let (mut had_one, mut beaten, mut right) = (false, 0, 151);
        for slot in slots.rev() {
            let old = self.old_records[slot];
            beaten = beaten << 1 | u32::from(old != self.save().records[self.game.index()][slot]);
            if old.value() > 0 {
                let measure = self.game.info().records.measures[slot];
                draw_record(canvas, old, measure, right, BAND_TOP + 2);
                (had_one, right) = (true, right - COLUMN_WIDTH);
            }
        }
        let verdict = match (had_one, beaten) {
            (false, 0) => Verdict::None,
            (false, _) => Verdict::First,
            (true, 0) => Verdict::Stands,
            (true, _) if self.game != GameId::Slide => Verdict::Beaten,
            (true, 0b01) => Verdict::MovesBeaten,
            (true, 0b10) => Verdict::TimeBeaten,
            (true, _) => Verdict::BothBeaten,
        };
        let is_lit = beaten != 0 && self.age % 32 < 24;
        let tells_of_star = self.setup.carry.helped && (self.age / TURN_FRAMES).is_multiple_of(2);
        let text = if tells_of_star { text!("{star} Practice") } else { verdict.text() };
        canvas.text(text, 4, BAND_TOP + 2, Style::LIGHT.when(!is_lit));
    }
}

/// A record's value, ending at `right`, and after it a star if it was helped.
fn draw_record(canvas: &mut Canvas, record: Record, measure: Measure, right: i32, y: i32) {
    let format = match measure {
        _ if record.value() == 0 => text!("-"),
        Measure::Time => text!("{time}"),
        Measure::Moves | Measure::Score | Measure::Count => text!("{number}"),
    };
    canvas.number(format, record.value(), right, y, Style::RIGHT);
    if record.helped() {
        canvas.text(text!("{star}"), right + 2, y, Style::LIGHT);
    }
}
