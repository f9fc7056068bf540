//! The walk: steps, torches, hints and the clock.

use super::{
    cave::{Ground, Spot},
    choices::Choices,
    rules::{DarkMaze, Phase},
};
use crate::{
    audio::Sound,
    events::{Events, Request},
    games::Round,
    geometry::Side,
    gfx::SCREEN,
    input::{Pad, button},
    particles::Burst,
    save::{LONGEST_TIME, Measure, Record},
};

pub(super) const SHRINE_FRAMES: u32 = 40 * 60;
pub(super) const TORCH_FRAMES: i32 = 15 * 60;
const HINT_FRAMES: i32 = 4 * 60;
/// Frames that a hint adds to the clock, so that hints alone cannot win a shrine.
const HINT_PRICE: u32 = 10 * 60;

/// A square's size in pixels.
pub(super) const SQUARE: i32 = 20;
/// Pixels a frame. A first step is slower, so that a tap is over before it could repeat.
const FIRST_SPEED: i32 = 2;
const HELD_SPEED: i32 = 3;
const BUMP_PIXELS: i32 = 3;

impl DarkMaze {
    pub(super) fn set_out(&mut self, events: &mut Events) {
        self.shortest = self.cave.shortest_path();
        (self.phase, self.chart_open, self.facing) = (Phase::Walking, false, Side::Right);
        self.stand_on(self.walker);
        events.curtain();
    }

    pub(super) fn walk(&mut self, pad: &Pad, events: &mut Events) {
        self.lag -= self.lag.max(-1).min(self.speed);
        self.torch -= i32::from(self.torch > 0);
        self.hint -= i32::from(self.hint > 0);
        if pad.tapped_z() {
            self.chart_open ^= true;
            events.sound(Sound::Slide);
        }
        if pad.pressed(button::X) {
            (self.hint, self.helped, self.chart_open) = (HINT_FRAMES, true, false);
            events.sound(Sound::Hint);
            self.frames += HINT_PRICE;
        }
        self.frames = (self.frames + 1).min(LONGEST_TIME);
        self.steer(pad, events);

        if self.walker == self.cave.goal {
            events.record(self.level as usize, Record::new(self.frames, self.helped));
            Choices::choose_next(events, self.level.next());
            self.finish(Phase::Won, Request::Won, events);
        } else if self.round == Round::Shrine && self.frames >= SHRINE_FRAMES {
            self.finish(Phase::Lost, Request::Lost, events);
        }
    }

    fn steer(&mut self, pad: &Pad, events: &mut Events) {
        if let Some(side) = pad.pressed_side() {
            self.speed = FIRST_SPEED;
            if !self.step(side, events) {
                self.lag = -BUMP_PIXELS;
                events.sound(Sound::Bump);
            }
        } else if self.lag == 0 {
            let is_demo = self.round == Round::Demo;
            if let Some(side) =
                if is_demo { Some(self.cave.way(self.walker)) } else { pad.held_side() }
            {
                self.speed = HELD_SPEED;
                self.step(side, events);
            }
        }
    }

    /// Steps to one side, unless a wall is there.
    fn step(&mut self, side: Side, events: &mut Events) -> bool {
        self.facing = side;
        let ahead = self.walker.towards(side);
        match self.cave.ground(ahead) {
            Ground::Wall => return false,
            Ground::Torch => {
                self.torch = TORCH_FRAMES;
                events.sound(Sound::Gem);
                events.burst(Burst::Sparks, SCREEN / 2, SCREEN / 2);
            }
            _ => events.sound(Sound::Step),
        }
        let prints = if side.dx() == 0 { Ground::PrintsDown } else { Ground::PrintsAcross };
        self.cave.set_ground(self.walker, prints);
        self.stand_on(ahead);
        self.lag = SQUARE;
        self.steps = (self.steps + 1).min(Measure::Moves.limit());
        true
    }

    fn stand_on(&mut self, spot: Spot) {
        self.walker = spot;
        self.cave.set_ground(spot, Ground::Floor);
        let sight = if self.torch > 0 { 3 } else { 2 };
        self.chart.copy(&self.cave, spot, sight);
    }
}
