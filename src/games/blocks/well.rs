//! One player's well: the falling piece, its timing, and what happens when it locks.

use super::{
    bag::Bag,
    board::{Board, COLUMNS, ROWS},
    choices::{Buttons, Choices},
    piece::{KICKS, Kind, Piece},
    repeat::Repeat,
    score::{Spin, Stats},
};
use crate::{
    input::{Pad, button},
    random::Random,
};
use bytemuck::Zeroable;

const LOCK_FRAMES: u32 = 30;
const LOCK_RESETS: u32 = 15;
/// A hard drop within this many frames of the last cannot have been aimed.
const GUARD_AFTER_DROP: i32 = 4;
/// One within this many frames of a piece locking by itself was meant for that piece.
const GUARD_AFTER_LOCK: i32 = 10;
/// Garbage is on show for this many frames before it can rise.
const WARNING_FRAMES: u32 = 45;
const MOST_GARBAGE_A_PIECE: u32 = 8;
/// The two corners that a T points between at each turn, laid out as [`Piece::shape`].
const FRONT_CORNERS: [u16; 4] = [0x5000, 0x4040, 0x0050, 0x1010];
const CORNERS: u32 = 0x5050;

/// The piece that is put by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Hold {
    /// None yet.
    Empty,
    /// It can be swapped in.
    Ready(Kind),
    /// It stays until the falling piece locks.
    Used(Kind),
}

/// The most notable thing that happened in a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The piece fell, or nothing happened.
    Quiet,
    /// It moved sideways.
    Moved,
    /// It turned.
    Turned,
    /// It was put by.
    Held,
    /// It could not be put by.
    Refused,
    /// It locked.
    Locked,
}

/// What the last piece to lock did.
#[derive(Clone, Copy, Debug, PartialEq, Zeroable)]
pub struct Landing {
    /// Where it locked.
    pub piece: Piece,
    /// Frames since then.
    pub age: i32,
    /// Rows of its hard drop.
    pub dropped: i32,
    /// A bit for each row that it cleared.
    pub cleared: u32,
    /// Rows of garbage that rose under it.
    pub risen: u32,
    /// Rows of garbage for the rival, after cancelling.
    pub sent: u32,
}

/// A well in play.
#[derive(Clone, Copy, Debug, PartialEq, Zeroable)]
#[repr(C)]
pub struct Well {
    /// The falling piece.
    pub piece: Piece,
    /// The piece that is put by.
    pub hold: Hold,
    /// Whether the stack has reached the top, which ends the game.
    pub topped_out: bool,
    spin: Spin,
    pub(super) buttons: Buttons,
    /// How many of the [`KICKS`] the last turn tried in vain.
    failed_kicks: usize,
    /// How many times faster a piece falls with Down held.
    soft_drop: f32,
    /// A hard drop is ignored until the last landing is older than this.
    drop_guard: i32,
    /// Frames that count towards the next row's fall.
    fall: f32,
    /// Frames on the ground since the lock delay was last reset.
    lock_clock: u32,
    resets: u32,
    /// The lowest row that the piece has reached.
    lowest: i32,
    /// Rows of garbage that are on their way in.
    pub incoming: u32,
    /// Frames before they can rise.
    pub warning: u32,
    /// Score, lines and level.
    pub stats: Stats,
    /// The last piece to lock.
    pub landing: Landing,
    /// The sideways auto-repeat.
    pub repeat: Repeat,
    /// Picks the gaps in garbage, apart from the bag, so that rivals get the same pieces.
    gaps: Random,
    /// The pieces to come.
    pub bag: Bag,
    /// The stack.
    pub board: Board,
}

impl Well {
    /// Deals the first piece into a zeroed well.
    pub fn open(&mut self, seed: u32) {
        self.gaps = Random::new(!seed);
        self.bag.fill(seed);
        self.spawn_next();
    }

    /// Sets how the buttons move a piece.
    pub(super) fn set_handling(&mut self, choices: &Choices) {
        self.repeat.delay = choices.repeat_delay.into();
        self.repeat.every = choices.repeat_every.into();
        self.repeat.instant = choices.instant_repeat;
        (self.soft_drop, self.buttons) = (choices.soft_drop, choices.buttons);
    }

    /// Plays one frame.
    pub fn update(&mut self, pad: &Pad) -> Step {
        self.landing.age += 1;
        self.warning = self.warning.saturating_sub(1);
        let mut step = Step::Quiet;
        let Buttons { drop, clockwise } = self.buttons;
        let chord = pad.held(clockwise) && pad.held(button::Z);
        let way = i32::from(pad.pressed(clockwise)) - i32::from(pad.pressed(button::Z));
        if way != 0 && self.turn(way, chord) {
            step = Step::Turned;
        }
        if chord && pad.pressed(clockwise | button::Z) {
            step = self.swap();
        }
        if self.topped_out {
            return step;
        }
        let dx = self.repeat.step(pad);
        let (mut dropped, mut guard) = (0, GUARD_AFTER_DROP);
        // A thumb that rolls onto a side as it drops means the place where the ghost stands.
        if pad.pressed(drop) && self.landing.age > self.drop_guard {
            while self.shift(0, -1) {
                dropped += 1;
            }
            self.stats.earn(2 * dropped as u32);
        } else {
            while dx != 0 && self.shift(dx, 0) {
                self.reset_lock_delay();
                step = Step::Moved;
                if !self.repeat.sliding {
                    break;
                }
            }
            if !self.fall(pad.held(button::DOWN)) {
                return step;
            }
            guard = GUARD_AFTER_LOCK;
        }
        self.lock(dropped);
        self.drop_guard = guard;
        Step::Locked
    }

