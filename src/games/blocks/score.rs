//! What a locked piece is worth, in points and in garbage.

use crate::{lookup::lookup, save::Measure};
use bytemuck::Zeroable;

/// Hundreds of points for emptying the well, by lines.
const PERFECT_HUNDREDS: [u8; 5] = [0, 8, 12, 18, 20];
const COMBO_POINTS: u32 = 50;
const LINES_A_LEVEL: u32 = 10;

/// How a T came to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Spin {
    /// Not by a turn into three filled corners.
    None,
    /// With a front corner open.
    Mini,
    /// With both front corners filled, or by the fifth kick.
    Full,
}

impl Spin {
    /// Hundreds of points and rows of garbage, by lines.
    fn rewards(self) -> &'static [(u8, u8); 5] {
        lookup!(self, {
            Self::None => &[(0, 0), (1, 0), (3, 1), (5, 2), (8, 4)],
            Self::Mini => &[(1, 0), (2, 0), (4, 1), (0, 2), (0, 4)],
            Self::Full => &[(4, 0), (8, 2), (12, 4), (16, 6), (0, 8)],
        })
    }
}

/// The running totals, and what the last piece did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Stats {
    /// Points so far.
    pub score: u32,
    /// Lines so far.
    pub lines: u32,
    /// Pieces that have locked.
    pub pieces: u32,
    /// The level stays here until the lines have caught up.
    pub first_level: u32,
    /// The level stops rising here.
    pub top_level: u32,
    /// Pieces in a row that cleared lines.
    pub streak: u32,
    /// Clears in a row that were four lines or T-spins.
    pub hard_streak: u32,
    /// Lines that the last piece cleared, from 0 to 4.
    pub cleared: u32,
    /// The last piece's T-spin, if any.
    pub spin: Spin,
    /// Whether the last piece left the well empty.
    pub perfect: bool,
}

impl Stats {
    /// The level, from 1.
    #[inline(never)]
    pub fn level(&self) -> u32 {
        (1 + self.lines / LINES_A_LEVEL).max(self.first_level).min(self.top_level)
    }

    /// The steps of the combo that the last piece made.
    #[inline(never)]
    pub fn combo(&self) -> u32 {
        self.streak.saturating_sub(1)
    }

    /// Whether the last piece made a hard clear straight after another.
    pub fn back_to_back(&self) -> bool {
        self.cleared > 0 && self.hard_streak > 1
    }

    /// Adds points as they are.
    #[inline(never)]
    pub fn earn(&mut self, points: u32) {
        self.score = (self.score + points).min(const { Measure::Score.limit() });
    }

    /// Scores a locked piece, and returns the rows of garbage that it is worth.
    #[inline(never)]
    pub fn count(&mut self, lines: u32, spin: Spin, perfect: bool) -> u32 {
        (self.cleared, self.spin, self.perfect) = (lines, spin, perfect);
        self.pieces += 1;
        self.streak = if lines > 0 { self.streak + 1 } else { 0 };
        if lines > 0 {
            let hard = lines == 4 || spin != Spin::None;
            self.hard_streak = if hard { self.hard_streak + 1 } else { 0 };
        }
        let bonus = u32::from(self.back_to_back());
        let (hundreds, garbage) = spin.rewards()[lines as usize];
        let mut points = u32::from(hundreds) * (100 + 50 * bonus);
        if perfect {
            points += u32::from(PERFECT_HUNDREDS[lines as usize]) * 100;
        }
        self.earn((points + COMBO_POINTS * self.combo()) * self.level());
        self.lines = (self.lines + lines).min(const { Measure::Moves.limit() });
        u32::from(garbage) + bonus + self.streak / 2
    }
}

#[cfg(feature = "compat")]
#[doc(hidden)]
pub use crate::compat::blocks::*;
