//! The Warden on a floor, and the last fight.

use crate::rig::{Rig, in_tile};
use pillarfall::{
    audio::{Effect, Tune},
    games::{
        Game,
        tower::{
            tiles::{first_tile, middle_of},
            tuning::*,
            warden::Mood,
        },
    },
    geometry::Side,
    input::button::{LEFT, UP, X, Z},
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
    assert!(y == 13 || x == 2 || x == 147, "the badge begins at {x}, {y}");
    assert!(awake.1 != asleep.1, "the map is the same");
}
