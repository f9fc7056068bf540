//! A round: the level screen and the level in play, and what the player does to them.
//!
//! A turn is settled as it is pressed, and then shown. The next press cuts the showing short, so
//! no press ever has to wait.

use super::{
    Outcome, Puzzle, Turn,
    layout::{Board, COLUMN_WIDTH, COLUMNS, LIST_TOP, ROW_HEIGHT},
    levels::{DEMO, DEMO_LEVEL, LEVELS},
    progress::Progress,
};
use crate::{
    audio::Effect,
    events::Events,
    games::{Round, Setup},
    geometry::Side,
    input::{Gesture, Input, Mouse, button},
    spell::Aim,
};
use bytemuck::Zeroable;

/// Frames for the hero's move, and for each of the Warden's two steps.
pub(super) const BEAT: i32 = 8;
/// Frames in which a turn is shown.
pub const TURN_FRAMES: i32 = 3 * BEAT;
/// A turn that is taken back runs backwards this many times as fast.
const REWIND_SPEED: i32 = 3;
const DEMO_AIM_FRAMES: u32 = 48;
/// Neither is a multiple of the rewind's speed, so it passes them in silence.
const FIRST_FOOTFALL: i32 = 2 * BEAT - 2;
const SECOND_FOOTFALL: i32 = 3 * BEAT - 2;

/// What the round shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Page {
    /// A level that the player plays.
    Level,
    /// The list of levels.
    List,
    /// A level that plays itself.
    Demo,
}

/// The game's state.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Escape {
    /// What is shown.
    pub page: Page,
    /// Whether the last turn asked for was refused.
    bumped: bool,
    /// The turn that is foreseen, or in motion.
    pub turn: Turn,
    /// Whether the rules allow it.
    pub(super) allowed: bool,
    pub(super) aim: Aim,
    /// The place of the level that is laid out, which is also the list's cursor.
    pub level: usize,
    /// How many frames the picture is from the puzzle's present moment towards its next.
    pub(super) phase: i32,
    /// What each frame adds to the phase: it runs forwards, rests or runs backwards.
    pub(super) pace: i32,
    /// Frames since the last turn was proposed.
    pub(super) idle: u32,
    pub(super) board: Board,
    /// Which levels are solved.
    pub progress: Progress,
    /// The level that is laid out.
    pub puzzle: Puzzle,
}

impl Escape {
    pub(super) fn begin(&mut self, setup: &Setup) {
        let last_opened = self.progress.load(&setup.notes);
        (self.page, self.level) = match setup.round {
            Round::Demo => (Page::Demo, DEMO_LEVEL),
            _ => (Page::Level, last_opened.min(self.progress.last_open)),
        };
        self.lay_out();
    }

    fn lay_out(&mut self) {
        let level = &LEVELS[self.level];
        self.puzzle.start(level);
        (self.board, self.pace) = (Board::new(level.size.into()), 0);
        self.propose(Turn::Wait);
    }

    pub(super) fn play(&mut self, input: &Input, events: &mut Events) {
        self.idle = self.idle.wrapping_add(1);
        match self.page {
            Page::List => self.choose(input, events),
            Page::Level => self.obey(input, events),
            Page::Demo if self.idle == DEMO_AIM_FRAMES && self.allowed => {
                self.take(self.turn, events)
            }
            Page::Demo => {}
        }
        if self.pace != 0 {
            self.animate(events);
        }
    }

    fn choose(&mut self, input: &Input, events: &mut Events) {
        let Input { pad, mouse, .. } = input;
        let step = pad.repeated_side().map_or(0, |side| side.dx() + COLUMNS * side.dy());
        let (mut wanted, mut opens) = (self.level as i32 + step, pad.pressed(button::X));
        let pointed =
            ((mouse.y - LIST_TOP + ROW_HEIGHT) / ROW_HEIGHT - 1) * COLUMNS + mouse.x / COLUMN_WIDTH;
        if mouse.gesture != Gesture::None && pointed as usize <= self.progress.last_open {
            (wanted, opens) = (pointed, mouse.gesture == Gesture::Click);
        }
        if wanted != self.level as i32 {
            self.go_to(wanted, events);
        }
        if opens {
            self.turn_to(Page::Level, events);
        }
    }

