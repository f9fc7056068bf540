//! A round: its mode and clock, who plays which well, and how it ends.

pub use super::mode::Mode;

use super::{
    bot::Bot,
    choices::Choices,
    effects,
    layout::Layout,
    well::{Step, Well},
};
use crate::{
    events::Events,
    games::{Round, Setup},
    input::{Input, Pad, Seat, Seats, button},
    records,
    save::{LONGEST_TIME, Record},
};
use bytemuck::Zeroable;
use core::num::NonZeroU32;

/// Frames of "Ready" before the clock starts.
pub const READY_FRAMES: i32 = 60;
/// The same for a Sprint that is tried again.
const RETRY_READY_FRAMES: i32 = 25;
/// How long X and Z are held to try a Sprint again.
pub const RETRY_FRAMES: u8 = 30;
const MOST_WINS: u8 = 99;
const TOP_LEVEL: u32 = 99;

records! {
    #[derive(Clone, Copy)]
    pub(super) enum Slot {
        Marathon: "Marathon" => Score,
        Sprint: "Sprint" => Time,
        Ultra: "Ultra" => Score,
    }
}

/// Where a round stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Outcome {
    /// It goes on.
    Open,
    /// The goal is reached, or a rival is beaten.
    Won,
    /// The well filled, or the shrine's time ran out.
    Lost,
}

/// Everything that a pause can put back.
#[derive(Clone, Copy, Debug, PartialEq, Zeroable)]
#[repr(C)]
pub struct Contest {
    /// What is played.
    pub mode: Mode,
    /// Where it stands.
    pub outcome: Outcome,
    /// Frames for which a sprinter has held X and Z, and nothing else.
    pub(super) retry_held: u8,
    /// The rounds that each side has won in this series.
    pub wins: [u8; 2],
    cart_pad: Pad,
    /// Frames played; negative while the players get ready.
    pub clock: i32,
    /// Frames since the outcome.
    pub afterwards: i32,
    /// The mode's goal.
    pub(super) lines_to_win: Option<NonZeroU32>,
    /// The mode's time limit.
    pub(super) last_frame: Option<NonZeroU32>,
    /// Whose well is whose, when two play: the [index](Seat::index) of each [`Contest::seat`].
    pub players: [usize; 2],
    bot: Bot,
    /// The left or only well, and the rival's.
    pub wells: [Well; 2],
}

impl Contest {
    /// Begins a round.
    pub fn start(&mut self, setup: &Setup) {
        *self = Self::zeroed();
        let choices = Choices::of(setup);
        self.mode = match setup.round {
            Round::Full => choices.mode,
            Round::Shrine => Mode::Shrine,
            Round::Demo => Mode::Demo,
        };
        (self.lines_to_win, self.last_frame) = (self.mode.goal(), self.mode.time_limit());
        let is_retry = self.mode == Mode::Sprint && setup.again;
        self.clock = -if is_retry { RETRY_READY_FRAMES } else { READY_FRAMES };
        (self.players[0], self.wins) = (setup.seat().index(), setup.carry.wins);
        if self.mode == Mode::Waiting
            && let Some([lower, higher]) = setup.carry.seats().ends()
        {
            // The lower pad has the left well, whoever asked for the round.
            (self.mode, self.players) = (Mode::Duel, [lower.index(), higher.index()]);
        }
        let [well, rival] = &mut self.wells;
        well.stats.top_level = if self.mode.is_versus() { 1 } else { TOP_LEVEL };
        if self.mode == Mode::Marathon {
            well.stats.first_level = choices.first_level.into();
        }
        well.set_handling(&choices);
        well.open(setup.seed);
        *rival = *well;
    }

    /// The party, if a second pad joins a waiting round this frame. X or Z will do, because the
    /// runtimes disagree on which keys they are.
    pub(crate) fn joining_party(&self, input: &Input) -> Option<Seats> {
        if self.mode != Mode::Waiting || self.outcome != Outcome::Open {
            return None;
        }
        let host = self.seat(0);
        for rival in Seat::all().rev() {
            if rival != host && input.pads[rival].pressed(button::X | button::Z) {
                return Some(Seats::only(host).with(rival));
            }
        }
        None
    }

    /// Who plays one side's well, while two pads play or one waits for another.
    pub fn seat(&self, side: usize) -> Seat {
        Seat::at(self.players[side])
    }

    /// Whether there are two wells.
    pub fn is_versus(&self) -> bool {
        self.mode.is_versus()
    }

