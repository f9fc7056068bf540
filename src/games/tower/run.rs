//! A run up the tower: floor after floor, deaths, medals and the ending.

use super::{
    floor::{Brief, FLOORS},
    medal::{Medal, Medals},
    party::Presence,
    tuning::*,
    world::{Outcome, World},
};
use crate::{
    audio::Sound,
    choices,
    events::{Events, Request},
    games::Setup,
    input::{Input, button},
    particles::Burst,
    records,
    save::{LAST_SEED, LONGEST_TIME, Measure, Progress, Record},
};
use bytemuck::Zeroable;

/// The floor's result stays up this long, unless X dismisses it.
const RESULT_FRAMES: u32 = 180;
const SHORTEST_RESULT_FRAMES: u32 = 20;
const FIREWORK_FRAMES: u32 = 16;
/// Keeps shrines' seeds clear of the next few, which a restart uses.
const SEED_STRIDE: u32 = 1009;
const LAST_ENDLESS_FLOOR: u16 = Measure::Count.limit() as u16;

records! {
    /// Tower's records.
    pub(super) enum Slot {
        HighestFloor: "Highest floor" => Count,
        FastestClimb: "Fastest climb" => Time,
        MostGems: "Most gems" => Score,
        GoldMedals: "Gold medals" => Count,
        EndlessFloor: "Endless floor" => Count,
    }
}

choices! {
    pub(super) struct Choices {
        mode: Mode = "Mode" { "Climb" => Mode::Climb, "Endless" => Mode::Endless },
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub(super) enum Mode {
    Climb,
    Endless,
}

/// Where a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Phase {
    /// Behind the curtain, one plan for the floor is tried each frame.
    Building,
    /// On the floor.
    Playing,
    /// Everyone has fallen.
    Dying,
    /// Through the door, with the floor's medal on show.
    Cleared,
    /// On top of the tower.
    Ending,
    /// Endless has had its one life.
    Over,
}

/// The game's state.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Tower {
    /// Where the run stands.
    pub phase: Phase,
    mode: Mode,
    /// Plans rejected for this floor; kept, so that a death rebuilds it in one frame.
    attempt: u16,
    /// Shrines entered; each visit gets another puzzle.
    visits: u8,
    /// Frames in this phase.
    pub(super) age: u32,
    /// The floor's clock.
    pub(super) floor_frames: u32,
    /// The run as it stood at the foot of this floor, but for its clock and deaths.
    pub progress: Progress,
    /// The floor.
    pub world: World,
}

/// Whether a save's climb could have happened.
pub fn possible(progress: &Progress) -> bool {
    let Progress { seed, frames, medals, cleared, hearts, charges, .. } = *progress;
    cleared == 0
        || cleared < FLOORS
            && seed <= LAST_SEED
            && frames <= LONGEST_TIME
            && medals >> (2 * cleared) == 0
            && (FIRST_HEARTS..=MOST_HEARTS).contains(&hearts)
            && charges <= MOST_CHARGES
            && progress.spent <= progress.gems
}

impl Tower {
    pub(super) fn begin(&mut self, setup: &Setup) {
        *self = Self::zeroed();
        self.progress = setup.progress;
        if self.progress.cleared == 0 {
            (self.progress.hearts, self.progress.charges) = (FIRST_HEARTS, FIRST_CHARGES);
            self.progress.seed = setup.seed;
            self.mode = Choices::of(setup).mode;
        }
        self.world.party.0[usize::from(setup.player)].presence = Presence::Playing;
        self.try_floor();
    }

    pub(super) fn play(&mut self, input: &Input, events: &mut Events) {
        self.age = LONGEST_TIME.min(self.age + 1);
        match self.phase {
            Phase::Building => {
                events.curtain();
                self.try_floor();
            }
            Phase::Playing => self.play_floor(input, events),
            Phase::Dying if self.age < DEATH_FRAMES => {}
            Phase::Dying if self.mode == Mode::Endless => {
                self.enter(Phase::Over);
                events.request = Request::Lost;
            }
            Phase::Dying => self.enter(Phase::Building),
            Phase::Cleared => {
                let dismissed = self.age > SHORTEST_RESULT_FRAMES && input.pad.pressed(button::X);
                if dismissed || self.age > RESULT_FRAMES {
                    self.leave_floor(events);
                }
            }
            Phase::Ending if self.age.is_multiple_of(FIREWORK_FRAMES) => {
                let scatter = self.world.floor.random.below(128 * 32) as i32;
                events.burst(Burst::Sparks, 16 + scatter % 128, 30 + scatter / 128);
            }
            Phase::Ending | Phase::Over => {}
        }
    }

