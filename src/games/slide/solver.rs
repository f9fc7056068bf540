//! Finds a short way to solve a 3×3 or a 4×4, a slice of the work each frame.
//!
//! This is IDA* with an explicit stack, run at falling weights. A greedy pass finds some answer
//! at once; each later pass is less greedy, and looks only for a shorter one. `docs/slide.md`
//! has the figures.

use super::board::{Board, CELLS, Cell, EMPTY, STRIDE, step};
use bytemuck::Zeroable;
use core::{mem::replace, num::NonZeroU8};

/// The largest board that the solver takes.
pub const LARGEST_SOLVED: i32 = 4;
/// After this many frames of thought, the best answer so far stands.
pub const THINKING_FRAMES: i32 = 175;
/// No answer is as long as this; the hardest 4×4 takes 80 slides.
const MAX_DEPTH: usize = 160;
/// How many boards a pass remembers, so as not to search on from them twice.
const SEEN_BOARDS: usize = 1024;

// A path's cost, in thirty-seconds of a slide.
const SLIDE_COST: i32 = 32;
/// The first pass's weight: the extra cost of each slide still to come.
const FIRST_WEIGHT: i32 = 64;
/// The weight is scaled by how far the Manhattan distance is below this, in sixty-fourths,
/// because care pays best early in a path.
const UNWEIGHTED_DISTANCE: i32 = 84;
/// The extra cost of a tile's first cell away from home, its second, and so on. Far tiles are the
/// slow ones, and a tile that is home too early is in the way.
const DISTANCE_PENALTIES: [i8; 8] = [-10, 5, 10, 15, 20, 25, 0, 0];
/// How much more a path may cost after a pass that found nothing.
const SLACK_STEP: i32 = 2 * SLIDE_COST;

/// A greedy search is quick or else lost in a dead end. Each frame spends the square of the weight
/// from this, and when it is gone the search starts afresh with less.
const RESTART_BUDGET: i32 = 20_000;

// Work, in wasm instructions as measured on the cart.
const FRAME_WORK: i32 = 1_770_000;
const TRY_WORK: i32 = 190;
const SCAN_WORK: i32 = 210;
const ENTER_WORK: i32 = 240;

const COLUMN_BITS: i32 = STRIDE - 1;
const ROW_BITS: i32 = !COLUMN_BITS;
/// 2³² over the golden ratio, whose multiples have no pattern to their bits.
const HASH_MULTIPLIER: u32 = 0x9e37_79b9;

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
    /// The side of the gap that leads back up the path.
    back: u16,
    /// The sides left to try are this many and fewer quarter turns from `back`.
    untried: u16,
}

/// A search, and then its answer.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Solver {
    /// The board at the end of the path, which is `node`.
    board: Board,
    node: Node,
    status: Status,
    /// Whether this pass has left out a path for its cost, and so proves nothing.
    skipped: bool,
    frames: i32,
    work_left: i32,
    depth: usize,
    weight: i32,
    /// What is left of [`RESTART_BUDGET`].
    restart_budget: i32,
    /// The bound that an answer has to beat: [`MAX_DEPTH`] at first, then the best one's length.
    length: usize,
    /// The cells to slide from, the last slide first.
    answer: [u8; MAX_DEPTH],
    /// The nodes before `node`.
    path: [Node; MAX_DEPTH],
    seen: [u32; SEEN_BOARDS],
}

impl Solver {
    /// Takes a board, which must be solvable and not solved.
    pub fn start(&mut self, board: &Board) {
        *self = Self::zeroed();
        self.board = *board;
        (self.status, self.length) = (Status::Thinking, MAX_DEPTH);
        self.node.manhattan = board.manhattan();
        self.begin_passes(FIRST_WEIGHT);
    }

