//! Modes, records, pausing and joining, through the shell.

use crate::rig::{EASY_CART, HARD_CART, MARATHON, ULTRA, begun, contest, pile_up, setup};
use bytemuck::Zeroable;
use pillarfall::{
    Ports,
    events::{Events, Request},
    games::{
        Game, Round,
        blocks::{
            Blocks,
            bot::{Bot, Strength},
            contest::{Contest, Mode, READY_FRAMES},
            piece::Kind,
        },
    },
    input::{Input, button::*},
    shell::{Item, Screen},
};
use xtask::{
    input::driver::Driver,
    players::blocks::{GAME, SPRINT, TWO_PLAYERS, finish},
};

fn records(driver: &Driver) -> [u32; 3] {
    [0, 1, 2].map(|slot| driver.app.save().records[GAME][slot].value())
}

/// The game with no shell; returns each request and its frame.
fn requests(
    game: &mut Blocks,
    frames: u32,
    mut pad: impl FnMut(&Contest) -> u8,
) -> Vec<(u32, Request)> {
    let (mut input, mut events, mut all) = (Input::zeroed(), Events::zeroed(), Vec::new());
    for frame in 1..=frames {
        input.update(&Ports { pads: [pad(&game.contest), 0, 0, 0], ..Ports::default() });
        events.next_frame();
        game.update(&input, &mut events);
        all.extend((events.request != Request::None).then_some((frame, events.request)));
    }
    all
}

fn started(round: Round, seed: u32) -> Blocks {
    let mut game = Blocks::zeroed();
    game.start(&setup(round, &[], seed));
    game
}

#[test]
fn marathon_ends_at_the_top_and_keeps_its_score() {
    let mut driver = begun(&[MARATHON]);
    pile_up(&mut driver, &[0]);
    assert_eq!(driver.app.screen(), Screen::Lost);
    assert_eq!(records(&driver), [contest(&driver).wells[0].stats.score, 0, 0]);
}

#[test]
fn a_score_is_kept_on_quitting_but_not_written_for_every_row() {
    let mut driver = begun(&[MARATHON]);
    driver.hold(DOWN, 30);
    assert_eq!(records(&driver), [0; 3]);
    driver.hold(Z, 30);
    driver.choose(Item::Quit);
    assert_eq!(records(&driver), [10, 0, 0]);
}

#[test]
fn an_unfinished_sprint_sets_no_record() {
    let mut driver = begun(&[SPRINT]);
    pile_up(&mut driver, &[0]);
    assert_eq!((driver.app.screen(), records(&driver)), (Screen::Lost, [0; 3]));
}

#[test]
fn ultra_lasts_two_minutes() {
    let mut driver = begun(&[ULTRA]);
    finish(&mut driver, &[Strength::Fair]);
    assert_eq!((driver.app.screen(), contest(&driver).clock), (Screen::Won, 120 * 60));
    assert_eq!(records(&driver), [0, 0, contest(&driver).wells[0].stats.score]);
}

#[test]
fn a_restart_deals_the_same_pieces_from_a_fresh_bag() {
    let mut driver = begun(&[MARATHON]);
    let first = contest(&driver).wells[0];
    driver.tap(X | Z);
    driver.tap(UP);
    driver.pause();
    driver.choose(Item::Restart);
    driver.wait(READY_FRAMES as usize);
    assert_eq!(contest(&driver).wells[0], first);
}

#[test]
fn any_pad_plays_a_round_for_one() {
    let mut driver = begun(&[MARATHON]);
    driver.frame([0, 0, LEFT, 0]);
    assert_eq!(contest(&driver).wells[0].piece.x, 2);
}

#[test]
fn z_turns_on_the_press_and_a_pause_takes_everything_back() {
    for mode in [MARATHON, ULTRA, HARD_CART] {
        let mut driver = begun(&[mode]);
        driver.hold(DOWN, 60);
        let before = contest(&driver);
        driver.hold(Z, 1);
        assert_eq!(contest(&driver).wells[0].piece.turn, 3);
        driver.hold(Z, 29);
        assert_eq!((driver.app.screen(), contest(&driver)), (Screen::Pause, before));
        driver.wait(10);
        driver.tap(Z);
        assert_eq!((driver.app.screen(), contest(&driver).wells[0].piece.turn), (Screen::Play, 0));
    }
}

#[test]
fn a_pause_takes_back_a_turn_made_while_an_arrow_was_coming_up() {
    for overlap in [1, 5, 20] {
        let mut driver = begun(&[MARATHON]);
        driver.hold(LEFT, 4);
        let before = contest(&driver);
        driver.hold(LEFT | Z, overlap);
        assert_eq!(contest(&driver).wells[0].piece.turn, 3);
        driver.hold(Z, 30);
        assert_eq!((driver.app.screen(), contest(&driver)), (Screen::Pause, before));
    }
}

