//! The spell's buttons, through the shell where pausing has a say.

use crate::rig::Rig;
use pillarfall::{
    games::tower::{
        swing::{Motion, Reason},
        tiles::chamber_at,
        tuning::RECHARGE_FRAMES,
        warden::Mood,
    },
    geometry::Side,
    input::{
        arrow,
        button::{DOWN, LEFT, RIGHT, UP, X, Z},
    },
    maze::Square,
    random::Random,
    shell::{GameId, Screen},
};
use xtask::input::{driver::Driver, replay::Replay};

/// The charges used, and the screen, after some replay lines at the start of the lesson.
fn after(lines: &str) -> (u8, Screen) {
    let mut driver = Driver::start(GameId::Tower, &[], 1);
    driver.wait(30);
    for pads in lines.replace(", ", "\n").parse::<Replay>().unwrap().frames() {
        driver.frame(pads);
    }
    driver.wait(2);
    (3 - driver.app.games().tower.world.charges, driver.app.screen())
}

#[test]
fn a_tap_or_an_aim_casts_once_whichever_button_is_first_or_last() {
    for lines in [
        "1 ZU",
        "3 Z, 3 ZU, 2 U",
        "3 U, 3 ZU, 3 Z",
        "20 Z, 2 ZU, 4 Z",
        "4 R, 4 ZR, 9 R",
        "4 X, 2 ZUX, 4 X",
        "90 ZU",
        "20 ZL, 20 Z, 20 ZU",
    ] {
        assert_eq!(after(lines), (1, Screen::Play), "{lines}");
    }
}

#[test]
fn aiming_never_becomes_a_pause() {
    assert_eq!(after("2 ZU, 120 Z"), (1, Screen::Play));
    assert_eq!(after("4 U, 20 ZU, 120 Z"), (1, Screen::Play));
    assert_eq!(after("20 ZU, 2 ZUX, 120 Z"), (0, Screen::Play));
}

#[test]
fn a_z_that_is_still_down_aims_however_long_it_has_been_held() {
    for frames in [5, 15, 29, 30, 31, 600] {
        assert_eq!(after(&format!("{frames} Z, 20 ZU")), (1, Screen::Play), "{frames} frames");
    }
    assert_eq!(after("40 Z, 5 ZU, 120 Z"), (1, Screen::Play));
    assert_eq!(after("40 Z, 10 -, 5 U"), (0, Screen::Pause));
}

#[test]
fn a_pause_that_rolls_off_a_run_casts_nothing_even_if_it_is_given_up() {
    assert_eq!(after("4 R, 3 ZR, 40 Z"), (0, Screen::Pause));
    assert_eq!(after("4 R, 3 ZR, 20 Z"), (0, Screen::Play));
}

#[test]
fn x_backs_out_without_a_jump_and_a_new_arrow_aims_again() {
    let mut rig = Rig::floor(0, 1);
    let standing = rig.position();
    rig.hold(Z | UP, 20);
    assert_eq!(rig.caption(), "Let go: cast     [ Cancel");
    rig.hold(Z | UP | X, 3);
    assert_eq!(rig.player(0).aim.side(), None);
    rig.hold(X, 10);
    assert_eq!((rig.world().charges, rig.position()), (3, standing));
    assert_eq!(after("20 ZU, 2 ZUX, 5 Z, 5 ZU"), (1, Screen::Play));
}

#[test]
fn x_backs_out_however_early_unless_it_was_down_already() {
    for frames in 1..12 {
        for before in ["", "5 R, ", "5 Z, "] {
            let lines = format!("{before}{frames} ZR, 1 ZRX, 2 ZR");
            assert_eq!(after(&lines), (0, Screen::Play), "{lines}");
        }
        for lines in [format!("3 X, {frames} ZUX"), format!("{frames} ZUX")] {
            assert_eq!(after(&lines), (1, Screen::Play), "{lines}");
        }
    }
}

#[test]
fn in_company_neither_an_aim_nor_backing_out_of_it_moves_a_hero() {
    for side in Side::ALL {
        // With Z first, both at once, and the arrow first by a frame or two.
        for (first, frames) in [(Z, 3), (Z, 0), (arrow(side), 1), (arrow(side), 2)] {
            let mut rig = Rig::floor(0, 1);
            rig.frame([0, X, 0, 0]);
            rig.hold(first, frames);
            let standing = rig.position();
            rig.hold(Z | arrow(side), 30);
            rig.hold(Z | arrow(side) | X, 30);
            let moved = rig.position() - standing;
            assert!(moved.x.abs() < 0.5 && moved.y == 0.0, "{side:?}, {first} first: {moved:?}");
        }
    }
}

#[test]
fn in_company_an_aim_neither_climbs_a_ladder_nor_steers_a_jump() {
    for (start, frames, aim) in [(UP, 8, UP), (UP, 8, DOWN), (X, 2, LEFT), (X, 2, RIGHT)] {
        let end = |buttons| {
            let mut rig = Rig::floor(0, 1);
            rig.frame([0, X, 0, 0]);
            rig.go_to(0, Square { x: 5, y: 5 });
            rig.hold(start, frames);
            rig.hold(0, 1);
            rig.hold(buttons, 20);
            rig.position()
        };
        assert_eq!(end(Z | aim), end(0), "{start} then {aim}");
    }
}

