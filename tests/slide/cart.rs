use crate::rig::{ANSWER_FRAMES, EASY, FULL, choices, goal};
use bytemuck::Zeroable;
use pillarfall::{
    games::slide::{BOARD_PIXELS, BOARD_X, BOARD_Y, rules::Phase},
    input::button,
    save::{LONGEST_TIME, Measure, Record},
    shell::{Item, Screen},
};
use xtask::{
    check::lockstep::{Lockstep, boot},
    console::screen,
    input::{driver::Driver, peek::Peek, replay::Replay},
    inspect::solve::solve,
    measure::budget::{MEAN_INSTRUCTIONS, WORST_INSTRUCTIONS},
    players::slide::{GAME, arrow_for},
};

const PICTURE: u8 = 1;

fn start(size: u8, shuffle: u8, faces: u8, seed: u32) -> Driver {
    let [size, shuffle, ..] = choices(size, shuffle);
    Driver::start(GAME, &[size, shuffle, faces], seed)
}

fn on_cart(driver: &Driver) -> Lockstep {
    let mut lockstep = Lockstep::new(&[]).unwrap();
    lockstep.play(driver.replay.frames()).unwrap();
    lockstep
}

fn finish(driver: &mut Driver) {
    for from in solve(driver.app.games().slide().board()).cells {
        driver.tap(arrow_for(driver.app.games().slide().board(), from));
        driver.wait(1);
    }
}

#[test]
fn the_replay_solves_a_4x4_with_help_and_saves_its_records() {
    let replay = Replay::read(xtask::root().join("tests/replays/slide.txt")).unwrap();
    let mut lockstep = Lockstep::new(&[]).unwrap();
    let mut hint_frames = 0;
    for pads in replay.frames() {
        lockstep.play([pads]).unwrap();
        if lockstep.app.screen() == Screen::Play
            && lockstep.app.games().slide().hinted_cell().is_some()
        {
            hint_frames += 1;
            if hint_frames == 20 {
                lockstep.console.screen().assert_matches("slide-hint");
            }
        }
    }
    lockstep.console.screen().assert_matches("slide-won");
    let slide = lockstep.app.games().slide();
    assert!(hint_frames >= 20 && lockstep.app.screen() == Screen::Won);
    assert!(slide.board().numbers().eq(goal(4)));
    let records = boot(lockstep.console.disk()).save().records[GAME];
    assert_eq!(records[4], Record::new(slide.moves(), true));
    assert!(records[5].helped() && (600..replay.len() as u32).contains(&records[5].value()));
}

#[test]
fn a_hard_board_is_answered_in_three_seconds_with_no_frame_over_budget() {
    for seed in [1, 2] {
        let mut lockstep = on_cart(&start(4, FULL, PICTURE, seed));
        let expected = solve(lockstep.app.games().slide().board());
        assert!(expected.frames > 150, "seed {seed} is too easy to test the budget");
        lockstep.play([[0; 4]; 10]).unwrap();
        lockstep.play([[button::X, 0, 0, 0]]).unwrap();
        lockstep.play((1..ANSWER_FRAMES).map(|_| [0; 4])).unwrap();
        assert_eq!(lockstep.app.games().slide().hinted_cell(), Some(expected.cells[0]));
        let cost = lockstep.console.cost();
        assert!(cost.worst <= WORST_INSTRUCTIONS, "seed {seed}: {cost}");
    }
}

#[test]
fn every_size_and_face_draws_within_budget() {
    for (size, faces) in [3, 4, 5].into_iter().flat_map(|size| [(size, 0), (size, PICTURE)]) {
        let mut driver = start(size, FULL, faces, 3);
        driver.wait(30);
        let mut lockstep = on_cart(&driver);
        let instructions = lockstep.console.frame([0; 4]).unwrap();
        assert!(instructions <= MEAN_INSTRUCTIONS, "{size}x{size}, faces {faces}: {instructions}");
    }
}

#[test]
fn the_5x5_and_the_picture_look_as_they_should() {
    let mut driver = start(5, FULL, 0, 3);
    driver.wait(30);
    on_cart(&driver).console.screen().assert_matches("slide-5x5");
    let mut driver = start(4, EASY, PICTURE, 3);
    driver.wait(30);
    on_cart(&driver).console.screen().assert_matches("slide-picture");
    finish(&mut driver);
    driver.wait(60);
    on_cart(&driver).console.screen().assert_matches("slide-picture-won");
}

#[test]
fn no_two_pieces_of_the_picture_look_alike() {
    let mut driver = start(3, EASY, PICTURE, 3);
    driver.wait(30);
    finish(&mut driver);
    assert_eq!(driver.app.screen(), Screen::Won);
    let screen = screen::Screen::of(&driver.app, 0);
    for size in [3, 4, 5] {
        let pitch = BOARD_PIXELS / size;
        let piece = |place: i32| -> Vec<_> {
            let (left, top) = (BOARD_X + place % size * pitch, BOARD_Y + place / size * pitch);
            let pixels = (0..pitch * pitch).map(|at| (left + at % pitch, top + at / pitch));
            pixels.map(|(x, y)| screen.pixel(x as _, y as _)).collect()
        };
        let pieces: Vec<_> = (0..size * size - 1).map(piece).collect();
        for (place, a) in pieces.iter().enumerate() {
            for (other, b) in pieces[..place].iter().enumerate() {
                let differing = a.iter().zip(b).filter(|(a, b)| a != b).count();
                assert!(differing * 10 >= a.len(), "{size}x{size}: pieces {other} and {place}");
            }
        }
    }
}

#[test]
fn each_size_and_shuffle_keeps_its_own_records_and_a_hint_marks_them() {
    for (size, shuffle, slot) in [(3, FULL, 0), (3, EASY, 2), (4, FULL, 4), (4, EASY, 6)] {
        for helped in [false, true] {
            let mut driver = Driver::start_unseeded(GAME, &choices(size, shuffle)[..2]);
            driver.wait(20);
            driver.tap(if helped { button::X } else { 0 });
            finish(&mut driver);
            let moves = driver.app.games().slide().moves();
            let mut expected = [Record::zeroed(); 12];
            // The clock runs from the first press to the last.
            expected[slot] = Record::new(moves, helped);
            expected[slot + 1] = Record::new(3 * (moves - 1), helped);
            assert_eq!(driver.app.save().records[GAME], expected);
        }
    }
}

#[test]
fn pausing_undoes_nothing() {
    let mut driver = start(4, FULL, 0, 1);
    driver.tap(button::LEFT);
    driver.tap(button::RIGHT);
    let before = *driver.app.games().slide().board();
    driver.pause();
    driver.choose(Item::Resume);
    driver.wait(5);
    let slide = driver.app.games().slide();
    assert!(slide.moves() > 0 && driver.app.screen() == Screen::Play);
    assert_eq!((*slide.board(), slide.phase()), (before, Phase::Playing));
}

#[test]
fn the_counters_stop_at_their_limits_and_still_fit_the_screen() {
    let mut driver = start(3, FULL, 0, 1);
    driver.wait(10);
    driver.tap(button::X);
    for _ in 0..LONGEST_TIME / 2 + 1 {
        driver.hold(button::LEFT, 1);
        driver.hold(button::RIGHT, 1);
    }
    // Drawing asserts that text stays on the screen.
    screen::Screen::of(&driver.app, 0);
    driver.wait(1);
    finish(&mut driver);
    let limits = [Measure::Moves.limit(), LONGEST_TIME].map(|limit| Record::new(limit, true));
    assert_eq!(driver.app.save().records[GAME][..2], limits);
}
