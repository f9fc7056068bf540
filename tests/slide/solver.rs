use crate::rig::{ANSWER_FRAMES, SHORTEST_3X3, assert_solves, goal};
use pillarfall::games::slide::board::Board;
use xtask::inspect::solve::{is_solvable, parse, solve};

/// The length of the solver's answer, which must be right and in time.
fn length(numbers: &[u8]) -> usize {
    let answer = solve(&Board::from_numbers(numbers));
    assert_solves(numbers, &answer.tiles);
    assert!(answer.frames <= ANSWER_FRAMES, "{numbers:?} took {} frames", answer.frames);
    answer.tiles.len()
}

fn assert_near_optimal(table: &str, boards: usize) {
    let mut ratios = Vec::new();
    for line in table.lines().filter(|line| !line.starts_with('#')) {
        let (board, optimal) = line.split_once('\t').unwrap();
        let numbers: Vec<u8> = parse(board).unwrap().numbers().collect();
        let ratio = length(&numbers) as f64 / optimal.parse::<f64>().unwrap();
        assert!((1.0..=1.15).contains(&ratio), "{board}: {ratio} times optimal");
        ratios.push(ratio);
    }
    assert_eq!(ratios.len(), boards);
    let mean = ratios.iter().sum::<f64>() / boards as f64;
    assert!(mean <= 1.03, "the mean is {mean} times optimal");
}

#[test]
fn korfs_boards_are_solved_near_optimally() {
    assert_near_optimal(include_str!("korf50.tsv"), 50);
}

#[test]
fn random_boards_are_solved_near_optimally() {
    assert_near_optimal(include_str!("random50.tsv"), 50);
}

#[test]
fn a_3x3_is_solved_optimally() {
    let mut boards: Vec<_> = SHORTEST_3X3.iter().collect();
    boards.sort();
    let extremes = boards.iter().filter(|(_, shortest)| !(5..30).contains(*shortest));
    for (numbers, shortest) in boards.iter().step_by(200).chain(extremes) {
        assert_eq!(length(numbers), **shortest, "{numbers:?}");
    }
}

#[test]
fn a_3x3_whose_best_path_meets_a_shared_hash_is_solved_optimally() {
    for numbers in [[4, 3, 0, 6, 7, 8, 2, 5, 1], [6, 3, 8, 2, 0, 5, 7, 4, 1]] {
        assert_eq!(length(&numbers), SHORTEST_3X3[&numbers[..]], "{numbers:?}");
    }
}

#[test]
fn reversed_transposed_mirrored_and_turned_boards_are_solved() {
    type Symmetry = fn(usize, usize) -> (usize, usize);
    let symmetries: [Symmetry; 8] = [
        |x, y| (x, y),
        |x, y| (3 - x, 3 - y),
        |x, y| (y, x),
        |x, y| (3 - y, 3 - x),
        |x, y| (3 - x, y),
        |x, y| (x, 3 - y),
        |x, y| (y, 3 - x),
        |x, y| (3 - y, x),
    ];
    for start in [goal(4), (0..16).collect()] {
        for symmetry in symmetries {
            let places = (0..16).map(|place| symmetry(place % 4, place / 4));
            let mut numbers: Vec<u8> = places.map(|(x, y)| start[4 * y + x]).collect();
            if !is_solvable(&numbers) {
                numbers =
                    numbers.iter().map(|&n| if matches!(n, 1 | 2) { 3 - n } else { n }).collect();
            }
            let length = length(&numbers);
            assert!(length <= 100, "{numbers:?} took {length} slides");
        }
    }
}

#[test]
fn a_nearly_solved_board_is_answered_at_once() {
    let answer = solve(&parse("1 2 3 4 5 6 0 8 9 10 7 11 13 14 15 12").unwrap());
    assert_eq!((answer.tiles, answer.frames), (vec![7, 11, 12], 1));
}
