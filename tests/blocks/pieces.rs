//! Shapes, kicks, the bag, hold and the top of the well.

use crate::rig::{MARATHON, Rig};
use pillarfall::{
    games::blocks::{
        board::FULL,
        piece::{Kind, Piece},
        well::{Hold, Step},
    },
    input::button::{UP, X, Z},
};
use std::collections::BTreeSet;

fn picture(piece: Piece) -> String {
    let cell =
        |x, y| if piece.cells().any(|at| at == (piece.x + x, piece.y + y)) { '#' } else { '.' };
    let rows: Vec<String> = (0..4).rev().map(|y| (0..4).map(|x| cell(x, y)).collect()).collect();
    rows.join(" ")
}

#[test]
fn pieces_spawn_flat_and_turn_about_their_centres() {
    let at = |kind, turn| picture(Piece { turn, ..Piece::spawn(kind) });
    assert_eq!(at(Kind::I, 0), ".... #### .... ....");
    assert_eq!(at(Kind::I, 1), "..#. ..#. ..#. ..#.");
    assert_eq!(at(Kind::I, 2), ".... .... #### ....");
    assert_eq!(at(Kind::I, 3), ".#.. .#.. .#.. .#..");
    assert_eq!(at(Kind::T, 0), ".#.. ###. .... ....");
    assert_eq!(at(Kind::T, 1), ".#.. .##. .#.. ....");
    assert_eq!(at(Kind::S, 0), ".##. ##.. .... ....");
    assert_eq!(at(Kind::Z, 2), ".... ##.. .##. ....");
    assert_eq!(at(Kind::J, 3), ".#.. .#.. ##.. ....");
    assert_eq!(at(Kind::L, 0), "..#. ###. .... ....");
    assert!((0..4).all(|turn| at(Kind::O, turn) == ".##. .##. .... ...."));
}

/// Each piece, the turn that it is at, the way that it turns, and the places that it must try.
fn published_kicks() -> Vec<(Piece, i32, Vec<Piece>)> {
    let mut all = Vec::new();
    for line in include_str!("srs.tsv").lines().filter(|line| !line.starts_with('#')).skip(1) {
        let [letters, from, to, kicks] = line.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let [from, to] = [from, to].map(|name| "0R2L".find(name).unwrap() as i32);
        for kind in Kind::ALL.into_iter().filter(|kind| letters.contains(&format!("{kind:?}"))) {
            let piece = Piece { kind, turn: from, x: 3, y: 8 };
            let places = kicks.split(' ').map(|kick| {
                let (dx, dy) = kick.split_once(',').unwrap();
                let [dx, dy]: [i32; 2] = [dx, dy].map(|step| step.parse().unwrap());
                Piece { kind, turn: to, x: piece.x + dx, y: piece.y + dy }
            });
            all.push((piece, if to == (from + 1) % 4 { 1 } else { -1 }, places.collect()));
        }
    }
    assert_eq!(all.len(), 6 * 8);
    all
}

#[test]
fn every_kick_has_its_published_value() {
    for (piece, way, places) in published_kicks() {
        assert_eq!((0..5).map(|kick| piece.turned(way, kick)).collect::<Vec<_>>(), places);
    }
}

#[test]
fn a_turn_takes_the_first_kick_that_fits_or_does_not_happen() {
    for (piece, way, places) in published_kicks() {
        for place in places.iter().chain([&piece]) {
            let free: BTreeSet<_> = piece.cells().chain(place.cells()).collect();
            let mut rig = Rig::with(piece.kind);
            rig.well.board.0[..16].iter_mut().for_each(|row| row.filled = FULL as u16);
            free.iter().for_each(|&(x, y)| rig.well.board.0[y as usize].filled ^= 1 << x);
            rig.well.piece = piece;
            rig.frame(if way > 0 { X } else { Z });
            let first = places.iter().find(|place| place.cells().all(|cell| free.contains(&cell)));
            assert_eq!(rig.well.piece, *first.unwrap_or(&piece));
        }
    }
}

#[test]
fn every_seven_pieces_are_one_of_each_and_previews_come_true() {
    let mut orders = BTreeSet::new();
    for seed in 0..50 {
        let mut well = Rig::start(&[MARATHON], seed).well;
        let mut dealt = vec![well.piece.kind as u8];
        let mut promised = Vec::new();
        for _ in 1..70 {
            promised.push(well.bag.peek(3) as u8);
            dealt.push(well.bag.deal() as u8);
        }
        assert_eq!(promised[..66], dealt[4..]);
        for bag in dealt.chunks(7) {
            assert_eq!(bag.iter().collect::<BTreeSet<_>>().len(), 7);
            orders.insert(bag.to_vec());
        }
    }
    assert!(orders.len() > 450, "500 bags came in only {} orders", orders.len());
}

#[test]
fn hold_works_once_a_piece() {
    let mut rig = Rig::with(Kind::T);
    let next = rig.well.bag.peek(0);
    assert_eq!(rig.tap(X | Z), Step::Held);
    assert_eq!((rig.well.hold, rig.well.piece.kind), (Hold::Used(Kind::T), next));
    assert_eq!(rig.tap(X | Z), Step::Refused);
    rig.tap(UP);
    let third = rig.well.piece.kind;
    assert_eq!(rig.tap(X | Z), Step::Held);
    assert_eq!((rig.well.hold, rig.well.piece), (Hold::Used(third), Rig::with(Kind::T).well.piece));
}

#[test]
fn a_ragged_chord_holds_as_cleanly_as_an_exact_one() {
    let mut exact = Rig::with(Kind::J);
    exact.tap(X | Z);
    for first in [X, Z] {
        for last in [X, Z] {
            for gap in 1..=4 {
                let mut rig = Rig::with(Kind::J);
                // The second chord is refused, and must leave the piece as it was too.
                for _ in 0..2 {
                    for (buttons, frames) in [(first, gap), (X | Z, 3), (last, gap), (0, 1)] {
                        rig.frames_of(Step::Held, buttons, frames);
                    }
                    assert_eq!(
                        (rig.well.piece, rig.well.hold),
                        (exact.well.piece, exact.well.hold)
                    );
                }
            }
        }
    }
}

#[test]
fn a_refused_chord_takes_back_a_kick() {
    for first in [X, Z] {
        let mut rig = Rig::with(Kind::J);
        rig.tap(X | Z);
        rig.put(Kind::T, 0, 3, -2);
        let flat = rig.well.piece;
        assert_eq!(rig.frame(first), Step::Turned);
        rig.frame(first);
        assert_eq!(rig.frame(X | Z), Step::Refused);
        assert_eq!(rig.well.piece, flat);
    }
}

#[test]
fn the_game_ends_when_a_piece_spawns_overlapping() {
    for (height, ends) in [(20, false), (21, true)] {
        let mut rig = Rig::with(Kind::O);
        rig.put(Kind::O, 0, -1, -2);
        rig.stack(&"....##.... ".repeat(height));
        rig.slam();
        assert_eq!(rig.well.topped_out, ends);
    }
}

#[test]
fn the_game_ends_when_a_piece_locks_wholly_above_the_well() {
    for (height, ends) in [(19, false), (20, true)] {
        let mut rig = Rig::with(Kind::O);
        rig.stack(&"##........ ".repeat(height));
        rig.put(Kind::O, 0, -1, 18);
        rig.slam();
        assert_eq!(rig.well.topped_out, ends);
    }
}
