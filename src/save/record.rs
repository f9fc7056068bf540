//! Results, and which of two is the better.

use super::LONGEST_TIME;
use bytemuck::{Pod, Zeroable};

/// Records that each game may keep.
pub const RECORDS_A_GAME: usize = 12;
const HELPED: u32 = 1 << 31;

/// A result, and whether it was practice. A value of 0 is no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Record(u32);

impl Record {
    /// A result; `value` must fit 31 bits.
    #[inline(always)]
    pub fn new(value: u32, helped: bool) -> Self {
        Self(if helped { value | HELPED } else { value })
    }

    /// Any 32 bits, for a slot that only a requested round's report shows.
    pub(crate) fn of_bits(bits: u32) -> Self {
        Self(bits)
    }

    /// Frames, moves or points.
    #[inline(always)]
    pub fn value(self) -> u32 {
        self.0 & !HELPED
    }

    /// Whether the player had help, or may have known the answer.
    #[inline(always)]
    pub fn helped(self) -> bool {
        self.0 & HELPED != 0
    }
}

/// What a record counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Frames; fewer are better.
    Time,
    /// Moves, steps or guesses; fewer are better.
    Moves,
    /// Points; more are better.
    Score,
    /// Floors, wins or medals; more are better.
    Count,
}

impl Measure {
    /// Where the count stops.
    pub const fn limit(self) -> u32 {
        match self {
            Self::Time => LONGEST_TIME,
            Self::Moves => 99_999,
            Self::Score => 9_999_999,
            Self::Count => 999,
        }
    }

    /// The better of two results. An unhelped one beats any helped one, and `old` wins a tie.
    pub fn best(self, old: Record, new: Record) -> Record {
        let new = Record::new(new.value().min(self.limit()), new.helped());
        if self.rank(new) > self.rank(old) { new } else { old }
    }

    /// Higher for a better result, and 0 for none.
    #[inline(never)]
    fn rank(self, record: Record) -> u32 {
        match self {
            _ if record.value() == 0 => 0,
            Self::Time | Self::Moves => !record.0,
            Self::Score | Self::Count => record.0 ^ HELPED,
        }
    }
}
