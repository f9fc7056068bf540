use crate::grid::{any_size, assert_perfect, flaw};
use pillarfall::{
    geometry::Side,
    maze::{Grain, Maze, Square},
    random::Random,
};
use std::collections::HashSet;
use xtask::inspect::maze::{generate, text};

/// Calls `check` with a chamber and a side of 2,000 mazes, 25 times each, toppling in between.
fn along_random_topples(mut check: impl FnMut(&Maze, Square, Side)) {
    for seed in 0..2000 {
        let random = &mut Random::new(seed);
        let grain = [Grain::Knockdown, Grain::Uniform][seed as usize % 2];
        let mut maze = generate(any_size(random, 19), grain, seed);
        for _ in 0..25 {
            let mut odd = |length: i32| 1 + 2 * random.below(length as u32 / 2) as i32;
            let chamber = Square { x: odd(maze.width()), y: odd(maze.height()) };
            let side = Side::Right.turned(random.below(4));
            check(&maze, chamber, side);
            if let Some(topple) = maze.plan_topple(chamber, side) {
                maze.topple(&topple);
            }
        }
    }
}

/// The printed maze with one square opened and another closed.
fn swapped(maze: &Maze, opened: Square, closed: Square) -> String {
    let mut bytes = text(maze).into_bytes();
    let place = |square: Square| (square.y * (maze.width() + 1) + square.x) as usize;
    (bytes[place(opened)], bytes[place(closed)]) = (b' ', b'#');
    String::from_utf8(bytes).unwrap()
}

#[test]
fn a_topple_opens_the_wall_faced_closes_one_passage_and_leaves_the_maze_perfect() {
    let mut topples = 0;
    along_random_topples(|maze, chamber, side| {
        if let Some(topple) = maze.plan_topple(chamber, side) {
            let (opened, closed) =
                (chamber.towards(side, 1), topple.pillar.towards(topple.to(), 1));
            assert!(maze.is_wall(opened) && !maze.is_wall(closed));
            let mut after = maze.clone();
            after.topple(&topple);
            assert_eq!(text(&after), swapped(maze, opened, closed));
            assert_perfect(&after);
            topples += 1;
        }
    });
    assert!(topples > 10_000, "only {topples} topples were tried");
}

#[test]
fn an_inner_wall_is_refused_only_if_every_swing_would_break_the_maze() {
    let mut refusals = 0;
    along_random_topples(|maze, chamber, side| {
        let wall = chamber.towards(side, 1);
        let hinge = Side::ALL.into_iter().find_map(|fell| {
            Some(wall.towards(fell, -1)).filter(|&pillar| maze.fallen(pillar) == Some(fell))
        });
        match (hinge, maze.plan_topple(chamber, side)) {
            (None, plan) => assert_eq!(plan, None, "the border or a passage moved"),
            (Some(pillar), Some(topple)) => assert_eq!(topple.pillar, pillar),
            (Some(pillar), None) => {
                refusals += 1;
                for landing in Side::ALL.map(|side| pillar.towards(side, 1)) {
                    assert!(landing == wall || flaw(&swapped(maze, wall, landing)).is_some());
                }
            }
        }
    });
    assert!(refusals > 100, "only {refusals} refusals were met");
}

#[test]
fn a_flip_shuts_any_open_side_with_a_pillar_at_its_end_and_leaves_the_maze_perfect() {
    let mut turns = HashSet::new();
    along_random_topples(|maze, chamber, side| {
        let gap = chamber.towards(side, 1);
        if maze.is_wall(gap) {
            return assert_eq!(maze.plan_flip(chamber, side), maze.plan_topple(chamber, side));
        }
        let topple = maze.plan_flip(chamber, side).expect("one of the two pillars always can");
        let mut after = maze.clone();
        after.topple(&topple);
        assert_eq!(text(&after), swapped(maze, topple.pillar.towards(topple.from, 1), gap));
        assert_perfect(&after);
        // A half turn goes round the far side, so it spares the caster's chamber.
        assert!(topple.turn.abs() == 1 || !topple.sweeps(chamber));
        assert!(topple.sweeps(chamber) != topple.sweeps(chamber.towards(side, 2)));
        turns.insert(topple.turn);
    });
    assert_eq!(turns, [-2, -1, 1, 2].into());
}

#[test]
fn a_detour_is_what_the_path_gains_once_the_wall_has_landed() {
    let (mut random, mut changed) = (Random::new(1), 0);
    along_random_topples(|maze, chamber, side| {
        if let Some(topple) = maze.plan_flip(chamber, side) {
            let (mut after, mut any) = (maze.clone(), || random.below(maze.chamber_count() as u32));
            let (from, to) = (maze.chamber(any() as i32), maze.chamber(any() as i32));
            after.topple(&topple);
            let length = |maze: &Maze| i32::from(maze.distances(from)[to.place()]);
            assert_eq!(maze.detour(from, to, &topple), length(&after) - length(maze));
            changed += u32::from(length(&after) != length(maze));
        }
    });
    assert!(changed > 1000, "{changed}");
}
