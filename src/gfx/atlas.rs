//! All the art, unpacked from the cart into rows that are ready to draw.
//!
//! `pack/src/pixels.rs` describes the compression.

use super::{
    Backdrop, Sheet,
    art::{self, TALLY_LIMIT, TALLY_WEIGHT},
};
use bytemuck::Zeroable;

const SYMBOLS: usize = 5;
const CLEAR: usize = 4;
const TALLEST_BACKDROP: usize = 64;
const STRIPS_A_BACKDROP: usize = 8;
/// One backdrop. More would break the frame budget; the curtain hides what is not ready.
const ROWS_A_FRAME: usize = 512;

/// Eight pixels: their shades in the low half, leftmost lowest, and in the high half a mask
/// with both bits set for each pixel that is not transparent.
pub type Row = u32;

/// How often each answer has been no (the low four bits) and yes, for each three neighbours.
type Model = [[u8; SYMBOLS - 1]; SYMBOLS.pow(3)];

/// The unpacked art: the resident sheets, then one backdrop's bank, since all would not fit.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Atlas {
    bank: usize,
    rows_done: usize,
    decoder: Decoder,
    model: Model,
    /// What the resident sheets taught; each bank starts from it.
    resident_model: Model,
    /// Whole words, without masks, since it covers everything.
    backdrop: [[u64; 2]; TALLEST_BACKDROP],
    rows: [Row; art::RESIDENT_ROWS + art::BANKED_ROWS],
}

#[derive(Clone, Zeroable)]
struct Decoder {
    read: usize,
    code: u32,
    /// The interval's size less one, so that a zeroed decoder is a fresh one.
    span: u32,
    above: [u8; 8],
}

impl Atlas {
    /// Unpacks the next slice of the resident art or, after that, of a backdrop's bank.
    pub fn unpack_some(&mut self, wanted: Backdrop) {
        let booting = self.bank == 0 && self.rows_done < art::RESIDENT_ROWS;
        if !booting && self.bank != usize::from(wanted.bank) {
            if self.bank == 0 {
                self.resident_model = self.model;
            }
            (self.bank, self.rows_done) = (wanted.bank.into(), 0);
        }
        let (first, height) =
            if booting { (0, 0) } else { (art::RESIDENT_ROWS, usize::from(wanted.height)) };
        let bank = &art::BANKS[self.bank];
        let end = usize::from(bank.rows).min(self.rows_done + ROWS_A_FRAME);
        for index in self.rows_done..end {
            if index == 0 || index == STRIPS_A_BACKDROP * height {
                let start = if index == 0 { bank.backdrop_at } else { bank.sheets_at };
                (self.decoder, self.model) = (Decoder::zeroed(), self.resident_model);
                self.decoder.read = start.into();
            }
            let row = self.decoder.row(&mut self.model);
            if let Some(index) = index.checked_sub(STRIPS_A_BACKDROP * height) {
                self.rows[first + index] = row;
            } else {
                let strips: &mut [u16; STRIPS_A_BACKDROP] =
                    bytemuck::must_cast_mut(&mut self.backdrop[index % height]);
                strips[index / height] = row as u16;
            }
        }
        self.rows_done = end;
    }

    /// One 8-pixel column of a sheet; the strips of all its frames are counted together.
    #[inline(always)]
    pub fn strip(&self, sheet: Sheet, index: usize) -> &[Row] {
        let layout = sheet.layout();
        let height = usize::from(layout.height);
        let first = usize::from(layout.first_row) + index * height;
        &self.rows.as_slice()[first..first + height]
    }

    /// The rows of the backdrop last unpacked.
    pub(super) fn backdrop(&self) -> &[[u64; 2]; TALLEST_BACKDROP] {
        &self.backdrop
    }
}

impl Decoder {
    fn row(&mut self, model: &mut Model) -> Row {
        let (mut row, mut left, mut corner) = (0, usize::from(self.above[1]), 0);
        for x in 0..8 {
            let up = usize::from(self.above[x]);
            let mut guess = up;
            for tally in &mut model[(left * SYMBOLS + corner) * SYMBOLS + up] {
                if self.answer(tally) {
                    break;
                }
                guess += 1;
            }
            (left, corner) = (guess % SYMBOLS, up);
            self.above[x] = left as u8;
            if left != CLEAR {
                row |= (3 << 16 | left as u32) << (2 * x);
            }
        }
        row
    }

    fn answer(&mut self, tally: &mut u8) -> bool {
        let mut range = self.span + 1;
        while range < 1 << 16 {
            range <<= 8;
            self.code = self.code << 8 | u32::from(art::PACKED[self.read]);
            self.read += 1;
        }
        let (no, yes) =
            (u32::from(*tally & 15) * TALLY_WEIGHT + 1, u32::from(*tally >> 4) * TALLY_WEIGHT + 1);
        let split = range / (no + yes) * no;
        let answer = self.code >= split;
        if answer {
            self.code -= split;
        }
        self.span = if answer { range - split } else { split } - 1;
        let shift = 4 * u8::from(answer);
        *tally += 1 << shift;
        if *tally >> shift & 15 == TALLY_LIMIT {
            *tally = *tally >> 1 & 0x77;
        }
        answer
    }
}