#[test]
fn a_piece_that_locks_during_the_pause_gesture_saves_no_record_that_is_taken_back() {
    // The cart's player lines up a clear, which is then left to lock by itself.
    let (mut driver, mut bot) = (begun(&[MARATHON]), Bot::zeroed());
    let o_would_clear = |driver: &Driver| {
        let mut well = contest(driver).wells[0];
        well.board.sink(&mut well.piece);
        well.piece.kind == Kind::O && well.board.place(&well.piece) != 0
    };
    loop {
        match bot.buttons(&contest(&driver).wells[0], Strength::Easy) {
            UP if o_would_clear(&driver) => break,
            buttons => driver.hold(buttons, 1),
        }
        assert_eq!(driver.app.screen(), Screen::Play);
    }
    let mut well = contest(&driver).wells[0];
    well.board.sink(&mut well.piece);
    while contest(&driver).wells[0].piece.y > well.piece.y {
        driver.hold(DOWN, 1);
    }
    // Z turns an O in its place, and starts its 30 frames on the ground afresh.
    let score = contest(&driver).wells[0].stats.score;
    driver.hold(DOWN | Z, 5);
    driver.hold(Z, 29);
    let with_clear = contest(&driver).wells[0].stats.score;
    assert!(with_clear > score);
    let mut let_go = driver.clone();
    driver.hold(Z, 1);
    assert_eq!((driver.app.screen(), records(&driver)), (Screen::Pause, [score, 0, 0]));
    let_go.wait(1);
    assert_eq!(records(&let_go), [with_clear, 0, 0]);
}

#[test]
fn a_round_cannot_end_during_the_pause_gesture() {
    let mut idle = begun(&[MARATHON]);
    for _ in 0..8 {
        idle.tap(UP);
        idle.wait(3);
    }
    let mut driver = idle.clone();
    finish(&mut idle, &[]);
    driver.wait(idle.replay.len() - driver.replay.len() - 5);
    let mut let_go = driver.clone();
    driver.hold(Z, 30);
    assert_eq!(driver.app.screen(), Screen::Pause);
    assert!(!contest(&driver).wells[0].topped_out);
    let_go.hold(Z, 20);
    finish(&mut let_go, &[]);
    assert_eq!(let_go.app.screen(), Screen::Lost);
}

#[test]
fn any_other_pad_joins_by_x_or_z_and_both_start_level() {
    for (rival, buttons) in [(1, X), (2, Z), (3, X)] {
        let mut driver = begun(&[TWO_PLAYERS]);
        driver.tap(X);
        driver.tap(UP);
        assert_eq!(contest(&driver).mode, Mode::Waiting);
        let mut pads = [0; 4];
        pads[rival] = buttons;
        driver.frame(pads);
        driver.wait(READY_FRAMES as usize);
        let duel = contest(&driver);
        assert_eq!((duel.mode, duel.players), (Mode::Duel, [0, rival]));
        assert_eq!(duel.wells[0], duel.wells[1]);

        pads = [RIGHT; 4];
        (pads[0], pads[rival]) = (0, LEFT);
        driver.frame(pads);
        assert_eq!(contest(&driver).wells.map(|well| well.piece.x), [3, 2]);
    }
}

#[test]
fn a_rival_who_never_comes_or_stops_playing_blocks_nobody() {
    let mut alone = begun(&[TWO_PLAYERS]);
    pile_up(&mut alone, &[0]);
    assert_eq!(alone.app.screen(), Screen::Lost);

    let mut deserted = begun(&[TWO_PLAYERS]);
    deserted.frame([0, X, 0, 0]);
    finish(&mut deserted, &[Strength::Easy]);
    assert_eq!(contest(&deserted).wells.map(|well| well.topped_out), [false, true]);
    assert_eq!((deserted.app.screen(), records(&deserted)), (Screen::Won, [0; 3]));
}

#[test]
fn the_cart_can_be_beaten_and_can_win() {
    for (mode, own, result) in
        [(EASY_CART, Strength::Hard, Screen::Won), (HARD_CART, Strength::Easy, Screen::Lost)]
    {
        let mut driver = begun(&[mode]);
        finish(&mut driver, &[own]);
        assert_eq!(driver.app.screen(), result);
    }
}

#[test]
fn a_shrine_is_won_by_a_few_lines_or_lost_on_time_and_says_so_once() {
    for seed in 0..20 {
        let (mut game, mut bot) = (started(Round::Shrine, seed), Bot::zeroed());
        let asked =
            requests(&mut game, 3000, |contest| bot.buttons(&contest.wells[0], Strength::Easy));
        assert!(matches!(asked[..], [(_, Request::Won)]), "seed {seed}: {asked:?}");
    }
    let asked = requests(&mut started(Round::Shrine, 1), 3000, |_| 0);
    assert_eq!(asked, [(READY_FRAMES as u32 + 40 * 60, Request::Lost)]);
}

#[test]
fn the_demo_clears_lines_by_itself() {
    for seed in 0..20 {
        let mut game = started(Round::Demo, seed);
        assert_eq!(requests(&mut game, 20 * 60, |_| 0), []);
        assert!(game.contest.wells[0].stats.lines >= 8);
    }
}
