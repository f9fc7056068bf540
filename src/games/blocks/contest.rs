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
    input::{Input, Pad, button},
    records,
    save::{LONGEST_TIME, Record},
};
use bytemuck::Zeroable;

/// Frames of "Ready" before the clock starts.
pub const READY_FRAMES: i32 = 60;
const TOP_LEVEL: u32 = 99;

records! {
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
    /// Whether this frame changed what is shown around the wells.
    pub(super) surround_changed: bool,
    cart_pad: Pad,
    /// Frames played; negative while the players get ready.
    pub clock: i32,
    /// Frames since the outcome.
    pub afterwards: i32,
    /// Whose well is whose, when two play.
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
        self.clock = -READY_FRAMES;
        self.players[0] = setup.player.into();
        let top_level = if self.is_versus() { 1 } else { TOP_LEVEL };
        let [well, rival] = &mut self.wells;
        well.stats.top_level = top_level;
        well.repeat.delay = choices.repeat_delay.into();
        well.repeat.every = choices.repeat_every.into();
        well.open(setup.seed);
        *rival = *well;
    }

    /// Starts a waiting round afresh, as a duel, if X or Z is pressed on a second pad.
    /// Either will do, because the runtimes disagree on which keys they are.
    pub fn admit(&mut self, setup: &Setup, input: &Input) {
        let host = self.players[0];
        for (rival, pad) in input.pads.iter().enumerate() {
            let waiting = self.mode == Mode::Waiting && self.outcome == Outcome::Open;
            if waiting && rival != host && pad.pressed(button::X | button::Z) {
                self.start(setup);
                self.mode = Mode::Duel;
                // The sides stay the same whoever asks for the next round.
                self.players = [host.min(rival), host.max(rival)];
            }
        }
    }

    /// Whether there are two wells.
    pub fn is_versus(&self) -> bool {
        self.mode.is_versus()
    }

    /// Where a well stands on the screen.
    pub(super) fn layout(&self, side: usize) -> &'static Layout {
        if self.is_versus() { &Layout::VERSUS[side] } else { &Layout::ALONE }
    }

    /// The side of the well that is left standing.
    fn winning_side(&self) -> usize {
        usize::from(self.mode.has_rival() && self.wells[0].topped_out)
    }

    /// Whether the clock has reached the mode's limit.
    pub(super) fn is_time_up(&self) -> bool {
        self.mode.time_limit() == Some(self.clock)
    }

    /// Plays one frame.
    pub fn update(&mut self, input: &Input, events: &mut Events) {
        self.surround_changed = self.clock <= 0;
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
            return effects::count_in(self.clock, events);
        }
        self.play(0, input, events);
        if self.mode.has_rival() {
            self.play(1, input, events);
        }
        self.outcome = self.judge();

        self.offer_record(input.pad.held(button::DOWN), events);
    }

    fn offer_record(&self, soft_drop: bool, events: &mut Events) {
        let Well { stats, landing, .. } = &self.wells[0];
        let (slot, value) = match self.mode {
            Mode::Sprint if self.outcome == Outcome::Won => (Slot::Sprint, self.clock as u32),
            // A soft drop scores every few frames, and each new record is a write to the disk.
            _ if soft_drop && landing.age > 0 && self.outcome == Outcome::Open => return,
            Mode::Marathon => (Slot::Marathon, stats.score),
            Mode::Ultra => (Slot::Ultra, stats.score),
            _ => return,
        };
        events.record(slot as usize, Record::new(value, false));
    }

    #[inline(never)]
    fn play(&mut self, side: usize, input: &Input, events: &mut Events) {
        let layout = self.layout(side);
        let cart = self.mode.cart(side);
        let well = &mut self.wells[side];
        let pad = if let Some(strength) = cart {
            self.cart_pad.update(self.bot.buttons(well, strength));
            &self.cart_pad
        } else if matches!(self.mode, Mode::Waiting | Mode::Duel) {
            &input.pads[self.players[side]]
        } else {
            &input.pad
        };
        let (level, score, hold) = (well.stats.level(), well.stats.score, well.hold);
        let step = well.update(pad);
        self.surround_changed |=
            step == Step::Locked || well.hold != hold || well.stats.score != score;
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

    fn judge(&self) -> Outcome {
        let [own, rival] = &self.wells;
        if self.mode.goal().is_some_and(|goal| own.stats.lines >= goal) {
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
