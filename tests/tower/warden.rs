//! The Warden on a floor, and the last fight.

use crate::rig::{Rig, in_tile};
use pillarfall::{
    audio::{Effect, Tune},
    events::Request,
    games::{
        Game,
        tower::{
            Phase,
            swing::Motion,
            tiles::{first_tile, middle_of},
            tuning::*,
            warden::Mood,
        },
    },
    geometry::Side,
    input::{
        arrow,
        button::{DOWN, LEFT, UP, X, Z},
    },
    maze::Square,
};
use xtask::{bot::survey::finish, console::screen::Screen};

const KEY: Square = Square { x: 5, y: 1 };

fn mood(rig: &Rig) -> Mood {
    rig.world().warden.mood
}

#[test]
fn it_sleeps_harmlessly_at_the_door_until_the_key_is_taken_and_then_roars() {
    for mut rig in [Rig::floor(3, 1), Rig::floor(3, 4), Rig::floor(3, 8), Rig::endless()] {
        rig = rig.without_enemies();
        let (door, key) = (rig.world().floor.door, rig.world().floor.key);
        rig.go_to(0, door);
        rig.hold(0, 300);
        let warden = rig.world().warden;
        assert_eq!((warden.mood, warden.chamber(), rig.hero().hearts), (Mood::Asleep, door, 3));
        assert_ne!(rig.tower.status().theme.unwrap().tune, Tune::Warden);

        rig.go_to(0, key);
        rig.hold(0, 1);
        assert_eq!(
            (mood(&rig), rig.tower.status().theme.unwrap().tune),
            (Mood::Waking, Tune::Warden)
        );
        assert_eq!(rig.caption(), "The Warden wakes!");
        let roar = rig.until(0, |rig| rig.events.effects().contains(&Effect::Roar));
        let rest = rig.until(0, |rig| mood(rig) == Mood::Hunting);
        assert_eq!(roar + rest, usize::from(WARDEN_WAKING_FRAMES));
    }
}

#[test]
fn it_comes_along_the_one_path_and_faster_on_each_floor() {
    let mut paces = Vec::new();
    // On the others, walls move or it starts elsewhere.
    for floor in [1, 2, 3, 4, 5, 7, 8] {
        let mut rig = Rig::woken(floor.into(), floor);
        let distances = rig.world().floor.maze.distances(rig.world().floor.key);
        let mut steps = vec![distances[rig.world().warden.chamber().place()]];
        while rig.hero().hearts == 3 {
            rig.hold(0, 1);
            let warden = rig.world().warden;
            let (chamber, last) = (warden.chamber(), steps[steps.len() - 1]);
            let on_a_line = warden.x == middle_of(chamber.x) || warden.y == middle_of(chamber.y);
            assert!(on_a_line || last == 0, "it cut a corner at {warden:?}");
            if distances[chamber.place()] != last {
                steps.push(distances[chamber.place()]);
            }
            assert!(rig.tower.progress.frames < 8000, "floor {floor}: it never came");
        }
        // From below it reaches a standing hero before its middle has come in.
        let last = steps[steps.len() - 1].min(1);
        assert!(steps.iter().rev().copied().eq(last..=steps[0]), "floor {floor}: {steps:?}");
        paces.push(rig.world().warden_pace());
    }
    assert!(paces.is_sorted_by(|slower, faster| slower < faster), "{paces:?}");
}

#[test]
fn no_place_in_its_chamber_is_out_of_reach() {
    for (column, row) in (0..25).map(|cell| (cell % 5, cell / 5)) {
        let mut rig = Rig::woken(0, 1);
        rig.tower.world.warden.appear(KEY);
        rig.hold(0, WARNING_FRAMES.into());
        rig.tower.world.warden.become_for(Mood::Hunting, 0);
        rig.place(in_tile(first_tile(KEY.x) + column, first_tile(KEY.y) + row));
        rig.hold(0, 1);
        assert_eq!(rig.hero().hearts, 2, "at {column}, {row}");
    }
}

#[test]
fn a_touch_costs_one_heart_and_lets_a_hero_with_no_charge_by() {
    for seed in 0..24 {
        let mut rig = Rig::woken(seed, [2, 3, 4, 5, 7, 8][seed as usize % 6]);
        rig.tower.world.charges = 0;
        let visit =
            finish(&mut rig.tower, xtask::bot::Manner { no_spell: true, ..Default::default() });
        assert_eq!((visit.failure, visit.touches), (None, 1), "seed {seed}");
    }
}

#[test]
fn a_side_shut_in_its_face_stops_it_and_it_cannot_reach_through_the_wall() {
    let mut rig = Rig::woken(0, 1);
    rig.until(0, |rig| rig.world().warden.x == middle_of(4) - 4);
    assert_eq!(rig.caption(), "Shut it out: ] + <");
    rig.cast(LEFT);
    rig.hold(0, 16);
    let mut turning = rig.clone();
    turning.until(LEFT, |rig| rig.world().warden.x < middle_of(4) - 16);
    assert!(turning.world().warden.is_hurrying(), "it has turned back");
    for _ in 0..40 {
        rig.tower.world.warden.x = middle_of(4) - 8;
        rig.hold(LEFT, 1);
    }
    assert!(rig.hero().body.center_x() - rig.world().warden.x <= WARDEN_REACH);
    assert_eq!((rig.hero().hearts, mood(&rig)), (3, Mood::Hunting));
}

