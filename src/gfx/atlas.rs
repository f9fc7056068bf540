//! All the art, unpacked from the cart into rows that are ready to draw.
//!
//! `pack/src/pixels.rs` describes the compression.

use super::{Layout, Sheet, art};
use bytemuck::Zeroable;

const SYMBOLS: usize = 5;
const CLEAR: usize = 4;
const TALLY_LIMIT: u8 = 60;
/// Keeps each frame at power-on within budget, while the opening curtain hides the gaps.
const ROWS_A_FRAME: usize = 640;

/// Eight pixels: their shades in the low half, leftmost lowest, and in the high half a mask
/// with both bits set for each pixel that is not transparent.
pub type Row = u32;

/// The unpacked art, and the decoder's place in it.
#[derive(Clone, Zeroable)]
pub struct Atlas {
    unpacked: usize,
    decoder: Decoder,
    above: [u8; 8],
    tallies: [[[u8; 2]; SYMBOLS - 1]; SYMBOLS.pow(3)],
    rows: [Row; art::ROWS],
}

#[derive(Clone, Zeroable)]
struct Decoder {
    read: usize,
    code: u32,
    /// The interval's size less one, so that a zeroed decoder is a fresh one.
    span: u32,
}

impl Atlas {
    /// Unpacks the next slice of the art, if any is left.
    pub fn unpack_some(&mut self) {
        for row in self.rows.iter_mut().skip(self.unpacked).take(ROWS_A_FRAME) {
            let (mut left, mut corner) = (usize::from(self.above[1]), 0);
            for (x, above) in self.above.iter_mut().enumerate() {
                let up = usize::from(*above);
                let mut guess = up;
                for tally in &mut self.tallies[(left * SYMBOLS + corner) * SYMBOLS + up] {
                    if self.decoder.answer(tally) {
                        break;
                    }
                    guess += 1;
                }
                (left, corner) = (guess % SYMBOLS, up);
                *above = left as u8;
                if left != CLEAR {
                    *row |= (3 << 16 | left as u32) << (2 * x);
                }
            }
            self.unpacked += 1;
        }
    }

    /// One 8-pixel column of a sheet; the strips of all its frames are counted together.
    #[inline(always)]
    pub fn strip(&self, sheet: Sheet, index: usize) -> &[Row] {
        let layout = sheet.layout();
        let height = usize::from(layout.height);
        &self.rows[usize::from(layout.first_row) + index * height..][..height]
    }

    /// Every strip of a sheet's first frame, one after another.
    pub(super) fn frame_rows(&self, sheet: Sheet) -> &[Row] {
        let Layout { first_row, strips, height } = *sheet.layout();
        &self.rows[usize::from(first_row)..][..usize::from(strips) * usize::from(height)]
    }
}

impl Decoder {
    fn answer(&mut self, tally: &mut [u8; 2]) -> bool {
        let mut range = self.span + 1;
        while range < 1 << 16 {
            range <<= 8;
            self.code = self.code << 8 | u32::from(art::PACKED[self.read]);
            self.read += 1;
        }
        let (no, yes) = (u32::from(tally[0]) * 3 + 1, u32::from(tally[1]) * 3 + 1);
        let split = range / (no + yes) * no;
        let answer = self.code >= split;
        if answer {
            self.code -= split;
        }
        self.span = if answer { range - split } else { split } - 1;
        tally[usize::from(answer)] += 1;
        if tally[usize::from(answer)] == TALLY_LIMIT {
            *tally = [tally[0] / 2, tally[1] / 2];
        }
        answer
    }
}
