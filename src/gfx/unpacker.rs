//! Unpacks art, a row at a time. `pack/src/pixels.rs` describes the compression.

use super::{
    art::{self, CERTAIN, DOUBT, ERROR_A_STEP, IGNORED, LEAST_RANGE, SCATTER, WEIGHT_BITS},
    row::{OPAQUE, PIXEL, Row},
};
use bytemuck::Zeroable;

const SYMBOLS: u32 = 5;
const CLEAR: u32 = 4;
/// All the bits of a row's first two pixels.
const PAIR: Row = PIXEL | PIXEL << 2;

/// All zeroes, but for where it reads, is a fresh one.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Unpacker {
    /// The next byte of the packed art.
    pub read: usize,
    code: u32,
    /// The interval's size less one.
    span: u32,
    weights: [i8; 1 << WEIGHT_BITS],
}

impl Unpacker {
    /// The row that follows those that are `done`, in a strip of this `height`.
    pub fn row(&mut self, done: &[Row], height: usize) -> Row {
        let (above, two_above, before) = (back(done, 1), back(done, 2), back(done, height));
        // The neighbours, laid out as the pixels of a row. The guess takes the last place.
        let (mut row, mut near) = (0, before >> 12 & PAIR);
        for x in 0..8 {
            let pixels = |row: Row, mask: Row| row >> (2 * x) & mask;
            near |= pixels(above, PAIR) << 6
                | pixels(two_above, PIXEL) << 10
                | pixels(before, PIXEL) << 12;
            let up = if pixels(above, OPAQUE) == 0 { CLEAR } else { pixels(above, 3) };
            let symbol = (up + self.wrong_guesses(near)) % SYMBOLS;
            let pixel = if symbol == CLEAR { 0 } else { OPAQUE | symbol };
            row |= pixel << (2 * x);
            // What was to the left and above is now one further left.
            near = near >> 2 & (PIXEL | PIXEL << 4) | pixel << 2;
        }
        row
    }

    fn wrong_guesses(&mut self, near: Row) -> u32 {
        for guess in 0..SYMBOLS - 1 {
            let context = near | guess << 14;
            let [a, b, c] = IGNORED;
            let sum = i32::from(*self.weight(context, a))
                + i32::from(*self.weight(context, b))
                + i32::from(*self.weight(context, c));
            let lean = sum * (sum.abs() + DOUBT);
            let odds = CERTAIN / 2 + lean * (CERTAIN / 2 - 1) / (lean.abs() + DOUBT * DOUBT);
            let is_right = self.answer(odds as u32);
            let step = (i32::from(is_right) * CERTAIN - odds) / ERROR_A_STEP;
            // Most answers are no surprise, so this saves a third of the time.
            if step != 0 {
                self.nudge(context, a, step);
                self.nudge(context, b, step);
                self.nudge(context, c, step);
            }
            if is_right {
                return guess;
            }
        }
        SYMBOLS - 1
    }

    /// The weight for `context`, less the neighbours that `ignored` covers.
    #[inline(always)]
    fn weight(&mut self, context: Row, ignored: Row) -> &mut i8 {
        &mut self.weights
            [((context | ignored).wrapping_mul(SCATTER) >> (32 - WEIGHT_BITS)) as usize]
    }

    #[inline(never)]
    fn nudge(&mut self, context: Row, ignored: Row, step: i32) {
        let weight = self.weight(context, ignored);
        *weight = weight.wrapping_add(step as i8);
    }

    fn answer(&mut self, odds: u32) -> bool {
        let mut range = self.span + 1;
        while range < LEAST_RANGE {
            range <<= 8;
            self.code = self.code << 8 | u32::from(art::PACKED[self.read]);
            self.read += 1;
        }
        let split = range / CERTAIN as u32 * odds;
        let answer = self.code < split;
        if !answer {
            self.code -= split;
        }
        self.span = if answer { split } else { range - split } - 1;
        answer
    }
}

/// The row so far back from the end of `rows`, or a clear one.
#[inline(never)]
fn back(rows: &[Row], by: usize) -> Row {
    rows.get(rows.len().wrapping_sub(by)).copied().unwrap_or(0)
}