    /// Where a well stands on the screen.
    #[inline(never)]
    pub(super) fn layout(&self, side: usize) -> &'static Layout {
        let layouts = if self.is_versus() { &Layout::VERSUS } else { &[Layout::ALONE; 2] };
        &layouts[side % 2]
    }

    /// The side of the well that is left standing.
    fn winning_side(&self) -> usize {
        usize::from(self.mode.has_rival() && self.wells[0].topped_out)
    }

    /// Whether both wells filled on the same frame.
    pub fn is_drawn(&self) -> bool {
        self.wells[0].topped_out && self.wells[1].topped_out
    }

    /// Whether the clock has reached the mode's limit.
    pub(super) fn is_time_up(&self) -> bool {
        self.last_frame.is_some_and(|last| self.clock == last.get() as i32)
    }

    /// Plays one frame.
    pub fn update(&mut self, input: &Input, events: &mut Events) {
        if self.outcome != Outcome::Open {
            self.afterwards += 1;
            self.wells[0].landing.age += 1;
            self.wells[1].landing.age += 1;
            if self.outcome == Outcome::Won {
                effects::celebrate(self.afterwards, self.layout(self.winning_side()), events);
            }
            return;
        }
        self.clock = (self.clock + 1).min(LONGEST_TIME as i32);
        if self.clock <= 0 {
            effects::count_in(self.clock, events);
        }
        self.play(0, input, events);
        if self.mode.has_rival() {
            self.play(1, input, events);
        }
        self.outcome = self.judge();
        if self.mode.has_rival() && self.outcome != Outcome::Open && !self.is_drawn() {
            let wins = &mut self.wins[self.winning_side()];
            *wins += u8::from(*wins < MOST_WINS);
        }
        let pad = &input.pad;
        let asks = pad.held(button::X) && pad.held(button::Z) && !pad.held(button::ARROWS);
        self.retry_held =
            if asks && self.mode == Mode::Sprint { self.retry_held.wrapping_add(1) } else { 0 };
    }

    /// The record that the mode keeps.
    pub(super) fn slot(&self) -> Option<Slot> {
        match self.mode {
            Mode::Marathon => Some(Slot::Marathon),
            Mode::Sprint => Some(Slot::Sprint),
            Mode::Ultra => Some(Slot::Ultra),
            _ => None,
        }
    }

    /// Offers the score so far, or the time of a finished Sprint.
    pub(super) fn offer_record(&self, events: &mut Events) {
        let Some(slot) = self.slot() else { return };
        let value = match slot {
            Slot::Sprint if self.outcome == Outcome::Won => self.clock as u32,
            Slot::Sprint => return,
            Slot::Marathon | Slot::Ultra => self.wells[0].stats.score,
        };
        events.record(slot as usize, Record::new(value, false));
    }

    #[inline(never)]
    fn play(&mut self, side: usize, input: &Input, events: &mut Events) {
        let (layout, is_last) = (self.layout(side), side == usize::from(self.mode.has_rival()));
        let mut pad = &input.pad;
        if matches!(self.mode, Mode::Waiting | Mode::Duel) {
            pad = &input.pads[self.seat(side)];
        }
        let well = &mut self.wells[side];
        if self.clock <= 0 {
            return well.repeat.charge(pad);
        }
        let cart = self.mode.cart().filter(|_| is_last);
        if let Some(strength) = cart {
            self.cart_pad.update(self.bot.buttons(well, strength));
            pad = &self.cart_pad;
        }
        let level = well.stats.level();
        let step = well.update(pad);
        if step == Step::Locked {
            effects::land(well, level, layout, events);
            let sent = well.landing.sent;
            if self.mode.has_rival() {
                self.wells[1 - side].receive(sent);
            }
        } else if cart.is_none() {
            effects::sound_step(step, events);
        }
    }

    #[inline(never)]
    fn judge(&self) -> Outcome {
        let [own, rival] = &self.wells;
        if self.lines_to_win.is_some_and(|goal| own.stats.lines >= goal.get()) {
            Outcome::Won
        } else if own.topped_out {
            if self.mode == Mode::Duel && !rival.topped_out { Outcome::Won } else { Outcome::Lost }
        } else if self.is_time_up() {
            if self.mode == Mode::Ultra { Outcome::Won } else { Outcome::Lost }
        } else if rival.topped_out {
            Outcome::Won
        } else {
            Outcome::Open
        }
    }
}
