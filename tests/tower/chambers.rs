//! Why no place is a trap. The middle of every chamber's floor can be stood on. From there each
//! open side can be reached unhurt, and back; and it can be reached from anywhere in the template.
//! That holds for every template with every set of open sides, and a topple keeps the maze
//! connected, so it holds for every floor however its walls fall.

use crate::rig::in_tile;
use bytemuck::Zeroable;
use pillarfall::{
    events::Events,
    games::tower::{chambers::Template, tiles::Tile, world::World},
    geometry::{Side, Vector2},
    input::Pad,
    maze::Square,
};
use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
};
use xtask::bot::search::{MOVES, fingerprint, hold};

const CHAMBER: Square = Square { x: 3, y: 3 };
/// The chamber's first tile each way; it spans 7 to 11, between walls at 6 and 12.
const FIRST: i32 = 7;
const MIDDLE: (i32, i32) = (9, 11);
/// The templates of the first floor, which come first.
const LESSONS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Above {
    Air,
    /// Stone everywhere but on the one tile that every template leaves free.
    Stone,
}

fn furnished(
    tile: impl Fn(i32, i32) -> Tile,
    below: Template,
    open: &[Side],
    above: Above,
) -> World {
    let mut world = World::zeroed();
    for (column, row) in (0..25).map(|cell| (cell % 5, cell / 5)) {
        world.tiles.set(FIRST + column, FIRST + row, tile(column, row));
    }
    for (column, row) in [(6, 6), (12, 6), (6, 12), (12, 12)] {
        world.tiles.set(column, row, Tile::Pillar);
    }
    for side in Side::ALL {
        world.tiles.close(CHAMBER.towards(side, 1), Tile::Wall);
        if open.contains(&side) {
            world.tiles.open(CHAMBER.towards(side, 1), below);
        }
    }
    // The chamber above promises only the middle of its threshold.
    for column in FIRST..FIRST + 5 {
        if open.contains(&Side::Up) && world.tiles.get(column, 6) != Tile::Ladder {
            world.tiles.set(column, 6, if column == 9 { Tile::Ledge } else { Tile::Empty });
        }
        if above == Above::Stone {
            world.tiles.set(column, 4, Tile::Wall);
            world.tiles.set(column, 5, if column == 9 { Tile::Empty } else { Tile::Wall });
        }
    }
    world
}

/// Whether a hero at rest in one tile can come to stand in another, without leaving the chamber
/// or losing more than `hurts` hearts.
fn reaches(world: &World, from: (i32, i32), to: (i32, i32), hurts: u8) -> bool {
    let mut start = Box::new((world.clone(), Pad::zeroed()));
    let player = &mut start.0.party.0[0];
    player.enter(CHAMBER, 1 + hurts);
    (player.hero.body.motion.position, player.hero.body.grounded) =
        (in_tile(from.0, from.1), false);
    let goal = in_tile(to.0, to.1);

    let (mut states, mut open) = (vec![Some(start)], BinaryHeap::from([Reverse((0, 0, 0))]));
    let (mut seen, mut events) = (HashSet::new(), Events::zeroed());
    while let Some(Reverse((_, moves, index))) = open.pop() {
        let state = states[index].take().unwrap();
        for buttons in MOVES {
            let mut next = state.clone();
            hold(&mut next, 0, buttons, &mut events);
            let hero = next.0.party.0[0].hero;
            let at = hero.body.motion.position;
            let Vector2 { x, y } = at - goal;
            if hero.hearts == 0 || !(48.0..=98.0).contains(&at.x) || at.y > 96.0 {
                continue;
            } else if hero.body.grounded && y == 0.0 && x.abs() <= 2.0 {
                return true;
            } else if seen.insert((fingerprint(&hero, &next.1), hero.hearts)) {
                open.push(Reverse(((x.abs() + y.abs()) as i32 + moves, moves + 1, states.len())));
                states.push(Some(next));
            }
        }
    }
    false
}

fn wall_sets() -> impl Iterator<Item = Vec<Side>> {
    (1..16).map(|bits| Side::ALL.into_iter().filter(|&side| bits >> side as u8 & 1 == 1).collect())
}

fn describe(template: Template) -> String {
    format!("chamber {} of chambers.txt, counting by group ({template:?})", template.number() + 1)
}

#[test]
fn there_are_at_least_24_templates_besides_the_lesson() {
    assert!(Template::all().count() / 2 >= LESSONS + 24);
}

#[test]
fn every_chamber_can_be_crossed_unhurt_between_any_two_open_sides() {
    let ways = [
        (Side::Left, (6, 11), Above::Air),
        (Side::Right, (12, 11), Above::Air),
        (Side::Up, (9, 5), Above::Air),
        (Side::Up, (9, 5), Above::Stone),
    ];
    let mut faults = Vec::new();
    for template in Template::all() {
        for open in wall_sets() {
            for (side, way, above) in ways.into_iter().filter(|way| open.contains(&way.0)) {
                let world = furnished(|x, y| template.tile(x, y), template, &open, above);
                if !(reaches(&world, MIDDLE, way, 0) && reaches(&world, way, MIDDLE, 0)) {
                    faults.push(format!("{}: {side:?} with {open:?} open", describe(template)));
                }
            }
        }
    }
    assert!(faults.is_empty(), "cannot be crossed:\n{}", faults.join("\n"));
}

#[test]
fn no_place_in_a_chamber_is_a_trap() {
    for template in Template::all() {
        // An open floor is a way out by itself, and one that falls through it is in the next template.
        for open in wall_sets().filter(|open| !open.contains(&Side::Down)).chain([vec![]]) {
            let world = furnished(|x, y| template.tile(x, y), template, &open, Above::Air);
            for place in (0..25).map(|cell| (FIRST + cell % 5, FIRST + cell / 5)) {
                let free = !world.tiles.get(place.0, place.1).is_solid();
                let escapes = !free || reaches(&world, place, MIDDLE, 1);
                assert!(escapes, "{}: trapped at {place:?} with {open:?} open", describe(template));
            }
        }
    }
}

/// So nobody runs into them, jumps up through them, or meets them at a side or under the ceiling.
#[test]
fn past_the_lesson_spikes_stand_alone_on_a_stone_and_clear_of_every_way_in() {
    let mut spiked = 0;
    for template in Template::all().filter(|template| template.number() >= LESSONS) {
        let places = |tile| {
            let all = (0..25).map(|cell| (cell % 5, cell / 5));
            all.filter(move |&(x, y)| template.tile(x, y) == tile)
        };
        for (x, y) in places(Tile::Spikes) {
            let is_clear = matches!((x, y), (1 | 3, 2 | 3)) && template.tile(x, y + 1).is_solid();
            let company = [Tile::Spikes, Tile::EnemySpawn, Tile::Spring, Tile::Ladder];
            let is_alone = company.into_iter().flat_map(places).count() == 1;
            assert!(is_clear && is_alone, "{}: spikes at {x}, {y}", describe(template));
            spiked += 1;
        }
    }
    assert!(spiked > 0);
}

#[test]
fn a_sealed_pocket_and_a_bare_shaft_are_caught() {
    let plain = Template::all().next().unwrap();
    let pocket = |x, y| if (x, y) == (0, 3) || (x, y) == (1, 4) { Tile::Wall } else { Tile::Empty };
    assert!(!reaches(&furnished(pocket, plain, &[], Above::Air), (7, 11), MIDDLE, 1));
    let lidded = |_, y| if y == 1 { Tile::Wall } else { Tile::Empty };
    assert!(!reaches(&furnished(lidded, plain, &[Side::Up], Above::Air), MIDDLE, (9, 5), 0));
}
