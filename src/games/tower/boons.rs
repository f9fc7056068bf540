//! What gems buy between floors, for the rest of the run.

use super::tuning::{FIRST_PRICE, PRICE_RISE};
use crate::{
    lookup::lookup_text,
    menu::{Cursor, Rows},
    random::Random,
};
use bytemuck::Zeroable;

/// How many boons are offered at a time, while that many are left.
const OFFERED: usize = 3;

/// Declares each boon in one row, so that none can lack its words or be left out of the shop.
macro_rules! boons {
    ($($boon:ident: $name:literal => $effect:literal,)+) => {
        /// A boon. Saves hold a bit for each, in this order, so add only at the end.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
        #[repr(u8)]
        pub enum Boon { $(#[doc = $effect] $boon,)+ }

        impl Boon {
            /// Every boon.
            pub const ALL: &[Self] = &[$(Self::$boon,)+];

            pub(super) fn name(self) -> &'static [u8] {
                lookup_text!(self, { $(Self::$boon => $name),+ })
            }

            pub(super) fn effect(self) -> &'static [u8] {
                lookup_text!(self, { $(Self::$boon => $effect),+ })
            }
        }
    };
}

boons! {
    Wings: "Wings" => "Jump again in the air",
    Feather: "Feather" => "Hold {X} to glide",
    Boots: "Boots" => "Every stomp gives a {charge}",
    Echo: "Echo" => "Casts that hit are free",
    Well: "Well" => "The last {charge} comes back",
    Sight: "Sight" => "Shows the way and the map",
    Hammer: "Hammer" => "Stuns and crushes double",
    Vigour: "Vigour" => "5 {heart} a floor, no knock-back",
}

const _: () = assert!(Boon::ALL.len() < u16::BITS as usize, "the save has too few bits");

/// They help with every move, and so cost double.
const DEAR: Boons = Boons(0).with(Boon::Wings).with(Boon::Feather);
/// The last door does not sell these.
pub(super) const IDLE_IN_THE_FIGHT: Boons = Boons(0)
    .with(Boon::Boots)
    .with(Boon::Echo)
    .with(Boon::Well)
    .with(Boon::Sight)
    .with(Boon::Hammer);

/// The boons that a run holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Boons(pub u16);

impl Boons {
    /// Whether one is held.
    #[inline(always)]
    pub fn has(self, boon: Boon) -> bool {
        self.0 >> boon as u8 & 1 == 1
    }

    /// These and one more.
    pub const fn with(self, boon: Boon) -> Self {
        Self(self.0 | 1 << boon as u8)
    }

    /// The least that the next one costs, in gems.
    pub fn price(self) -> u16 {
        FIRST_PRICE + PRICE_RISE * self.0.count_ones() as u16
    }

    /// What it costs to add one.
    #[inline(never)]
    pub fn price_of(self, boon: Boon) -> u16 {
        self.price() << u8::from(DEAR.has(boon))
    }
}

/// A row of the menu at a door.
#[derive(Clone, Copy)]
pub(super) enum Row {
    ClimbOn,
    Buy(Boon),
}

/// The boons for sale at a door.
#[derive(Clone, Copy, Zeroable)]
pub struct Offer {
    boons: [Boon; OFFERED],
    count: u8,
    pub(super) cursor: Cursor,
}

impl Offer {
    /// Draws some that are not `taken`. Taking one of them leaves the others on offer.
    pub(super) fn draw(&mut self, mut taken: Boons, mut random: Random) {
        *self = Self::zeroed();
        while taken.0 < (1 << Boon::ALL.len()) - 1
            && let Some(place) = self.boons.get_mut(usize::from(self.count))
        {
            *place = Boon::ALL[random.below(Boon::ALL.len() as u32) as usize];
            self.count += u8::from(!taken.has(*place));
            taken = taken.with(*place);
        }
    }

    /// What is for sale.
    pub fn boons(&self) -> &[Boon] {
        &self.boons[..self.count.into()]
    }

    /// The boon under the cursor.
    pub fn chosen(&self) -> Option<Boon> {
        match self.row(self.cursor.row) {
            Row::ClimbOn => None,
            Row::Buy(boon) => Some(boon),
        }
    }

    /// Where the menu stands: a row to climb on, and below it one for each boon.
    pub(super) fn rows(&self) -> Rows {
        Rows { count: 1 + usize::from(self.count), top: 73, half_width: 62, row_height: 11 }
    }

    pub(super) fn row(&self, index: usize) -> Row {
        index.checked_sub(1).map_or(Row::ClimbOn, |place| Row::Buy(self.boons[place]))
    }
}
