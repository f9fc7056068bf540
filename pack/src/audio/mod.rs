//! Packs `assets/audio/`. `docs/music.md` describes the files, `src/audio/track.rs` the bytes.

mod effect;
mod instrument;
mod notation;
mod part;
mod tune;

use crate::source::{Fault, Source, Word};
use instrument::{Instrument, Instruments};
use part::{HISTORY, LENGTHS, MINOR_LOWERS, Part, REPEAT};
use std::{fs, ops::RangeInclusive, path::Path};

/// Frames that the last note of one tune has for fading before the next tune starts.
const BREATH: u32 = 8;

/// A tune or an effect.
struct Cue {
    /// Its variant of `Tune` or `Effect`.
    name: String,
    parts: Vec<Part>,
}

/// Packs the instruments, tunes and effects in `folder` into Rust source.
pub fn audio(folder: &Path) -> Result<String, Fault> {
    let instruments = Instruments::read(&Source::read(folder.join("instruments.txt"))?)?;
    let mut tunes = vec![Cue { name: "Silence".into(), parts: vec![] }];
    let tune_folder = folder.join("tunes");
    let entries = fs::read_dir(&tune_folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut entries = entries.map_err(|cause| Fault::in_file(&tune_folder, cause))?;
    entries.sort_by_key(fs::DirEntry::path);
    for entry in entries {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.to_ascii_lowercase().ends_with(".txt") && !name.starts_with('.') {
            tunes.push(tune::read(&Source::read(entry.path())?, &instruments)?);
        }
    }
    let effects = effect::read(&Source::read(folder.join("effects.txt"))?, &instruments)?;
    Ok(enumeration("Tune", "A piece of music.", &tunes, List::Closed)
        + &enumeration(
            "Effect",
            "A sound. None cuts off one listed after it.",
            &effects,
            List::Open,
        )
        + &tables(&tunes, &effects))
}

/// Whether programs that use an enum must allow for more variants.
enum List {
    Closed,
    Open,
}

fn enumeration(name: &str, doc: &str, cues: &[Cue], list: List) -> String {
    let (attribute, all_type, borrow) = match list {
        List::Closed => ("", format!("[Self; {}]", cues.len()), ""),
        List::Open => ("\n#[non_exhaustive]", "&[Self]".into(), "&"),
    };
    let variants: String = cues.iter().map(|cue| format!("{}, ", cue.name)).collect();
    let all: String = cues.iter().map(|cue| format!("Self::{}, ", cue.name)).collect();
    format!(
        "/// {doc}
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]{attribute}
pub enum {name} {{ {variants}}}
impl {name} {{
    /// Every one, in order.
    pub const ALL: {all_type} = {borrow}[{all}];
}}
"
    )
}

fn tables(tunes: &[Cue], effects: &[Cue]) -> String {
    let mut instruments = vec![Instrument::CHORDS];
    let (mut parts, mut notes) = (vec![], Vec::<u8>::new());
    for (cue, Cue { parts: cue_parts, .. }) in tunes.iter().chain(effects).enumerate() {
        for Part { instrument, base, step, bytes } in cue_parts {
            let known = instruments.iter().position(|known| known == instrument);
            let instrument = known.unwrap_or_else(|| {
                instruments.push(*instrument);
                instruments.len() - 1
            });
            let size = bytes.len();
            parts.push(format!(
                "Part {{ cue: {cue}, instrument: {instrument}, base: {base}, step: {step}, size: {size} }}"
            ));
            notes.extend(bytes);
        }
    }
    format!(
        "pub const BREATH: u32 = {BREATH};
pub const CHORDS: u8 = 0;
pub const FIRST_EFFECT: u8 = {};
pub const HISTORY: usize = {HISTORY};
pub const MINOR_LOWERS: u32 = {MINOR_LOWERS:#b};
pub const REPEAT: u8 = {REPEAT};
pub static LENGTHS: [u8; 8] = {LENGTHS:?};
pub static INSTRUMENTS: [Instrument; {}] = {instruments:?};
pub static PARTS: [Part; {}] = [\n{}];
pub static NOTES: [u8; {}] = {notes:?};
",
        tunes.len(),
        instruments.len(),
        parts.len(),
        parts.join(",\n"),
        notes.len(),
    )
}

/// The whole number that `word` spells.
fn number(word: &Word, range: RangeInclusive<i32>) -> Result<i32, Fault> {
    word.text.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
        let (low, high) = range.into_inner();
        word.fault(format!("`{}` is not a number from {low} to {high}", word.text))
    })
}

/// Whether `name` can be a variant of an enum.
fn is_variant(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_uppercase())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric())
}
