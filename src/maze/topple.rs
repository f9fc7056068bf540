//! Moving one pillar, so that one way opens, another closes, and the maze stays perfect.

use super::{Footing, Maze, PerChamber, Pillar, Square};
use crate::geometry::Side;
use bytemuck::Zeroable;

/// A pillar's swing from one side to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Topple {
    /// Where the pillar is hinged.
    pub pillar: Square,
    /// The side that it lay on.
    pub from: Side,
    /// Quarter turns, clockwise if positive: 1 or 2 either way.
    pub turn: i8,
}

impl Topple {
    /// The side that it comes to lie on.
    pub fn to(&self) -> Side {
        self.from.turned((4 + self.turn) as u32)
    }

    /// Whether the wall passes through a chamber: it does through one for each quarter turn.
    pub fn sweeps(&self, chamber: Square) -> bool {
        // The chamber as seen from the pillar, looking along the wall.
        let (x, y) = (chamber.x - self.pillar.x, chamber.y - self.pillar.y);
        let (dx, dy) = (self.from.dx(), self.from.dy());
        let (ahead, clockwise) = (x * dx + y * dy, y * dx - x * dy);
        let quarters_away = if ahead > 0 { 1 } else { 2 };
        (x * y).abs() == 1 && i32::from(self.turn) * clockwise >= quarters_away
    }
}

impl Maze {
    /// How the wall on one side of a chamber can swing while the maze stays perfect: away from
    /// the chamber if it can, else right round, else across the chamber. The border never moves.
    pub fn plan_topple(&self, chamber: Square, side: Side) -> Option<Topple> {
        let wall = chamber.towards(side, 1);
        let from = self.fell_onto(wall)?;
        let pillar = wall.towards(from, -1);
        let away = away_from_chamber(from, side);
        let swings = [1, 2, -1].iter().map(|turns| Topple { pillar, from, turn: turns * away });
        swings.into_iter().find(|topple| self.stays_perfect(pillar, topple.to()))
    }

    /// How one side of a chamber can be flipped: a wall is [toppled](Maze::plan_topple), and an
    /// open side is shut by the pillar at its clockwise end, or else by the one at its other end.
    pub fn plan_flip(&self, chamber: Square, side: Side) -> Option<Topple> {
        let gap = chamber.towards(side, 1);
        if self.is_wall(gap) {
            return self.plan_topple(chamber, side);
        }
        for &quarters in &[3, 1] {
            let to = side.turned(quarters);
            let pillar = gap.towards(to, -1);
            let Some(from) = self.fallen(pillar) else { continue };
            let turn = match (to as i8 - from as i8).rem_euclid(4) {
                2 => 2 * away_from_chamber(from, side),
                clockwise => 2 - clockwise,
            };
            if self.stays_perfect(pillar, to) {
                return Some(Topple { pillar, from, turn });
            }
        }
        None
    }

    /// How many steps longer a plan would make the path between two chambers of a small maze;
    /// less than 0 if shorter.
    pub fn detour(&self, from: Square, to: Square, topple: &Topple) -> i32 {
        let (behind, ahead) = (&self.distances(from), &self.distances(to));
        // A path changes only if the wall lands on it, and then it takes the side that opens.
        let length = ahead[from.place()].into();
        if way_across(topple.pillar, topple.to(), behind, ahead) == length {
            way_across(topple.pillar, topple.from, behind, ahead) - length
        } else {
            0
        }
    }

    /// Carries out a plan for the maze as it stands.
    pub fn topple(&mut self, topple: &Topple) {
        self.lay(topple.pillar, topple.to());
    }

    /// Undoes the last [`Maze::topple`].
    pub(crate) fn take_back(&mut self, topple: &Topple) {
        self.lay(topple.pillar, topple.from);
    }

    fn lay(&mut self, pillar: Square, side: Side) {
        self.pillars[pillar.index()] = Pillar::new(side, Footing::Anchored);
    }

    /// Whether following fallen pillars would end at the border, if one lay on another side.
    fn stays_perfect(&self, pillar: Square, to: Side) -> bool {
        let (mut at, mut fallen) = (pillar, Some(to));
        while let Some(side) = fallen {
            at = at.towards(side, 2);
            if at == pillar {
                return false;
            }
            fallen = self.fallen(at);
        }
        true
    }
}

/// The length of the shortest way that crosses one side of a pillar, given each chamber's
/// distances from the way's two ends.
fn way_across(pillar: Square, side: Side, behind: &PerChamber<u8>, ahead: &PerChamber<u8>) -> i32 {
    let (dx, dy) = (side.dx(), side.dy());
    let gap = pillar.towards(side, 1);
    let one = Square { x: gap.x - dy, y: gap.y + dx }.place();
    let other = Square { x: gap.x + dy, y: gap.y - dx }.place();
    let through = |near: usize, far: usize| i32::from(behind[near]) + i32::from(ahead[far]);
    1 + through(one, other).min(through(other, one))
}

/// The way that a wall lying along a chamber's `side` must turn to leave that chamber alone.
fn away_from_chamber(from: Side, side: Side) -> i8 {
    if from.turned(1) == side { 1 } else { -1 }
}
