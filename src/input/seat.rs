//! Which player: the one name for a pad, its hero or well, and a netplay console.

use bytemuck::Zeroable;
use core::ops::{Index, IndexMut};

/// How many pads the console has.
pub const PLAYERS: usize = 4;

/// One of the console's pads, and whoever holds it. It indexes any array of [`PLAYERS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
#[expect(missing_docs)]
pub enum Seat {
    First,
    Second,
    Third,
    Fourth,
}

impl Seat {
    /// The seat with this place among the pads, counting round and round.
    #[inline(always)]
    pub const fn at(index: usize) -> Self {
        match index % PLAYERS {
            0 => Self::First,
            1 => Self::Second,
            2 => Self::Third,
            _ => Self::Fourth,
        }
    }

    /// Every seat, in order.
    #[inline(always)]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..PLAYERS).map(Self::at)
    }

    /// Its place among the pads, from 0.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// What players call it, from 1.
    #[inline(always)]
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }
}

impl<T> Index<Seat> for [T; PLAYERS] {
    type Output = T;

    #[inline(always)]
    fn index(&self, seat: Seat) -> &T {
        &self[seat.index()]
    }
}

impl<T> IndexMut<Seat> for [T; PLAYERS] {
    #[inline(always)]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.index()]
    }
}

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Zeroable)]
pub struct Seats(u8);

impl Seats {
    /// Nobody.
    pub const NONE: Self = Self(0);
    /// Everybody.
    pub const ALL: Self = Self((1 << PLAYERS) - 1);

    /// The set with a bit for each seat, the first lowest.
    #[inline(always)]
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    /// A bit for each seat, the first lowest.
    #[inline(always)]
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// One seat alone.
    #[inline(always)]
    pub const fn only(seat: Seat) -> Self {
        Self::NONE.with(seat)
    }

    /// The seats that pass a test.
    #[inline(always)]
    pub fn such_that(test: impl Fn(Seat) -> bool) -> Self {
        Seat::all()
            .fold(Self::NONE, |seats, seat| Self(seats.0 | u8::from(test(seat)) << seat as u8))
    }

    /// These and one more.
    #[inline(always)]
    pub const fn with(self, seat: Seat) -> Self {
        Self(self.0 | 1 << seat as u8)
    }

    /// These but for some.
    #[inline(always)]
    pub const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// Whether a seat is among them.
    #[inline(always)]
    pub const fn has(self, seat: Seat) -> bool {
        self.0 >> seat as u8 & 1 == 1
    }

    /// How many there are.
    #[inline(always)]
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// The first of them.
    #[inline(always)]
    pub const fn first(self) -> Option<Seat> {
        if self.0 == 0 { None } else { Some(Seat::at(self.0.trailing_zeros() as usize)) }
    }

    /// The first and the last of them.
    #[inline(always)]
    pub fn ends(self) -> Option<[Seat; 2]> {
        let last = u32::from(self.0).checked_ilog2()?;
        Some([Seat::at(self.0.trailing_zeros() as usize), Seat::at(last as usize)])
    }
}
