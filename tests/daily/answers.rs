//! The solver's answers to the daily puzzles, on the real cart.

use crate::list::DAYS;
use rayon::prelude::*;
use xtask::{
    console::Console,
    daily::list,
    input::driver::Driver,
    players::escape::take,
    request::{Report, Request, Standing},
};

fn assert_won_at_par(place: usize) {
    let day = &DAYS[place];
    let disk = Request::escape(&day.level).on(&[]);
    let mut driver = Driver::with_disk(&disk);
    driver.wait(30);
    day.solution.answer.iter().for_each(|&turn| take(&mut driver, turn));
    driver.wait(60);

    let mut console = Console::with_disk(&disk).unwrap();
    console.play(&driver.replay).unwrap();
    let result = Report::on(console.disk()).map(|report| (report.standing, report.records[0]));
    assert_eq!(result, Some((Standing::Won, day.level.par.into())), "{}", list::name(place));
}

#[test]
fn every_thirteenth_day_is_won_at_par() {
    (0..DAYS.len()).into_par_iter().step_by(13).for_each(assert_won_at_par);
}

#[test]
#[ignore = "powers the cart on 735 times"]
fn every_day_is_won_at_par() {
    (0..DAYS.len()).into_par_iter().for_each(assert_won_at_par);
}
