//! A round's state, and its three stages: the maze is made, walked, and at last revealed.

use super::{
    cave::{Cave, Spot},
    chart::Chart,
    choices::{Choices, Level},
};
use crate::{
    events::Events,
    games::{Round, Setup},
    geometry::Side,
    input::Input,
    maze::{Grain, Square},
    stopwatch::Stopwatch,
};
use bytemuck::Zeroable;

/// A shrine's maze is a size below the smallest level.
const SHRINE_CHAMBERS: u8 = 6;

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
    pub(super) level: Level,
    /// Whether the making is shown.
    pub(super) watched: bool,
    /// Whether the walker has had a hint, or may know the maze.
    pub(super) helped: bool,
    /// Whether the chart is shown in place of the walker.
    pub(super) chart_open: bool,
    /// The way of the last step.
    pub facing: Side,
    /// The arrow that was pressed last.
    pub(super) latest_arrow: Side,
    /// Whether the pointer is held on the maze.
    pub(super) pointing: bool,
    /// Where the walker stands.
    pub walker: Spot,
    /// Steps that succeeded. Their parity is the walker's pose.
    pub steps: u32,
    /// Steps on the shortest path.
    pub shortest: u32,
    pub(super) clock: Stopwatch,
    /// Pixels of the last step still to be shown; after a bump, negative.
    pub(super) lag: i32,
    /// The walker's pixels a frame.
    pub(super) speed: i32,
    /// Frames of torchlight left.
    pub torch: i32,
    /// Frames for which the hint still shows.
    pub hint: i32,
    /// Frames for which X must rest before it buys a hint.
    pub(super) hint_cooldown: i32,
    /// The pillar that is falling, or is the first to.
    pub(super) pillar: Square,
    /// Effort saved up for the next turn of the making.
    pub(super) effort: i32,
    /// Effort that each frame adds while the making is watched.
    pub(super) effort_a_frame: i32,
    /// Frames until a pillar may be heard again.
    pub(super) thud_cooldown: i32,
    /// The head of the shortest path, as it is traced.
    pub(super) path_head: Spot,
    /// Frames for which the whole maze has been coming onto the chart, a row each.
    pub(super) revealed: i32,
    /// The level.
    pub cave: Cave,
    pub(super) chart: Chart,
}

impl DarkMaze {
    pub(super) fn begin(&mut self, setup: &Setup) {
        *self = Self::zeroed();
        let Choices { mut level, grain, watched } = match setup.round {
            Round::Full => Choices::of(setup),
            Round::Shrine => {
                Choices { level: Level::Size15, grain: Grain::Uniform, watched: false }
            }
            Round::Demo => Choices { level: Level::Size15, grain: Grain::Knockdown, watched: true },
        };
        // The first level has no pillars to watch.
        if watched && level == Level::First {
            level = Level::Size15;
        }
        (self.round, self.level) = (setup.round, level);
        (self.watched, self.chart_open) = (watched, watched);
        self.helped = watched || setup.carry.helped;
        let mut chambers = level.chambers();
        if self.round == Round::Shrine {
            (self.clock, chambers) = (Stopwatch::COUNTDOWN, SHRINE_CHAMBERS);
        }
        if level == Level::First {
            // It never changes, so it can be known by heart.
            self.helped = true;
            self.cave.lay_first_map();
        } else {
            self.begin_making(chambers.into(), grain, setup.seed);
        }
        self.cave.begin_survey();
        self.chart.fit(self.cave.width as u32);
        self.walker = self.cave.start;
    }

    /// The frames on the clock: those walked, or in a shrine those left.
    pub fn time(&self) -> u32 {
        self.clock.reading()
    }

    pub(super) fn play(&mut self, input: &Input, events: &mut Events) {
        match self.phase {
            Phase::Knocking | Phase::Surveying => self.make(&input.pad, events),
            Phase::Walking => self.walk(input, events),
            Phase::Won | Phase::Lost => self.reveal(events),
        }
    }
}
