//! The page's list of daily puzzles, and lists with one thing wrong.

use indicatif::ProgressBar;
use pack::LevelList;
use pillarfall::games::escape::levels::{LEVELS, Level};
use std::{fs, sync::LazyLock};
use tempfile::NamedTempFile;
use xtask::{
    daily::{
        known::Known,
        list,
        proof::prove_list,
        search::{BANDS, WEEKS, search},
    },
    escape::{
        demo_path, list_path,
        search::{Find, find},
    },
};

/// Every day, proved.
pub static DAYS: LazyLock<Vec<Find>> = LazyLock::new(|| prove_list(&list::path()).unwrap());

pub fn levels() -> Vec<Level> {
    list::read(&list::path()).unwrap()
}

pub fn file(text: &str) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    file
}

#[track_caller]
fn assert_refused(text: &str, causes: &[&str]) {
    let fault = format!("{:#}", prove_list(file(text).path()).unwrap_err());
    assert_eq!(fault.lines().count(), causes.len(), "{fault}");
    for (line, cause) in fault.lines().zip(causes) {
        assert!(line.contains(cause), "`{line}` should say `{cause}`");
    }
}

#[test]
fn the_list_has_two_years_and_a_week_a_line() {
    assert_eq!((WEEKS, levels().len()), (105, 735));
    let text = xtask::files::read_text(&list::path()).unwrap();
    assert_eq!(text.lines().count(), WEEKS + 2);
    assert_eq!(text, list::text(&levels()));
}

/// The proof fails for a wrong level, a twin, a dull level, and a week that does not get harder.
#[test]
fn every_day_is_proved_and_in_its_weekdays_band() {
    assert_eq!(DAYS.len(), 735);
    for (place, day) in DAYS.iter().enumerate() {
        assert!(BANDS[place % BANDS.len()].takes(day), "{}", list::name(place));
    }
}

#[test]
fn on_each_weekday_most_puzzles_have_one_best_answer_and_a_trap() {
    let count = |days: &[&Find]| {
        let single = days.iter().filter(|it| it.solution.best_answers == 1).count();
        (single, days.iter().filter(|it| it.solution.obvious_step_loses).count())
    };
    for (first, weekday) in list::WEEKDAYS.iter().enumerate() {
        let (single, trapped) = count(&DAYS.iter().skip(first).step_by(7).collect::<Vec<_>>());
        println!("{weekday}: {single} have one best answer; in {trapped} the obvious step loses");
        assert!(4 * single > 3 * WEEKS && 2 * trapped > WEEKS, "{weekday}");
    }
}

#[test]
fn a_short_search_makes_a_list_that_is_proved_or_says_what_it_lacks() {
    let known = Known::read().unwrap();
    let weeks = |count| search(count, 1, &known, &ProgressBar::hidden());
    assert_eq!(prove_list(file(&list::text(&weeks(3).unwrap())).path()).unwrap().len(), 21);
    let fault = weeks(1).unwrap_err().to_string();
    assert_eq!(fault, "only 0 of 1 Sundays were found; try another seed");
}

#[test]
fn a_malformed_list_is_reported_with_its_place_and_cause() {
    let with_last = |entry: &str| {
        let six = ["[4,1,2,9]"; 6].join(",");
        format!("[[{six},[4,1,2,9]],\n[{six}{entry}]]")
    };
    for (text, cause) in [
        (String::new(), "not a list of weeks: EOF"),
        ("[]".to_owned(), "there is no week in it"),
        (with_last(",[4,1,2,9"), "at line 2"),
        (with_last(""), "week 2 has 6 days, not 7"),
        (with_last(",[4,1,2]"), "week 2, Sunday: [4,1,2] is not [size,seed,charges,par]"),
        (with_last(",[4,65536,2,9]"), "week 2, Sunday: [4,65536,2,9] is not"),
        (with_last(",[8,1,2,9]"), "week 2, Sunday: the size must be from 3 to 7, not 8"),
        (with_last(",[4,1,0,9]"), "week 2, Sunday: the number of charges must be from 1 to 5"),
        (with_last(",[4,1,6,9]"), "week 2, Sunday: the number of charges must be from 1 to 5"),
    ] {
        assert_refused(&text, &[cause]);
    }
}

#[test]
fn each_level_that_is_not_as_the_list_says_is_reported() {
    let mut week = levels()[..7].to_vec();
    let par = format!("week 1, Wednesday: par is {}, not 99", week[2].par);
    week[0].charges += 1;
    week[1].charges -= 1;
    week[2].par = 99;
    let fewer = "week 1, Monday: it can be won with a charge fewer";
    assert_refused(&list::text(&week), &[fewer, "week 1, Tuesday: it cannot be won", &par]);
}

#[test]
fn each_twin_dull_level_and_easier_day_is_reported() {
    let level_of =
        |size, seed| (1..=4).find_map(|charges| find(size, seed, charges)).unwrap().level;
    let (size, seed) = LevelList::read(&list_path()).unwrap().dull[0];
    let demo = &LevelList::read(&demo_path()).unwrap().levels[0];
    let mut weeks = levels()[..14].to_vec();
    weeks[2] = LEVELS[4];
    weeks[6] = level_of(size, seed);
    weeks[7] = weeks[0];
    weeks.swap(8, 9);
    weeks[13] = level_of(demo.size, demo.seed);
    let causes = [
        "week 1, Wednesday: it is a twin of level 5",
        "week 1, Sunday: Escape's list has it as dull",
        "week 2, Monday: it is a twin of week 1, Monday",
        "week 2, Wednesday: it is no harder than the day before",
        "week 2, Sunday: it is a twin of the demo",
    ];
    assert_refused(&list::text(&weeks), &causes);
}