    /// Comes back from the shrine. A win gives a heart to whoever lacks one, or else charges.
    pub fn leave_shrine(&mut self, won: bool, events: &mut Events) {
        if won {
            let world = &mut self.world;
            world.shrine_spent = true;
            let mut charges = FIRST_CHARGES;
            for player in &mut world.party.0 {
                if player.is_playing() {
                    player.hero.signal(Sound::Heart, Burst::Sparks, events);
                    if player.hero.hearts <= FIRST_HEARTS || world.charges == MOST_CHARGES {
                        player.hero.hearts = MOST_HEARTS.min(player.hero.hearts + 1);
                        charges = 0;
                    }
                }
            }
            world.charges = MOST_CHARGES.min(world.charges + charges);
        }
    }

    /// The number of the floor on the screen, from 1.
    pub fn floor_number(&self) -> u32 {
        u32::from(self.progress.cleared) + u32::from(self.phase != Phase::Cleared)
    }

    #[inline(never)]
    fn enter(&mut self, phase: Phase) {
        (self.phase, self.age) = (phase, 0);
    }

    fn try_floor(&mut self) {
        let Progress { seed, cleared, hearts, charges, gems, .. } = self.progress;
        // Endless skips the lesson.
        let level = (cleared + self.mode as u16).min(FLOORS - 1);
        if self.world.build(&Brief { seed, number: cleared, level, attempt: self.attempt }, hearts)
        {
            self.enter(Phase::Playing);
        } else {
            self.attempt += 1;
        }
        (self.world.charges, self.world.gems) = (charges, gems);
    }

    fn play_floor(&mut self, input: &Input, events: &mut Events) {
        self.progress.frames = LONGEST_TIME.min(self.progress.frames + 1);
        self.floor_frames = self.age;
        match self.world.update(&input.pads, events) {
            Outcome::Playing => {}
            Outcome::Escaped(hearts) => self.clear_floor(hearts, events),
            Outcome::AtShrine => {
                let (seed, floor) = (self.progress.seed, self.floor_number());
                let trial = (seed + floor) as u8;
                let seed =
                    (seed + (floor * 256 + u32::from(self.visits)) * SEED_STRIDE) % (LAST_SEED + 1);
                self.visits = self.visits.wrapping_add(1);
                events.request = Request::Shrine { trial, seed };
            }
            Outcome::Wiped => {
                self.progress.deaths = self.progress.deaths.saturating_add(1);
                self.enter(Phase::Dying);
                self.checkpoint(events);
            }
        }
    }

    fn clear_floor(&mut self, hearts: u8, events: &mut Events) {
        let medal = Medal::earned(self.age, self.world.floor.par());
        self.enter(Phase::Cleared);
        events.sound(Sound::Door);
        events.flash();

        let progress = &mut self.progress;
        progress.medals = Medals(progress.medals).with(medal).0;
        progress.cleared = (progress.cleared + 1).min(LAST_ENDLESS_FLOOR - 1);
        progress.hearts = hearts.max(FIRST_HEARTS);
        progress.charges = MOST_CHARGES.min(self.world.charges + 1);
        progress.gems = self.world.gems;
        let Progress { cleared, medals, gems, frames, .. } = *progress;
        let mut offer =
            |slot: Slot, value: u32| events.record(slot as usize, Record::new(value, false));
        if self.mode == Mode::Endless {
            return offer(Slot::EndlessFloor, u32::from(cleared) + 1);
        }
        offer(Slot::HighestFloor, FLOORS.min(cleared + 1).into());
        offer(Slot::MostGems, gems.into());
        offer(Slot::GoldMedals, Medals(medals).golds());
        if cleared == FLOORS {
            offer(Slot::FastestClimb, frames);
        }
        self.checkpoint(events);
    }

    fn leave_floor(&mut self, events: &mut Events) {
        events.curtain();
        self.attempt = 0;
        self.enter(Phase::Building);
    }

    pub(super) fn checkpoint(&mut self, events: &mut Events) {
        match self.mode {
            Mode::Endless => {}
            Mode::Climb if self.progress.cleared < FLOORS => {
                events.request = Request::Checkpoint(self.progress);
            }
            Mode::Climb => {
                self.enter(Phase::Ending);
                events.curtain();
                events.request = Request::Won;
            }
        }
    }
}
