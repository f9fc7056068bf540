//! A run up the tower: floor after floor, deaths, records and the ending.

use super::{
    blueprint::{Blueprint, FLOORS, Mode},
    boons::{Boon, Boons, Offer},
    demo,
    medal::Medals,
    party::Presence,
    tuning::*,
    world::{Outcome, World},
};
use crate::{
    choices,
    events::{Events, Request},
    games::{Round, Setup},
    input::{Input, Pad, Seat, Seats},
    particles::Burst,
    records,
    save::{LAST_SEED, LONGEST_TIME, Measure, Progress, RECORDS_A_GAME, Record},
};
use bytemuck::Zeroable;

const FIREWORK_FRAMES: u32 = 16;
pub(super) const LAST_ENDLESS_FLOOR: u16 = Measure::Count.limit() as u16;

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

/// Slots past the records, which the save leaves out and a requested round's report shows.
const REPORTED_MEDALS: usize = RECORDS_A_GAME - 2;
const REPORTED_FRAMES: usize = RECORDS_A_GAME - 1;

choices! {
    pub(super) struct Choices {
        mode: Mode = "Mode" { "Climb" => Mode::Climb, "Endless" => Mode::Endless },
    }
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
    /// Through the door, with the floor's medal and some boons on show.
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
    pub(super) mode: Mode,
    round: Round,
    /// Whether *Continue* has come back to the last door's shop, or is about to look in there.
    pub(super) is_back_at_door: bool,
    /// Plans rejected for this floor; kept, so that a death rebuilds it in one frame.
    pub(super) attempt: u16,
    /// The boons for sale at the last door.
    pub offer: Offer,
    demo_pad: Pad,
    /// Frames on the run's clock since its last checkpoint.
    unsaved_frames: u32,
    /// Frames in this phase.
    pub(super) age: u32,
    /// The floor's clock.
    pub(super) floor_frames: u32,
    /// What it read when the Warden had last touched nobody.
    pub(super) untouched_frames: u32,
    /// The run as it stood at the foot of this floor, but for its clock and deaths.
    pub progress: Progress,
    /// The floor.
    pub world: World,
}

/// Whether a save's climb could have happened.
pub fn possible(progress: &Progress) -> bool {
    let Progress { seed, frames, medals, cleared, gems, hearts, charges, boons, spent, .. } =
        *progress;
    cleared == 0
        || cleared <= FLOORS
            && seed <= LAST_SEED
            && frames <= LONGEST_TIME
            && medals >> (2 * cleared) == 0
            && (FIRST_HEARTS..=MOST_HEARTS).contains(&hearts)
            && charges <= MOST_CHARGES
            && spent <= gems
            && boons >> Boon::ALL.len() == 0
}

impl Tower {
    pub(super) fn begin(&mut self, setup: &Setup) {
        let party = self.world.party.clone();
        *self = Self::zeroed();
        (self.progress, self.round) = (setup.progress, setup.round);
        if self.progress.cleared == 0 {
            (self.progress.hearts, self.progress.charges) = (FIRST_HEARTS, FIRST_CHARGES);
            self.progress.seed = setup.seed;
            if setup.round == Round::Full {
                self.mode = Choices::of(setup).mode;
            }
        } else if setup.again {
            // A restart gives each hero the hearts that it came with.
            self.world.party = party;
        } else {
            self.is_back_at_door = true;
        }
        let seats = match setup.round {
            Round::Demo => Seats::only(Seat::First),
            Round::Full | Round::Shrine => setup.carry.seats().with(setup.seat()),
        };
        for seat in Seat::all() {
            if seats.has(seat) {
                self.world.party[seat].presence = Presence::Playing;
            }
        }
        self.try_floor();
    }

