use crate::rig::{ARROWS, EASY, FULL, Rig, SHORTEST_3X3, goal, pressed};
use pillarfall::{games::slide::board::Board, random::Random};
use std::collections::HashMap;
use xtask::inspect::solve::is_solvable;

fn shuffled(size: u8, random: &mut Random) -> Board {
    let mut board = Board::from_numbers(&goal(size));
    board.shuffle(random);
    board
}

/// Pearson's statistic for counts that should be equal, in standard deviations from its mean.
fn deviation(counts: &[u32], freedom: usize) -> f64 {
    let mean = counts.iter().copied().map(f64::from).sum::<f64>() / counts.len() as f64;
    let chi: f64 = counts.iter().map(|&count| (f64::from(count) - mean).powi(2) / mean).sum();
    (chi - freedom as f64) / (2.0 * freedom as f64).sqrt()
}

#[test]
fn the_parity_rule_names_exactly_the_boards_that_slides_reach() {
    assert_eq!(SHORTEST_3X3.len(), 181_440);
    let mut random = Random::new(1);
    let mut numbers = goal(3);
    for _ in 0..20_000 {
        random.shuffle(&mut numbers);
        assert_eq!(is_solvable(&numbers), SHORTEST_3X3.contains_key(&numbers), "{numbers:?}");
    }
    for size in [4, 5] {
        let mut numbers = goal(size);
        for _ in 0..2_000 {
            numbers = pressed(&numbers, ARROWS[random.below(4) as usize]);
            let swapped: Vec<u8> =
                numbers.iter().map(|&n| if matches!(n, 1 | 2) { 3 - n } else { n }).collect();
            assert!(is_solvable(&numbers) && !is_solvable(&swapped), "{numbers:?}");
        }
    }
}

#[test]
fn every_deal_is_solvable_and_unsolved() {
    for (size, shuffle) in [3, 4, 5].into_iter().flat_map(|size| [(size, FULL), (size, EASY)]) {
        for seed in 0..2_000 {
            let numbers = Rig::new(size, shuffle, seed).numbers();
            let mut sorted = numbers.clone();
            sorted.sort_unstable();
            assert!(sorted.into_iter().eq(0..size * size), "{numbers:?}");
            assert!(is_solvable(&numbers) && numbers != goal(size), "{numbers:?}");
        }
    }
}

#[test]
fn a_shuffle_that_lands_on_the_solved_board_is_dealt_again() {
    let solves_itself = |&seed: &u32| shuffled(3, &mut Random::new(seed)).manhattan() == 0;
    let seed = (0..1_000_000).find(solves_itself).unwrap();
    assert_ne!(Rig::new(3, FULL, seed).numbers(), goal(3));
}

#[test]
fn easy_is_a_hundred_slides_and_never_straight_back() {
    for (size, seed) in [3, 4, 5].into_iter().flat_map(|size| (0..10).map(move |s| (size, s))) {
        let after = |slides| {
            let mut board = Board::from_numbers(&goal(size));
            board.scramble(&mut Random::new(seed), slides);
            board.numbers().collect()
        };
        let walk: Vec<Vec<u8>> = (0..=100).map(after).collect();
        for pair in walk.windows(2) {
            assert!(pair[0] != pair[1] && ARROWS.iter().any(|&a| pressed(&pair[0], a) == pair[1]));
        }
        assert!(walk.windows(3).all(|three| three[0] != three[2]));
        assert_eq!(Rig::new(size, EASY, seed).numbers(), walk[100]);
    }
}

#[test]
fn full_deals_every_solvable_3x3_about_equally_often() {
    let mut counts: HashMap<Board, u32> = HashMap::new();
    let mut random = Random::new(3);
    for _ in 0..16 * SHORTEST_3X3.len() {
        *counts.entry(shuffled(3, &mut random)).or_default() += 1;
    }
    assert_eq!(counts.len(), SHORTEST_3X3.len());
    let counts: Vec<u32> = counts.into_values().collect();
    assert!(deviation(&counts, counts.len() - 1).abs() < 4.0);
}

#[test]
fn full_puts_every_tile_on_every_cell_about_equally_often_and_easy_does_not() {
    let spread = |size: u8, shuffle| {
        let places = usize::from(size * size);
        let mut counts = vec![0; places * places];
        for seed in 0..20_000 {
            for (place, number) in Rig::new(size, shuffle, seed).numbers().into_iter().enumerate() {
                counts[place * places + usize::from(number)] += 1;
            }
        }
        // Each of these counts is binomial, which leaves it (places − 1) / places of a degree.
        deviation(&counts, places * (places - 1))
    };
    for size in [3, 4, 5] {
        assert!(spread(size, FULL).abs() < 4.0, "{size}x{size}");
    }
    assert!(spread(4, EASY) > 4.0);
}
