//! The floors that differ, and Endless.

use crate::rig::Rig;
use bytemuck::Zeroable;
use pillarfall::{
    games::tower::{
        floor::{Blueprint, FLOORS, Floor, Mode},
        swing::Motion,
        tuning::BEARER_EARSHOT,
        twist::Twist,
        warden::Mood,
        world::World,
    },
    geometry::Side,
    input::arrow,
};
use xtask::bot::{Manner, survey::finish};

fn endless(seed: u32, below: u16) -> Box<World> {
    let mut world = Box::new(World::zeroed());
    assert!(
        (0..200)
            .any(|attempt| world.raise(&Blueprint::new(Mode::Endless, seed, below, attempt), 3))
    );
    world
}

#[test]
fn a_climb_has_one_on_its_third_sixth_and_ninth_floors() {
    for (seed, floor) in (0..4).flat_map(|seed| (1..=FLOORS).map(move |floor| (seed, floor))) {
        let due = match floor {
            3 => Twist::Awake,
            6 => Twist::Loose,
            9 => Twist::KeyBearer,
            _ => Twist::None,
        };
        assert_eq!(Rig::floor(seed, floor).world().floor.twist(), due, "floor {floor}");
    }
    let mut arena = Floor::zeroed();
    assert!(arena.lay_out(&Blueprint::new(Mode::Climb, 0, FLOORS, 0)));
    assert_eq!(arena.twist(), Twist::None);
}

#[test]
fn an_awake_warden_comes_before_the_key_is_taken_and_the_key_does_not_stop_it() {
    let mut rig = Rig::floor(1, 3).without_enemies();
    rig.until(0, |rig| rig.world().warden.mood == Mood::Hunting);
    assert!(!rig.world().has_key);
    let key = rig.world().floor.key;
    rig.go_to(0, key);
    rig.hold(0, 1);
    assert_eq!((rig.world().has_key, rig.world().warden.mood), (true, Mood::Hunting));
}

#[test]
fn loose_pillars_fall_more_often_than_the_summits_and_none_falls_on_a_plain_floor() {
    let falls = |floor| {
        let mut rig = Rig::floor(1, floor).without_enemies();
        let fall = |_: &u32| {
            rig.player(0).hero.hearts = 5;
            rig.hold(0, 1);
            (rig.world().swing.motion, rig.world().swing.frames) == (Motion::Collapsing, 1)
        };
        (0..1800).filter(fall).count()
    };
    let (plain, loose, summit) = (falls(5), falls(6), falls(10));
    assert!(plain == 0 && loose > summit && summit > 0, "{plain}, {loose}, {summit}");
}

#[test]
fn the_bearer_sleeps_on_the_key_until_a_hero_is_near_and_a_stun_shakes_it_loose() {
    for seed in 0..8 {
        let mut rig = Rig::floor(seed, 9).without_enemies();
        let floor = rig.world().floor.clone();
        let distances = floor.maze.distances(floor.key);
        let chambers = || (0..floor.maze.chamber_count()).map(|index| floor.maze.chamber(index));
        let mut stand = |away: u8| {
            rig.go_to(0, chambers().find(|it| distances[it.place()] == away).unwrap());
            rig.hold(0, 10);
            (rig.world().warden.mood, rig.world().warden.chamber())
        };
        assert_eq!(stand(BEARER_EARSHOT + 1), (Mood::Asleep, floor.key));
        assert_eq!(stand(BEARER_EARSHOT), (Mood::Waking, floor.key));

        let mut aims = chambers().flat_map(|chamber| Side::ALL.map(|side| (chamber, side)));
        let world = rig.world();
        let stuns = |&(chamber, side): &_| {
            world.plan_cast(chamber, side).is_ok_and(|plan| world.worth(chamber, &plan).stuns)
        };
        let (chamber, side) = aims.find(stuns).expect("some cast always sweeps it");
        rig.go_to(0, chamber);
        rig.cast(arrow(side));
        assert!(!rig.world().has_key);
        rig.until(0, |rig| rig.world().warden.mood == Mood::Stunned);
        assert!(rig.world().has_key && !rig.world().is_touched(), "seed {seed}");
    }
}

#[test]
fn the_map_leaves_no_key_where_the_bearer_slept() {
    let mut rig = Rig::floor(1, 9);
    let (bed, door) = (rig.world().floor.key, rig.world().floor.door);
    rig.tower.world.seen.fill(true);
    rig.tower.world.warden.appear(door);
    rig.tower.world.warden.mood = Mood::Hunting;
    assert!(rig.world().warden_has_key() && bed != door);
    let map = rig.draw();
    // Under the Warden's own mark, a key's would not show.
    rig.tower.world.floor.key = door;
    assert!(rig.draw() == map, "the key is marked at {bed:?}");
}

#[test]
fn with_no_charge_the_key_is_won_from_the_bearer_for_a_touch() {
    for seed in 0..6 {
        let mut rig = Rig::floor(seed, 9);
        let visit = finish(&mut rig.tower, Manner { no_spell: true, ..Manner::default() });
        assert_eq!((visit.failure, visit.touches > 0), (None, true), "seed {seed}");
    }
}

#[test]
fn endless_draws_them_from_the_seed_and_has_one_on_every_floor_after_the_twelfth() {
    let twists = |seed| (0..24).map(|below| endless(seed, below).floor.twist()).collect::<Vec<_>>();
    let runs: Vec<_> = (0..4).map(twists).collect();
    assert!(runs[0] == twists(0) && runs[0] != runs[1]);
    for run in &runs {
        let (early, late) = run.split_at(FLOORS.into());
        assert!(early[0] == Twist::None && !late.contains(&Twist::None), "{run:?}");
    }
    assert!(Twist::ALL.iter().all(|twist| runs.concat().contains(twist)));
}

#[test]
fn endless_keeps_getting_harder_for_89_floors() {
    let paces: Vec<_> = (0..89).map(|below| endless(1, below).warden_pace()).collect();
    assert!(paces.is_sorted_by(|slower, faster| slower < faster), "{paces:?}");
    assert_eq!(endless(1, 998).warden_pace(), paces[88]);
}
