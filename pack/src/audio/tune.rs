//! `tunes/NAME.txt`: a chord list and up to four tracks, in bars.

use super::{
    Cue,
    instrument::{Channel, Instrument, Instruments},
    is_variant,
    notation::{self, Note, Spelling},
    number,
    part::{Part, Pitches},
};
use crate::source::{Fault, Source, Word};

const KEYWORDS: [&str; 9] =
    ["step", "bar", "roots", "voices", "chords", "lead", "harmony", "bass", "drums"];

struct Sheet<'a> {
    source: &'a Source,
    lines: Vec<Vec<Word<'a>>>,
}

pub fn read(source: &Source, instruments: &Instruments) -> Result<Cue, Fault> {
    let sheet = Sheet { source, lines: source.lines().collect() };
    if let Some(line) = sheet.lines.iter().find(|line| !KEYWORDS.iter().any(|it| line[0].is(it))) {
        let cause = format!("`{}` is not one of {}", line[0].text, KEYWORDS.join(", "));
        return Err(line[0].fault(cause));
    }
    let ([step], [bar], [roots]) =
        (sheet.setting("step")?, sheet.setting("bar")?, sheet.setting("roots")?);
    let (step, bar) = (number(step, 1..=60)? as u32, number(bar, 1..=32)? as u32);
    let lowest_root = notation::named(roots.text)
        .ok_or_else(|| roots.fault(format!("`{}` is not a note like F2", roots.text)))?;

    let chords = sheet.track("chords", bar, |words| chords(words, bar, lowest_root))?;
    let Some(last_chord) = chords.last() else {
        return Err(Fault::in_file(&source.path, "there is no `chords` line"));
    };
    let tune_bars = steps(&chords) / bar;
    let chords = Part::new(&chords, Pitches::Chords, Instrument::CHORDS, step)?;
    let mut parts = vec![chords.shortest_loop().with_repeats(last_chord)?];

    for ((name, channel), voice) in Channel::NAMED.into_iter().zip(sheet.setting::<4>("voices")?) {
        let (spelling, pitches) = match channel {
            Channel::Lead | Channel::Drums => (Spelling::Names, Pitches::Midi),
            Channel::Harmony => (Spelling::Degrees, Pitches::AboveRoot(lowest_root + 12)),
            Channel::Bass => (Spelling::Degrees, Pitches::AboveRoot(lowest_root)),
        };
        let instrument = instruments.on(channel, voice)?;
        let notes = sheet.track(name, bar, |words| notation::notes(words, spelling))?;
        let Some(last) = notes.last() else { continue };
        let bars = steps(&notes) / bar;
        if !tune_bars.is_multiple_of(bars) {
            return Err(last.word.fault(format!(
                "{name} would drift: its {bars} bars do not divide the {tune_bars} bars of chords"
            )));
        }
        parts.push(
            Part::new(&notes, pitches, instrument, step)?.shortest_loop().with_repeats(last)?,
        );
    }
    Ok(Cue { name: name(source)?, parts })
}

impl<'a> Sheet<'a> {
    fn lines_of(&self, keyword: &str) -> impl Iterator<Item = &[Word<'a>]> {
        self.lines.iter().map(Vec::as_slice).filter(move |line| line[0].is(keyword))
    }

    /// The values on the one line that starts with `keyword`.
    fn setting<const N: usize>(&self, keyword: &str) -> Result<&[Word<'a>; N], Fault> {
        match self.lines_of(keyword).collect::<Vec<_>>()[..] {
            [] => Err(Fault::in_file(&self.source.path, format!("there is no `{keyword}` line"))),
            [line] => line[1..].try_into().map_err(|_| {
                line[0].fault(format!("`{keyword}` has {} values, not {N}", line.len() - 1))
            }),
            [_, again, ..] => Err(again[0].fault(format!("`{keyword}` is set twice"))),
        }
    }

    /// The bars of all the lines that start with `keyword`. A line that ends in `x3` counts thrice.
    fn track(
        &self,
        keyword: &str,
        bar_steps: u32,
        read_bar: impl Fn(&[Word<'a>]) -> Result<Vec<Note<'a>>, Fault>,
    ) -> Result<Vec<Note<'a>>, Fault> {
        let mut track = vec![];
        for line in self.lines_of(keyword) {
            let (mut words, mut times) = (&line[1..], 1);
            if let [before @ .., last] = words
                && let Some(count) = last.text.strip_prefix('x')
            {
                let count = count.parse().ok().filter(|count| (1..=64).contains(count));
                times = count.ok_or_else(|| last.fault("a repeat is written x1 to x64"))?;
                words = before;
            }
            let mut notes = vec![];
            for words in words.split(|word| word.text == "|").filter(|bar| !bar.is_empty()) {
                let bar = read_bar(words)?;
                if steps(&bar) != bar_steps {
                    let cause = format!("this bar has {} steps, not {bar_steps}", steps(&bar));
                    return Err(words[0].fault(cause));
                }
                notes.extend(bar);
            }
            track.extend(notes.repeat(times));
        }
        Ok(track)
    }
}

/// The chords of one bar, which share it equally.
fn chords<'a>(words: &[Word<'a>], bar: u32, lowest_root: i32) -> Result<Vec<Note<'a>>, Fault> {
    let count = words.len() as u32;
    if !bar.is_multiple_of(count) {
        return Err(words[0].fault(format!("{count} chords cannot share {bar} steps equally")));
    }
    let chord = |&word: &Word<'a>| {
        Ok(Note { word, pitch: Some(notation::chord(&word, lowest_root)?), steps: bar / count })
    };
    words.iter().map(chord).collect()
}

fn steps(notes: &[Note]) -> u32 {
    notes.iter().map(|note| note.steps).sum()
}

/// `title.txt` is `Tune::Title`.
fn name(source: &Source) -> Result<String, Fault> {
    let stem = source.path.file_stem().unwrap_or_default().to_string_lossy();
    let mut letters = stem.chars();
    let name: String =
        letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect();
    if is_variant(&name) && name != "Silence" {
        return Ok(name);
    }
    let rule = "a tune's name is a letter, then letters and digits, and is not `silence`";
    Err(Fault::in_file(&source.path, rule))
}
