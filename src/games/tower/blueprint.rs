//! What each floor of a run is asked to be.

use super::{set_piece, tuning::*, twist::Twist};
use crate::{maze::Grain, random::Random};
use bytemuck::Zeroable;

/// Floors in a climb.
pub const FLOORS: u16 = 12;
const FLOORS_A_ZONE: u16 = 3;
const ZONES: &[Zone; 4] = &[Zone::Cellar, Zone::Garden, Zone::Frost, Zone::Summit];

/// A way to play Tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[non_exhaustive]
#[repr(u8)]
pub enum Mode {
    /// The lesson, eleven floors more, and the last fight.
    Climb,
    /// Floor after floor, on one life.
    Endless,
}

/// Three floors with one look and one kind of danger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Zone {
    /// Ladders, spikes and crawlers.
    Cellar,
    /// Springs and flyers.
    Garden,
    /// Ice, crumbling ledges and boulders.
    Frost,
    /// Pillars that fall by themselves.
    Summit,
}

/// What a floor is for.
#[derive(Clone, Copy, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub(crate) enum Role {
    /// A climb's first floor, which is always the same.
    Lesson,
    /// A maze from the seed, with a key and a shrine to find.
    Quest,
    /// The last fight, behind a climb's twelfth door.
    Arena,
}

/// What a floor is asked to be.
#[derive(Clone, Copy)]
pub struct Blueprint {
    pub(crate) mode: Mode,
    pub(crate) seed: u32,
    /// Floors below this one.
    pub(crate) below: u16,
    pub(crate) role: Role,
    /// How hard it is, from 0.
    pub(crate) level: u16,
    /// Plans already rejected; each makes the next easier to accept.
    pub(crate) attempt: u16,
}

impl Blueprint {
    /// The floor of a run that has `below` floors under it, after `attempt` rejected plans.
    pub fn new(mode: Mode, seed: u32, below: u16, attempt: u16) -> Self {
        let (role, level) = match (mode, below) {
            (Mode::Climb, 0) => (Role::Lesson, below),
            (Mode::Climb, FLOORS..) => (Role::Arena, FLOORS),
            (Mode::Climb, _) => (Role::Quest, below),
            (Mode::Endless, _) => (Role::Quest, below.min(HARDEST_LEVEL - 1) + 1),
        };
        Self { mode, seed, below, role, level, attempt }
    }

    /// The kind of run that the floor is part of.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub(super) fn zone(&self) -> Zone {
        match self.role {
            Role::Arena => Zone::Summit,
            _ => ZONES[usize::from(self.below / FLOORS_A_ZONE) % ZONES.len()],
        }
    }

    pub(super) fn grain(&self) -> Grain {
        match self.zone() {
            Zone::Cellar | Zone::Frost => Grain::Knockdown,
            Zone::Garden | Zone::Summit => Grain::Uniform,
        }
    }

    /// A climb has one at the top of each zone below the Summit. Endless has one on half of its
    /// floors from the second, and on all once they have stopped growing.
    pub(super) fn twist(&self, random: &mut Random) -> Twist {
        let kinds = Twist::ALL.len() as u32;
        let pick = match (self.mode, self.below) {
            (Mode::Climb, below) if below % FLOORS_A_ZONE == FLOORS_A_ZONE - 1 => {
                (below / FLOORS_A_ZONE).into()
            }
            (Mode::Climb, _) | (Mode::Endless, 0) => return Twist::None,
            (Mode::Endless, ..FLOORS) => random.below(2 * kinds),
            (Mode::Endless, _) => random.below(kinds),
        };
        Twist::ALL.get(pick as usize).copied().unwrap_or(Twist::None)
    }

    /// The level, as far as floors grow with it.
    fn size(&self) -> u16 {
        self.level.min(LARGEST_LEVEL)
    }

    /// Chambers along each side.
    pub(super) fn chambers(&self) -> i32 {
        match self.role {
            Role::Quest => FIRST_CHAMBERS + i32::from(self.size() / LEVELS_A_CHAMBER),
            Role::Lesson | Role::Arena => set_piece::CHAMBERS,
        }
    }

    /// Chambers on the way from start to key to door.
    pub(super) fn route(&self) -> i32 {
        // Without Frost's ice a hero is quicker, so the Summit asks for one step more.
        let steps = i32::from(self.size()) + i32::from(self.zone() == Zone::Summit);
        FIRST_ROUTE + ROUTE_GROWTH * steps
    }
}