    /// Takes garbage from the rival.
    pub fn receive(&mut self, rows: u32) {
        if self.incoming == 0 {
            self.warning = WARNING_FRAMES;
        }
        self.incoming += rows;
    }

    /// Puts a new piece at the top; it enters the well at once if it can.
    pub fn spawn(&mut self, kind: Kind) {
        self.piece = Piece::spawn(kind);
        (self.fall, self.lowest, self.spin) = (0.0, i32::MAX, Spin::None);
        self.drop_guard = 0;
        self.topped_out |= !self.board.fits(&self.piece);
        self.shift(0, -1);
    }

    fn spawn_next(&mut self) {
        let kind = self.bag.deal();
        self.spawn(kind);
    }

    fn swap(&mut self) -> Step {
        let falling = self.piece.kind;
        match self.hold {
            Hold::Empty => self.spawn_next(),
            Hold::Ready(kind) => self.spawn(kind),
            Hold::Used(_) => return Step::Refused,
        }
        self.hold = Hold::Used(falling);
        Step::Held
    }

    fn shift(&mut self, dx: i32, dy: i32) -> bool {
        let moved = self.board.nudge(&mut self.piece, dx, dy);
        if moved {
            self.spin = Spin::None;
        }
        moved
    }

    fn turn(&mut self, way: i32, chord: bool) -> bool {
        // A chord's second button takes back the first one's turn, kick and all.
        if !chord {
            self.failed_kicks = 0;
        }
        while let kick @ ..KICKS = self.failed_kicks {
            let piece = self.piece.turned(way, kick);
            if self.board.fits(&piece) {
                let corners = self.board.around(piece.x, piece.y) & CORNERS;
                let front = u32::from(FRONT_CORNERS[piece.turn as usize]);
                self.spin = match corners.count_ones() {
                    count if count < 3 || piece.kind != Kind::T => Spin::None,
                    _ if corners & front == front || kick == KICKS - 1 => Spin::Full,
                    _ => Spin::Mini,
                };
                self.piece = piece;
                self.reset_lock_delay();
                return true;
            }
            self.failed_kicks += 1;
        }
        false
    }

    fn reset_lock_delay(&mut self) {
        if self.lock_clock > 0 && self.resets < LOCK_RESETS {
            (self.lock_clock, self.resets) = (0, self.resets + 1);
        }
    }

    /// Applies gravity, and returns whether the lock delay has run out.
    fn fall(&mut self, soft: bool) -> bool {
        let frames_a_row = frames_a_row(self.stats.level());
        self.fall += if soft { self.soft_drop } else { 1.0 };
        while self.fall >= frames_a_row && self.shift(0, -1) {
            self.fall -= frames_a_row;
            self.stats.earn(soft.into());
        }
        let bottom = self.piece.bottom();
        if bottom < self.lowest {
            (self.lowest, self.lock_clock, self.resets) = (bottom, 0, 0);
        }
        if self.board.has_room(&self.piece, 0, -1) {
            return false;
        }
        (self.fall, self.lock_clock) = (0.0, self.lock_clock + 1);
        self.lock_clock > LOCK_FRAMES
    }

    fn lock(&mut self, dropped: i32) {
        self.topped_out = self.piece.bottom() >= ROWS;
        let cleared = self.board.place(&self.piece);
        let (lines, perfect) = (cleared.count_ones(), self.board.0[0].filled == 0);
        let attack = self.stats.count(lines, self.spin, perfect);
        let cancelled = attack.min(self.incoming);
        let mut risen = 0;
        if lines == 0 && self.warning == 0 {
            risen = self.incoming.min(MOST_GARBAGE_A_PIECE);
        }
        if risen > 0 {
            let gap = self.gaps.below(COLUMNS as u32);
            for _ in 0..risen {
                self.board.raise(gap);
            }
        }
        self.incoming -= cancelled + risen;
        let sent = attack - cancelled;
        self.landing = Landing { piece: self.piece, age: 0, dropped, cleared, risen, sent };
        if let Hold::Used(kind) = self.hold {
            self.hold = Hold::Ready(kind);
        }
        self.spawn_next();
    }
}

/// Sixty times (0.8 − 0.007 (level − 1)) to the power of (level − 1).
fn frames_a_row(level: u32) -> f32 {
    let mut frames = 60.0;
    for _ in 0..level - 1 {
        frames *= 0.8 - 0.007 * (level - 1) as f32;
    }
    frames
}
