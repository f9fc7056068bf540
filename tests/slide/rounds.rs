use crate::rig::{ANSWER_FRAMES, ARROWS, EASY, FULL, Rig, SHORTEST_3X3, goal, place_of, pressed};
use pillarfall::{
    audio::Effect,
    events::Request,
    games::{
        Round,
        slide::{
            BOARD_PIXELS, BOARD_X, BOARD_Y,
            rules::{Phase, SHRINE_FRAMES, SOLVE_HOLD_FRAMES, UNDO_DEPTH},
        },
    },
    input::button,
    random::Random,
};

#[test]
fn a_new_arrow_on_every_frame_is_never_dropped() {
    for size in [3, 4, 5] {
        let (mut rig, mut random) = (Rig::new(size, FULL, 7), Random::new(size.into()));
        let (mut expected, mut moves, mut choice) = (rig.numbers(), 0, 0);
        for _ in 0..1_000 {
            choice = (choice + 1 + random.below(3) as usize) % 4;
            rig.hold(ARROWS[choice], 1);
            let next = pressed(&expected, ARROWS[choice]);
            let sound = if next == expected { Effect::Bump } else { Effect::Slide };
            moves += u32::from(next != expected);
            expected = next;
            assert_eq!((rig.numbers(), rig.game.moves()), (expected.clone(), moves));
            assert_eq!(rig.events.effects(), [sound]);
        }
    }
}

#[test]
fn two_arrows_in_one_frame_both_count_and_a_held_one_counts_once() {
    let gap_in_the_middle = |rig: &Rig| rig.numbers()[12] == 0;
    let mut rig = (0..).map(|seed| Rig::new(5, FULL, seed)).find(gap_in_the_middle).unwrap();
    let expected = pressed(&pressed(&rig.numbers(), button::LEFT), button::UP);
    rig.hold(button::LEFT | button::UP, 60);
    assert_eq!(rig.numbers(), expected);
}

#[test]
fn two_opposed_arrows_in_one_frame_both_count_wherever_the_gap_is() {
    for gap in 0..9 {
        for arrows in [button::LEFT | button::RIGHT, button::UP | button::DOWN] {
            let mut rigs = (0..).map(|seed| Rig::new(3, FULL, seed));
            let mut rig = rigs.find(|rig| rig.numbers()[gap] == 0).unwrap();
            let before = rig.numbers();
            rig.press(arrows);
            assert_eq!((rig.numbers(), rig.game.moves()), (before, 2), "gap at {gap}");
        }
    }
}

#[test]
fn a_click_slides_a_whole_line_and_nothing_else() {
    for size in [3, 4, 5] {
        let (mut rig, mut random) = (Rig::new(size, FULL, 2), Random::new(4));
        let size = i32::from(size);
        for _ in 0..2_000 {
            let (x, y) = (random.below(160) as i32, random.below(160) as i32);
            let [column, row] =
                [x - BOARD_X, y - BOARD_Y].map(|at| (at * size).div_euclid(BOARD_PIXELS));
            let (mut expected, moves) = (rig.numbers(), rig.game.moves());
            let gap = place_of(&expected, 0) as i32;
            let (arrow, count) = match (column - gap % size, row - gap / size) {
                _ if !(0..size).contains(&column) || !(0..size).contains(&row) => (0, 0),
                (across, 0) => (if across > 0 { button::LEFT } else { button::RIGHT }, across),
                (0, down) => (if down > 0 { button::UP } else { button::DOWN }, down),
                _ => (0, 0),
            };
            for _ in 0..count.abs() {
                expected = pressed(&expected, arrow);
            }
            rig.click(x, y);
            assert_eq!((rig.numbers(), rig.game.moves()), (expected, moves + count.unsigned_abs()));
        }
    }
}

