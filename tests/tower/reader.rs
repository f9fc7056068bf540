//! Reads text back from the pixels of the screen, so that a test sees what a player sees.

use crate::rig::Rig;
use bytemuck::Zeroable;
use pillarfall::{
    games::{Game, tower::INFO},
    gfx::{Atlas, Canvas, Style},
};
use std::{ops::Range, sync::LazyLock};
use xtask::console::screen::Screen;

/// Blank columns that make a space.
const SPACE: usize = 3;

/// Each sign of the font and its columns, with the blank one that follows it.
static GLYPHS: LazyLock<Vec<(char, Vec<u8>)>> = LazyLock::new(|| {
    let mut atlas = Box::new(Atlas::zeroed());
    (0..20).for_each(|_| atlas.unpack_some(INFO.theme.backdrop));
    let glyph = |sign: u8| {
        let mut frame = [0; 800];
        Canvas::new(&mut frame, &atlas).text(&[sign], 0, 0, Style::PLAIN);
        let mut columns = columns(&Screen::new(&frame, [0; 4]), 0..9, 0);
        columns.truncate(columns.iter().rposition(|&column| column != 0)? + 2);
        Some((char::from(sign), columns))
    };
    // Backwards, so that of a 0 and an O, which look the same, the 0 is read.
    (b'!'..=b'z').rev().filter(|sign| !b"#%".contains(sign)).filter_map(glyph).collect()
});

/// The light and white pixels in each column of a line of text.
fn columns(screen: &Screen, across: Range<usize>, top: usize) -> Vec<u8> {
    let column = |x| (0..8).map(|row| u8::from(screen.pixel(x, top + row) >= 2) << row).sum();
    across.map(column).collect()
}

/// The words in part of a line, parted by single spaces, unless something else is drawn there.
pub fn read(screen: &Screen, across: Range<usize>, top: usize) -> Option<String> {
    let columns = [columns(screen, across, top), vec![0]].concat();
    let (mut rest, mut words, mut blanks) = (&columns[..], String::new(), 0);
    while let [first, others @ ..] = rest {
        let matches = GLYPHS.iter().filter(|(_, glyph)| rest.starts_with(glyph));
        if let Some((sign, glyph)) = matches.max_by_key(|(_, glyph)| glyph.len()) {
            words.extend((blanks >= SPACE).then_some(' ').into_iter().chain([*sign]));
            (rest, blanks) = (&rest[glyph.len()..], 0);
        } else if *first == 0 {
            (rest, blanks) = (others, blanks + 1);
        } else {
            return None;
        }
    }
    Some(words.trim().into())
}

impl Rig {
    pub fn screen(&self) -> Screen {
        Screen::of_game(&*self.tower, self.tower.status().theme.unwrap())
    }

    /// The captions on the screen, the most pressing first.
    pub fn captions(&self) -> Vec<String> {
        let screen = self.screen();
        let beside_a_hat = |top| read(&screen, 0..160, top).or_else(|| read(&screen, 9..160, top));
        let lines = [152, 143].into_iter().map_while(beside_a_hat);
        lines.filter(|line| !line.is_empty()).collect()
    }
}
