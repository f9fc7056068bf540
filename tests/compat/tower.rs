//! Tower's floors from a `Brief`, and its seats as numbers.

use bytemuck::Zeroable;
use pillarfall::{
    games::tower::{
        caption,
        floor::{Brief, Floor, NOWHERE, Zone},
        party::Presence,
        tiles::Tile,
        world::World,
    },
    text,
};
use xtask::bot::survey::arrive;

fn tiles(world: &World) -> Vec<Tile> {
    (0..56 * 56).map(|index| world.tiles.get(index % 56, index / 56)).collect()
}

#[test]
fn a_brief_builds_the_floors_of_a_climb() {
    for number in 0..=12 {
        let mut world = Box::new(World::zeroed());
        let brief = |attempt| Brief { seed: 7, number, level: number, attempt };
        assert!((0..200).any(|attempt| world.build(&brief(attempt), 3)));
        assert_eq!(tiles(&world), tiles(&arrive(7, number).world), "floor {number}");
    }
}

#[test]
fn a_briefs_level_alone_makes_the_lesson_or_the_arena() {
    let mut floor = Floor::zeroed();
    assert!((0..200).any(|attempt| floor.plan(&Brief { seed: 7, number: 0, level: 5, attempt })));
    assert!(!floor.is_set_piece() && floor.level == 5 && floor.zone == Zone::Cellar);
    assert!(floor.plan(&Brief { seed: 7, number: 4, level: 0, attempt: 0 }));
    assert!(floor.is_lesson() && floor.shrine == NOWHERE);
    assert!(floor.plan(&Brief { seed: 7, number: 4, level: 12, attempt: 0 }));
    assert!(floor.is_arena() && floor.level == 12 && floor.key == NOWHERE);
}

#[test]
fn seats_are_numbers_from_0() {
    let mut tower = arrive(7, 1);
    let party = &mut tower.world.party;
    party.0[2].presence = Presence::Fallen;
    assert_eq!((party.present(), party.companion(0), party.companion(2)), (0b101, None, Some(0)));
    let line = |local| caption(&tower, Some(local)).map(|(line, _)| line);
    assert_eq!((line(1), line(2)), (Some(text!("{X} Join in")), Some(text!("Wait.."))));
}
