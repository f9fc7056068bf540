//! Searches every game that the cart's rules allow from a level's start.
//!
//! Charges only go down and the Warden only gains, so no position comes twice in a game. One
//! depth-first walk that remembers each position therefore sees them all.

use pillarfall::{
    games::escape::{Moment, Outcome, Puzzle, Turn, levels::Level},
    geometry::Side,
    maze::Square,
};
use std::collections::HashMap;

/// What a turn can be, beyond a plain step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trick {
    /// A flip that opens a side.
    Open,
    /// A flip that shuts one.
    Shut,
    /// A turn spent standing.
    Wait,
    /// A flip whose wall stuns the Warden.
    Sweep,
}

impl Trick {
    /// Every trick, in the order in which the first levels teach them.
    pub const ALL: [Self; 4] = [Self::Open, Self::Shut, Self::Wait, Self::Sweep];

    /// Whether a turn that is about to be played is this trick.
    pub fn is(self, puzzle: &Puzzle, turn: Turn) -> bool {
        let Moment { hero, warden, .. } = puzzle.now;
        match (self, turn) {
            (Self::Open, Turn::Flip(side)) => puzzle.maze.is_wall(hero.towards(side, 1)),
            (Self::Shut, Turn::Flip(side)) => !puzzle.maze.is_wall(hero.towards(side, 1)),
            (Self::Sweep, Turn::Flip(side)) => {
                puzzle.maze.plan_flip(hero, side).is_some_and(|topple| topple.sweeps(warden))
            }
            (Self::Wait, Turn::Wait) => true,
            _ => false,
        }
    }
}

/// What is known of a level that can be won.
#[derive(Clone, Debug)]
pub struct Solution {
    /// An answer with the fewest turns.
    pub answer: Vec<Turn>,
    /// How many answers are that short.
    pub best_answers: u32,
    /// Whether no answer at all begins with the step towards the door.
    pub obvious_step_loses: bool,
    /// Bits: a player wins one game in two to this power who runs for the door once that is
    /// enough, and until then picks at random among the turns that are not caught at once.
    pub difficulty: f64,
}

/// A level at its start.
pub fn lay_out(level: &Level) -> Box<Puzzle> {
    let mut puzzle: Box<Puzzle> = Box::new(bytemuck::zeroed());
    puzzle.start(level);
    puzzle
}

/// Whether hero, Warden and door have a chamber each.
pub fn stands_apart(level: &Level) -> bool {
    let puzzle = lay_out(level);
    let (hero, warden) = (puzzle.now.hero, puzzle.now.warden);
    hero != warden && hero != puzzle.door && warden != puzzle.door
}

/// Every turn that a player can ask for.
pub fn every_turn() -> impl Iterator<Item = Turn> {
    Side::ALL.map(Turn::Step).into_iter().chain([Turn::Wait]).chain(Side::ALL.map(Turn::Flip))
}

/// The step along the one path to the door.
pub fn obvious_step(puzzle: &Puzzle) -> Option<Turn> {
    puzzle.maze.step_towards(puzzle.now.hero, puzzle.door).map(Turn::Step)
}

/// Solves a level, whatever its par says.
pub fn solve(level: &Level) -> Option<Solution> {
    solve_with(level, |_, _| true)
}

/// Solves a level for a player who never uses a trick.
pub fn solve_without(level: &Level, trick: Trick) -> Option<Solution> {
    solve_with(level, |puzzle, turn| !trick.is(puzzle, turn))
}

/// Solves a level with only the turns that are `allowed` where they would be played.
pub fn solve_with(level: &Level, allowed: impl Fn(&Puzzle, Turn) -> bool) -> Option<Solution> {
    let mut walk = Walk { puzzle: lay_out(level), allowed, walls: 0, seen: HashMap::new() };
    let start = walk.prospect();
    start.best?;
    let obvious = obvious_step(&walk.puzzle).and_then(|step| walk.prospect_after(step));
    let mut answer = Vec::new();
    while let Some(turn) = walk.prospect().best {
        walk.play(turn);
        answer.push(turn);
    }
    Some(Solution {
        answer,
        best_answers: start.answers,
        obvious_step_loses: obvious.is_none_or(|prospect| prospect.answers == 0),
        difficulty: start.chance.recip().log2(),
    })
}

/// What can come of a position.
#[derive(Clone, Copy)]
struct Prospect {
    /// The first turn of a shortest answer.
    best: Option<Turn>,
    fewest_turns: u32,
    /// How many answers have the fewest turns.
    answers: u32,
    /// Whether running for the door wins.
    runs: bool,
    /// That of the player in [`Solution::difficulty`].
    chance: f64,
}

const LOST: Prospect =
    Prospect { best: None, fewest_turns: u32::MAX, answers: 0, runs: false, chance: 0.0 };
const WON: Prospect = Prospect { best: None, fewest_turns: 0, answers: 1, runs: true, chance: 1.0 };

/// The walls, then the hero's and the Warden's chambers, the charges and the stun.
type Position = (u128, [u8; 4]);

struct Walk<Allowed> {
    puzzle: Box<Puzzle>,
    allowed: Allowed,
    /// Two bits a pillar, which are zero while it lies as it first did.
    walls: u128,
    seen: HashMap<Position, Prospect>,
}

impl<Allowed: Fn(&Puzzle, Turn) -> bool> Walk<Allowed> {
    fn prospect(&mut self) -> Prospect {
        let Moment { hero, warden, charges, stunned, outcome, .. } = self.puzzle.now;
        let position = (self.walls, [index(hero), index(warden), charges, stunned]);
        match (outcome, self.seen.get(&position)) {
            (Outcome::Caught, _) => return LOST,
            (Outcome::Escaped, _) => return WON,
            (Outcome::Chased, Some(&known)) => return known,
            (Outcome::Chased, None) => {}
        }
        let obvious = obvious_step(&self.puzzle);
        let (mut here, mut choices) = (LOST, 0);
        for turn in every_turn() {
            let Some(after) = self.prospect_after(turn) else { continue };
            choices += 1;
            here.chance += after.chance;
            here.runs |= after.runs && obvious == Some(turn);
            if after.answers > 0 && after.fewest_turns + 1 < here.fewest_turns {
                (here.best, here.answers) = (Some(turn), after.answers);
                here.fewest_turns = after.fewest_turns + 1;
            } else if after.answers > 0 && after.fewest_turns + 1 == here.fewest_turns {
                here.answers = here.answers.saturating_add(after.answers);
            }
        }
        here.chance = if here.runs { 1.0 } else { here.chance / f64::from(choices.max(1)) };
        self.seen.insert(position, here);
        here
    }

    /// Nothing, if the turn is refused or caught at once.
    fn prospect_after(&mut self, turn: Turn) -> Option<Prospect> {
        let walls = self.walls;
        if !(self.allowed)(&self.puzzle, turn) || !self.play(turn) {
            return None;
        }
        let prospect = (self.puzzle.now.outcome != Outcome::Caught).then(|| self.prospect());
        self.puzzle.undo();
        self.walls = walls;
        prospect
    }

    fn play(&mut self, turn: Turn) -> bool {
        let played = self.puzzle.play(turn);
        if played && let Some(topple) = self.puzzle.now.swing() {
            let change = topple.from as u128 ^ topple.to() as u128;
            self.walls ^= change << (2 * index(topple.pillar));
        }
        played
    }
}

/// The place of a chamber among chambers, or of a pillar among pillars: under 64.
fn index(square: Square) -> u8 {
    (square.y / 2 * 8 + square.x / 2) as u8
}
