//! The endings, and the level that *Play* opens, from saves that are nearly complete.

use crate::rig::{answer, game, play};
use pillarfall::{
    games::escape::{
        Page,
        levels::LEVELS,
        progress::mark::{AT_PAR, SOLVED},
    },
    input::button,
    save::{Disk, Notes},
    shell::{GameId, Screen},
};
use xtask::{
    check::lockstep::{Lockstep, boot},
    input::driver::Driver,
};

const LAST: usize = LEVELS.len() - 1;

/// A disk on which every level is at par, but for those with these marks.
fn disk_with(marks: &[(usize, u8)]) -> Vec<u8> {
    let mut save = *boot(&[]).save();
    let slots: &mut [u8] = bytemuck::cast_slice_mut(&mut save.records[GameId::Escape.index()]);
    let notes: &mut Notes = slots.last_chunk_mut().unwrap();
    for level in 0..LEVELS.len() {
        let mark = marks.iter().find(|it| it.0 == level).map_or(SOLVED | AT_PAR, |it| it.1);
        notes[level / 4] |= mark << (level % 4 * 2);
    }
    let mut disk: Disk = bytemuck::zeroed();
    disk.write(&save);
    disk.bytes().to_vec()
}

fn opened(disk: &[u8]) -> Driver {
    let mut driver = Driver::with_disk(disk);
    driver.wait(30);
    driver.open(GameId::Escape, &[], 0);
    driver.wait(20);
    driver
}

/// Wins a level at par from such a disk, and goes on.
fn win(level: usize, marks: &[(usize, u8)]) -> Driver {
    let mut driver = opened(&disk_with(marks));
    driver.tap(button::Z);
    while game(&driver).level < level {
        driver.tap(button::RIGHT);
    }
    driver.tap(button::X);
    play(&mut driver, answer(level));
    driver.tap(button::X);
    driver.wait(100);
    driver
}

#[test]
fn play_opens_the_first_unsolved_level_or_else_the_first_over_par_and_restart_keeps_it() {
    for (marks, level) in
        [(&[(3, SOLVED), (20, 0), (22, 0)][..], 20), (&[(7, SOLVED)], 7), (&[], 0)]
    {
        let mut driver = opened(&disk_with(marks));
        assert_eq!(game(&driver).level, level);
        play(&mut driver, answer(level));
        driver.restart();
        assert_eq!(game(&driver).level, level);
    }
}

#[test]
fn each_ending_is_true_to_the_save_and_leads_to_what_is_left() {
    for (name, level, marks, next) in [
        ("escape-some-unsolved", LAST, &[(57, 0), (LAST, 0)][..], 57),
        ("escape-all-solved", LAST, &[(9, SOLVED), (LAST, 0)], 9),
        ("escape-all-at-par", 9, &[(9, SOLVED)], 0),
    ] {
        let mut driver = win(level, marks);
        assert_eq!(driver.app.screen(), Screen::Won, "{name}");
        let mut lockstep = Lockstep::new(&disk_with(marks)).unwrap();
        lockstep.play(driver.replay.frames()).unwrap();
        lockstep.console.screen().assert_matches(name);
        driver.tap(button::X);
        assert_eq!((driver.app.screen(), game(&driver).level), (Screen::Play, next));
    }
}

#[test]
fn the_win_that_completes_the_set_ends_the_game_and_no_other_does() {
    assert_eq!(win(57, &[(9, SOLVED), (57, 0)]).app.screen(), Screen::Won);
    for marks in [&[(9, SOLVED), (12, SOLVED)][..], &[(9, 0), (12, 0)], &[]] {
        let driver = win(9, marks);
        assert_eq!((driver.app.screen(), game(&driver).page), (Screen::Play, Page::List));
    }
}
