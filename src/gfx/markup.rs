//! Turns readable text into the font's bytes, at compile time.

use super::art;

/// The byte that a number is drawn in place of.
pub(super) const NUMBER: u8 = b'#';
/// The byte that a time is drawn in place of.
pub(super) const TIME: u8 = b'%';

/// Each name, and the character whose place it takes in the font.
const NAMES: [(&str, u8); 14] = [
    ("{X}", b'['),
    ("{Z}", b']'),
    ("{left}", b'<'),
    ("{right}", b'>'),
    ("{up}", b'^'),
    ("{down}", b'_'),
    ("{heart}", b'@'),
    ("{gem}", b'$'),
    ("{charge}", b'&'),
    ("{star}", b'*'),
    ("{key}", b';'),
    ("{clock}", b'\\'),
    ("{number}", NUMBER),
    ("{time}", TIME),
];

/// Packs a string constant into the font's bytes at compile time, as a `&'static [u8]`.
///
/// | Write | For |
/// |---|---|
/// | `{X}` `{Z}` `{left}` `{right}` `{up}` `{down}` | the buttons |
/// | `{heart}` `{gem}` `{charge}` `{star}` `{key}` `{clock}` | icons |
/// | `{number}` `{time}` | a value given to [`Canvas::numbers`](crate::gfx::Canvas::numbers); times are in frames |
///
/// ```
/// const BACK: &[u8] = pillarfall::text!("{Z} Back");
/// assert_eq!(BACK.len(), 6);
/// ```
///
/// An unknown name does not compile, and nor does a character that the font lacks or that it
/// draws as an icon:
///
/// ```compile_fail,E0080
/// pillarfall::text!("{Y} Back");
/// ```
///
/// ```compile_fail,E0080
/// pillarfall::text!("Fish & chips");
/// ```
#[macro_export]
macro_rules! text {
    ($source:expr) => {
        const {
            $crate::gfx::markup::check_text($source);
            &$crate::gfx::markup::pack::<{ $crate::gfx::markup::length($source) }>($source)
        } as &'static [u8]
    };
}

/// Refuses a tab, which parts the cells of a table and cannot be drawn.
pub const fn check_text(source: &str) {
    assert!(!contains(source, b'\t'), "the font lacks a tab");
}

/// Refuses what would end a table's cell early.
pub const fn check_cell(source: &str) {
    check_text(source);
    assert!(!source.is_empty() && !contains(source, b'\n'), "a cell is one line");
}

/// How many bytes `source` packs into.
pub const fn length(source: &str) -> usize {
    let (mut rest, mut length) = (source.as_bytes(), 0);
    while !rest.is_empty() {
        (rest, length) = (first_glyph(rest).1, length + 1);
    }
    length
}

/// Packs `source`, whose [`length`] is `N`.
pub const fn pack<const N: usize>(source: &str) -> [u8; N] {
    let (mut rest, mut packed, mut at) = (source.as_bytes(), [0; N], 0);
    while at < N {
        (packed[at], rest) = first_glyph(rest);
        at += 1;
    }
    packed
}

/// The font's byte for the first character or name of `source`, and what follows it.
const fn first_glyph(source: &[u8]) -> (u8, &[u8]) {
    let (first, mut index) = (source[0], 0);
    while index < NAMES.len() {
        let (name, glyph) = NAMES[index];
        assert!(first != glyph, "the font draws this character as an icon");
        if first == b'{' && starts_with(source, name.as_bytes()) {
            return (glyph, source.split_at(name.len()).1);
        }
        index += 1;
    }
    assert!(first != b'{', "no icon has this name");
    let in_font = first >= b' ' && ((first - b' ') as usize) < art::ADVANCES.len();
    assert!(in_font || first == b'\n' || first == b'\t', "the font lacks this character");
    (first, source.split_at(1).1)
}

/// `[u8]::starts_with`, which is not `const`.
const fn starts_with(text: &[u8], start: &[u8]) -> bool {
    let mut at = 0;
    while at < start.len() && at < text.len() && text[at] == start[at] {
        at += 1;
    }
    at == start.len()
}

/// `str::contains`, which is not `const`.
const fn contains(text: &str, byte: u8) -> bool {
    let mut at = 0;
    while at < text.len() && text.as_bytes()[at] != byte {
        at += 1;
    }
    at < text.len()
}
