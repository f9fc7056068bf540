//! A round: its state, and every change from one [`Stage`] to another.
//!
//! A turn is settled as it is pressed, and then shown. The next press cuts the showing short, so
//! no press ever has to wait.

use super::{
    layout::Board,
    levels::{LEVELS, Level, SHOWPIECE, SHOWPIECE_TURNS, SMALLEST},
    progress::{Progress, Standing},
    puzzle::{MOST_TURNS, Outcome, Puzzle},
    stage::{BEAT, SHOWN, Stage},
    turn::Turn,
};
use crate::{
    audio::Effect,
    events::{Events, Request},
    games::{Round, Setup},
    save::Record,
    spell::Aim,
};
use bytemuck::Zeroable;

/// Frames in which a turn is shown.
pub const TURN_FRAMES: i32 = SHOWN as i32;
/// A turn that is taken back runs backwards this many times as fast.
const REWIND_SPEED: u8 = 3;
/// The slot in which a requested level reports its win.
const REPORTED_TURNS: usize = 0;
const PONDER_FRAMES: u8 = 48;
const FIRST_FOOTFALL: u8 = 2 * BEAT - 2;
const SECOND_FOOTFALL: u8 = 3 * BEAT - 2;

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
    pub(super) stage: Stage,
    /// The turn that is foreseen, or in motion.
    pub turn: Turn,
    pub(super) aim: Aim,
    /// Counts the offers taken, in twos to leave a bit for the page. To the shell each begins a
    /// new screen, so it drops the second half of a double click.
    pub(super) offers_taken: u8,
    /// How long the ending has been on show in the level's place. Until then it is 0.
    pub(super) ending_frames: u32,
    standing_at_start: Standing,
    /// How many turns the last restart took away, until they or another are played.
    lost_turns: usize,
    /// The place of the level that is laid out, which is also the list's cursor.
    pub level: usize,
    /// The level past the end of the list: the demo's, or the one that a host asked for.
    extra: Level,
    pub(super) board: Board,
    /// Which levels are solved.
    pub progress: Progress,
    /// The level that is laid out.
    pub puzzle: Puzzle,
    /// The turns that led to the puzzle's present moment, or that a restart took away.
    attempt: [Turn; MOST_TURNS],
}

impl Escape {
    pub(super) fn begin(&mut self, setup: &Setup) {
        self.progress.load(&setup.notes);
        self.standing_at_start = self.progress.standing;
        let Progress { first_unfinished, last_open, .. } = self.progress;
        let wanted = if setup.again { self.progress.last_opened() } else { first_unfinished };
        self.level = wanted.min(last_open);
        let mut extra = Level::asked_for(&setup.choices);
        if setup.round == Round::Demo {
            (self.page, extra) = (Page::Demo, &SHOWPIECE);
        }
        self.extra = *extra;
        if self.extra.size >= SMALLEST {
            self.level = LEVELS.len();
        }
        self.lay_out();
    }

    /// Whether the round is one level that is not in the list.
    pub(super) fn is_extra(&self) -> bool {
        self.level == LEVELS.len()
    }

    /// Puts the level at its start. Nothing else in a round reads what a level is made of.
    fn lay_out(&mut self) {
        self.end_stage();
        let level = LEVELS.get(self.level).unwrap_or(&self.extra);
        self.puzzle.start(level);
        self.board = Board::new(level.size.into());
        self.rest();
    }

    /// Starts the level again, in a way that [`Escape::undo`] can take back.
    pub(super) fn restart(&mut self, events: &mut Events) {
        self.lost_turns += self.puzzle.turns;
        self.lay_out();
        events.play(Effect::Cursor);
    }

    /// Lays out the open level that is nearest to a place in the list.
    pub(super) fn go_to(&mut self, wanted: i32, events: &mut Events) {
        self.level = (wanted.max(0) as usize).min(self.progress.last_open);
        self.restart(events);
        self.lost_turns = 0;
    }

    /// Leaves a level that is won: for the ending, if that is earned, or else for the list.
    pub(super) fn go_on(&mut self, events: &mut Events) {
        if self.level == LEVELS.len() - 1 || self.progress.standing != self.standing_at_start {
            // The shell's *Play on* opens this.
            self.level = self.progress.first_unfinished;
            (self.ending_frames, events.request) = (1, Request::Won);
            return events.curtain();
        }
        self.go_to(self.level as i32 + 1, events);
        self.turn_to(Page::List, events);
    }

