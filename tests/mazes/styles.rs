use crate::grid::{any_size, assert_perfect};
use pillarfall::{
    geometry::Side,
    maze::{Grain, LARGEST, Maze, SMALLEST, Size, SizeError, Square},
    random::Random,
};
use std::collections::{HashMap, HashSet};
use xtask::inspect::maze::{generate, text};

const GRAINS: [Grain; 2] = [Grain::Knockdown, Grain::Uniform];

#[test]
fn every_maze_is_perfect() {
    let mut random = Random::new(1);
    for grain in GRAINS {
        for seed in 0..3000 {
            assert_perfect(&generate(any_size(&mut random, LARGEST), grain, seed));
        }
    }
}

#[test]
fn every_odd_size_is_made_as_asked() {
    let sides = (SMALLEST..=LARGEST).step_by(2);
    for (width, height) in sides.clone().flat_map(|w| sides.clone().map(move |h| (w, h))) {
        for grain in GRAINS {
            let maze = generate(Size::new(width, height).unwrap(), grain, 5);
            assert_eq!((maze.width(), maze.height()), (width, height));
            assert_perfect(&maze);
        }
    }
}

#[test]
fn other_sizes_are_refused_with_the_reason() {
    for (side, reason) in [
        (i32::MIN, SizeError::TooSmall),
        (-7, SizeError::TooSmall),
        (0, SizeError::TooSmall),
        (3, SizeError::TooSmall),
        (6, SizeError::Even),
        (62, SizeError::Even),
        (65, SizeError::TooLarge),
        (i32::MAX, SizeError::TooLarge),
    ] {
        assert_eq!(Size::new(side, 15), Err(reason));
        assert_eq!(Size::new(15, side), Err(reason));
    }
}

#[test]
fn everything_outside_the_grid_is_wall() {
    let maze = generate(Size::new(7, 5).unwrap(), Grain::Uniform, 0);
    for (x, y) in [(-1, 1), (1, -1), (7, 1), (1, 5), (999, 999), (-999, -999)] {
        assert!(maze.is_wall(Square { x, y }), "{x}, {y}");
    }
}

#[test]
fn knockdown_fells_each_pillar_once_in_reading_order_by_the_rule() {
    let mut maze: Maze = bytemuck::zeroed();
    for seed in 0..2000 {
        let random = &mut Random::new(seed);
        maze.stand(any_size(random, 21), Grain::Knockdown);
        let mut covered = HashSet::new();
        for y in (2..maze.height() - 1).step_by(2) {
            for x in (2..maze.width() - 1).step_by(2) {
                let pillar = Square { x, y };
                assert_eq!(maze.fallen(pillar), None);
                assert_eq!(maze.knock(random), Some(pillar));
                let side = maze.fallen(pillar).unwrap();
                assert!(side != Side::Up || y == 2, "seed {seed}: a later row fell up");
                assert!(covered.insert(pillar.towards(side, 1)), "seed {seed}: fell on another");
            }
        }
        assert_eq!(maze.knock(random), None);
        assert!(covered.iter().all(|&square| maze.is_wall(square)));
    }
}

/// How often each maze of a 7×7 grid comes up in the first `seeds` seeds.
fn census(grain: Grain, seeds: u32) -> HashMap<String, u32> {
    let mut counts = HashMap::new();
    for seed in 0..seeds {
        let maze = generate(Size::new(7, 7).unwrap(), grain, seed);
        assert_perfect(&maze);
        *counts.entry(text(&maze)).or_default() += 1;
    }
    counts
}

/// Pearson's statistic against equal odds.
fn chi_squared(counts: &HashMap<String, u32>) -> f64 {
    let expected = f64::from(counts.values().sum::<u32>()) / counts.len() as f64;
    counts.values().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum()
}

/// With 191 degrees of freedom, a fair generator exceeds this one time in a thousand.
const UNFAIR: f64 = 257.0;

#[test]
fn uniform_makes_all_192_mazes_of_a_7x7_equally_often() {
    let counts = census(Grain::Uniform, 192 * 500);
    assert_eq!(counts.len(), 192);
    assert!(chi_squared(&counts) < UNFAIR, "chi-squared is {}", chi_squared(&counts));
}

#[test]
fn knockdown_makes_every_maze_that_its_rule_allows_but_unequally() {
    // A row's two pillars fall any allowed way, except both onto the square between them.
    let (first_row, second_row) = (4 * 4 - 1, 3 * 3 - 1);
    let counts = census(Grain::Knockdown, 192 * 500);
    assert_eq!(counts.len(), first_row * second_row);
    assert!(chi_squared(&counts) > UNFAIR);
}