    /// Does one frame's work, if there is any to do.
    pub fn think(&mut self) {
        if self.status != Status::Thinking {
            return;
        }
        self.work_left = FRAME_WORK;
        while self.work_left > 0 {
            let side = self.next_side();
            self.try_slide(side);
        }
        self.frames += 1;
        self.restart_budget -= self.weight * self.weight;
        if self.frames >= THINKING_FRAMES && self.length < MAX_DEPTH {
            self.status = Status::Ready;
        } else if self.restart_budget < 0 {
            while self.depth > 0 {
                self.back_up();
            }
            self.begin_passes(self.weight * 7 / 8);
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

    /// The cell to slide from next, if there is an answer and any of it is left.
    #[inline(always)]
    pub fn next_slide(&self) -> Option<Cell> {
        self.next_cell().map(|cell| cell.get().into())
    }

    /// The same in a byte, which wasm can return without a trip through memory.
    fn next_cell(&self) -> Option<NonZeroU8> {
        if self.status != Status::Ready {
            return None;
        }
        NonZeroU8::new(*self.answer.get(self.length.wrapping_sub(1))?)
    }

    /// Hears of a slide on the real board. The answer is kept for as long as it is followed,
    /// which is why following hints always finishes.
    pub fn follow(&mut self, from: Cell) {
        if self.next_slide() == Some(from) {
            self.length -= 1;
        } else {
            self.status = Status::Idle;
        }
    }

    #[inline(never)]
    fn begin_passes(&mut self, weight: i32) {
        (self.weight, self.restart_budget) = (weight, RESTART_BUDGET);
        self.begin_pass(0);
    }

    #[inline(never)]
    fn begin_pass(&mut self, slack: i32) {
        self.skipped = false;
        // A new hash for the root makes the last pass's boards look unseen.
        self.node.hash = self.node.hash.wrapping_add(1);
        (self.node.slack, self.node.untried) = (slack, 4);
    }

    /// The next side of the gap that has a tile to try, as far back up the path as that is.
    fn next_side(&mut self) -> usize {
        loop {
            while self.node.untried == 0 {
                self.back_up();
            }
            let side = usize::from(self.node.back) + usize::from(self.node.untried);
            self.node.untried -= 1;
            if self.board.tile(self.board.gap() + step(side)) != EMPTY {
                return side;
            }
        }
    }

    fn try_slide(&mut self, side: usize) {
        self.work_left -= TRY_WORK;
        let (from, to) = (self.board.gap() + step(side), self.board.gap());
        let tile = self.board.tile(from);
        let (before, after) = (distance(tile, from), distance(tile, to));
        let change = after - before;
        let manhattan = self.node.manhattan + change;
        if self.depth + manhattan as usize + 1 >= self.length {
            return;
        }

        // The slide takes the tile one cell nearer or further, and may take it into or out of
        // its home line, where each tile that it must pass costs two slides more.
        let axis = if side.is_multiple_of(2) { COLUMN_BITS } else { ROW_BITS };
        let near = if change > 0 { from } else { to };
        let mut estimate = SLIDE_COST + ((self.weight * (UNWEIGHTED_DISTANCE - manhattan)) >> 6);
        if (near ^ tile) & axis == 0 {
            estimate *= 1 - 2 * self.conflicts(tile, near, axis);
        }
        let penalty = i32::from(DISTANCE_PENALTIES[before.min(after) as usize % 8]);
        let slack = self.node.slack - SLIDE_COST - change * (estimate + penalty);
        if slack < 0 {
            self.skipped = true;
            return;
        }

        self.work_left -= ENTER_WORK;
        let key = ((tile as u32).wrapping_mul(HASH_MULTIPLIER) >> 9).wrapping_mul(HASH_MULTIPLIER);
        // Adding the same again and again keeps apart a board's visits at different depths.
        let hash = (self.node.hash.wrapping_add(HASH_MULTIPLIER))
            .wrapping_add(key.rotate_left(to as u32).wrapping_sub(key.rotate_left(from as u32)));
        let fresh = replace(&mut self.seen[hash as usize % SEEN_BOARDS], hash) != hash;
        // Two boards can share a hash, which a 3×3 must not risk: its answer has to be optimal.
        if fresh || self.board.size() < LARGEST_SOLVED {
            self.path[self.depth] = self.node;
            self.depth += 1;
            self.node = Node { hash, slack, manhattan, back: (side as u16 + 2) % 4, untried: 3 };
            self.board.slide(from);
            if manhattan == 0 {
                self.keep_answer();
            }
        }
    }

    /// How many tiles that belong in the line through `cell` are on the wrong side of `tile`.
    fn conflicts(&mut self, tile: Cell, cell: Cell, axis: i32) -> i32 {
        self.work_left -= SCAN_WORK;
        let (line, stride) = (cell & axis, if axis == ROW_BITS { 1 } else { STRIDE });
        let (mut at, mut count) = (line + LARGEST_SOLVED * stride, 0);
        while at != line {
            let other = self.board.tile(at);
            count += i32::from((other & axis == line) & ((other - tile) * (at - cell) < 0));
            at -= stride;
        }
        count
    }

    fn back_up(&mut self) {
        if self.depth > 0 {
            self.board.slide(self.board.gap() + step(self.node.back.into()));
            self.depth -= 1;
            self.node = self.path[self.depth];
            return;
        }
        if !self.skipped {
            // Every shorter path has been tried: the answer is optimal.
            (self.status, self.work_left) = (Status::Ready, 0);
        }
        self.begin_pass(self.node.slack + SLACK_STEP);
    }

    #[inline(never)]
    fn keep_answer(&mut self) {
        self.length = self.depth;
        while self.depth > 0 {
            self.answer[self.length - self.depth] = self.board.gap() as u8;
            self.back_up();
        }
        self.begin_passes(self.weight * 3 / 4);
    }
}

#[inline(always)]
fn distance(tile: Cell, cell: Cell) -> i32 {
    DISTANCES[(tile - cell) as usize % CELLS].into()
}
