//! A round: the maze is made, walked, and at last laid bare.

use super::{
    cave::{Cave, Ground, Spot},
    chart,
};
use crate::{
    audio::Sound,
    events::{Events, Request},
    games::{Round, Setup},
    geometry::Side,
    gfx::SCREEN,
    input::{Pad, button},
    maze::Grain,
    particles::Burst,
    save::{LONGEST_TIME, Measure, Record},
};
use bytemuck::Zeroable;

/// Rooms along a side of each level; the first is the fixed map.
pub(super) const ROOMS: [u8; 6] = [0, 7, 11, 15, 23, 31];
pub(super) const SHRINE_FRAMES: u32 = 40 * 60;
pub(super) const TORCH_FRAMES: i32 = 15 * 60;
const HINT_FRAMES: i32 = 4 * 60;
/// Frames that a hint adds to the clock, so that hints alone cannot win a shrine.
const HINT_PRICE: u32 = 10 * 60;

/// A square's size in pixels.
pub(super) const SQUARE: i32 = 20;
/// Pixels a frame. A first step is slower, so that a tap is over before it could repeat.
const FIRST_PACE: i32 = 2;
const HELD_PACE: i32 = 3;
const BUMP_PIXELS: i32 = 3;

/// The effort of a knock that is watched; any other turn of the making takes 1.
pub(super) const FALL: i32 = 64;
/// Effort a frame behind the curtain, which keeps the largest maze within the frame budget.
const UNSEEN_EFFORT: i32 = 600;
const HURRY: i32 = 8;
const FRAMES_BETWEEN_THUDS: i32 = 6;

/// How far a round has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Phase {
    /// The pillars fall.
    Knocking,
    /// The way to the goal is found.
    Surveying,
    /// The player walks.
    Walking,
    /// The goal was reached.
    Won,
    /// A shrine's time ran out.
    Lost,
}

/// The game's state.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct DarkMaze {
    /// How far the round has come.
    pub phase: Phase,
    pub(super) round: Round,
    level: u8,
    /// Whether the making is shown.
    watched: bool,
    /// Whether a hint or the sight of the whole maze had a part in the walk.
    helped: bool,
    /// Whether the chart is shown in place of the walker.
    pub(super) chart_open: bool,
    /// The way of the last step, or of the last pillar's fall.
    pub facing: Side,
    /// Where the walker stands.
    pub walker: Spot,
    /// The pillar that is falling, or the head of the shortest path as it is traced.
    pub(super) pen: Spot,
    /// Steps that succeeded. Their parity is the walker's pose.
    pub steps: u32,
    /// Steps on the shortest path.
    pub shortest: u32,
    pub(super) frames: u32,
    /// Pixels of the last step still to be shown; after a bump, negative.
    pub(super) lag: i32,
    /// Effort a frame while the making is watched, and then the walker's pixels a frame.
    pace: i32,
    /// Frames of torchlight left.
    pub torch: i32,
    /// Frames for which the hint still shows.
    pub hint: i32,
    /// Effort saved up for the next turn of the making.
    pub(super) effort: i32,
    /// Frames until a pillar may be heard again.
    hush: i32,
    /// The next row to put on the chart, while the whole maze is being shown.
    bared_row: i32,
    /// The level.
    pub cave: Cave,
}

impl DarkMaze {
    pub(super) fn begin(&mut self, setup: &Setup) {
        *self = Self::zeroed();
        let (level, style, watch) = match setup.round {
            Round::Full => (setup.choices[0], setup.choices[1], setup.choices[2]),
            Round::Shrine => (1, 1, 0),
            Round::Demo => (1, 0, 1),
        };
        // The first level has no pillars to watch.
        (self.round, self.level, self.watched) = (setup.round, level.max(watch), watch != 0);
        (self.helped, self.chart_open) = (self.watched, self.watched);
        // A shrine's maze is a size below the smallest level.
        let rooms =
            i32::from(ROOMS[usize::from(self.level)]) - i32::from(self.round == Round::Shrine);
        let grain = if style == 0 { Grain::Knockdown } else { Grain::Uniform };
        self.cave.found(rooms, grain, setup.seed);
        (self.walker, self.effort) = (self.cave.start, FALL);
        // Every size takes about as long to watch; the uniform style needs twice the knocks.
        self.pace = (rooms * rooms / 9) << style;
    }