#[test]
fn a_sweep_stuns_it_even_as_it_leaves_the_chamber() {
    let mut rig = Rig::woken(0, 1);
    rig.go_to(0, Square { x: 5, y: 3 });
    let warden = &mut rig.tower.world.warden;
    warden.appear(KEY);
    warden.x -= 23;
    warden.become_for(Mood::Hunting, 0);
    rig.hold(Z | UP, 1);
    let plan = rig.world().plan_cast(Square { x: 5, y: 3 }, Side::Up).unwrap();
    assert!(plan.sweeps(rig.world().warden.chamber()));
    rig.until(0, |rig| mood(rig) == Mood::Stunned);
    rig.go_to(0, KEY);
    assert_eq!(1 + rig.until(0, |rig| mood(rig) != Mood::Stunned), usize::from(WARDEN_STUN_FRAMES));
}

#[test]
fn it_hunts_whoever_is_fewest_steps_away_and_not_whoever_is_closest() {
    for (near, far) in [(0, 3), (3, 0)] {
        let mut rig = Rig::woken(0, 1);
        rig.frame([0, 0, 0, X]);
        rig.tower.world.warden.appear(Square { x: 1, y: 3 });
        rig.go_to(far, Square { x: 1, y: 5 });
        rig.go_to(near, Square { x: 3, y: 1 });
        rig.until(0, |rig| mood(rig) == Mood::Resting);
        assert_eq!([near, far].map(|seat| rig.player(seat).hero.hearts), [2, 3]);
    }
}

#[test]
fn once_awake_it_is_marked_at_the_screens_edge_and_on_the_map() {
    let mut rig = Rig::woken(1, 12);
    let start = rig.world().floor.start;
    rig.go_to(0, start);
    rig.hold(0, 1);
    let pictures = |rig: &Rig| {
        let theme = rig.tower.status().theme.unwrap();
        (Screen::of_game(&*rig.tower, theme), rig.draw())
    };
    let awake = pictures(&rig);
    rig.tower.world.warden.mood = Mood::Asleep;
    let asleep = pictures(&rig);
    let (x, y) = awake.0.first_difference(&asleep.0).expect("a badge");
    assert!(y == 11 || x == 0 || x == 149, "the badge begins at {x}, {y}");
    assert!(awake.1 != asleep.1, "the map is the same");
}

fn arena(seed: u32) -> Rig {
    let mut rig = Rig::floor(seed, 12);
    rig.go_through_the_door();
    assert_eq!((rig.tower.phase, rig.tower.floor_number()), (Phase::Cleared, 12), "its medal");
    rig.climb_on();
    assert!(rig.world().floor.is_arena() && rig.tower.floor_number() == 12);
    rig
}

/// Stands the hero where a cast will sweep the Warden, and casts.
fn wound(rig: &mut Rig) {
    rig.until_unhurt(|rig| mood(rig) == Mood::Waking && !rig.world().swing.is_airborne());
    rig.tower.world.charges = 1;
    let (world, warden) = (rig.world(), rig.world().warden.chamber());
    let aims = (0..36).map(|aim| (world.floor.maze.chamber(aim / 4), Side::ALL[aim as usize % 4]));
    let hits = |&(chamber, side): &(Square, Side)| {
        world.plan_cast(chamber, side).is_ok_and(|topple| topple.sweeps(warden))
    };
    let (chamber, side) = aims.into_iter().find(hits).expect("some cast always sweeps it");
    rig.go_to(0, chamber);
    rig.cast(arrow(side));
    rig.until_unhurt(|rig| mood(rig) == Mood::Stunned);
}

#[test]
fn the_last_fight_has_three_stages_and_six_walls_win_it() {
    for seed in 0..8 {
        let mut rig = arena(seed);
        let mut stages = Vec::new();
        for _ in 0..3 {
            rig.until_unhurt(|rig| mood(rig) == Mood::Waking);
            let (mut idle, mut pillars_fell) = (rig.clone(), false);
            for _ in 0..600 {
                idle.player(0).hero.hearts = 5;
                idle.hold(0, 1);
                pillars_fell |= idle.world().swing.motion == Motion::Collapsing;
            }
            assert_eq!(idle.world().warden.wounds, rig.world().warden.wounds, "only casts wound");
            let has_help = !rig.world().enemies().is_empty();
            stages.push((rig.world().warden_pace(), pillars_fell, has_help));
            wound(&mut rig);
            wound(&mut rig);
        }
        assert_eq!(stages, [(112, false, false), (152, true, false), (192, true, true)]);
        rig.until(0, |rig| rig.events.request == Request::Won);
        assert_eq!(rig.tower.phase, Phase::Ending);
    }
}

#[test]
fn the_arena_has_no_door_and_its_charges_come_back() {
    let mut rig = arena(0);
    let door = rig.world().floor.door;
    rig.go_to(0, door);
    rig.hold(UP, 1);
    assert_eq!(rig.tower.phase, Phase::Playing);
    rig.tower.world.charges = 0;
    for charges in 1..=FIRST_CHARGES {
        let frames = rig.until_unhurt(|rig| rig.world().charges == charges);
        assert_eq!(frames, usize::from(RECHARGE_FRAMES));
    }
}

#[test]
fn a_death_in_the_last_fight_starts_the_fight_again_and_not_the_floor() {
    let mut rig = arena(0);
    wound(&mut rig);
    rig.player(0).hero.hearts = 0;
    rig.until(DOWN, |rig| rig.tower.phase == Phase::Dying);
    rig.until(0, |rig| rig.tower.phase == Phase::Playing);
    assert!(rig.world().floor.is_arena() && rig.world().warden.wounds == 0);
}