#[test]
fn in_company_a_tap_breaks_neither_a_run_nor_a_jump() {
    for moving in [RIGHT, RIGHT | X] {
        for tap in [Z, Z | UP, Z | LEFT] {
            let end = |tap| {
                let mut rig = Rig::floor(0, 1);
                rig.frame([0, X, 0, 0]);
                rig.hold(RIGHT, 8);
                rig.hold(moving, 2);
                rig.hold(moving | tap, 6);
                rig.hold(moving, 4);
                (rig.position(), rig.world().charges < 3 || rig.world().refusal.frames > 0)
            };
            assert_eq!(end(tap), (end(0).0, true), "{moving} with {tap}");
        }
    }
}

#[test]
fn no_charge_comes_back_while_an_aim_stops_the_world() {
    let mut rig = Rig::floor(0, 1);
    rig.tower.world.charges = 0;
    rig.hold(Z | UP, 300);
    rig.hold(Z | X, 300);
    assert_eq!(rig.world().charges, 0);
    assert_eq!(rig.until(0, |rig| rig.world().charges == 1), usize::from(RECHARGE_FRAMES));
}

#[test]
fn a_tap_in_mid_jump_casts_and_leaves_the_jump_as_high() {
    let peak = |casts: bool| {
        let mut rig = Rig::floor(0, 1);
        rig.go_to(0, Square { x: 3, y: 5 });
        rig.hold(X, 4);
        if casts {
            rig.hold(X | Z | LEFT, 3);
        }
        rig.until(X, |rig| rig.velocity().y >= 0.0);
        (rig.position(), rig.world().charges)
    };
    assert_eq!(peak(true), (peak(false).0, 2));
}

#[test]
fn alone_aiming_stops_the_world_but_not_the_clock_and_in_company_only_the_hero() {
    for company in [false, true] {
        let mut rig = Rig::floor(0, 1);
        rig.tower.world.warden.become_for(Mood::Hunting, 0);
        rig.frame([0, X * u8::from(company), 0, 0]);
        rig.hold(Z | RIGHT, 20);
        let moving = |rig: &Rig| format!("{:?}", (rig.world().enemies(), rig.world().warden));
        let (before, hero, frames) = (moving(&rig), rig.position(), rig.tower.progress.frames);
        rig.hold(Z | RIGHT, 100);
        assert_eq!((moving(&rig) != before, rig.position()), (company, hero));
        assert_eq!(rig.tower.progress.frames, frames + 100);
    }
}

#[test]
fn the_preview_is_always_what_then_happens() {
    let (mut casts, mut refusals, mut crushes, mut stuns) = (0, 0, 0, 0);
    for seed in 0..120 {
        let (mut rig, mut random) = (Rig::floor(seed, seed as u16 % 13 + 1), Random::new(seed));
        rig.tower.world.warden.become_for(Mood::Hunting, 0);
        rig.frame([0, X * u8::from(seed % 3 == 0), 0, 0]);
        for _ in 0..40 {
            let side = Side::ALL[random.below(4) as usize];
            let moves = [LEFT, RIGHT, LEFT | X, RIGHT | X, DOWN | X, UP][random.below(6) as usize];
            let frames = [1 + random.below(50), 1 + random.below(30)];
            for (buttons, frames) in [(moves, frames[0]), (0, 1), (Z | arrow(side), frames[1])] {
                for _ in 0..frames {
                    rig.tower.world.charges = random.below(8) as u8;
                    (rig.player(0).hero.hearts, rig.player(1).hero.hearts) = (5, 5);
                    (rig.tower.world.has_key, rig.tower.world.warden.wounds) = (false, 0);
                    rig.hold(buttons, 1);
                }
            }
            let (before, chamber) = (rig.world().clone(), rig.player(0).chamber());
            assert_eq!(before.party.0[0].aim.side(), Some(side));
            rig.hold(0, 1);
            let topple = match before.plan_cast(chamber, side) {
                Ok(topple) => topple,
                Err(reason) => {
                    assert_eq!(rig.world().refusal.reason, reason);
                    assert!(
                        rig.world().refusal.frames > 0 && rig.world().charges >= before.charges
                    );
                    refusals += 1;
                    continue;
                }
            };
            assert_eq!(
                (rig.world().swing.motion, rig.world().swing.topple),
                (Motion::Toppling, topple)
            );
            casts += 1;
            // Now and then the next cast comes while this wall is still in the air.
            if random.below(4) == 0 || before.swing.is_airborne() {
                continue;
            }
            rig.until_unhurt(|rig| !rig.world().swing.is_airborne());
            assert!(rig.is_solid(topple.pillar.towards(topple.to(), 1)));
            assert!(!rig.is_solid(topple.pillar.towards(topple.from, 1)));
            let is_swept = |x, y| topple.sweeps(chamber_at(x, y));
            let enemies = rig.world().enemies();
            assert!(!enemies.iter().any(|it| is_swept(it.body.center_x(), it.body.center_y())));
            crushes += before.enemies().len() - enemies.len();
            if before.warden.mood != Mood::Stunned && topple.sweeps(before.warden.chamber()) {
                assert_eq!(rig.world().warden.mood, Mood::Stunned, "seed {seed}");
                stuns += 1;
            }
        }
    }
    let counts = [casts, refusals, crushes, stuns];
    assert!(counts.iter().all(|&count| count >= 40), "too few were tried: {counts:?}");
}

#[test]
fn of_two_casts_on_one_frame_the_second_is_refused_and_costs_nothing() {
    let mut rig = Rig::floor(0, 1);
    rig.frame([0, X, 0, 0]);
    rig.frame([Z | UP, Z | RIGHT, 0, 0]);
    rig.hold(0, 1);
    assert_eq!((rig.world().charges, rig.world().refusal.reason), (2, Reason::Forestalled));
}
