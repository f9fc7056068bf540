//! What gems buy between floors, for the rest of the run.

use super::tuning::{FIRST_PRICE, PRICE_RISE};
use crate::{controls, games::Controls, random::Random};
use bytemuck::Zeroable;

/// How many boons are offered at a time, while that many are left.
const OFFERED: usize = 3;

macro_rules! boons {
    ($($boon:ident: $name:literal => $effect:literal,)+) => {
        /// A boon. Saves hold a bit for each, in this order, so add only at the end.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
        #[repr(u8)]
        pub enum Boon { $(#[doc = $effect] $boon,)+ }

        impl Boon {
            /// Every boon.
            pub const ALL: &[Self] = &[$(Self::$boon,)+];
            const TEXTS: &Controls = controls![$($name => $effect),+];
        }
    };
}

boons! {
    Wings: "Wings" => "Jump again in the air",
    Feather: "Feather" => "Hold {X} to glide",
    Boots: "Boots" => "Walk on spikes",
    Echo: "Echo" => "Casts that hit are free",
    Well: "Well" => "The last {charge} comes back",
    Sight: "Sight" => "The map shows all",
    Hammer: "Hammer" => "Stuns last twice as long",
    Vigour: "Vigour" => "Start floors with 5 {heart}",
}

impl Boon {
    pub(super) fn name(self) -> &'static [u8] {
        Self::TEXTS.buttons(self as usize)
    }

    pub(super) fn effect(self) -> &'static [u8] {
        Self::TEXTS.action(self as usize)
    }
}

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
    pub fn with(self, boon: Boon) -> Self {
        Self(self.0 | 1 << boon as u8)
    }

    /// What the next one costs, in gems.
    pub fn price(self) -> u16 {
        FIRST_PRICE + PRICE_RISE * self.0.count_ones() as u16
    }
}

/// The boons for sale at a door.
#[derive(Clone, Copy, Zeroable)]
#[repr(C, align(4))]
pub struct Offer {
    boons: [Boon; OFFERED],
    count: u8,
    /// The chosen row: 0 climbs on, and the boons follow.
    pub(super) cursor: u8,
}

impl Offer {
    /// Draws some that are not `held`.
    pub(super) fn draw(held: Boons, mut random: Random) -> Self {
        let (mut offer, mut taken) = (Self::zeroed(), held);
        while usize::from(offer.count) < OFFERED && taken.0 < (1 << Boon::ALL.len()) - 1 {
            let boon = Boon::ALL[random.below(Boon::ALL.len() as u32) as usize];
            if !taken.has(boon) {
                taken = taken.with(boon);
                offer.boons[usize::from(offer.count)] = boon;
                offer.count += 1;
            }
        }
        offer
    }

    /// What is for sale.
    pub fn boons(&self) -> &[Boon] {
        &self.boons[..self.count.into()]
    }

    /// The boon under the cursor.
    pub fn chosen(&self) -> Option<Boon> {
        self.boons().get(usize::from(self.cursor).wrapping_sub(1)).copied()
    }
}
