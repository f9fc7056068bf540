//! Finds a short way to solve a 3×3 or a 4×4, a slice of the work each frame.
//!
//! This is IDA* with an explicit stack, run at falling weights. A greedy pass finds some answer
//! at once; each later pass is less greedy, and looks only for a shorter one. `docs/slide.md`
//! has the figures.

use super::board::{Board, CELLS, Cell, EMPTY, STRIDE, step};
use bytemuck::Zeroable;

/// The largest board that the solver takes.
pub const LARGEST_SOLVED: i32 = 4;
/// After this many frames of thought, the best answer so far stands.
pub const THINKING_FRAMES: i32 = 178;
/// No answer is as long as this; the hardest 4×4 takes 80 slides.
const DEEPEST: usize = 160;
/// How many boards a pass remembers, so as not to search on from them twice.
const REMEMBERED: usize = 512;

// A path's cost, in thirty-seconds of a slide.
const SLIDE_COST: i32 = 32;
/// The extra cost of each slide still to come, in the first pass.
const FIRST_GREED: i32 = 64;
/// A tile `d` cells from home costs `d × (d − 1)` times this, since far tiles are the slow ones.
const STRAIN_COST: i32 = 3;
/// How much more a path may cost after a pass that found nothing.
const SLACK_STEP: i32 = 2 * SLIDE_COST;

// Work, in wasm instructions as measured on the cart.
const FRAME_WORK: i32 = 1_700_000;
const TURN_WORK: i32 = 70;
const TRY_WORK: i32 = 150;
const SCAN_WORK: i32 = 150;
const ENTER_WORK: i32 = 150;
const PASS_WORK: i32 = 200;

/// The slides between two cells of a 4×4, by their difference wrapped to the grid.
const DISTANCES: [u8; CELLS] = {
    let mut distances = [0; CELLS];
    let mut pair: i32 = 0;
    while pair < 7 * 7 {
        let (across, down) = (pair % 7 - 3, pair / 7 - 3);
        distances[(down * STRIDE + across) as usize % CELLS] = (across.abs() + down.abs()) as u8;
        pair += 1;
    }
    distances
};

/// What the solver has to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Status {
    /// It has no board.
    Idle,
    /// It wants more frames.
    Thinking,
    /// It has an answer.
    Ready,
}

/// One board on the path being searched.
#[derive(Clone, Copy, Zeroable)]
struct Node {
    hash: u32,
    /// How much dearer the path may still get.
    slack: i32,
    manhattan: i32,
    /// The side of the gap that was tried last, and how many are left to try.
    side: u8,
    untried: u8,
}

/// A search, and then its answer.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Solver {
    board: Board,
    status: Status,
    /// Whether this pass has left out a path for its cost, and so proves nothing.
    skipped: bool,
    frames: i32,
    work: i32,
    depth: usize,
    greed: i32,
    /// The best answer's length, or [`DEEPEST`] before there is one.
    length: usize,
    /// The cells to slide from, the last slide first.
    answer: [u8; DEEPEST],
    path: [Node; DEEPEST],
    seen: [u32; REMEMBERED],
}

impl Solver {
    /// Takes a board, which must be solvable and not solved.
    pub fn start(&mut self, board: &Board) {
        *self = Self::zeroed();
        self.board = *board;
        (self.status, self.length, self.greed) = (Status::Thinking, DEEPEST, FIRST_GREED);
        self.path[0].manhattan = board.manhattan();
        self.begin_pass(0);
    }

    /// Does one frame's work, if there is any to do.
    pub fn think(&mut self) {
        self.work = 0;
        while self.status == Status::Thinking && self.work < FRAME_WORK {
            self.turn();
        }
        if self.status == Status::Thinking {
            self.frames += 1;
            if self.frames >= THINKING_FRAMES && self.length < DEEPEST {
                self.status = Status::Ready;
            }
        }
    }

    /// What it has to show.
    #[inline(always)]
    pub fn status(&self) -> Status {
        self.status
    }

    /// How many frames it has thought for.
    #[inline(always)]
    pub fn frames(&self) -> i32 {
        self.frames
    }

    /// How many slides of the answer are left.
    #[inline(always)]
    pub fn length(&self) -> usize {
        self.length
    }

    /// The cell to slide from next, once there is an answer.
    pub fn next(&self) -> Option<Cell> {
        let cell = self.answer.get(self.length.wrapping_sub(1))?;
        (self.status == Status::Ready).then_some(Cell::from(*cell))
    }

    /// Hears of a slide on the real board. The answer is kept for as long as it is followed,
    /// which is why following hints always finishes.
    pub fn follow(&mut self, from: Cell) {
        if self.next() == Some(from) {
            self.length -= 1;
        } else {
            self.status = Status::Idle;
        }
    }

