//! A secret number, and the range that closes in on it.

use super::choices::{Choices, Mode, Range};
use crate::{
    audio::Effect,
    dial::Dial,
    events::{Events, Request},
    games::{Round, Setup},
    gfx::SCREEN,
    input::{Input, button},
    particles::Burst,
    random::Random,
    save::Record,
};
use bytemuck::Zeroable;

/// How many of the latest guesses are kept.
pub(super) const REMEMBERED: usize = 10;
const DIAL_TOP: i32 = 53;
const CELEBRATION_FRAMES: i32 = 60;

/// What the lock last said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Verdict {
    /// Nothing has been tried.
    Untried,
    /// The secret is bigger.
    TooSmall,
    /// The secret is smaller.
    TooBig,
    /// The guess was the secret.
    Open,
    /// A shrine's tries ran out.
    Jammed,
    /// The player's answers leave no number.
    Contradiction,
}

/// The game's state.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Guess {
    /// What the lock last said.
    pub verdict: Verdict,
    pub(super) mode: Mode,
    /// Whether the player may know the number.
    pub(super) helped: bool,
    /// Confirmed guesses. Each one narrows the range, so they cannot pass `top`.
    pub tries: u32,
    /// The least that the secret can still be.
    pub low: u32,
    /// The most that it can still be.
    pub high: u32,
    /// The most that it could be at first.
    pub(super) top: u32,
    /// The tries in which halving the range always finds it.
    pub par: u32,
    secret: u32,
    pub(super) range: Range,
    /// Frames since the verdict, up to the end of any celebration.
    pub(super) age: i32,
    /// The ends of the range as the number line shows them, on their way in.
    pub(super) shown_low: u32,
    pub(super) shown_high: u32,
    /// The next guess.
    pub dial: Dial,
    /// The latest guesses, the last one first.
    pub(super) guesses: [u32; REMEMBERED],
}

impl Guess {
    pub(super) fn begin(&mut self, setup: &Setup) {
        *self = Self::zeroed();
        let Choices { range, mode } = match setup.round {
            Round::Full => Choices::of(setup),
            Round::Shrine | Round::Demo => Choices { range: Range::ToHundred, mode: Mode::Shrine },
        };
        let (top, wheels) = match range {
            Range::ToHundred => (100, 3),
            Range::ToThousand => (1000, 4),
        };
        (self.range, self.mode, self.top) = (range, mode, top);
        self.helped = setup.carry.helped;
        self.par = self.top.ilog2() + 1;
        (self.low, self.high, self.shown_high) = (1, self.top, self.top);
        self.secret = 1 + Random::new(setup.seed).below(self.top);
        self.dial = Dial::new(self.top / 2, wheels, 1, DIAL_TOP);
    }

    /// Whether the round has ended.
    pub fn is_over(&self) -> bool {
        matches!(self.verdict, Verdict::Open | Verdict::Jammed | Verdict::Contradiction)
    }

    pub(super) fn play(&mut self, input: &Input, events: &mut Events) {
        self.shown_low = self.low - (self.low - self.shown_low) * 7 / 8;
        self.shown_high = self.high + (self.shown_high - self.high) * 7 / 8;
        if self.age < CELEBRATION_FRAMES {
            self.age += 1;
            if self.verdict == Verdict::Open && self.age & 7 == 1 {
                events.burst(Burst::Sparks, SCREEN / 2 - 28 + self.age, 24);
            }
        }
        if !self.is_over() {
            self.read_pad(input, events);
            // The dial stops at the ends of what is still possible, so no try can be wasted.
            self.dial.value = self.dial.value.max(self.low).min(self.high);
        }
    }

    fn read_pad(&mut self, input: &Input, events: &mut Events) {
        let confirmed = input.pad.pressed(button::X);
        let verdict = if self.mode == Mode::Reverse {
            if input.pad.pressed(button::UP | button::RIGHT) {
                Verdict::TooSmall
            } else if input.pad.pressed(button::DOWN | button::LEFT) {
                Verdict::TooBig
            } else if confirmed {
                Verdict::Open
            } else {
                return;
            }
        } else if !confirmed {
            let turn = self.dial.update(input, events);
            self.dial.value = (self.dial.value as i32 + turn).max(0) as u32;
            return;
        } else if self.dial.value < self.secret {
            Verdict::TooSmall
        } else if self.dial.value > self.secret {
            Verdict::TooBig
        } else {
            Verdict::Open
        };
        self.judge(verdict, events);
    }

    #[inline(never)]
    fn judge(&mut self, verdict: Verdict, events: &mut Events) {
        let guess = self.dial.value;
        (self.verdict, self.age) = (verdict, 0);
        self.tries += 1;
        self.guesses.copy_within(..REMEMBERED - 1, 1);
        self.guesses[0] = guess;
        if verdict == Verdict::Open {
            (self.low, self.high) = (guess, guess);
            if self.mode == Mode::Player {
                events.record(self.range as usize, Record::new(self.tries, self.helped));
            }
            events.request = Request::Won;
            return events.flash();
        }

        events.shake(6);
        if verdict == Verdict::TooSmall {
            self.low = guess + 1;
            events.play(Effect::Low);
        } else {
            self.high = guess - 1;
            events.play(Effect::High);
        }
        if self.low > self.high {
            (self.verdict, events.request) = (Verdict::Contradiction, Request::Lost);
        } else if self.mode == Mode::Shrine && self.tries == self.par {
            (self.verdict, events.request) = (Verdict::Jammed, Request::Lost);
            self.dial.value = self.secret;
        } else if self.mode == Mode::Reverse {
            self.dial.value = (self.low + self.high) / 2;
        }
    }
}