    /// Whether there is a turn or a restart to take back.
    pub(super) fn can_undo(&self) -> bool {
        self.puzzle.turns + self.lost_turns > 0
    }

    pub(super) fn turn_to(&mut self, page: Page, events: &mut Events) {
        self.page = page;
        events.curtain();
        events.play(Effect::Confirm);
    }

    /// Ends the stage, and shows what comes if the player waits, or what the demo does next.
    pub(super) fn rest(&mut self) {
        self.foresee(Turn::Wait);
        if let (Page::Demo, Some(&coming)) = (self.page, SHOWPIECE_TURNS.get(self.puzzle.turns)) {
            self.foresee(coming);
            self.stage = Stage::Pondering(0);
        }
    }

    /// Ends the stage, shows what a turn would do, and says whether the rules allow it. If they do
    /// not, it shows a wait: the Warden's way is never hidden.
    pub(super) fn foresee(&mut self, turn: Turn) -> bool {
        self.end_stage();
        self.turn = turn;
        let is_allowed = self.puzzle.foresee(turn);
        if !is_allowed {
            self.puzzle.foresee(Turn::Wait);
        }
        is_allowed
    }

    fn end_stage(&mut self) {
        match self.stage {
            Stage::Refused => return,
            Stage::Playing(_) => {
                (self.attempt[self.puzzle.turns], self.lost_turns) = (self.turn, 0);
                self.puzzle.advance();
            }
            Stage::Resting | Stage::Aiming | Stage::Pondering(_) | Stage::Rewinding(_) => {}
        }
        self.stage = Stage::Resting;
    }

    /// Plays a turn, or refuses it.
    pub(super) fn take(&mut self, turn: Turn, events: &mut Events) {
        if !self.foresee(turn) {
            self.stage = Stage::Refused;
            events.shake(3);
            return events.play(Effect::Refuse);
        }
        self.stage = Stage::Playing(0);
        events.play(if let Turn::Flip(_) = turn { Effect::Cast } else { Effect::Slide });
        if self.puzzle.next.outcome == Outcome::Escaped {
            let turns = self.puzzle.turns + 1;
            let at_par = self.puzzle.is_at_par(turns);
            self.progress.save_win(self.level, at_par, events);
            if self.is_extra() {
                events.record(REPORTED_TURNS, Record::new(turns as u32, false));
                events.request = Request::Won;
            }
            events.play(if at_par { Effect::Win } else { Effect::Door });
            events.flash();
        }
    }

    /// Takes back a turn or, before the first, a restart. With neither, it goes back to the list.
    pub(super) fn undo(&mut self, events: &mut Events) {
        self.rest();
        if self.puzzle.turns > 0 {
            self.puzzle.undo();
            self.stage = Stage::Rewinding(SHOWN);
        } else if self.lost_turns > 0 {
            for turn in 0..self.lost_turns {
                self.take(self.attempt[turn], events);
            }
        } else if !self.is_extra() {
            return self.turn_to(Page::List, events);
        }
        events.play(Effect::Back);
    }

    /// Lets a frame of the stage pass.
    pub(super) fn tick(&mut self, events: &mut Events) {
        if let Stage::Pondering(frames) = &mut self.stage {
            *frames += 1;
            if *frames == PONDER_FRAMES {
                self.take(self.turn, events);
            }
        }
        match &mut self.stage {
            Stage::Playing(frame) => *frame += 1,
            Stage::Rewinding(frame) => *frame -= REWIND_SPEED,
            _ => return,
        }
        match self.stage {
            Stage::Playing(SHOWN) | Stage::Rewinding(0) => self.rest(),
            Stage::Playing(frame) => self.sound_turn(frame, events),
            _ => {}
        }
    }

    /// The wall's landing, the Warden's steps and its catch, each on its frame of a turn.
    fn sound_turn(&self, frame: u8, events: &mut Events) {
        let next = &self.puzzle.next;
        let effect = match frame {
            BEAT if next.swing().is_some() => Effect::Crash,
            SECOND_FOOTFALL if next.outcome == Outcome::Caught => Effect::Hurt,
            FIRST_FOOTFALL | SECOND_FOOTFALL if next.stunned == 0 => {
                return events.play(Effect::Land);
            }
            _ => return,
        };
        events.play(effect);
        events.shake(8);
    }
}
