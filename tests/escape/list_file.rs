//! The list of levels, with one thing wrong.

use pack::LevelList;
use pillarfall::games::escape::levels::{LEVELS, Level};
use std::fs;
use xtask::escape::{
    list_path,
    notation::line,
    proof::{prove_list, stands_apart},
    search::find,
};

/// The lessons, and then these lines from the fifth on.
fn proved(lines: &str) -> Result<usize, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("levels.txt");
    let lessons: Vec<_> = LEVELS[..4].iter().map(line).collect();
    let demo = xtask::escape::notation::letters(crate::rig::answer(3));
    fs::write(&path, format!("{} demo {demo}\n{lines}\n", lessons.join("\n"))).unwrap();
    prove_list(&path).map(|levels| levels.len()).map_err(|fault| format!("{fault:#}"))
}

#[track_caller]
fn assert_refused(lines: &str, words: &str) {
    let fault = proved(lines).unwrap_err();
    assert!(fault.contains(words), "`{fault}` should say `{words}`");
}

#[test]
fn a_malformed_line_is_reported_with_its_place_and_cause() {
    assert_refused("8 1 1 5", "levels.txt:5:1: the size must be from 3 to 7, not `8`");
    assert_refused("4 65536 1 5", "levels.txt:5:3: the seed must be from 0 to 65535");
    assert_refused("\n4 1 0 5", "levels.txt:6:5: the number of charges must be from 1 to 5");
    assert_refused("4 1 1 five", "levels.txt:5:7: par must be from 1 to 99, not `five`");
    assert_refused("4 1 1", "levels.txt:5:1: expected `SIZE SEED CHARGES PAR`");
    assert_refused("4 1 1 5 demo R", "levels.txt:5:14: line 4 has the demo already");
    assert_refused(&line(&LEVELS[1]), "levels.txt:5:1: line 2 has this level already");
    let crowd: String = (0..67).map(|seed| format!("7 {seed} 1 5\n")).collect();
    assert_refused(&crowd, "levels.txt:71:1: there is room for 70 levels");
}

#[test]
fn a_level_that_is_not_as_its_line_says_is_reported_with_its_line() {
    let level = (0..).find_map(|seed| find(4, seed, 2)).unwrap().level;
    assert_eq!(proved(&line(&level)), Ok(5));
    assert_refused(&line(&Level { charges: 1, ..level }), "levels.txt:5: it cannot be won");
    assert_refused(
        &line(&Level { charges: 3, ..level }),
        "levels.txt:5: it can be won with a charge fewer",
    );
    let par = format!("levels.txt:5: par is {}, not 99", level.par);
    assert_refused(&line(&Level { par: 99, ..level }), &par);
    let mut others = (0..).map(|seed: u16| Level { seed: seed.to_le_bytes(), ..level });
    let crowded = others.find(|level| !stands_apart(level)).unwrap();
    assert_refused(&line(&crowded), "levels.txt:5: two of hero, Warden and door");
}

#[test]
fn lessons_out_of_order_and_a_bad_demo_are_reported() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("levels.txt");
    let fault = |text: String| {
        fs::write(&path, text).unwrap();
        format!("{:#}", prove_list(&path).unwrap_err())
    };
    let (first, second) = (line(&LEVELS[0]), line(&LEVELS[1]));
    assert!(fault(format!("{second} demo .")).contains(":1: it is the lesson on Open"));
    assert!(fault(format!("{first} demo .")).contains(":1: the demo does not win"));
    assert!(fault(format!("{first} demo Rx")).contains(":1:20: a turn is one of"));
    assert!(fault("// nothing yet".into()).contains("levels.txt: there is no level in it"));
}

#[test]
fn crlf_a_bom_and_tabs_change_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) = (folder.path().join("levels.txt"), fs::read_to_string(list_path()).unwrap());
    fs::write(&path, format!("\u{feff}{}\r\n", text.replace(' ', "\t").replace('\n', "\r\n")))
        .unwrap();
    assert_eq!(LevelList::read(&path).unwrap(), LevelList::read(&list_path()).unwrap());
}
