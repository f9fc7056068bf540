//! A round: its mode and clock, who plays which well, and how it ends.

use super::{
    bot::{Bot, Strength},
    effects,
    layout::{self, Layout},
    well::{Step, Well},
};
use crate::{
    events::Events,
    games::{Round, Setup},
    input::{Input, Pad, button},
    save::{LONGEST_TIME, Record},
};
use bytemuck::Zeroable;

/// Frames of "Ready" before the clock starts.
pub const READY_FRAMES: i32 = 60;
const TOP_LEVEL: u32 = 99;

// The values of the page's three choices, in order.
const MODES: [Mode; 7] = [
    Mode::Marathon,
    Mode::Sprint,
    Mode::Ultra,
    Mode::Waiting,
    Mode::EasyCart,
    Mode::FairCart,
    Mode::HardCart,
];
const REPEAT_DELAYS: [u8; 5] = [10, 12, 16, 6, 8];
const REPEAT_RATES: [u8; 4] = [2, 3, 5, 1];

/// What is played, and by whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Mode {
    /// For points, until the well fills.
    Marathon,
    /// Forty lines against the clock.
    Sprint,
    /// For points, in two minutes.
    Ultra,
    /// A few lines in a short time.
    Shrine,
    /// The cart alone.
    Demo,
    /// One player warms up until a second joins.
    Waiting,
    /// Two players.
    Duel,
    /// A player against the cart at its weakest.
    EasyCart,
    /// A player against the cart at its middle strength.
    FairCart,
    /// A player against the cart at its strongest.
    HardCart,
}

impl Mode {
    /// Whether the second well is in play.
    pub fn has_rival(self) -> bool {
        matches!(self, Self::Duel | Self::EasyCart | Self::FairCart | Self::HardCart)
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
    pub(super) stirred: bool,
    cart_pad: Pad,
    /// Frames played; negative while the players get ready.
    pub clock: i32,
    /// Frames since the outcome.
    pub afterwards: i32,
    /// Lines that win, or 0.
    pub goal: u32,
    /// The frame on which time is up, or 0.
    pub time_limit: i32,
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
        let [mode, delay, rate, ..] = setup.choices;
        self.mode = match setup.round {
            Round::Full => MODES[usize::from(mode)],
            Round::Shrine => Mode::Shrine,
            Round::Demo => Mode::Demo,
        };
        match self.mode {
            Mode::Sprint => self.goal = 40,
            Mode::Ultra => self.time_limit = 120 * 60,
            Mode::Shrine => (self.goal, self.time_limit) = (3, 40 * 60),
            _ => {}
        }
        self.clock = -READY_FRAMES;
        self.players[0] = setup.player.into();
        let top_level = if self.is_versus() { 1 } else { TOP_LEVEL };
        let [well, rival] = &mut self.wells;
        well.tally.top_level = top_level;
        well.repeat.delay = REPEAT_DELAYS[usize::from(delay)].into();
        well.repeat.every = REPEAT_RATES[usize::from(rate)].into();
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
        self.mode == Mode::Waiting || self.mode.has_rival()
    }

    /// Where a well stands on the screen.
    pub(super) fn layout(&self, side: usize) -> &'static Layout {
        &layout::ALL[side + usize::from(self.is_versus())]
    }

    /// Plays one frame.
    pub fn update(&mut self, input: &Input, events: &mut Events) {
        self.stirred = self.clock <= 0;
        if self.outcome != Outcome::Open {
            self.afterwards += 1;
            self.wells[0].landing.age += 1;
            self.wells[1].landing.age += 1;
            return effects::celebrate(self, events);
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

    /// The three modes that keep a record come first, in the order of their records.
    fn offer_record(&self, soft_drop: bool, events: &mut Events) {
        let Well { tally, landing, .. } = &self.wells[0];
        let value = match self.mode {
            Mode::Sprint if self.outcome == Outcome::Won => self.clock as u32,
            // A soft drop scores every few frames, and each new record is a write to the disk.
            _ if soft_drop && landing.age > 0 && self.outcome == Outcome::Open => return,
            Mode::Marathon | Mode::Ultra => tally.score,
            _ => return,
        };
        events.record(self.mode as usize, Record::new(value, false));
    }

    #[inline(never)]
    fn play(&mut self, side: usize, input: &Input, events: &mut Events) {
        let layout = self.layout(side);
        let cart = match (self.mode, side) {
            (Mode::EasyCart, 1) => Some(Strength::Easy),
            (Mode::FairCart, 1) => Some(Strength::Fair),
            (Mode::HardCart, 1) | (Mode::Demo, _) => Some(Strength::Hard),
            _ => None,
        };
        let well = &mut self.wells[side];
        let pad = if let Some(strength) = cart {
            self.cart_pad.update(self.bot.buttons(well, strength));
            &self.cart_pad
        } else if matches!(self.mode, Mode::Waiting | Mode::Duel) {
            &input.pads[self.players[side]]
        } else {
            &input.pad
        };
        let (level, score, hold) = (well.tally.level(), well.tally.score, well.hold);
        let step = well.update(pad);
        self.stirred |= step == Step::Locked || well.hold != hold || well.tally.score != score;
        if step == Step::Locked {
            effects::land(well, level, layout, events);
            let sent = well.landing.sent;
            if self.mode.has_rival() {
                self.wells[1 - side].receive(sent);
            }
        } else if cart.is_none() {
            effects::handle(step, events);
        }
    }

    fn judge(&self) -> Outcome {
        let [own, rival] = &self.wells;
        if self.goal > 0 && own.tally.lines >= self.goal {
            Outcome::Won
        } else if own.topped_out {
            if self.mode == Mode::Duel && !rival.topped_out { Outcome::Won } else { Outcome::Lost }
        } else if self.clock == self.time_limit {
            if self.mode == Mode::Ultra { Outcome::Won } else { Outcome::Lost }
        } else if rival.topped_out {
            Outcome::Won
        } else {
            Outcome::Open
        }
    }
}
