//! The rules of one level: turns, the Warden's answer to each, and taking them back.

use super::{
    Turn,
    levels::{LARGEST, Level, MOST_CHARGES},
};
use crate::{
    maze::{Grain, Maze, Size, Square, Topple},
    random::Random,
};
use bytemuck::Zeroable;

/// How many turns a swept Warden misses, counting that of the sweep.
pub const STUN_TURNS: u8 = 3;
/// Between two flips the Warden never turns back, so in a turn more it has been in every chamber.
const MOST_TURNS_OUTRUN: usize = LARGEST * LARGEST / 2 - 1;
/// No game is longer: a flight before and after each flip, a stun with each, and a last turn.
pub const MOST_TURNS: usize =
    (MOST_CHARGES + 1) * MOST_TURNS_OUTRUN + MOST_CHARGES * STUN_TURNS as usize + 1;

/// How a level stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Outcome {
    /// The hero is to move.
    Chased,
    /// The Warden has the hero.
    Caught,
    /// The hero is through the door.
    Escaped,
}

/// How things stand after a turn, and what moved in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Moment {
    /// The hero's chamber.
    pub hero: Square,
    /// The Warden's chamber.
    pub warden: Square,
    /// Where the Warden was between its two steps.
    pub halfway: Square,
    /// The wall that swung, which [`Moment::swing`] reads. It is all zeroes if none did.
    pub topple: Topple,
    /// The flips that are left.
    pub charges: u8,
    /// The turns that the Warden will yet miss.
    pub stunned: u8,
    /// Whether the level goes on.
    pub outcome: Outcome,
}

/// A level under way, with every moment since its start.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Puzzle {
    /// How things stand.
    pub now: Moment,
    /// The moment after the turn that was last foreseen, or taken back.
    pub next: Moment,
    /// The chamber with the way out.
    pub door: Square,
    /// The turns played and not taken back.
    pub turns: usize,
    /// The fewest turns that win.
    pub par: usize,
    /// The walls as they lie now.
    pub maze: Maze,
    past: [Moment; MOST_TURNS],
}

impl Puzzle {
    /// Lays a level out.
    pub fn start(&mut self, level: &Level) {
        let random = &mut Random::new(u16::from_le_bytes(level.seed).into());
        self.maze.generate(Size::chambers(level.size.into()), Grain::Uniform, random);
        self.now = Moment::zeroed();
        (self.now.charges, self.turns, self.par) = (level.charges, 0, level.par.into());
        place(&mut self.now.hero, &self.maze, random);
        place(&mut self.now.warden, &self.maze, random);
        place(&mut self.door, &self.maze, random);
    }

    /// Works out a turn and the Warden's answer, and says whether the rules allow it. If they do
    /// not, nothing moves in [`Puzzle::next`].
    pub fn foresee(&mut self, turn: Turn) -> bool {
        let Self { now, next, maze, .. } = self;
        *next = *now;
        next.halfway = now.warden;
        next.set_swing(None);
        match turn {
            _ if now.outcome != Outcome::Chased => return false,
            Turn::Wait => {}
            Turn::Step(side) if maze.is_wall(now.hero.towards(side, 1)) => return false,
            Turn::Step(side) => next.hero = now.hero.towards(side, 2),
            Turn::Flip(_) if now.charges == 0 => return false,
            Turn::Flip(side) => {
                let Some(topple) = maze.plan_flip(now.hero, side) else { return false };
                next.set_swing(Some(topple));
                next.charges -= 1;
                if topple.sweeps(now.warden) {
                    next.stunned = STUN_TURNS;
                }
            }
        }
        self.swing_forth();
        self.next.chase(&self.maze, self.next.hero == self.door);
        self.swing_back();
        true
    }

    /// Plays the turn that was last foreseen and allowed.
    pub fn advance(&mut self) {
        self.swing_forth();
        self.past[self.turns] = self.now;
        (self.now, self.turns) = (self.next, self.turns + 1);
    }

    /// Plays a turn, if the rules allow it, and says whether they did.
    pub fn play(&mut self, turn: Turn) -> bool {
        let allowed = self.foresee(turn);
        if allowed {
            self.advance();
        }
        allowed
    }

    /// Takes back the last turn; there must be one.
    pub fn undo(&mut self) {
        (self.next, self.turns) = (self.now, self.turns - 1);
        self.now = self.past[self.turns];
        self.swing_back();
    }

    /// Whether a win that takes this many turns is at par.
    pub(super) fn is_at_par(&self, turns: usize) -> bool {
        turns <= self.par
    }

    /// Moves the wall that the next turn moves, if it moves one.
    fn swing_forth(&mut self) {
        if let Some(topple) = self.next.swing() {
            self.maze.topple(topple);
        }
    }

    /// Puts that wall back.
    fn swing_back(&mut self) {
        if let Some(topple) = self.next.swing() {
            self.maze.take_back(topple);
        }
    }
}

#[inline(never)]
fn place(chamber: &mut Square, maze: &Maze, random: &mut Random) {
    *chamber = maze.chamber(random.below(maze.chamber_count() as u32) as i32);
}

impl Moment {
    /// The wall that swung in this turn, if one did.
    pub fn swing(&self) -> Option<&Topple> {
        (self.topple.turn != 0).then_some(&self.topple)
    }

    /// The field is public and cannot become an `Option`, so only these two know its form.
    fn set_swing(&mut self, swing: Option<Topple>) {
        self.topple = swing.unwrap_or(Topple::zeroed());
    }

    /// The Warden's half of a turn. A stunned one can be walked over, even in the doorway.
    fn chase(&mut self, maze: &Maze, at_door: bool) {
        if at_door {
            self.outcome = Outcome::Escaped;
        }
        if self.stunned > 0 {
            self.stunned -= 1;
            return;
        }
        if !at_door {
            self.warden_steps(maze);
            self.warden_steps(maze);
        }
        if self.warden == self.hero {
            self.outcome = Outcome::Caught;
        }
    }

    #[inline(never)]
    fn warden_steps(&mut self, maze: &Maze) {
        self.halfway = self.warden;
        if let Some(side) = maze.step_towards(self.warden, self.hero) {
            self.warden = self.warden.towards(side, 2);
        }
    }
}