    pub(super) fn play(&mut self, input: &Input, events: &mut Events) {
        self.pass_time(1);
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
            Phase::Cleared => self.shop(input, events),
            Phase::Ending if self.age.is_multiple_of(FIREWORK_FRAMES) => {
                let scatter = self.world.floor.random.below(128 * 32) as i32;
                events.burst(Burst::Sparks, 16 + scatter % 128, 30 + scatter / 128);
            }
            Phase::Ending | Phase::Over => {}
        }
    }

    /// The number of the floor on the screen, from 1. The last fight is the end of the twelfth.
    pub fn floor_number(&self) -> u32 {
        let has_passed_door = self.phase == Phase::Cleared || self.world.floor.is_arena();
        LAST_ENDLESS_FLOOR.min(self.progress.cleared + u16::from(!has_passed_door)).into()
    }

    /// The gems that have not been spent.
    pub fn purse(&self) -> u16 {
        self.world.gems - self.progress.spent
    }

    /// The clocks run only on a floor in play.
    pub(super) fn pass_time(&mut self, frames: u32) {
        self.age = LONGEST_TIME.min(self.age + frames);
        if self.phase == Phase::Playing {
            self.progress.frames = LONGEST_TIME.min(self.progress.frames + frames);
            self.floor_frames = self.age;
            self.unsaved_frames += frames;
        }
    }

    #[inline(never)]
    pub(super) fn enter(&mut self, phase: Phase) {
        (self.phase, self.age) = (phase, 0);
    }

    fn try_floor(&mut self) {
        let Progress { seed, cleared, hearts, boons, .. } = self.progress;
        let hearts = if Boons(boons).has(Boon::Vigour) { MOST_HEARTS } else { hearts };
        let stands =
            self.world.raise(&Blueprint::new(self.mode, seed, cleared, self.attempt), hearts);
        self.bring_belongings();
        if !stands {
            return self.attempt += 1;
        }
        self.restock();
        self.is_back_at_door &= self.offer.boons().iter().any(|&boon| !self.is_too_dear(boon));
        self.enter(if self.is_back_at_door { Phase::Cleared } else { Phase::Playing });
    }

    /// Gives a new floor what the run has gathered.
    #[inline(never)]
    fn bring_belongings(&mut self) {
        let Progress { charges, gems, boons, .. } = self.progress;
        // In the last fight every charge is fetched.
        let charges = if self.world.floor.is_arena() { 0 } else { charges };
        (self.world.charges, self.world.gems, self.world.boons) = (charges, gems, Boons(boons));
    }

    fn play_floor(&mut self, input: &Input, events: &mut Events) {
        if self.unsaved_frames >= CHECKPOINT_FRAMES {
            self.checkpoint(events);
        }
        if !self.world.is_touched() {
            self.untouched_frames = self.age;
        }
        let mut pads = input.pads;
        if self.round == Round::Demo {
            self.demo_pad.update(demo::buttons(self.age));
            pads[Seat::First] = self.demo_pad;
        }
        match self.world.update(&pads, events) {
            Outcome::Playing => {}
            Outcome::Escaped(_) if self.world.floor.is_arena() => self.reach_the_top(events),
            Outcome::Escaped(_) => self.clear_floor(events),
            Outcome::AtShrine => self.enter_shrine(events),
            Outcome::Wiped => {
                self.progress.deaths = self.progress.deaths.saturating_add(1);
                self.enter(Phase::Dying);
                self.offer_records(events);
                self.checkpoint(events);
            }
        }
    }

    fn reach_the_top(&mut self, events: &mut Events) {
        self.progress.gems = self.world.gems;
        self.enter(Phase::Ending);
        self.offer_records(events);
        // Whoever plays on from here has no use for the lesson.
        Choices::choose_next(events, Mode::Endless);
        events.curtain();
        events.request = Request::Won;
    }

    pub(super) fn offer_records(&self, events: &mut Events) {
        let Progress { cleared, medals, gems, frames, .. } = self.progress;
        events.record(REPORTED_MEDALS, Record::of_bits(medals));
        events.record(REPORTED_FRAMES, Record::of_bits(frames));
        let mut offer =
            |slot: Slot, value: u32| events.record(slot as usize, Record::new(value, false));
        if self.mode == Mode::Endless {
            return offer(Slot::EndlessFloor, u32::from(cleared) + 1);
        }
        offer(Slot::HighestFloor, FLOORS.min(cleared + 1).into());
        offer(Slot::MostGems, gems.into());
        offer(Slot::GoldMedals, Medals(medals).golds());
        if self.phase == Phase::Ending {
            offer(Slot::FastestClimb, frames);
        }
    }

    #[inline(never)]
    pub(super) fn checkpoint(&mut self, events: &mut Events) {
        self.unsaved_frames = 0;
        if self.mode == Mode::Climb {
            events.request = Request::Checkpoint(self.progress);
        }
    }
}
