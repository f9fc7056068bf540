//! A round: the player's slides, undo, the solver's help, the clock and the records.

pub use super::choices::Faces;

use super::{
    BOARD_PIXELS, BOARD_X, BOARD_Y,
    board::{Board, CELLS, Cell, EMPTY, STRIDE, cell_at, column, row, step},
    choices::{Choices, Shuffle},
    solver::{LARGEST_SOLVED, Solver, Status},
};
use crate::{
    audio::Effect,
    events::{Events, Request},
    games::{Round, Setup},
    geometry::Side,
    gfx::SCREEN,
    input::{Gesture, Input, Pad, arrow, button},
    particles::Burst,
    random::Random,
    save::{Measure, Record},
    stopwatch::{self, Stopwatch},
};
use bytemuck::Zeroable;

/// How many slides can be undone in a row.
pub const UNDO_DEPTH: usize = 512;
/// How long X is held for the solver to take over.
pub const SOLVE_HOLD_FRAMES: u32 = 30;
/// How long a shrine allows.
pub const SHRINE_FRAMES: u32 = stopwatch::SHRINE_FRAMES;
const SHRINE_SLIDES: u8 = 14;
/// Frames between the solver's slides.
const SOLVE_PACE: u32 = 12;
const FIREWORK_PACE: u32 = 4;
/// The art may still be unpacking this long, which leaves no time to think.
const UNPACKING_FRAMES: u8 = 4;

/// What is going on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Phase {
    /// The player slides.
    Playing,
    /// The player has asked for the next slide.
    Hinting,
    /// The solver slides.
    Solving,
    /// Every tile is home.
    Solved,
    /// A shrine's time has run out.
    TimeUp,
}

/// The game's state.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Slide {
    pub(super) phase: Phase,
    pub(super) faces: Faces,
    pub(super) round: Round,
    pub(super) helped: bool,
    /// Frames since the deal, as far as [`UNPACKING_FRAMES`] needs them.
    age: u8,
    pub(super) clock: Stopwatch,
    /// A tile's width and height in pixels.
    pub(super) tile_size: i32,
    /// Slides made and not undone, with no limit, so that it can index `history`.
    slides: u32,
    /// The record for moves; the one for time comes next. They go by size, then by shuffle.
    pub(super) record_slot: usize,
    undoable: usize,
    /// Frames since the last slide or press of X.
    pub(super) idle_frames: u32,
    random: Random,
    pub(super) board: Board,
    /// How far each tile is drawn from its cell, in pixels. The board itself never waits for it.
    pub(super) lags: [[i8; 2]; CELLS],
    pub(super) solver: Solver,
    /// Where the gap was before each slide, as a ring.
    history: [u8; UNDO_DEPTH],
}

impl Slide {
    /// The tiles as they lie.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What is going on.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Slides made and not undone.
    pub fn moves(&self) -> u32 {
        self.slides.min(Measure::Moves.limit())
    }

    /// The frames on the clock: those played, or in a shrine those left.
    pub fn time(&self) -> u32 {
        self.clock.reading()
    }

    /// The cell whose tile the hint says to slide, if one is on show.
    pub fn hinted_cell(&self) -> Option<Cell> {
        if self.phase == Phase::Hinting { self.solver.next_slide() } else { None }
    }

    /// Whether X calls the solver.
    pub(super) fn offers_help(&self) -> bool {
        self.round != Round::Shrine && self.board.size() <= LARGEST_SOLVED
    }

    pub(super) fn deal(&mut self, setup: &Setup) {
        *self = Self::zeroed();
        (self.round, self.random) = (setup.round, Random::new(setup.seed));
        let Choices { size, shuffle, faces } = match setup.round {
            Round::Full => Choices::of(setup),
            Round::Shrine => {
                Choices { size: 3, shuffle: Shuffle::Slides(SHRINE_SLIDES), faces: Faces::Numbers }
            }
            Round::Demo => {
                let faces =
                    if setup.seed.is_multiple_of(2) { Faces::Numbers } else { Faces::Picture };
                Choices { size: 4, shuffle: Shuffle::Full, faces }
            }
        };
        (self.faces, self.tile_size) = (faces, BOARD_PIXELS / i32::from(size));
        self.record_slot = 4 * (usize::from(size) - 3) + 2 * usize::from(shuffle != Shuffle::Full);
        // A zeroed board counts as solved.
        while self.board.manhattan() == 0 {
            self.board.reset(size.into());
            match shuffle {
                Shuffle::Full => self.board.shuffle(&mut self.random),
                Shuffle::Slides(slides) => self.board.scramble(&mut self.random, slides.into()),
            }
        }
        match setup.round {
            Round::Full => self.helped = setup.carry.helped,
            Round::Shrine => self.clock = Stopwatch::COUNTDOWN,
            Round::Demo => self.phase = Phase::Solving,
        }
    }

