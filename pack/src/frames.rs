//! The names that `sheets.txt` gives to a sheet's frames.

use crate::source::{Fault, Word};

/// The constant that holds a row's length.
const ROW_LENGTH: &str = "ROW_LENGTH";

/// A Rust module with a constant for each name on `lines`, which follow the line of `sheet`.
pub(crate) fn module(sheet: Word, frames: u32, lines: &[Vec<Word>]) -> Result<String, Fault> {
    let Some(kind) = lines.first().map(|words| words[0]) else { return Ok(String::new()) };
    if let Some(other) = lines.iter().find(|words| words[0].text != kind.text) {
        return Err(other[0].fault("a sheet has lines of `frames` or of `row`, not of both"));
    }
    if matches!(sheet.text, "crate" | "self" | "super") {
        return Err(
            sheet.fault("Rust keeps this name, so a sheet with named frames cannot have it")
        );
    }
    let (mut rust, mut taken, mut named) = (String::new(), vec![ROW_LENGTH.to_owned()], 0);
    for &word in lines.iter().flat_map(|words| &words[1..]) {
        let (name, length) = name_and_length(word)?;
        if taken.contains(&name) {
            return Err(word.fault(format!("the name {name} is taken in this sheet")));
        }
        rust += &match length {
            None => format!("pub const {name}: usize = {named};\n"),
            Some(length) => format!(
                "pub const {name}: crate::gfx::Frames = crate::gfx::Frames::new({named}, {length});\n"
            ),
        };
        named += length.unwrap_or(1);
        taken.push(name);
    }
    if kind.is("row") {
        if !frames.is_multiple_of(named) {
            return Err(kind.fault(format!("{frames} frames do not make whole rows of {named}")));
        }
        rust += &format!("pub const {ROW_LENGTH}: usize = {named};\n");
    } else if named != frames {
        return Err(kind.fault(format!("this names {named} frames, but the sheet has {frames}")));
    }
    // Every frame has a name, whether or not the code picks it.
    Ok(format!("#[allow(dead_code)]\npub(crate) mod r#{} {{\n{rust}}}\n", sheet.text))
}

/// Reads `stand`, or `run*4`.
fn name_and_length(word: Word) -> Result<(String, Option<u32>), Fault> {
    let Some((name, length)) = word.split_once('*') else { return Ok((word.constant()?, None)) };
    let frames = length.text.parse().ok().filter(|frames| (2..=256).contains(frames));
    let frames = frames.ok_or_else(|| length.fault("expected a run's length, from 2 to 256"))?;
    Ok((name.constant()?, Some(frames)))
}
