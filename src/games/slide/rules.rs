//! A round: the player's slides, undo, the solver's help, the clock and the records.

use super::{
    BOARD_PIXELS, BOARD_X, BOARD_Y,
    board::{Board, CELLS, Cell, EMPTY, cell_at, column, row, step},
    solver::{LARGEST_SOLVED, Solver, Status},
};
use crate::{
    audio::Sound,
    events::{Events, Request},
    games::{Round, Setup},
    geometry::Side,
    input::{Gesture, Input, arrow, button},
    particles::Burst,
    random::Random,
    save::{LONGEST_TIME, Measure, Record},
};
use bytemuck::Zeroable;

/// How many slides can be undone in a row.
pub const UNDO_DEPTH: usize = 512;
/// How long X is held for the solver to take over.
pub const SOLVE_HOLD_FRAMES: u32 = 30;
/// How long a shrine allows.
pub const SHRINE_FRAMES: u32 = 40 * 60;
const EASY_SLIDES: u32 = 100;
const SHRINE_SLIDES: u32 = 14;
/// Frames between the solver's slides.
const SOLVE_PACE: u32 = 12;
const FIREWORK_PACE: u32 = 10;

/// What is on the tiles, in the order of the choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Faces {
    /// A number each.
    Numbers,
    /// A piece of the picture each.
    Picture,
}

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
    pub(super) moves: u32,
    pub(super) frames: u32,
    /// A tile's width and height in pixels.
    pub(super) pitch: i32,
    x_held: u32,
    /// The record for moves; the one for time comes next.
    record_slot: usize,
    undoable: usize,
    /// Where the next slide goes in `history`, which is a ring.
    next_entry: usize,
    /// Frames since the solver last slid, or since the last firework.
    rest: u32,
    random: Random,
    pub(super) board: Board,
    /// How far each tile is drawn from its cell, in pixels. The board itself never waits for it.
    pub(super) lags: [[i8; 2]; CELLS],
    pub(super) solver: Solver,
    /// Where the gap was before each slide.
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
        self.moves
    }

    /// The cell whose tile the hint on show says to slide, or [`EMPTY`].
    pub fn hint(&self) -> Cell {
        if self.phase == Phase::Hinting { self.solver.next() } else { EMPTY }
    }

    /// Whether X calls the solver.
    pub(super) fn offers_help(&self) -> bool {
        self.round != Round::Shrine && self.board.size() <= LARGEST_SOLVED
    }

    pub(super) fn deal(&mut self, setup: &Setup) {
        *self = Self::zeroed();
        (self.round, self.random) = (setup.round, Random::new(setup.seed));
        let [size, shuffle, faces, ..] = setup.choices;
        let (size, slides, picture) = match setup.round {
            Round::Full => ([4, 5, 3][usize::from(size)], EASY_SLIDES * u32::from(shuffle), faces),
            Round::Shrine => (3, SHRINE_SLIDES, 0),
            Round::Demo => (4, 0, setup.seed as u8 % 2),
        };
        self.faces = if picture == 0 { Faces::Numbers } else { Faces::Picture };
        self.pitch = BOARD_PIXELS / size;
        self.record_slot = 4 * (size as usize - 3) + 2 * usize::from(shuffle);
        while self.board.manhattan() == 0 {
            self.board.reset(size);
            match slides {
                0 => self.board.shuffle(&mut self.random),
                _ => self.board.scramble(&mut self.random, slides),
            }
        }
        if setup.round == Round::Demo {
            self.phase = Phase::Solving;
        }
    }

    pub(super) fn play(&mut self, input: &Input, events: &mut Events) {
        for lag in self.lags.as_flattened_mut() {
            *lag = (i32::from(*lag) * 5 / 8) as i8;
        }
        self.rest += 1;
        match self.phase {
            Phase::Solved => return self.celebrate(events),
            Phase::TimeUp => return,
            _ => self.frames = LONGEST_TIME.min(self.frames + 1),
        }
        self.take_slides(input, events);
        self.take_x(input, events);
        if self.round == Round::Shrine && self.frames == SHRINE_FRAMES && self.is_open() {
            (self.phase, events.request) = (Phase::TimeUp, Request::Lost);
        }
        if matches!(self.phase, Phase::Hinting | Phase::Solving) {
            self.help(events);
        }
    }

    fn is_open(&self) -> bool {
        self.phase != Phase::Solved
    }

    fn take_slides(&mut self, input: &Input, events: &mut Events) {
        let Input { pad, mouse, .. } = input;
        // A press that pauses is never seen to end, so it undoes nothing.
        if pad.released(button::Z) {
            self.undo(events);
        }
        // Quick fingers press two arrows within one frame.
        for side in Side::ALL {
            if pad.pressed(arrow(side)) {
                self.push_line(self.board.gap() - step(side as usize), events);
            }
        }
        let (x, y) = ((mouse.x - BOARD_X) as u32, (mouse.y - BOARD_Y) as u32);
        if mouse.gesture == Gesture::Click && x.max(y) < BOARD_PIXELS as u32 {
            let pitch = self.pitch as u32;
            self.push_line(cell_at((x / pitch) as i32, (y / pitch) as i32), events);
        }
    }

    fn take_x(&mut self, input: &Input, events: &mut Events) {
        self.x_held = if input.pad.held(button::X) { self.x_held.saturating_add(1) } else { 0 };
        let (phase, sound) = match self.x_held {
            _ if !self.is_open() => return,
            1 if !self.offers_help() => return events.sound(Sound::Refuse),
            1 => (Phase::Hinting, Sound::Hint),
            SOLVE_HOLD_FRAMES if self.phase == Phase::Hinting => (Phase::Solving, Sound::Confirm),
            _ => return,
        };
        (self.phase, self.helped) = (phase, true);
        events.sound(sound);
    }

    fn help(&mut self, events: &mut Events) {
        if self.solver.status() == Status::Idle {
            self.solver.start(&self.board);
        }
        self.solver.think();
        let from = self.solver.next();
        if from != EMPTY && self.phase == Phase::Solving && self.rest >= SOLVE_PACE {
            self.push_line(from, events);
            if self.is_open() {
                self.phase = Phase::Solving;
            }
        }
    }

    /// Slides the tile on `target`, and all between it and the gap, if they are in one line.
    fn push_line(&mut self, target: Cell, events: &mut Events) {
        if !self.is_open() {
            return;
        }
        let gap = self.board.gap();
        let in_line = column(target) == column(gap) || row(target) == row(gap);
        if !in_line || self.board.tile(target) == EMPTY {
            return events.sound(Sound::Bump);
        }
        events.sound(Sound::Slide);
        while self.board.gap() != target && self.is_open() {
            self.history[self.next_entry % UNDO_DEPTH] = self.board.gap() as u8;
            self.next_entry = self.next_entry.wrapping_add(1);
            self.undoable = UNDO_DEPTH.min(self.undoable + 1);
            self.moves = Measure::Moves.limit().min(self.moves + 1);
            self.slide(self.board.next_towards(target));
            if self.board.manhattan() == 0 {
                self.win(events);
            }
        }
    }

    fn undo(&mut self, events: &mut Events) {
        if self.undoable == 0 {
            return events.sound(Sound::Refuse);
        }
        (self.undoable, self.moves) = (self.undoable - 1, self.moves - 1);
        self.next_entry = self.next_entry.wrapping_sub(1);
        self.slide(self.history[self.next_entry % UNDO_DEPTH].into());
        events.sound(Sound::Back);
    }

    fn slide(&mut self, from: Cell) {
        let to = self.board.gap();
        let [x, y] = &mut self.lags[self.board.tile(from) as usize % CELLS];
        *x += ((column(from) - column(to)) * self.pitch) as i8;
        *y += ((row(from) - row(to)) * self.pitch) as i8;
        self.board.slide(from);
        self.solver.follow(from);
        (self.phase, self.rest) = (Phase::Playing, 0);
    }

    fn win(&mut self, events: &mut Events) {
        (self.phase, events.request) = (Phase::Solved, Request::Won);
        events.record(self.record_slot, Record::new(self.moves, self.helped));
        events.record(self.record_slot + 1, Record::new(self.frames, self.helped));
        events.flash();
    }

    fn celebrate(&mut self, events: &mut Events) {
        if self.rest == FIREWORK_PACE {
            self.rest = 0;
            let (x, y) = (self.random.below(112), self.random.below(128));
            events.burst(Burst::Sparks, x as i32, y as i32);
        }
    }
}