    fn begin_pass(&mut self, slack: i32) {
        self.work += PASS_WORK;
        self.skipped = false;
        let root = &mut self.path[0];
        // A new hash for the root makes the last pass's boards look unseen.
        (root.hash, root.slack, root.untried) = (scatter(root.hash.wrapping_add(1)), slack, 4);
    }

    /// Tries the gap's next side, or goes back when there is none.
    #[inline(always)]
    fn turn(&mut self) {
        self.work += TURN_WORK;
        let node = &mut self.path[self.depth];
        if node.untried == 0 {
            return self.back_up();
        }
        node.untried -= 1;
        node.side = (node.side + 1) % 4;
        let from = self.board.gap() + step(node.side.into());
        if self.board.tile(from) != EMPTY {
            self.try_slide(from);
        }
    }

    #[inline(never)]
    fn try_slide(&mut self, from: Cell) {
        self.work += TRY_WORK;
        let (tile, to) = (self.board.tile(from), self.board.gap());
        let (before, after) = (distance(tile, from), distance(tile, to));
        let change = after - before;
        let Node { slack, manhattan, .. } = self.path[self.depth];
        if self.depth + 1 + (manhattan + change) as usize >= self.length {
            return;
        }
        // The bits of a cell that this slide changes: its column's, or its row's.
        let axis = if (from ^ to) & 1 != 0 { STRIDE - 1 } else { -STRIDE };
        let near = if change > 0 { from } else { to };
        let crossings =
            if (near ^ tile) & axis == 0 { self.crossings(tile, near, axis) } else { 0 };
        let estimate = (SLIDE_COST + self.greed) * (1 - 2 * crossings);
        let slack = slack - SLIDE_COST - change * (estimate + STRAIN_COST * (before + after - 1));
        if slack < 0 {
            self.skipped = true;
        } else {
            self.enter(from, slack, manhattan + change);
        }
    }

    /// How many tiles at home in the line through `cell` would have to pass `tile` to get there.
    #[inline(never)]
    fn crossings(&mut self, tile: Cell, cell: Cell, axis: i32) -> i32 {
        self.work += SCAN_WORK;
        let (line, stride) = (cell & axis, if axis < 0 { 1 } else { STRIDE });
        let (mut at, mut count) = (line + LARGEST_SOLVED * stride, 0);
        while at != line {
            let other = self.board.tile(at);
            count += i32::from((other & axis == line) & ((other - tile) * (at - cell) < 0));
            at -= stride;
        }
        count
    }

    #[inline(never)]
    fn enter(&mut self, from: Cell, slack: i32, manhattan: i32) {
        self.work += ENTER_WORK;
        let Node { hash, side, .. } = self.path[self.depth];
        let key = scatter(self.board.tile(from) as u32);
        let hash = hash ^ key.rotate_left(from as u32) ^ key.rotate_left(self.board.gap() as u32);
        // Met again at another depth, a board has another slack, and so is another node.
        let mark = hash.wrapping_add(self.depth as u32);
        if core::mem::replace(&mut self.seen[mark as usize % REMEMBERED], mark) == mark {
            return;
        }
        self.board.slide(from);
        self.depth += 1;
        // Starting after the side that it came from, three turns never go straight back.
        self.path[self.depth] = Node { hash, slack, manhattan, side: side + 2, untried: 3 };
        if manhattan == 0 {
            self.keep_answer();
        }
    }

    #[inline(never)]
    fn back_up(&mut self) {
        if self.depth > 0 {
            self.depth -= 1;
            self.board.slide(self.board.gap() - step(self.path[self.depth].side.into()));
        } else if self.skipped {
            self.begin_pass(self.path[0].slack + SLACK_STEP);
        } else {
            // Every shorter path has been tried: the answer is optimal.
            self.status = Status::Ready;
        }
    }

    #[inline(never)]
    fn keep_answer(&mut self) {
        self.length = self.depth;
        while self.depth > 0 {
            self.answer[self.length - self.depth] = self.board.gap() as u8;
            self.back_up();
        }
        self.greed = self.greed * 7 / 10;
        self.begin_pass(0);
    }
}

#[inline(always)]
fn distance(tile: Cell, cell: Cell) -> i32 {
    DISTANCES[(tile - cell) as usize % CELLS].into()
}

/// Bits with no pattern to them.
#[inline(always)]
fn scatter(value: u32) -> u32 {
    const GOLDEN: u32 = 0x9e37_79b9;
    (value.wrapping_mul(GOLDEN) >> 9).wrapping_mul(GOLDEN)
}
