//! What is sent, cancelled and raised in versus.

use crate::rig::{HARD_CART, Rig};
use pillarfall::games::blocks::{
    board::{FULL, STONE},
    well::Step,
};

fn fresh() -> Rig {
    Rig::start(&[HARD_CART], 1)
}

/// A well whose warning of `rows` of garbage has run out.
fn threatened(rows: u32) -> Rig {
    let mut rig = fresh();
    rig.well.receive(rows);
    rig.frames_of(Step::Quiet, 0, 45);
    rig
}

#[test]
fn clears_and_spins_send_by_the_table() {
    assert_eq!([0, 1, 2, 3, 4].map(|lines| fresh().clear(lines).1), [0, 0, 1, 2, 4]);
    assert_eq!([0, 1, 2, 3].map(|lines| fresh().t_spin(lines).1), [0, 2, 4, 6]);
    assert_eq!([0, 1, 2].map(|lines| fresh().mini(lines).1), [0, 0, 1]);
}

#[test]
fn back_to_back_sends_one_more_and_combos_more_still() {
    let mut rig = fresh();
    assert_eq!([4, 0, 4, 0, 2, 0, 4].map(|lines| rig.clear(lines).1), [4, 0, 5, 0, 1, 0, 4]);
    let mut rig = fresh();
    assert_eq!([1; 7].map(|lines| rig.clear(lines).1), [0, 1, 1, 2, 2, 3, 3]);
}

#[test]
fn an_attack_cancels_incoming_garbage_first() {
    for (incoming, left, sent) in [(3, 0, 1), (4, 0, 0), (6, 2, 0)] {
        let mut rig = threatened(incoming);
        assert_eq!(rig.clear(4).1, sent);
        assert_eq!((rig.well.incoming, rig.well.landing.risen), (left, 0));
    }
}

#[test]
fn garbage_waits_out_its_warning() {
    let mut rig = fresh();
    rig.well.receive(2);
    rig.frames_of(Step::Quiet, 0, 43);
    rig.clear(0);
    assert_eq!(rig.well.incoming, 2);
    rig.clear(0);
    assert_eq!((rig.well.incoming, rig.well.landing.risen), (0, 2));
}

#[test]
fn garbage_rises_eight_rows_at_most_with_one_gap_under_the_stack() {
    let mut rig = threatened(11);
    rig.clear(0);
    let rows = rig.well.board.0;
    assert_eq!(rig.well.incoming, 3);
    assert_eq!((u32::from(rows[0].filled) ^ FULL).count_ones(), 1);
    assert!(rows[..8].iter().all(|row| row.filled == rows[0].filled && row.stuff == [STONE; 10]));
    assert_eq!(rows[8].filled, 0b10_0000_0001);
}

#[test]
fn garbage_does_not_change_the_pieces() {
    let (mut calm, mut buried) = (fresh(), threatened(200));
    for _ in 0..20 {
        calm.clear(0);
        buried.clear(0);
        assert_eq!(calm.well.piece.kind, buried.well.piece.kind);
    }
}
