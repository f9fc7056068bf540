//! Escape's list of levels. That each can be won is for `cargo xtask escape --check` to prove.

use crate::source::{Fault, Source, Word};
use std::{ops::RangeInclusive, path::Path};

const SIZES: RangeInclusive<u16> = 3..=7;
const CHARGES: RangeInclusive<u16> = 1..=5;
const PARS: RangeInclusive<u16> = 1..=99;
/// The level screen and the save have no room for more.
const MOST_LEVELS: usize = 70;
const SIDES: [(char, &str); 4] = [('R', "Right"), ('D', "Down"), ('L', "Left"), ('U', "Up")];
const FORMS: &str = "expected `SIZE SEED CHARGES PAR`, perhaps followed by `demo ANSWER`, \
    or `dull SIZE SEED`";

/// A line that gives a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelLine {
    /// Its number in the file, from 1.
    pub line: usize,
    /// Chambers along each side.
    pub size: u8,
    /// Decides the walls and who stands where.
    pub seed: u16,
    /// The flips that the hero has.
    pub charges: u8,
    /// The fewest turns that win.
    pub par: u8,
    /// The turns that the title's demo plays, if it plays this level.
    pub demo: Option<String>,
}

/// What a file of levels says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LevelList {
    /// The levels, in the order of play.
    pub levels: Vec<LevelLine>,
    /// The size and seed of each level that the search is to pass over.
    pub dull: Vec<(u8, u16)>,
}

impl LevelList {
    /// Reads a file, and checks all that can be checked without playing. Only `demo.txt` needs a
    /// demo.
    pub fn read(path: &Path) -> Result<Self, Fault> {
        let source = Source::read(path.to_owned())?;
        let mut list = Self::default();
        for words in source.lines() {
            match words[..] {
                [word, size, seed] if word.is("dull") => list.dull.push(layout(size, seed)?),
                [size, seed, charges, par] => list.add([size, seed, charges, par], None)?,
                [size, seed, charges, par, word, answer] if word.is("demo") => {
                    list.add([size, seed, charges, par], Some(answer))?;
                }
                _ => return Err(words[0].fault(FORMS)),
            }
        }
        if list.levels.is_empty() {
            return Err(Fault::in_file(path, "there is no level in it"));
        }
        Ok(list)
    }

    fn add(&mut self, words: [Word; 4], demo: Option<Word>) -> Result<(), Fault> {
        let (size, seed) = layout(words[0], words[1])?;
        let charges = number(words[2], "the number of charges", CHARGES)? as u8;
        let par = number(words[3], "par", PARS)? as u8;
        if let Some(same) = self.levels.iter().find(|it| (it.size, it.seed) == (size, seed)) {
            return Err(words[0].fault(format!("line {} has this level already", same.line)));
        } else if self.levels.len() == MOST_LEVELS {
            return Err(words[0].fault(format!("there is room for {MOST_LEVELS} levels")));
        }
        if let Some(answer) = demo {
            if let Some((place, _)) = self.demo() {
                let line = self.levels[place].line;
                return Err(answer.fault(format!("line {line} has the demo already")));
            } else if let Some(at) = answer.text.chars().position(|it| turn(it).is_none()) {
                return Err(answer.fault_at(at, "a turn is one of RDLU, rdlu or `.`"));
            }
        }
        let demo = demo.map(|answer| answer.text.to_owned());
        self.levels.push(LevelLine { line: words[0].line(), size, seed, charges, par, demo });
        Ok(())
    }

    /// The place of the demo's level, and its answer.
    fn demo(&self) -> Option<(usize, &str)> {
        self.levels.iter().enumerate().find_map(|(place, it)| Some((place, it.demo.as_deref()?)))
    }
}

pub(crate) fn pack(assets: &Path) -> Result<String, Fault> {
    let list = LevelList::read(&assets.join("escape/levels.txt"))?;
    let path = assets.join("escape/demo.txt");
    let demo_list = LevelList::read(&path)?;
    let level = |LevelLine { size, seed, charges, par, .. }: &LevelLine| {
        let seed = seed.to_le_bytes();
        format!("Level {{ size: {size}, charges: {charges}, par: {par}, seed: {seed:?} }}")
    };
    let levels: Vec<_> = list.levels.iter().map(level).collect();
    let (place, answer) = demo_list
        .demo()
        .ok_or_else(|| Fault::in_file(&path, "one level must end with `demo ANSWER`"))?;
    let demo: Vec<_> = answer.chars().filter_map(turn).collect();
    Ok(format!(
        "/// The levels, in the order of play.\npub const LEVELS: &[Level] = &[{}];\n\
         /// The most chambers along a side.\npub const LARGEST: usize = {};\n\
         /// The most charges that a level gives.\npub const MOST_CHARGES: usize = {};\n\
         /// The level that the title's demo plays.\n\
         pub(super) const SHOWPIECE: Level = {};\n\
         /// The turns that it plays.\npub(super) const SHOWPIECE_TURNS: &[Turn] = &[{}];\n",
        levels.join(", "),
        SIZES.end(),
        CHARGES.end(),
        level(&demo_list.levels[place]),
        demo.join(", "),
    ))
}

fn layout(size: Word, seed: Word) -> Result<(u8, u16), Fault> {
    Ok((number(size, "the size", SIZES)? as u8, number(seed, "the seed", 0..=u16::MAX)?))
}

fn number(word: Word, name: &str, range: RangeInclusive<u16>) -> Result<u16, Fault> {
    word.text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most) = range.into_inner();
        word.fault(format!("{name} must be from {least} to {most}, not `{}`", word.text))
    })
}

/// The source of the turn that a letter stands for.
fn turn(letter: char) -> Option<String> {
    if letter == '.' {
        return Some("Turn::Wait".to_owned());
    }
    let (_, side) = SIDES.iter().find(|(capital, _)| capital.eq_ignore_ascii_case(&letter))?;
    let kind = if letter.is_uppercase() { "Step" } else { "Flip" };
    Some(format!("Turn::{kind}(Side::{side})"))
}
