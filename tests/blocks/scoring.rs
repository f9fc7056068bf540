//! Points for clears, spins, chains and drops.

use crate::rig::Rig;
use pillarfall::{
    games::blocks::{piece::Kind, score::Spin, well::Step},
    input::button::{DOWN, LEFT, X},
};

fn fresh() -> Rig {
    Rig::with(Kind::T)
}

#[test]
fn clears_and_spins_score_by_the_table_times_the_level() {
    for level in [1, 7] {
        let at_level = || {
            let mut rig = fresh();
            rig.well.stats.lines = 10 * level - 1;
            rig
        };
        let clears = [0, 1, 2, 3, 4].map(|lines| at_level().clear(lines).0);
        assert_eq!(clears, [0, 100, 300, 500, 800].map(|points| points * level));
        let spins = [0, 1, 2, 3].map(|lines| at_level().t_spin(lines).0);
        assert_eq!(spins, [400, 800, 1200, 1600].map(|points| points * level));
        let minis = [0, 1, 2].map(|lines| at_level().mini(lines).0);
        assert_eq!(minis, [100, 200, 400].map(|points| points * level));
    }
}

#[test]
fn cleared_rows_go_and_the_rest_close_up() {
    let mut rig = fresh();
    rig.stack("#########. ##........ #########. #.........");
    rig.put(Kind::I, 1, 7, 0);
    rig.slam();
    let rows: Vec<_> = rig.well.board.0[..3].iter().map(|row| row.filled).collect();
    assert_eq!(rows, [0b10_0000_0001, 0b10_0000_0011, 0]);
    assert_eq!((rig.well.stats.lines, rig.well.landing.cleared), (2, 0b1010));
}

#[test]
fn the_fifth_kick_makes_a_mini_full() {
    let mut rig = fresh();
    let (points, _) = rig.spin("##........ #......... #.######## #..####### #..#######", 0, 1, 1);
    assert_eq!((rig.well.stats.spin, points), (Spin::Full, 1200));
}

#[test]
fn a_spin_needs_a_t_three_corners_and_a_turn_last() {
    assert_eq!(fresh().spin("#...###### ##.####### #.........", 1, 1, 0).0, 300);

    let mut fallen = fresh();
    fallen.stack(".#########");
    fallen.put(Kind::T, 0, 0, 4);
    for buttons in [X, LEFT] {
        fallen.tap(buttons);
    }
    assert_eq!(fallen.slam().0, 100 + 2 * 5, "it lands where a mini does, but by a drop");

    let mut other = fresh();
    other.stack("#......... .......... #.#.......");
    other.put(Kind::L, 0, 0, -1);
    other.well.piece.turn = 3;
    assert_eq!(other.tap(X), Step::Turned);
    assert_eq!(other.slam().0, 0, "an L turned into three corners");
}

#[test]
fn back_to_back_is_half_as_much_again_until_an_easy_clear() {
    let mut rig = fresh();
    rig.well.stats.top_level = 1;
    let mut apart = |play: &dyn Fn(&mut Rig) -> (u32, u32)| {
        rig.clear(0);
        play(&mut rig).0
    };
    assert_eq!(apart(&|rig| rig.clear(4)), 800);
    assert_eq!(apart(&|rig| rig.clear(4)), 1200);
    assert_eq!(apart(&|rig| rig.t_spin(0)), 400);
    assert_eq!(apart(&|rig| rig.t_spin(2)), 1800);
    assert_eq!(apart(&|rig| rig.mini(1)), 300);
    assert_eq!(apart(&|rig| rig.clear(3)), 500);
    assert_eq!(apart(&|rig| rig.clear(4)), 800);
}

#[test]
fn each_step_of_a_combo_adds_fifty_times_the_level() {
    let mut rig = fresh();
    rig.well.stats.lines = 10;
    assert_eq!([1, 1, 1, 2, 0, 1].map(|lines| rig.clear(lines).0), [200, 300, 400, 900, 0, 200]);
}

#[test]
fn a_perfect_clear_adds_its_bonus() {
    let perfect = |picture: &str, kind, turn, x, y| {
        let mut rig = fresh();
        rig.stack(picture);
        rig.put(kind, turn, x, y);
        rig.slam().0
    };
    assert_eq!(perfect("....######", Kind::I, 0, 0, -2), 100 + 800);
    assert_eq!(perfect(&"..######## ".repeat(2), Kind::O, 0, -1, -2), 300 + 1200);
    assert_eq!(perfect("..######## .######### .#########", Kind::J, 1, -1, -1), 500 + 1800);
    assert_eq!(perfect(&"#########. ".repeat(4), Kind::I, 1, 7, 0), 800 + 2000);
}

#[test]
fn drops_give_one_and_two_a_row_at_any_level() {
    let mut rig = Rig::with(Kind::O);
    rig.frames_of(Step::Quiet, 0, 60);
    assert_eq!((rig.well.piece.bottom(), rig.well.stats.score), (18, 0));
    rig.frames_of(Step::Quiet, DOWN, 15);
    assert_eq!((rig.well.piece.bottom(), rig.well.stats.score), (13, 5));
    rig.well.stats.lines = 30;
    assert_eq!(rig.slam().0, 26);
}

#[test]
fn counters_stop_at_their_limits() {
    let mut rig = fresh();
    (rig.well.stats.score, rig.well.stats.lines) = (9_999_000, 99_998);
    rig.clear(4);
    let stats = rig.well.stats;
    assert_eq!((stats.score, stats.lines, stats.level()), (9_999_999, 99_999, 99));
}
