//! Lays the sheets out in the cart's atlas, and compresses them in streams.
//!
//! The resident sheets come first. The rest of the atlas holds one backdrop and its sheets at a time.

use crate::pixels::{self, Row};

/// Bytes after the last stream, which its decoder may read.
const PADDING: usize = 3;

/// The strips of all the frames of one picture.
pub(crate) struct Sheet {
    pub rows: Vec<Row>,
    pub strips: u32,
    pub height: u32,
}

/// Sheets that are compressed together.
struct Stream {
    sheets: Vec<Sheet>,
    is_backdrop: bool,
}

/// All the sheets so far.
#[derive(Default)]
pub(crate) struct Atlas {
    resident: Vec<Sheet>,
    /// Backdrops, and after one or several of them their sheets.
    banked: Vec<Stream>,
    /// The places in `banked` at which a folder begins.
    folders: Vec<usize>,
}

impl Atlas {
    /// Sheets are resident again, until the next backdrop.
    pub fn next_folder(&mut self) {
        self.folders.push(self.banked.len());
    }

    /// Returns the index of its stream.
    pub fn add_backdrop(&mut self, backdrop: Sheet) -> usize {
        self.banked.push(Stream { sheets: vec![backdrop], is_backdrop: true });
        self.banked.len()
    }

    /// Returns the index of its layout, as Rust.
    pub fn add_sheet(&mut self, sheet: Sheet) -> String {
        let is_resident = self.folders.last() == Some(&self.banked.len());
        let index: usize = self.banked.iter().map(|stream| stream.sheets.len()).sum();
        match self.banked.last_mut().filter(|_| !is_resident) {
            None => {
                self.resident.push(sheet);
                return (self.resident.len() - 1).to_string();
            }
            Some(Stream { sheets, is_backdrop: false }) => sheets.push(sheet),
            Some(_) => self.banked.push(Stream { sheets: vec![sheet], is_backdrop: false }),
        }
        format!("super::RESIDENT_SHEETS + {index}")
    }

    /// The place in `banked` of the sheets that go with the backdrop at `place`.
    fn sheets_of(&self, place: usize) -> Option<usize> {
        let mut later = (place + 1..self.banked.len()).take_while(|it| !self.folders.contains(it));
        later.find(|&it| !self.banked[it].is_backdrop).filter(|_| self.banked[place].is_backdrop)
    }

    /// The tables and the packed bytes.
    pub fn to_rust(&self) -> String {
        let resident_rows = row_count(&self.resident);
        let banked = self.banked.iter().enumerate().map(|(place, stream)| {
            let backdrops = (0..place).filter(|&it| self.sheets_of(it) == Some(place));
            let below = backdrops.map(|it| row_count(&self.banked[it].sheets)).max();
            (&stream.sheets, resident_rows + below.unwrap_or(0), self.sheets_of(place))
        });
        let (mut packed, mut streams, mut layouts, mut all_rows) = (vec![], vec![], vec![], 0);
        for (sheets, first_row, then) in [(&self.resident, 0, None)].into_iter().chain(banked) {
            let (packed_at, first_sheet, mut rows) = (packed.len(), layouts.len(), Vec::new());
            for Sheet { rows: sheet, strips, height } in sheets {
                let first_row = first_row + rows.len();
                layouts.push(format!(
                    "super::Layout {{ first_row: {first_row}, strips: {strips}, height: {height} }}"
                ));
                rows.extend(sheet.iter().map(|&row| (row, *height as usize)));
            }
            packed.extend(pixels::compress(&rows));
            let (end_row, then) = (first_row + rows.len(), then.map_or(0, |place| place + 1));
            all_rows = all_rows.max(end_row);
            streams.push(format!(
                "super::Stream {{ packed_at: {packed_at}, end_row: {end_row}, \
                 first_sheet: super::Sheet({first_sheet}), then: core::num::NonZeroU8::new({then}) }}"
            ));
        }
        packed.extend([0; PADDING]);
        format!(
            "{}const RESIDENT_SHEETS: u8 = {};\n\
             pub(super) const RESIDENT_ROWS: usize = {resident_rows};\n\
             pub(super) const BANKED_ROWS: usize = {};\n\
             pub(super) const PACKED: &[u8] = &{packed:?};\n\
             pub(super) const STREAMS: &[super::Stream] = &[{}];\n\
             pub(super) const LAYOUTS: &[super::Layout] = &[{}];\n",
            pixels::tuning(),
            self.resident.len(),
            all_rows - resident_rows,
            streams.join(", "),
            layouts.join(", "),
        )
    }
}

fn row_count(sheets: &[Sheet]) -> usize {
    sheets.iter().map(|sheet| sheet.rows.len()).sum()
}