    pub(super) fn play(&mut self, input: &Input, events: &mut Events) {
        for lag in self.lags.as_flattened_mut() {
            *lag = (i32::from(*lag) * 5 / 8) as i8;
        }
        self.idle_frames = self.idle_frames.wrapping_add(1);
        match self.phase {
            Phase::Solved => return self.celebrate(events),
            Phase::TimeUp => return,
            Phase::Playing | Phase::Hinting | Phase::Solving => self.clock.add(1),
        }
        self.age = self.age.saturating_add(1);
        self.take_slides(input, events);
        if self.board.manhattan() == 0 {
            self.win(events);
        } else if self.clock.is_up() {
            (self.phase, events.request) = (Phase::TimeUp, Request::Lost);
        } else {
            self.help(&input.pad, events);
        }
    }

    fn take_slides(&mut self, input: &Input, events: &mut Events) {
        let Input { pad, mouse, .. } = input;
        if pad.tapped_or_rolled_z() {
            self.undo(events);
        }
        // Quick fingers press two arrows within one frame, so each is asked about. Of two that are
        // opposed, one that the gap's edge blocks goes last, when the other has made room for it.
        let gap = self.board.gap();
        let first = match (column(gap), row(gap)) {
            (0, 0) => Side::Left,
            (0, _) => Side::Down,
            (_, 0) => Side::Up,
            (_, _) => Side::Right,
        };
        for quarters in 0..4 {
            let side = first.turned(quarters);
            if pad.pressed(arrow(side)) {
                self.push_line(self.board.gap() - step(side.quarters()), events);
            }
        }
        let (x, y) = ((mouse.x - BOARD_X) as u32, (mouse.y - BOARD_Y) as u32);
        let (size, pixels) = (self.board.size() as u32, BOARD_PIXELS as u32);
        if mouse.gesture == Gesture::Click && x < pixels && y < pixels {
            self.push_line(cell_at((x * size / pixels) as i32, (y * size / pixels) as i32), events);
        }
    }

    fn help(&mut self, pad: &Pad, events: &mut Events) {
        if pad.pressed(button::X) {
            if !self.offers_help() {
                return events.play(Effect::Refuse);
            }
            (self.phase, self.helped, self.idle_frames) = (Phase::Hinting, true, 0);
            events.play(Effect::Hint);
        }
        if self.phase == Phase::Playing || self.age <= UNPACKING_FRAMES {
            return;
        }
        if pad.held(button::X) && self.idle_frames == SOLVE_HOLD_FRAMES {
            self.phase = Phase::Solving;
        }
        if self.solver.status() == Status::Idle {
            self.solver.start(&self.board);
        }
        self.solver.think();
        if self.phase == Phase::Solving
            && self.idle_frames >= SOLVE_PACE
            && let Some(from) = self.solver.next_slide()
        {
            self.push_line(from, events);
            self.phase = Phase::Solving;
        }
    }

    /// Slides the tile on `target`, and all between it and the gap, if they are in one line.
    fn push_line(&mut self, target: Cell, events: &mut Events) {
        (self.phase, self.idle_frames) = (Phase::Playing, 0);
        let gap = self.board.gap();
        let in_line = column(target) == column(gap) || row(target) == row(gap);
        if !in_line || self.board.tile(target) == EMPTY {
            return events.play(Effect::Bump);
        }
        self.clock.start();
        events.play(Effect::Slide);
        while self.board.gap() != target {
            self.history[self.slides as usize % UNDO_DEPTH] = self.board.gap() as u8;
            self.slides = self.slides.wrapping_add(1);
            self.undoable = UNDO_DEPTH.min(self.undoable + 1);
            self.slide(self.board.next_towards(target));
        }
    }

    fn undo(&mut self, events: &mut Events) {
        (self.phase, self.idle_frames) = (Phase::Playing, 0);
        if self.undoable == 0 {
            return events.play(Effect::Refuse);
        }
        (self.undoable, self.slides) = (self.undoable - 1, self.slides.wrapping_sub(1));
        self.slide(self.history[self.slides as usize % UNDO_DEPTH].into());
        events.play(Effect::Back);
    }

    fn slide(&mut self, from: Cell) {
        let moved = from - self.board.gap();
        let [x, y] = &mut self.lags[self.board.tile(from) as usize % CELLS];
        *x += (moved % STRIDE * self.tile_size) as i8;
        *y += (moved / STRIDE * self.tile_size) as i8;
        self.board.slide_unhurried(from);
        self.solver.follow(from);
    }

    fn win(&mut self, events: &mut Events) {
        (self.phase, events.request) = (Phase::Solved, Request::Won);
        events.record(self.record_slot, Record::new(self.moves(), self.helped));
        // One click can solve a board before the clock has ticked, and a time of 0 is no record.
        events.record(self.record_slot + 1, Record::new(self.time().max(1), self.helped));
        events.flash();
    }

    fn celebrate(&mut self, events: &mut Events) {
        if self.idle_frames.is_multiple_of(FIREWORK_PACE) {
            let (x, y) = (self.random.below(SCREEN as u32), self.random.below(SCREEN as u32));
            events.burst(Burst::Sparks, x as i32, y as i32);
        }
    }
}
