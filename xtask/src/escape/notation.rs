//! Levels and answers as text.

use super::solver::lay_out;
use pillarfall::{
    games::escape::{Turn, levels::Level},
    geometry::Side,
    maze::Square,
};

/// A level's line in the list.
pub fn line(level: &Level) -> String {
    let Level { size, charges, par, seed } = level;
    format!("{size} {:5} {charges} {par:2}", u16::from_le_bytes(*seed))
}

/// The letter of a turn: `RDLU` step, `rdlu` flip, and `.` waits.
pub fn letter(turn: Turn) -> char {
    match turn {
        Turn::Wait => '.',
        Turn::Step(side) => ['R', 'D', 'L', 'U'][side as usize],
        Turn::Flip(side) => ['r', 'd', 'l', 'u'][side as usize],
    }
}

/// The letters of some turns.
pub fn letters(turns: &[Turn]) -> String {
    turns.iter().copied().map(letter).collect()
}

/// A level's start: `H` is the hero, `W` the Warden and `D` the door, and each wall is an arrow
/// that points away from its hinge.
pub fn map(level: &Level) -> String {
    let puzzle = lay_out(level);
    let (maze, now) = (&puzzle.maze, puzzle.now);
    let mark = |square: Square| {
        let hinged = |&side: &Side| maze.fallen(square.towards(side, -1)) == Some(side);
        match Side::ALL.into_iter().find(hinged) {
            Some(side) => ['>', 'v', '<', '^'][side as usize],
            None if maze.fallen(square).is_some() => 'o',
            None if maze.is_wall(square) => '#',
            None if square == now.hero => 'H',
            None if square == now.warden => 'W',
            None if square == puzzle.door => 'D',
            None => ' ',
        }
    };
    let row = |y| (0..maze.width()).flat_map(|x| [' ', mark(Square { x, y })]).collect::<String>();
    (0..maze.height()).map(|y| row(y) + "\n").collect()
}
