//! All the art, unpacked from the cart into rows that are ready to draw.

use super::{Backdrop, Sheet, art, row::Row, unpacker::Unpacker};
use bytemuck::Zeroable;

const TALLEST_BACKDROP: usize = 64;
const STRIPS_A_BACKDROP: usize = 8;
/// Sprites are busier, and more would break the frame budget. The curtain hides what is not ready.
const ROWS_A_FRAME: usize = 352;

/// The unpacked art: the resident sheets, then one backdrop and its sheets, since all would not fit.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Atlas {
    /// The stream of the last backdrop that was asked for; at first, the resident one.
    wanted: usize,
    /// The stream being unpacked, its first row, and the sheet and the row that come next.
    stream: usize,
    first_row: usize,
    sheet: usize,
    row: usize,
    unpacker: Unpacker,
    /// Whole words, without masks, since it covers everything.
    backdrop: [[u64; 2]; TALLEST_BACKDROP],
    rows: [Row; art::RESIDENT_ROWS + art::BANKED_ROWS],
}

impl Atlas {
    /// Unpacks the next slice of the resident art or, after that, of a backdrop and its sheets.
    pub fn unpack_some(&mut self, wanted: Backdrop) {
        self.unpack(wanted, true);
    }

    /// The same, but a frame that has no time to spare only changes the backdrop.
    pub(crate) fn unpack(&mut self, wanted: Backdrop, has_time: bool) {
        let mut rows = if has_time { ROWS_A_FRAME } else { 0 };
        if self.row >= art::RESIDENT_ROWS && self.wanted != usize::from(wanted.stream) {
            self.wanted = wanted.stream.into();
            self.begin(self.wanted);
            // Just the backdrop, but all of it, so that it changes at once.
            rows = STRIPS_A_BACKDROP * usize::from(wanted.height);
        }
        for _ in 0..rows {
            let stream = &art::STREAMS[self.stream];
            if self.row == usize::from(stream.end_row) {
                let Some(next) = stream.then else { return };
                self.begin(next.get().into());
            }
            self.unpack_row();
        }
    }

    #[inline(never)]
    fn begin(&mut self, index: usize) {
        let stream = &art::STREAMS[index];
        self.unpacker = Unpacker::zeroed();
        self.unpacker.read = stream.packed_at.into();
        (self.stream, self.sheet) = (index, stream.first_sheet.0.into());
        self.first_row = stream.first_sheet.layout().first_row.into();
        self.row = self.first_row;
    }

    fn unpack_row(&mut self) {
        let height = usize::from(art::LAYOUTS[self.sheet].height);
        let row = self.unpacker.row(&self.rows[self.first_row..self.row], height);
        self.rows[self.row] = row;
        if self.first_row == art::RESIDENT_ROWS {
            let index = self.row - art::RESIDENT_ROWS;
            let strips: &mut [u16; STRIPS_A_BACKDROP] =
                bytemuck::must_cast_mut(&mut self.backdrop[index % height]);
            strips[index / height] = row as u16;
        }
        self.row += 1;
        if art::LAYOUTS.get(self.sheet + 1).is_some_and(|it| usize::from(it.first_row) == self.row)
        {
            self.sheet += 1;
        }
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