    /// Lays out the open level that is nearest to a place in the list.
    fn go_to(&mut self, wanted: i32, events: &mut Events) {
        self.level = (wanted.max(0) as usize).min(self.progress.last_open);
        self.lay_out();
        events.play(Effect::Cursor);
    }

    fn turn_to(&mut self, page: Page, events: &mut Events) {
        self.page = page;
        Progress::save_opened(self.level, events);
        events.curtain();
        events.play(Effect::Confirm);
    }

    fn obey(&mut self, input: &Input, events: &mut Events) {
        let Input { pad, mouse, .. } = input;
        let (before, cast, after) = (self.aimed(), self.aim.update(pad), self.aimed());
        if before != after {
            match before.and(cast) {
                Some(side) => self.take(Turn::Flip(side), events),
                None => self.propose(after.map_or(Turn::Wait, Turn::Flip)),
            }
        } else if after.is_some() {
            // The buttons are the spell's.
        } else if pad.pressed(button::X) {
            // Only a catch that has been seen starts again, so a press too many never does.
            let was_caught = self.puzzle.now.outcome == Outcome::Caught;
            self.propose(Turn::Wait);
            if was_caught {
                self.go_to(self.level as i32, events);
            } else if self.puzzle.now.outcome == Outcome::Escaped {
                self.go_to(self.level as i32 + 1, events);
                self.turn_to(Page::List, events);
            } else {
                self.take(Turn::Wait, events);
            }
        } else if pad.held(button::X)
            && self.phase == TURN_FRAMES - 1
            && matches!(self.turn, Turn::Wait)
        {
            self.go_to(self.level as i32, events);
        } else if let Some(side) = pad.pressed_side() {
            self.take(Turn::Step(side), events);
        } else if pad.tapped_z() {
            self.undo(events);
        } else if mouse.gesture == Gesture::Click {
            self.propose(Turn::Wait);
            self.take(self.pointed_turn(mouse), events);
        } else if self.pace == 0 && (mouse.gesture == Gesture::Hover || mouse.is_down()) {
            // As with Z, holding aims and letting go casts, so a finger gets its preview too.
            self.propose(self.pointed_turn(mouse));
        }
    }

    /// A Z on the heels of an arrow undoes its step; if it made none, the two are a spell.
    fn aimed(&self) -> Option<Side> {
        self.aim.side().filter(|_| self.aim.uses_z() || self.bumped)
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

    /// Ends any motion at once, and shows what a turn would do. The demo has its own.
    fn propose(&mut self, mut turn: Turn) {
        if self.pace > 0 {
            self.puzzle.advance();
        }
        (self.phase, self.pace, self.idle) = (0, 0, 0);
        if let (Page::Demo, Some(&coming)) = (self.page, DEMO.get(self.puzzle.turns)) {
            turn = coming;
        }
        (self.turn, self.allowed) = (turn, self.puzzle.foresee(turn));
    }

    fn take(&mut self, turn: Turn, events: &mut Events) {
        self.propose(turn);
        self.bumped = !self.allowed;
        if self.bumped {
            events.shake(3);
            return events.play(Effect::Refuse);
        }
        self.pace = 1;
        events.play(if self.puzzle.next.topple.turn == 0 { Effect::Slide } else { Effect::Cast });
        if self.puzzle.next.outcome == Outcome::Escaped {
            let at_par = self.puzzle.turns < self.puzzle.par;
            self.progress.save_win(self.level, at_par, events);
            events.play(if at_par { Effect::Win } else { Effect::Door });
            events.flash();
        }
    }

    fn undo(&mut self, events: &mut Events) {
        self.propose(Turn::Wait);
        if self.puzzle.turns == 0 {
            self.turn_to(Page::List, events);
        } else {
            self.puzzle.undo();
            (self.phase, self.pace) = (TURN_FRAMES, -REWIND_SPEED);
            events.play(Effect::Back);
        }
    }

    fn animate(&mut self, events: &mut Events) {
        self.phase += self.pace;
        let next = &self.puzzle.next;
        let sound = match self.phase {
            0 | TURN_FRAMES => return self.propose(Turn::Wait),
            BEAT if next.topple.turn != 0 => Effect::Crash,
            SECOND_FOOTFALL if next.outcome == Outcome::Caught => Effect::Hurt,
            FIRST_FOOTFALL | SECOND_FOOTFALL if next.stunned == 0 => {
                return events.play(Effect::Land);
            }
            _ => return,
        };
        events.play(sound);
        events.shake(8);
    }
}
