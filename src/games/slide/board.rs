//! The tiles in their tray, and the two shuffles.

use crate::{geometry::Side, random::Random};
use bytemuck::Zeroable;

/// A place in a grid [`STRIDE`] wide, counted row by row. The board starts one row and one column
/// in, so that a step off it lands on an empty cell. A tile goes by the cell that is its home.
pub type Cell = i32;

/// How many cells the grid has.
pub const CELLS: usize = 64;
/// The difference between a cell and the one below it.
pub const STRIDE: i32 = 8;
/// What the gap holds, and every cell off the board.
pub const EMPTY: Cell = 0;

/// The cell at a column and a row of the board, counted from 0.
#[inline(always)]
pub fn cell_at(column: i32, row: i32) -> Cell {
    (row + 1) * STRIDE + column + 1
}

/// A cell's column, counted from 0.
#[inline(always)]
pub fn column(cell: Cell) -> i32 {
    (cell & 7) - 1
}

/// A cell's row, counted from 0.
#[inline(always)]
pub fn row(cell: Cell) -> i32 {
    (cell >> 3) - 1
}

/// What a step to each [`Side`] adds to a cell.
#[inline(always)]
pub fn step(side: usize) -> i32 {
    // A table, because the solver asks millions of times.
    const STEPS: [i8; Side::ALL.len()] = {
        let mut steps = [0; _];
        steps[Side::Right as usize] = 1;
        steps[Side::Down as usize] = STRIDE as i8;
        steps[Side::Left as usize] = -1;
        steps[Side::Up as usize] = -STRIDE as i8;
        steps
    };
    STEPS[side % STEPS.len()].into()
}

/// A square board of 3 to 5 tiles a side, with one gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Zeroable)]
#[repr(C)]
pub struct Board {
    tiles: [u8; CELLS],
    size: i32,
    gap: Cell,
}

impl Board {
    /// The board with these numbers, row by row, and 0 for the gap. Each must occur once.
    pub fn from_numbers(numbers: &[u8]) -> Self {
        let mut board = Self { size: numbers.len().isqrt() as i32, ..Self::zeroed() };
        for (place, &number) in (0..).zip(numbers) {
            let cell = board.nth_cell(place);
            match i32::from(number) {
                0 => board.gap = cell,
                number => board.put(cell, board.nth_cell(number - 1)),
            }
        }
        board
    }

    /// The number on each cell, row by row, and 0 for the gap.
    pub fn numbers(&self) -> impl Iterator<Item = u8> {
        (0..self.size * self.size).map(|place| match self.tile(self.nth_cell(place)) {
            EMPTY => 0,
            tile => self.number(tile) as u8,
        })
    }

    /// Becomes the solved board of a size.
    pub fn reset(&mut self, size: i32) {
        (self.tiles, self.size) = ([0; CELLS], size);
        for place in 0..size * size {
            self.gap = self.nth_cell(place);
            self.put(self.gap, self.gap);
        }
        self.put(self.gap, EMPTY);
    }

    /// Makes random slides, never straight back.
    pub fn scramble(&mut self, random: &mut Random, mut slides: u32) {
        let mut last_gap = self.gap;
        while slides > 0 {
            let from = self.gap + step(random.below(4) as usize);
            if from != last_gap && self.tile(from) != EMPTY {
                last_gap = self.gap;
                self.slide_unhurried(from);
                slides -= 1;
            }
        }
    }

    /// Turns the solved board into any solvable one, each as likely.
    ///
    /// With the gap at home, the solvable boards are the even permutations of the tiles. Walking
    /// the gap to a cell by a fixed route maps those one to one onto the boards with the gap there.
    pub fn shuffle(&mut self, random: &mut Random) {
        let places = self.size * self.size;
        let mut last = places - 2;
        while last >= 2 {
            let chosen = random.below(last as u32 + 1) as i32;
            if chosen != last {
                self.swap(self.nth_cell(chosen), self.nth_cell(last));
                self.swap(cell_at(0, 0), cell_at(1, 0));
            }
            last -= 1;
        }
        let target = self.nth_cell(random.below(places as u32) as i32);
        while self.gap != target {
            self.slide_unhurried(self.next_towards(target));
        }
    }

    /// How many tiles make a side.
    #[inline(always)]
    pub fn size(&self) -> i32 {
        self.size
    }

    /// The one cell of the board with no tile.
    #[inline(always)]
    pub fn gap(&self) -> Cell {
        self.gap
    }

    /// The tile on a cell, or [`EMPTY`].
    #[inline(always)]
    pub fn tile(&self, cell: Cell) -> Cell {
        self.tiles[cell as usize % CELLS].into()
    }

    /// The number written on a tile.
    pub fn number(&self, tile: Cell) -> i32 {
        row(tile) * self.size + column(tile) + 1
    }

    /// Slides the tile on `from`, which must be beside the gap.
    #[inline(always)]
    pub fn slide(&mut self, from: Cell) {
        self.put(self.gap, self.tile(from));
        self.put(from, EMPTY);
        self.gap = from;
    }

    /// The cell beside the gap on the way to `target`: along the row first, then the column.
    pub fn next_towards(&self, target: Cell) -> Cell {
        let (across, down) = (column(target) - column(self.gap), target - self.gap);
        let (way, stride) = if across == 0 { (down, STRIDE) } else { (across, 1) };
        self.gap + if way < 0 { -stride } else { stride }
    }

    /// The slides needed if tiles could pass through each other: 0 only on the solved board.
    pub fn manhattan(&self) -> i32 {
        let mut sum = 0;
        for cell in 0..CELLS as Cell {
            let tile = self.tile(cell);
            if tile != EMPTY {
                sum += (column(tile) - column(cell)).abs() + (row(tile) - row(cell)).abs();
            }
        }
        sum
    }

    /// One copy of [`Board::slide`] for all but the solver, which alone needs speed.
    #[inline(never)]
    pub(super) fn slide_unhurried(&mut self, from: Cell) {
        self.slide(from);
    }

    fn nth_cell(&self, place: i32) -> Cell {
        let (place, size) = (place as u32, self.size as u32);
        cell_at((place % size) as i32, (place / size) as i32)
    }

    #[inline(always)]
    fn put(&mut self, cell: Cell, tile: Cell) {
        self.tiles[cell as usize % CELLS] = tile as u8;
    }

    fn swap(&mut self, a: Cell, b: Cell) {
        let (on_a, on_b) = (self.tile(a), self.tile(b));
        self.put(a, on_b);
        self.put(b, on_a);
    }
}
