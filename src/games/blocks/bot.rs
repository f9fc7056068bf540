//! The cart's player. It sees one well and answers with buttons, as anyone does.
//!
//! It tries each straight drop of the falling piece and of the one that a hold would bring, and
//! judges the stack that is left by Pierre Dellacherie's features.

pub use super::strength::Strength;

use super::{
    board::{Board, COLUMNS, FULL, ROWS},
    choices::Buttons,
    piece::{Kind, Piece},
    well::{Hold, Well},
};
use crate::input::button;
use bytemuck::Zeroable;

/// It saves up for four lines only while the stack is lower than this.
const SAFE_HEIGHT: usize = 11;
const LAST_COLUMN: u32 = 1 << (COLUMNS - 1);

// What each flaw costs.
const HEIGHT: u32 = 4;
const EDGE_ACROSS: u32 = 3;
const EDGE_DOWN: u32 = 9;
const HOLE: u32 = 8;
const SHAFT: u32 = 3;
const DEEP_SHAFT: u32 = 5;
const SPOILED_COLUMN: u32 = 50;

/// The cart's plan for the falling piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Bot {
    has_plan: bool,
    /// Frames since the last press.
    wait: i32,
    /// How bad the stack would be with the piece on `target`.
    cost: u32,
    target: Piece,
}

impl Bot {
    /// This frame's buttons.
    pub fn buttons(&mut self, well: &Well, strength: Strength) -> u8 {
        self.wait += 1;
        if self.wait < strength.frames_a_press().into() {
            return 0;
        }
        // Either the piece is new since the last press, or there has been no plan yet.
        if well.landing.age <= self.wait || !self.has_plan {
            self.plan(well, strength);
        }
        self.wait = 0;
        let (piece, target) = (&well.piece, &self.target);
        let Buttons { drop, clockwise } = well.buttons;
        let turns = (target.turn - piece.turn) & 3;
        if target.kind != piece.kind {
            clockwise | button::Z
        } else if turns > 0 {
            if turns == 3 { button::Z } else { clockwise }
        } else if target.x != piece.x {
            if target.x < piece.x { button::LEFT } else { button::RIGHT }
        } else {
            drop
        }
    }

    fn plan(&mut self, well: &Well, strength: Strength) {
        let Board(rows) = &well.board;
        let saving = strength != Strength::Easy
            && rows[SAFE_HEIGHT].filled == 0
            && u32::from(rows[0].filled) & LAST_COLUMN == 0;
        let spared = if saving { LAST_COLUMN } else { 0 };
        (self.has_plan, self.cost) = (true, u32::MAX);
        self.consider(&well.board, well.piece.kind, spared);
        let other = match well.hold {
            Hold::Empty => well.bag.peek(0),
            Hold::Ready(kind) => kind,
            Hold::Used(_) => return,
        };
        self.consider(&well.board, other, spared);
    }

    fn consider(&mut self, board: &Board, kind: Kind, spared: u32) {
        for turn in 0..4 {
            for x in -2..COLUMNS - 1 {
                let mut piece = Piece { turn, x, ..Piece::spawn(kind) };
                if board.fits(&piece) {
                    board.sink(&mut piece);
                    let mut after = *board;
                    let lines = after.place(&piece).count_ones();
                    let height = piece.bottom() as u32 + 4 - lines;
                    let cost = HEIGHT * height + flaws(&after, spared, lines);
                    if cost < self.cost {
                        (self.cost, self.target) = (cost, piece);
                    }
                }
            }
        }
    }
}

/// How bad a stack is. The `spared` column counts as wall, and is for four lines alone.
fn flaws(board: &Board, spared: u32, lines: u32) -> u32 {
    let (mut cost, mut above, mut covered, mut shafts_above) = (0, spared, 0, 0);
    for y in (0..ROWS as usize + 2).rev() {
        let filled = u32::from(board.0[y].filled);
        let row = filled | spared;
        let (left, right) = (row << 1 | 1, row >> 1 | LAST_COLUMN);
        let shafts = !row & left & right;
        cost += EDGE_ACROSS * (left ^ (row | !FULL) & (FULL << 1 | 1)).count_ones()
            + EDGE_DOWN * (row ^ above).count_ones()
            + HOLE * (covered & !row).count_ones()
            + SHAFT * shafts.count_ones()
            + DEEP_SHAFT * (shafts & shafts_above).count_ones();
        (above, covered, shafts_above) = (row, covered | filled, shafts);
    }
    if covered & spared != 0 || spared != 0 && matches!(lines, 1..4) {
        cost += SPOILED_COLUMN;
    }
    cost + EDGE_DOWN * (above ^ FULL).count_ones()
}
