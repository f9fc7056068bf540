//! Tells levels that would feel like the same one, however they are turned or mirrored.

use super::solver::lay_out;
use pillarfall::{
    games::escape::{Turn, levels::Level},
    geometry::Side,
    maze::Square,
};

/// Layouts are twins if at most one in this many of their pillars and places differ.
const DIFFERING_ONE_IN: usize = 4;

/// One of the eight ways to lay a square down.
#[derive(Clone, Copy)]
struct Symmetry {
    mirrored: bool,
    quarter_turns: u32,
}

impl Symmetry {
    fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|number| Self { mirrored: number >= 4, quarter_turns: number % 4 })
    }

    fn side(self, side: Side) -> Side {
        let swaps = self.mirrored && side.dx() != 0;
        (if swaps { side.opposite() } else { side }).turned(self.quarter_turns)
    }

    /// `last` is the grid's last column.
    fn square(self, Square { x, y }: Square, last: i32) -> Square {
        let square = Square { x: if self.mirrored { last - x } else { x }, y };
        (0..self.quarter_turns).fold(square, |Square { x, y }, _| Square { x: last - y, y: x })
    }

    fn turn(self, turn: Turn) -> Turn {
        match turn {
            Turn::Wait => Turn::Wait,
            Turn::Step(side) => Turn::Step(self.side(side)),
            Turn::Flip(side) => Turn::Flip(self.side(side)),
        }
    }
}

/// Whether two answers are the same up to their last flips, after which both only run.
pub fn same_idea(one: &[Turn], other: &[Turn]) -> bool {
    let idea = |answer: &[Turn]| {
        let last_flip = answer.iter().rposition(|turn| matches!(turn, Turn::Flip(_)));
        answer[..answer.len().min(last_flip.map_or(0, |at| at + 2))].to_vec()
    };
    let (one, other) = (idea(one), idea(other));
    Symmetry::all().any(|symmetry| one.iter().map(|&it| symmetry.turn(it)).eq(other.clone()))
}

/// Whether two levels are laid out alike, or nearly.
pub fn same_layout(one: &Level, other: &Level) -> bool {
    if one.size != other.size {
        return false;
    }
    let last = 2 * i32::from(one.size);
    let inner = || (2..last).step_by(2);
    let pillars: Vec<_> = inner().flat_map(|y| inner().map(move |x| Square { x, y })).collect();
    let (one, other) = (lay_out(one), lay_out(other));
    let [places, other_places] = [&one, &other].map(|it| [it.now.hero, it.now.warden, it.door]);
    Symmetry::all().any(|symmetry| {
        let moved = |square| symmetry.square(square, last);
        let fell = |pillar| one.maze.fallen(pillar).map(|side| symmetry.side(side));
        let walls = pillars.iter().filter(|&&it| fell(it) != other.maze.fallen(moved(it)));
        let standing = places.iter().zip(other_places).filter(|&(&it, other)| moved(it) != other);
        (walls.count() + standing.count()) * DIFFERING_ONE_IN <= pillars.len() + places.len()
    })
}
