//! `cargo xtask daily`, run as a user runs it, and the calendar behind it.

use crate::list::{file, levels};
use std::process::Command;
use xtask::{
    daily::{calendar::Day, list},
    escape::{notation::letters, solver::solve},
    root,
};

/// What the command prints: to standard output if it succeeds, and to standard error if not.
pub fn daily(arguments: &[&str]) -> Result<String, String> {
    let mut cargo = Command::new(env!("CARGO"));
    let output = cargo.current_dir(root()).args(["xtask", "daily"]).args(arguments).output();
    let (output, text) = (output.unwrap(), |bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[track_caller]
fn assert_refused(arguments: &[&str], cause: &str) {
    let message = daily(arguments).unwrap_err();
    assert!(message.contains(cause), "`{message}` should say `{cause}`");
}

#[test]
fn a_date_prints_its_tower_and_its_puzzle() {
    let levels = levels();
    for (date, tower, place) in [
        ("2026-12-28", 271_828, 0),
        ("2027-03-01", 207_907, 63),
        ("2028-02-29", 789_952, 428),
        // The day before the first, the last, and the day after it.
        ("2026-12-27", 653_795, 734),
        ("2028-12-31", 908_050, 734),
        ("2029-01-01", 526_083, 0),
    ] {
        let level = levels[place];
        let (seed, answer) = (u16::from_le_bytes(level.seed), solve(&level).unwrap().answer);
        let numbers = format!("{}\t{seed}\t{}\t{}", level.size, level.charges, level.par);
        let lines = format!("tower\t{tower}\nescape\t{numbers}\t{}\n", letters(&answer));
        assert_eq!(daily(&[date]), Ok(lines), "{date}");
    }
}

#[test]
fn a_clock_that_is_far_out_still_has_its_weekday_and_a_seed_to_dial() {
    for (date, number, weekday, tower) in
        [("1970-01-01", -20_815, "Thursday", 914_933), ("9999-12-31", 2_912_081, "Friday", 428_501)]
    {
        let day: Day = date.parse().unwrap();
        assert_eq!((day, day.tower_seed()), (Day(number), tower));
        assert!(list::name(day.place(735)).ends_with(weekday), "{date}");
    }
}

#[test]
fn a_bad_date_is_refused_with_the_cause() {
    assert_refused(&["2027-02-29"], "the calendar has no such day");
    assert_refused(&["tomorrow"], "write the date as YYYY-MM-DD");
    assert_refused(&[], "required");
    assert_refused(&["2027-03-01", "--check"], "cannot be used with");
    for text in ["", "27-03-01", "01-03-2027", "2027/03/01", "2027-13-01", "2027-03-01T00:00"] {
        assert!(text.parse::<Day>().is_err(), "{text}");
    }
}

#[test]
fn a_list_is_checked_however_it_was_saved() {
    let mut week = levels()[..7].to_vec();
    let saved = file(&format!("\u{feff}{}", list::text(&week).replace('\n', "\r\n")));
    let outcome = daily(&["--check", saved.path().to_str().unwrap()]);
    assert_eq!(outcome.as_deref(), Ok("7 puzzles proved\n"));

    week[3].par += 1;
    let spoilt = file(&list::text(&week));
    let path = spoilt.path().to_str().unwrap();
    assert_refused(&["--check", path], &format!("{path}: week 1, Thursday: par is"));
    assert_refused(&["--check", "absent.json"], "absent.json");
}
