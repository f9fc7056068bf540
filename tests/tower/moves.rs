//! The numbers here are the ones promised in the manual, not the tuning file's names for them.

use crate::rig::{Rig, close, in_tile};
use pillarfall::{
    games::tower::hero::Stance,
    geometry::Vector2,
    input::button::{DOWN, LEFT, RIGHT, UP, X},
};

const AIR: &str = "                    ";
const JUMP: f32 = -105.0 / 60.0;

fn field() -> Rig {
    Rig::drawn(&[AIR, AIR, AIR, AIR, AIR, AIR, AIR, AIR, AIR, "   @                "])
}

fn cliff() -> Rig {
    Rig::drawn(&[
        AIR,
        AIR,
        AIR,
        AIR,
        " @                  ",
        "###                 ",
        AIR,
        AIR,
        AIR,
        AIR,
        AIR,
        AIR,
    ])
}

#[test]
fn runs_at_90_pixels_a_second_and_stops() {
    let mut rig = field();
    assert_eq!(rig.until(RIGHT, |rig| close(rig.velocity().x, 1.5)), 6);
    rig.hold(RIGHT, 10);
    assert!(close(rig.velocity().x, 1.5));
    assert_eq!(rig.until(0, |rig| rig.velocity().x == 0.0), 6);
}

#[test]
fn falls_at_900_pixels_a_second_squared_up_to_160() {
    let mut rig = field();
    rig.place(in_tile(5, 1));
    rig.hold(0, 4);
    assert!(close(rig.velocity().y, 4.0 * 900.0 / 3600.0));
    rig.hold(0, 16);
    assert!(close(rig.velocity().y, 160.0 / 60.0));
}

#[test]
fn air_control_is_65_hundredths_of_the_grounds() {
    let (mut ground, mut air) = (field(), field());
    air.place(in_tile(5, 1));
    ground.hold(RIGHT, 2);
    air.hold(RIGHT, 2);
    assert!(close(air.velocity().x / ground.velocity().x, 0.65));
}

#[test]
fn a_held_jump_keeps_rising_for_12_frames() {
    let mut rig = field();
    assert_eq!(rig.until(X, |rig| !close(rig.velocity().y, JUMP)), 13);
}

#[test]
fn a_longer_press_jumps_higher() {
    let height = |frames| {
        let mut rig = field();
        let ground = rig.position().y;
        rig.hold(X, frames);
        rig.until(if frames > 12 { X } else { 0 }, |rig| rig.velocity().y >= 0.0);
        ground - rig.position().y
    };
    let heights = [1, 4, 8, 13].map(height);
    assert!(heights.is_sorted_by(|low, high| low + 4.0 < *high), "{heights:?}");
    assert!(heights[0] < 8.0 && (24.0..32.0).contains(&heights[3]), "{heights:?}");
}

#[test]
fn gravity_halves_below_40_pixels_a_second_while_jump_is_held() {
    for (buttons, speed, gravity) in [(X, -0.66, 0.125), (X, -0.67, 0.25), (0, -0.66, 0.25)] {
        let mut rig = field();
        rig.hold(X, 13);
        rig.player(0).hero.body.motion.velocity.y = speed;
        rig.hold(buttons, 1);
        assert!(close(rig.velocity().y - speed, gravity), "{buttons} at {speed}");
    }
}

#[test]
fn a_jump_works_for_6_frames_after_leaving_a_ledge() {
    for late in 1..=8 {
        let mut rig = cliff();
        rig.until(RIGHT, |rig| !rig.hero().body.grounded);
        rig.hold(RIGHT, late - 1);
        rig.hold(RIGHT | X, 1);
        assert_eq!(rig.velocity().y < 0.0, late <= 6, "{late} frames late");
    }
}

#[test]
fn a_press_waits_8_frames_for_the_ground() {
    let mut falling = field();
    falling.place(in_tile(5, 1));
    let first_chance = falling.clone().until(0, |rig| rig.hero().body.grounded) + 1;
    for frames_down in 1..=10 {
        let mut rig = falling.clone();
        rig.hold(0, first_chance - frames_down);
        let mut jumped = false;
        for _ in 0..frames_down + 3 {
            rig.hold(X, 1);
            jumped |= rig.velocity().y < 0.0;
        }
        assert_eq!(jumped, frames_down <= 8, "pressed {frames_down} frames before it could jump");
    }
}

#[test]
fn a_head_is_nudged_around_a_corner_by_up_to_4_pixels() {
    for overlap in 1..=5 {
        // The block spans x 24 to 40.
        for x in [24 - 6 + overlap, 40 - overlap] {
            let mut rig = Rig::drawn(&[AIR, AIR, AIR, "  ##    ", AIR, "@       "]);
            rig.player(0).hero.body.motion.position.x = x as f32;
            rig.hold(X, 12);
            assert_eq!(rig.position().y < 39.0, overlap <= 4, "overlap {overlap} at {x}");
        }
    }
}

