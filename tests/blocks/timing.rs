//! Auto-repeat, gravity and the lock delay, to the frame.

use crate::rig::{MARATHON, Rig};
use pillarfall::{
    games::blocks::{piece::Kind, well::Step},
    input::button::{DOWN, LEFT, RIGHT, UP, X},
    shell::choices_on,
};
use xtask::players::blocks::GAME;

#[test]
fn an_arrow_repeats_after_ten_frames_and_then_every_two_until_the_wall() {
    assert_eq!(Rig::with(Kind::O).frames_of(Step::Moved, LEFT, 40), [0, 10, 12, 14]);
    assert_eq!(Rig::with(Kind::O).frames_of(Step::Moved, RIGHT, 40), [0, 10, 12, 14]);
}

#[test]
fn each_delay_and_rate_is_what_the_page_says() {
    let shown = |row, choice: usize| -> usize {
        let text = str::from_utf8(choices_on(GAME).value(row, choice)).unwrap();
        text.split(' ').next().unwrap().parse().unwrap()
    };
    for delay in 0..choices_on(GAME).count(1) {
        for rate in 0..choices_on(GAME).count(2) {
            let mut rig = Rig::start(&[MARATHON, delay as u8, rate as u8], 1);
            rig.well.spawn(Kind::O);
            let (first, every) = (shown(1, delay), 60 / shown(2, rate));
            let expected = [0, first, first + every, first + 2 * every];
            assert_eq!(rig.frames_of(Step::Moved, LEFT, 50), expected);
        }
    }
}

#[test]
fn tapping_the_other_arrow_does_not_cancel_a_held_one() {
    let mut rig = Rig::with(Kind::O);
    assert_eq!(rig.frames_of(Step::Moved, LEFT, 11), [0, 10]);
    assert_eq!(rig.frames_of(Step::Moved, LEFT | RIGHT, 4), [0]);
    assert_eq!(rig.well.piece.x, 2);
    assert_eq!(rig.frames_of(Step::Moved, LEFT, 6), [1, 3, 5]);
    assert_eq!(rig.well.piece.x, -1);
}

#[test]
fn a_charged_arrow_carries_over_to_the_next_piece() {
    let mut rig = Rig::with(Kind::O);
    rig.frames_of(Step::Moved, LEFT, 20);
    rig.frame(LEFT | UP);
    assert_eq!(rig.frames_of(Step::Moved, LEFT, 6), [1, 3, 5]);
}

#[test]
fn gravity_follows_the_formula_at_every_level() {
    for level in 1..=99 {
        let mut rig = Rig::with(Kind::O);
        rig.well.stats.lines = 10 * (level - 1);
        assert_eq!(rig.well.stats.level(), level);
        let steps = f64::from(level - 1);
        let frames_a_row = 60.0 * (0.8 - 0.007 * steps).powf(steps);
        for frame in 1..=(19.0 * frames_a_row).ceil() as u32 {
            rig.frame(0);
            let rows = (f64::from(frame) / frames_a_row).min(19.0) as i32;
            assert_eq!(19 - rig.well.piece.bottom(), rows, "level {level}, frame {frame}");
        }
    }
}

#[test]
fn a_soft_drop_is_twenty_times_as_fast_and_does_not_lock_at_once() {
    assert_eq!(Rig::with(Kind::O).frames_of(Step::Locked, DOWN, 100), [19 * 3 - 1 + 30]);
}

#[test]
fn a_piece_locks_thirty_frames_after_it_lands() {
    assert_eq!(Rig::with(Kind::O).frames_of(Step::Locked, 0, 1200), [19 * 60 - 1 + 30]);
}

/// An O that has just landed on a shelf two rows high.
fn landed() -> Rig {
    let mut rig = Rig::with(Kind::O);
    rig.stack("######.... ######....");
    while rig.well.piece.bottom() > 2 {
        rig.frame(DOWN);
    }
    rig
}

/// Presses after 19 idle frames, `count` times, by turns left and right.
fn shuffle(rig: &mut Rig, count: usize, buttons: [u8; 2]) {
    for press in 0..count {
        assert!(rig.frames_of(Step::Locked, 0, 19).is_empty());
        assert!(matches!(rig.frame(buttons[press % 2]), Step::Moved | Step::Turned));
    }
}

#[test]
fn a_move_or_a_turn_resets_the_lock_delay_fifteen_times_and_no_more() {
    for buttons in [[LEFT, RIGHT], [X, X]] {
        for (moves, frames_left) in [(1, 30), (15, 30), (16, 10)] {
            let mut rig = landed();
            shuffle(&mut rig, moves, buttons);
            assert_eq!(rig.frames_of(Step::Locked, 0, 40), [frames_left - 1]);
        }
    }
}

#[test]
fn a_blocked_move_resets_nothing() {
    let mut rig = Rig::with(Kind::O);
    rig.put(Kind::O, 0, -1, -2);
    assert_eq!(rig.frames_of(Step::Locked, LEFT, 31), [30]);
}

#[test]
fn a_new_lowest_row_restores_the_resets() {
    let mut rig = landed();
    shuffle(&mut rig, 14, [LEFT, RIGHT]);
    shuffle(&mut rig, 2, [RIGHT, RIGHT]);
    while rig.well.piece.bottom() > 0 {
        rig.frame(DOWN);
    }
    shuffle(&mut rig, 15, [RIGHT, LEFT]);
    assert_eq!(rig.frames_of(Step::Locked, 0, 40), [29]);
}

#[test]
fn turning_for_ever_does_not_keep_a_piece_from_locking() {
    for kind in Kind::ALL {
        let mut rig = Rig::with(kind);
        rig.well.board.sink(&mut rig.well.piece);
        assert!((0..300).any(|_| rig.frame(X) == Step::Locked || rig.frame(0) == Step::Locked));
    }
}
