//! The walk: steps, torches, hints and the clock.

use super::{
    cave::{Ground, Spot},
    rules::{DarkMaze, Phase},
};
use crate::{
    audio::Effect,
    events::{Events, Request},
    geometry::Side,
    gfx::SCREEN,
    input::{Input, button},
    particles::Burst,
    save::{Measure, Record},
};
use core::mem::replace;

pub(super) const TORCH_FRAMES: i32 = 15 * 60;
const HINT_FRAMES: i32 = 4 * 60;
/// Frames that a hint adds to the clock, so that hints alone cannot win a shrine.
const HINT_PRICE: u32 = 10 * 60;
/// A press of X this soon after the last is a bounce, or was still meant to hurry the making.
const HINT_COOLDOWN: i32 = 60;

/// A square's size in pixels.
pub(super) const SQUARE: i32 = 20;

impl DarkMaze {
    pub(super) fn set_out(&mut self, events: &mut Events) {
        self.shortest = self.cave.shortest_path();
        (self.phase, self.chart_open, self.facing) = (Phase::Walking, false, Side::Right);
        if self.watched {
            self.hint_cooldown = HINT_COOLDOWN;
        }
        self.stand_on(self.walker);
        events.curtain();
    }

    pub(super) fn walk(&mut self, input: &Input, events: &mut Events) {
        self.lag -= self.lag.max(-1).min(self.speed);
        self.pass_time(1);
        if input.pad.tapped_or_rolled_z() {
            self.chart_open ^= true;
            events.play(Effect::Slide);
        }
        if input.pad.pressed(button::X) {
            self.ask_for_hint(events);
        }
        self.steer(input, events);

        if self.walker == self.cave.goal {
            events.record(self.level as usize, Record::new(self.time(), self.helped));
            // The page lists the levels in the order of their records.
            events.choose_next(self.level.next() as u8);
            self.finish(Phase::Won, Request::Won, events);
        } else if self.clock.is_up() {
            self.finish(Phase::Lost, Request::Lost, events);
        }
    }

    /// Runs the clock, and burns down the torch and the hint.
    pub(super) fn pass_time(&mut self, frames: u32) {
        if self.phase == Phase::Walking {
            self.clock.add(frames);
            self.torch = run_down(self.torch, frames);
            self.hint = run_down(self.hint, frames);
            self.hint_cooldown = run_down(self.hint_cooldown, frames);
        }
    }

    fn ask_for_hint(&mut self, events: &mut Events) {
        if replace(&mut self.hint_cooldown, HINT_COOLDOWN) > 0 {
            return events.play(Effect::Refuse);
        }
        (self.hint, self.helped, self.chart_open) = (HINT_FRAMES, true, false);
        self.clock.start();
        self.clock.add(HINT_PRICE);
        events.play(Effect::Hint);
    }

    /// Steps to an open side.
    pub(super) fn step(&mut self, side: Side, events: &mut Events) {
        self.clock.start();
        self.facing = side;
        let ahead = self.walker.towards(side);
        if self.cave.ground(ahead) == Ground::Torch {
            self.torch = TORCH_FRAMES;
            events.play(Effect::Gem);
            events.burst(Burst::Sparks, SCREEN / 2, SCREEN / 2);
        } else {
            events.play(Effect::Step);
        }
        let prints = if side.dx() == 0 { Ground::PrintsDown } else { Ground::PrintsAcross };
        self.cave.set_ground(self.walker, prints);
        self.stand_on(ahead);
        self.lag = SQUARE;
        self.steps = (self.steps + 1).min(Measure::Moves.limit());
    }

    fn stand_on(&mut self, spot: Spot) {
        self.walker = spot;
        self.cave.set_ground(spot, Ground::Floor);
        let sight = if self.torch > 0 { 3 } else { 2 };
        self.chart.copy(&self.cave, spot, sight, sight);
    }
}

#[inline(never)]
fn run_down(timer: i32, frames: u32) -> i32 {
    (timer - frames as i32).max(0)
}
