//! What the pad and the pointer ask of a round.

use super::{
    layout::{COLUMN_WIDTH, COLUMNS, LIST_TOP, ROW_HEIGHT},
    puzzle::Outcome,
    round::{Escape, Page},
    stage::{LAST_FRAME, Stage},
    turn::Turn,
};
use crate::{
    events::Events,
    geometry::Side,
    gfx::MIDDLE,
    input::{Gesture, Input, Mouse, button},
};

impl Escape {
    /// A frame of the list of levels.
    pub(super) fn choose(&mut self, input: &Input, events: &mut Events) {
        let Input { pad, mouse, .. } = input;
        let step = pad.repeated_side().map_or(0, |side| side.dx() + COLUMNS * side.dy());
        let (mut wanted, mut opens) = (self.level as i32 + step, pad.pressed(button::X));
        let pointed =
            ((mouse.y - LIST_TOP + ROW_HEIGHT) / ROW_HEIGHT - 1) * COLUMNS + mouse.x / COLUMN_WIDTH;
        if mouse.gesture != Gesture::None && pointed as usize <= self.progress.last_open {
            (wanted, opens) = (pointed, mouse.gesture == Gesture::Click);
        }
        if pad.tapped_z() {
            (wanted, opens) = (self.progress.last_opened() as i32, true);
        }
        if wanted != self.level as i32 {
            self.go_to(wanted, events);
        }
        if opens {
            self.turn_to(Page::Level, events);
        }
    }

    /// A frame of a level.
    pub(super) fn obey(&mut self, input: &Input, events: &mut Events) {
        let Input { pad, mouse, .. } = input;
        let cast = self.aim.update(pad);
        if let Some(side) = self.aimed_side() {
            self.foresee(Turn::Flip(side));
            self.stage = Stage::Aiming;
        } else if let Stage::Aiming = self.stage {
            match cast {
                Some(side) => self.take(Turn::Flip(side), events),
                None => self.rest(),
            }
        } else if pad.pressed(button::X) && (mouse.buttons != 0 || !pad.is_z_claimed()) {
            // A key's X beside the Z of an aim that is over was meant for that aim.
            self.wait_or_go_on(mouse, events);
        } else if pad.held(button::X)
            && matches!((self.stage, self.turn), (Stage::Playing(LAST_FRAME), Turn::Wait))
        {
            // The wait that the hold began with is no turn to bring back.
            self.stage = Stage::Resting;
            self.restart(events);
        } else if let Some(side) = pad.pressed_side() {
            self.take(Turn::Step(side), events);
        } else if pad.tapped_z() {
            self.undo(events);
        } else if mouse.gesture == Gesture::Click {
            self.rest();
            self.take(self.pointed_turn(mouse), events);
        } else if self.stage.motion().is_none()
            && (mouse.gesture == Gesture::Hover || mouse.is_down())
        {
            // As with Z, holding aims and letting go casts, so a finger gets its preview too.
            self.foresee(self.pointed_turn(mouse));
        }
    }

    /// A Z on the heels of an arrow undoes its step; if it made none, the two are a spell.
    fn aimed_side(&self) -> Option<Side> {
        let made_no_step = matches!(self.stage, Stage::Refused | Stage::Aiming);
        self.aim.side().filter(|_| self.aim.uses_z() || made_no_step)
    }

    /// Only a catch that has been seen starts again, so a press too many never does.
    fn wait_or_go_on(&mut self, mouse: &Mouse, events: &mut Events) {
        let has_seen_catch = self.puzzle.now.outcome == Outcome::Caught;
        self.rest();
        if self.puzzle.now.outcome == Outcome::Escaped {
            self.go_on(events);
        } else if has_seen_catch || mouse.buttons != 0 && mouse.x > MIDDLE {
            // *Wait* and *Again* both stand for X, each in its own half of the footer.
            self.restart(events);
        } else {
            self.take(Turn::Wait, events);
        }
    }

    /// The hero's chamber waits, its sides flip, and anywhere beyond steps that way.
    fn pointed_turn(&self, mouse: &Mouse) -> Turn {
        let (x, y) = self.board.middle(self.puzzle.now.hero);
        let (dx, dy) = (mouse.x - self.board.margin - x, mouse.y - self.board.margin - y);
        let (side, reach) = match (dx > dy, dx > -dy) {
            (true, true) => (Side::Right, dx),
            (false, true) => (Side::Down, dy),
            (false, false) => (Side::Left, -dx),
            (true, false) => (Side::Up, -dy),
        };
        match 10 * reach {
            tenths if tenths < 3 * self.board.pitch => Turn::Wait,
            tenths if tenths < 7 * self.board.pitch => Turn::Flip(side),
            _ => Turn::Step(side),
        }
    }
}
