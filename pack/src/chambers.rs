//! Tower's chamber templates.

use crate::source::{Fault, Source, Word};
use std::path::Path;

const WIDTH: usize = 5;
/// Five rows of chamber, then the threshold that takes the place of an open floor.
const HEIGHT: usize = 6;
const MIDDLE: usize = WIDTH / 2;
const GROUPS: [&str; 6] = ["lesson", "hall", "cellar", "garden", "frost", "summit"];
const LESSONS: usize = 9;
/// The cart keeps a template and whether it is mirrored in one byte.
const MOST_TEMPLATES: usize = 127;
const LEGEND: [(char, &str); 12] = [
    ('.', "Empty"),
    ('#', "Wall"),
    ('=', "Ledge"),
    ('H', "Ladder"),
    ('^', "Spikes"),
    ('S', "Spring"),
    ('~', "Crumble"),
    ('I', "Ice"),
    ('*', "Gem"),
    ('e', "EnemySpawn"),
    ('o', "Ornament"),
    ('?', "Sign"),
];

pub(crate) fn pack(assets: &Path) -> Result<String, Fault> {
    let source = Source::read(assets.join("tower/chambers.txt"))?;
    let lines: Vec<Vec<Word>> = source.lines().collect();
    let mut groups: [Vec<Vec<u8>>; GROUPS.len()] = Default::default();
    for section in lines.chunk_by(|_, line| !line[0].is("group")) {
        let group = match section[0][..] {
            [word, name] if word.is("group") => {
                let group = GROUPS.iter().position(|known| name.is(known));
                group.ok_or_else(|| name.fault(format!("the groups are {}", GROUPS.join(", "))))?
            }
            _ => return Err(section[0][0].fault("expected `group NAME`")),
        };
        for block in section[1..].chunks(HEIGHT) {
            groups[group].extend(side_by_side(block)?);
        }
    }

    let whole_file = |cause: String| Err(Fault::in_file(&source.path, cause));
    let templates = groups.concat();
    if let Some(empty) = groups.iter().position(Vec::is_empty) {
        return whole_file(format!("group {} has no chamber", GROUPS[empty]));
    } else if groups[0].len() != LESSONS {
        return whole_file(format!(
            "group lesson needs {LESSONS} chambers, not {}",
            groups[0].len()
        ));
    } else if templates.len() > MOST_TEMPLATES {
        return whole_file(format!("{} chambers are over {MOST_TEMPLATES}", templates.len()));
    }
    let starts: Vec<usize> = (0..=GROUPS.len()).map(|end| groups[..end].concat().len()).collect();
    let legend = LEGEND.map(|(_, name)| format!("Tile::{name}")).join(", ");
    Ok(format!(
        "const LEGEND: &[Tile] = &[{legend}];\n\
         const GROUP_STARTS: &[u8] = &{starts:?};\n\
         const TEMPLATES: &[[u8; {}]] = &{templates:?};\n",
        WIDTH * HEIGHT / 2
    ))
}

/// Packs the templates that stand next to each other on six lines.
fn side_by_side(block: &[Vec<Word>]) -> Result<Vec<Vec<u8>>, Fault> {
    let count = block[0].len();
    if block.len() < HEIGHT {
        let rows = block.len();
        return Err(block[0][0].fault(format!("a chamber has {HEIGHT} rows, and this one {rows}")));
    }
    if let Some(line) = block.iter().find(|line| line.len() != count) {
        let found = line.len();
        return Err(
            line[0].fault(format!("{found} chambers in this row, but {count} in the first"))
        );
    }
    (0..count).map(|at| template(std::array::from_fn(|row| block[row][at]))).collect()
}

/// Two tiles a byte, the first in the low bits.
fn template(rows: [Word; HEIGHT]) -> Result<Vec<u8>, Fault> {
    if let Some(row) = rows.iter().find(|row| row.text.chars().count() != WIDTH) {
        return Err(
            row.fault(format!("a chamber is {WIDTH} tiles wide, but this is `{}`", row.text))
        );
    }
    let mut codes = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        for (x, symbol) in row.text.chars().enumerate() {
            let code = LEGEND.iter().position(|&(known, _)| known == symbol).ok_or_else(|| {
                let known: String = LEGEND.iter().map(|(symbol, _)| symbol).collect();
                row.fault_at(x, format!("`{symbol}` is no tile; use one of {known}"))
            })?;
            let below = rows.get(y + 1).and_then(|row| row.text.chars().nth(x));
            if let Some(cause) = misplaced(symbol, x, y, below) {
                return Err(row.fault_at(x, cause));
            }
            codes.push(code as u8);
        }
    }
    Ok(codes.chunks(2).map(|pair| pair[0] | pair[1] << 4).collect())
}

/// The rules that let any chamber join any other, whichever way the walls fall.
fn misplaced(symbol: char, x: usize, y: usize, below: Option<char>) -> Option<&'static str> {
    match (x, HEIGHT - y) {
        (MIDDLE, 1) if symbol != '=' => Some("the middle of the last row must be a ledge, `=`"),
        (_, 1) if !".=~".contains(symbol) => Some("the last row takes only `.`, `=` and `~`"),
        (MIDDLE, 2) if !".*eH".contains(symbol) => {
            Some("heroes, doors and prizes stand here: use `.`, `*`, `e` or `H`")
        }
        _ if "^S?".contains(symbol) && !below.is_some_and(|below| "#I=".contains(below)) => {
            Some("spikes, springs and signs need `#`, `I` or `=` under them")
        }
        _ => None,
    }
}