#[test]
fn a_wall_jump_reaches_3_pixels_and_steers_for_10_frames() {
    for gap in 0..=4 {
        let mut rig = field();
        rig.place(Vector2::new(8.0 + gap as f32, 50.0));
        rig.hold(X, 1);
        assert_eq!(rig.velocity().y < 0.0, gap <= 3, "{gap} pixels from the wall");
        if gap <= 3 {
            let steered = 1 + rig.until(LEFT | X, |rig| rig.velocity().x < 1.49);
            assert_eq!(steered, 11, "the pad is heard again on frame 11");
        }
    }
}

#[test]
fn pushing_into_a_wall_slides_down_it_slowly() {
    let mut rig = field();
    rig.place(Vector2::new(8.0, 10.0));
    rig.hold(LEFT, 30);
    assert_eq!(rig.hero().stance, Stance::Sliding);
    assert!(close(rig.velocity().y, 40.0 / 60.0));
    rig.hold(0, 5);
    assert!(rig.velocity().y > 1.5);
}

fn hanging() -> Rig {
    let mut rig = cliff();
    rig.place(Vector2::new(32.0, 44.0));
    rig.until(LEFT, |rig| rig.hero().stance == Stance::Hanging);
    rig
}

#[test]
fn a_ledge_is_caught_and_held() {
    let mut rig = hanging();
    rig.hold(0, 200);
    assert_eq!((rig.hero().stance, rig.position()), (Stance::Hanging, Vector2::new(32.0, 48.0)));
}

#[test]
fn up_or_pushing_on_pulls_the_hero_onto_the_ledge() {
    for buttons in [UP, LEFT] {
        let mut rig = hanging();
        rig.until(buttons, |rig| rig.hero().body.grounded);
        assert_eq!(rig.position().y, 41.0);
    }
}

#[test]
fn down_lets_go_and_x_jumps_from_a_hang() {
    let (mut dropped, mut jumped) = (hanging(), hanging());
    dropped.hold(DOWN, 10);
    jumped.hold(X, 10);
    assert!(dropped.position().y > 55.0 && jumped.position().y < 35.0);
}

#[test]
fn ladders_are_climbed_stood_on_and_climbed_down() {
    let mut rig = Rig::drawn(&[AIR, AIR, " H ", " H ", " H ", " H ", "@H "]);
    rig.hold(RIGHT, 6);
    rig.hold(UP, 20);
    rig.hold(0, 1);
    let resting = rig.position();
    rig.hold(0, 30);
    assert_eq!((rig.hero().stance, rig.position()), (Stance::Climbing, resting));
    rig.hold(UP, 60);
    assert!(rig.hero().body.grounded && rig.position().y == 17.0, "{:?}", rig.hero());
    rig.hold(DOWN, 60);
    assert!(rig.hero().body.grounded && rig.position().y == 57.0, "{:?}", rig.hero());
}

#[test]
fn a_ladder_is_taken_from_2_pixels_beside_it() {
    for middle in 12..28 {
        let mut rig = Rig::drawn(&[" H ", " H ", "@H "]);
        rig.player(0).hero.body.motion.position.x = (middle - 3) as f32;
        rig.hold(UP, 1);
        assert_eq!(
            rig.hero().stance == Stance::Climbing,
            (14..26).contains(&middle),
            "at {middle}"
        );
    }
}

#[test]
fn a_ledge_is_passed_from_below_and_dropped_through_with_down_and_x() {
    let mut rig = Rig::drawn(&[AIR, AIR, AIR, "===", AIR, " @ "]);
    rig.hold(X, 50);
    assert_eq!(rig.position().y, 25.0);
    rig.hold(DOWN, 10);
    assert_eq!(rig.position().y, 25.0);
    rig.hold(DOWN | X, 30);
    assert_eq!(rig.position().y, 49.0);
}

#[test]
fn the_hurtbox_is_inside_the_body_and_a_crouch_lowers_it() {
    let mut rig = field();
    let (body, standing) = (rig.hero().body.bounds(0.0, 0.0), rig.hero().hurtbox());
    assert_eq!((body.w, body.h, standing.w, standing.h), (6.0, 7.0, 4.0, 6.0));
    rig.hold(DOWN | RIGHT, 10);
    let crouched = rig.hero().hurtbox();
    assert_eq!((crouched.x, crouched.y, crouched.h), (standing.x, standing.y + 3.0, 3.0));
}

#[test]
fn the_camera_leads_the_hero_and_looks_up_and_down() {
    let offset = |buttons, frames| {
        let mut rig = field();
        rig.hold(0, 60);
        rig.hold(buttons, frames);
        rig.hold(buttons & !(LEFT | RIGHT), 60);
        let (player, body) = (rig.world().party.0[0], rig.hero().body);
        (player.camera_x - body.center_x(), player.camera_y - body.center_y())
    };
    assert!(offset(RIGHT, 20).0 > 10 && offset(LEFT, 5).0 < -10);
    assert!(offset(UP, 1).1 < -35 && offset(DOWN, 1).1 > 35);
}