#[test]
fn undo_retraces_the_last_slides_and_then_refuses() {
    for slides in [0, 20, UNDO_DEPTH + 100] {
        let (mut rig, mut random) = (Rig::new(4, FULL, 5), Random::new(6));
        let mut boards = vec![rig.numbers()];
        while boards.len() <= slides {
            rig.press(ARROWS[random.below(4) as usize]);
            boards.push(rig.numbers());
            boards.dedup();
        }
        for _ in 0..slides.min(UNDO_DEPTH) {
            rig.undo();
            boards.pop();
            assert_eq!(Some(&rig.numbers()), boards.last());
        }
        rig.undo();
        assert_eq!(rig.events.effects(), [Effect::Refuse]);
        assert_eq!(
            (Some(&rig.numbers()), rig.game.moves()),
            (boards.last(), boards.len() as u32 - 1)
        );
    }
}

#[test]
fn following_hints_finishes_even_after_ignoring_some() {
    for (size, seed) in [3, 4].into_iter().flat_map(|size| (0..6).map(move |seed| (size, seed))) {
        let mut rig = Rig::new(size, FULL, seed);
        for wrong in 0..seed as usize {
            rig.ask();
            rig.press(ARROWS[wrong % 4]);
        }
        rig.ask();
        rig.undo();
        let (start, mut hints) = (rig.numbers(), 0);
        while rig.events.request != Request::Won {
            let arrow = rig.ask();
            rig.press(arrow);
            hints += 1;
            assert!(hints <= 80, "{start:?}");
        }
        assert_eq!(rig.numbers(), goal(size));
        assert!(size == 4 || hints == SHORTEST_3X3[&start], "{start:?}");
    }
}

#[test]
fn a_hint_moves_nothing_and_holding_x_solves() {
    let mut rig = Rig::new(4, EASY, 8);
    rig.ask();
    rig.hold(0, 100);
    assert_eq!((rig.game.phase(), rig.game.moves()), (Phase::Hinting, 0));
    rig.hold(button::X, SOLVE_HOLD_FRAMES + 1);
    assert_eq!(rig.outcome(1_000).0, Request::Won);
    assert_eq!(rig.numbers(), goal(4));
}

#[test]
fn the_player_can_take_over_from_the_solver() {
    for buttons in ARROWS.into_iter().chain([button::X, button::Z]) {
        let mut rig = Rig::new(3, FULL, 9);
        rig.hold(button::X, 60);
        assert_eq!(rig.game.phase(), Phase::Solving);
        rig.press(buttons);
        rig.hold(0, 1);
        let numbers = rig.numbers();
        rig.hold(0, 100);
        assert_eq!(rig.numbers(), numbers);
    }
}

#[test]
fn a_5x5_and_a_shrine_have_no_solver() {
    for mut rig in [Rig::new(5, FULL, 1), Rig::of(Round::Shrine, [0; 8], 1)] {
        rig.press(button::X);
        assert_eq!(rig.events.effects(), [Effect::Refuse]);
        rig.hold(button::X, ANSWER_FRAMES);
        assert_eq!((rig.game.phase(), rig.game.hinted_cell()), (Phase::Playing, None));
    }
}

#[test]
fn a_shrine_is_a_short_3x3_against_the_clock() {
    for seed in 0..50 {
        let mut rig = Rig::of(Round::Shrine, [1; 8], seed);
        assert!((1..=14).contains(&SHORTEST_3X3[&rig.numbers()]));
        rig.finish();
        assert_eq!(rig.events.request, Request::Won);
    }
    let mut rig = Rig::of(Round::Shrine, [0; 8], 0);
    assert_eq!(rig.outcome(u32::MAX), (Request::Lost, SHRINE_FRAMES));
    rig.hold(0, 1);
    assert_eq!(rig.outcome(SHRINE_FRAMES).0, Request::None);
}

#[test]
fn the_demo_solves_its_board_within_its_twenty_seconds_and_says_so_once() {
    for seed in 0..6 {
        let mut rig = Rig::of(Round::Demo, [1; 8], seed);
        assert_eq!(rig.outcome(20 * 60).0, Request::Won);
        rig.hold(0, 1);
        assert_eq!((rig.outcome(100).0, rig.numbers()), (Request::None, goal(4)));
    }
}
