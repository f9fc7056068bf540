//! Escape's moments, which say "no wall swung" with a topple of all zeroes.

use pillarfall::{
    games::escape::{Puzzle, Turn, levels::LEVELS},
    geometry::Side,
    maze::Topple,
};

#[test]
fn a_turn_that_is_no_flip_has_a_zeroed_topple_that_sweeps_nothing() {
    let mut puzzle: Box<Puzzle> = Box::new(bytemuck::zeroed());
    puzzle.start(&LEVELS[0]);
    assert!(Side::ALL.into_iter().any(|side| puzzle.play(Turn::Flip(side))));
    assert_ne!(puzzle.now.topple.turn, 0);

    puzzle.foresee(Turn::Wait);
    let none: Topple = bytemuck::zeroed();
    assert_eq!(puzzle.next.topple, none);
    assert!(!(0..puzzle.maze.chamber_count()).any(|at| none.sweeps(puzzle.maze.chamber(at))));
}