    /// How many squares the walker sees to each side.
    fn sight(&self) -> i32 {
        2 + i32::from(self.torch > 0)
    }

    pub(super) fn play(&mut self, pad: &Pad, events: &mut Events) {
        match self.phase {
            Phase::Knocking | Phase::Surveying => self.make(pad, events),
            Phase::Walking => self.walk(pad, events),
            Phase::Won | Phase::Lost => self.trace(events),
        }
    }

    fn make(&mut self, pad: &Pad, events: &mut Events) {
        if self.watched {
            self.bare_row();
            self.hush -= i32::from(self.hush > 0);
            self.effort += if pad.held(button::X) { HURRY * self.pace } else { self.pace };
        } else {
            events.curtain();
            self.effort = UNSEEN_EFFORT;
        }
        while self.phase == Phase::Knocking {
            let cost = if self.watched { FALL } else { 1 };
            if self.effort < cost {
                return;
            }
            self.effort -= cost;
            if self.watched {
                self.cave.map_around(self.pen, 1);
                if self.hush == 0 {
                    self.hush = FRAMES_BETWEEN_THUDS;
                    events.sound(Sound::Lock);
                }
            }
            match self.cave.knock() {
                Some(pillar) => {
                    self.pen = Spot::at(pillar.x, pillar.y);
                    self.facing = self.cave.maze.fallen(pillar).unwrap_or(Side::Right);
                }
                None => self.phase = Phase::Surveying,
            }
        }
        while self.effort > 0 {
            self.effort -= 1;
            if self.cave.survey() {
                return self.set_out(events);
            }
        }
    }

    fn set_out(&mut self, events: &mut Events) {
        self.pen = self.walker;
        while self.pen != self.cave.goal {
            self.pen = self.cave.onward(self.pen);
            self.shortest += 1;
        }
        (self.phase, self.chart_open, self.facing) = (Phase::Walking, false, Side::Right);
        self.stand_on(self.walker);
        events.curtain();
    }

    fn walk(&mut self, pad: &Pad, events: &mut Events) {
        self.lag -= self.lag.max(-1).min(self.pace);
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

        if let Some(side) = pad.pressed_side() {
            self.pace = FIRST_PACE;
            if !self.step(side, events) {
                self.lag = -BUMP_PIXELS;
                events.sound(Sound::Bump);
            }
        } else if self.lag == 0 {
            let is_demo = self.round == Round::Demo;
            if let Some(side) =
                if is_demo { Some(self.cave.way(self.walker)) } else { pad.held_side() }
            {
                self.pace = HELD_PACE;
                self.step(side, events);
            }
        }

        if self.walker == self.cave.goal {
            events.record(self.level.into(), Record::new(self.frames, self.helped));
            events.choose_next((self.level + 1).min(ROOMS.len() as u8 - 1));
            self.finish(Phase::Won, Request::Won, events);
        } else if self.round == Round::Shrine && self.frames >= SHRINE_FRAMES {
            self.finish(Phase::Lost, Request::Lost, events);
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
        self.cave.map_around(spot, self.sight());
    }

    fn finish(&mut self, phase: Phase, request: Request, events: &mut Events) {
        (self.phase, self.chart_open) = (phase, true);
        (self.pen, self.bared_row) = (self.cave.start, 0);
        events.request = request;
        events.flash();
    }

    /// Lays the maze bare from the top, and runs the shortest path through it.
    fn trace(&mut self, events: &mut Events) {
        self.bare_row();
        for _ in 0..1 + self.shortest / 128 {
            if self.pen != self.cave.goal {
                self.cave.set_ground(self.pen, Ground::Shortest);
                self.cave.map_around(self.pen, 0);
                self.pen = self.cave.onward(self.pen);
                let x = chart::LEFT + self.cave.chart.middle(self.pen.x());
                let y = chart::TOP + self.cave.chart.middle(self.pen.y());
                events.burst(
                    if self.pen == self.cave.goal { Burst::Sparks } else { Burst::Dust },
                    x,
                    y,
                );
            }
        }
    }

    fn bare_row(&mut self) {
        if self.bared_row < self.cave.width {
            for x in 0..self.cave.width {
                self.cave.map_around(Spot::at(x, self.bared_row), 0);
            }
            self.bared_row += 1;
        }
    }
}
