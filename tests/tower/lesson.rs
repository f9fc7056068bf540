//! The first floor, played by doing just what its captions say, and the demo that plays it.

use crate::rig::Rig;
use bytemuck::Zeroable;
use pillarfall::{
    games::{
        Game, Round, Setup,
        tower::{Phase, Tower, tiles::Tile, warden::Mood},
    },
    geometry::Side,
    input::button::{DOWN, LEFT, RIGHT, UP, X},
    maze::Square,
};

const BELOW_THE_KEY: Square = Square { x: 5, y: 3 };

#[test]
fn it_is_one_corridor_with_a_sign_in_each_chamber() {
    let rig = Rig::floor(0, 1);
    let (world, floor) = (rig.world(), &rig.world().floor);
    let wall = |x, y| if floor.maze.is_wall(Square { x, y }) { '#' } else { ' ' };
    let rows: Vec<String> = (1..6).map(|y| (1..6).map(|x| wall(x, y)).collect()).collect();
    assert_eq!(rows, ["     ", " ####", "     ", "#### ", "     "]);
    let signs = (0..19 * 19).filter(|at| world.tiles.get(at % 19, at / 19) == Tile::Sign);
    assert_eq!(signs.count(), 9);
    let from_key = floor.maze.distances(floor.key);
    assert_eq!(
        floor.route,
        i32::from(from_key[floor.start.place()] + from_key[floor.door.place()])
    );
}

#[test]
fn obeying_the_captions_opens_the_way_to_the_key_and_shuts_the_warden_out() {
    let mut rig = Rig::floor(0, 1);
    rig.go_to(0, BELOW_THE_KEY);
    rig.hold(0, 1);
    assert_eq!(rig.caption(), "Topple the ceiling: ] + ^");
    rig.cast(UP);
    assert_eq!(rig.caption(), "^ and _ climb ladders", "the advice goes with the ceiling");
    rig.until(UP, |rig| rig.world().has_key);
    rig.hold(UP, 10);
    assert_eq!(rig.captions()[0], "The Warden wakes!");
    rig.until(0, |rig| rig.caption() == "Take the ; to the door");
    rig.until(0, |rig| rig.caption().starts_with("Shut it out"));
    assert_eq!(rig.caption(), "Shut it out: ] + _");
    rig.cast(DOWN);
    rig.hold(0, 16);
    rig.until(LEFT, |rig| rig.caption() == "^ Go up");
    rig.hold(UP, 1);
    assert_eq!((rig.tower.phase, rig.hero().hearts), (Phase::Cleared, 3));
}

#[test]
fn wherever_the_warden_finds_a_newcomer_a_second_is_time_enough_to_obey() {
    for index in 1..9 {
        let mut rig = Rig::floor(0, 1).without_enemies();
        rig.tower.world.has_key = true;
        rig.tower.world.warden.become_for(Mood::Waking, 1);
        rig.go_to(0, rig.world().floor.maze.chamber(index));
        rig.until(0, |rig| rig.caption().starts_with("Shut it out"));
        let shown = "<>^_".find(rig.caption().pop().unwrap()).unwrap();
        rig.hold(0, 60);
        rig.cast([LEFT, RIGHT, UP, DOWN][shown]);
        rig.hold(0, 120);
        assert!(!rig.world().is_touched(), "chamber {index}");
    }
}

#[test]
fn whoever_topples_a_floor_is_told_there_and_then_how_to_drop_through_it() {
    let mut toppled = 0;
    for index in 0..6 {
        let mut rig = Rig::floor(0, 1).without_enemies();
        let chamber = rig.world().floor.maze.chamber(index);
        if chamber == rig.world().floor.door || chamber == BELOW_THE_KEY {
            continue;
        }
        rig.go_to(0, chamber);
        if rig.world().floor.maze.is_wall(chamber.towards(Side::Down, 1)) {
            rig.cast(DOWN);
            rig.hold(0, 100);
            let is_ladder = chamber == rig.world().floor.key;
            let advice = if is_ladder { "Take the ; to the door" } else { "_ + [ drops through" };
            assert_eq!(rig.caption(), advice, "{chamber:?}");
            rig.hold(DOWN | if is_ladder { 0 } else { X }, 12);
            rig.until(0, |rig| rig.world().party.0[0].chamber().y > chamber.y);
            toppled += 1;
        }
    }
    assert_eq!(toppled, 4);
}

#[test]
fn the_demo_aims_both_ways_of_the_spell_and_gets_out_untouched_within_its_twenty_seconds() {
    let mut tower = Box::new(Tower::zeroed());
    let choices = [1, 0, 0, 0, 0, 0, 0, 0];
    tower.start(&Setup { round: Round::Demo, player: 2, choices, seed: 77, ..Setup::zeroed() });
    let mut rig = Rig::of(tower);
    let (mut aims, mut was_hunted) = (Vec::new(), false);
    for _ in 0..19 * 60 {
        rig.hold(0, 1);
        aims.extend(rig.world().party.0[0].aim.side());
        was_hunted |= rig.caption().starts_with("Shut it out");
    }
    aims.dedup();
    assert_eq!(aims, [Side::Up, Side::Down]);
    assert!(was_hunted && !rig.world().is_touched());
    assert_eq!((rig.tower.phase, rig.hero().hearts), (Phase::Cleared, 3));
}
