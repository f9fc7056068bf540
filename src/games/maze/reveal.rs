//! The end of a round: the whole maze comes onto the chart, and the shortest path runs through it.

use super::{
    cave::{Ground, Spot},
    rules::{DarkMaze, Phase},
};
use crate::{
    events::{Events, Request},
    maze::LARGEST,
    particles::Burst,
};

/// A path of any length is traced within this many frames.
const TRACE_FRAMES: u32 = 128;
/// How long the result lies across the chart. By then the largest maze is on it.
pub(super) const REVEAL_FRAMES: i32 = 75;
const _: () = assert!(REVEAL_FRAMES >= LARGEST);

impl DarkMaze {
    pub(super) fn finish(&mut self, phase: Phase, request: Request, events: &mut Events) {
        (self.phase, self.chart_open, self.torch) = (phase, true, 0);
        (self.path_head, self.revealed) = (self.cave.start, 0);
        events.request = request;
        events.flash();
    }

    pub(super) fn reveal(&mut self, events: &mut Events) {
        self.reveal_row();
        for _ in 0..1 + self.shortest / TRACE_FRAMES {
            if self.path_head != self.cave.goal {
                self.extend_path(events);
            }
        }
    }

    /// Puts the next row on the chart, if any is left.
    pub(super) fn reveal_row(&mut self) {
        self.chart.copy(&self.cave, Spot::at(0, self.revealed), LARGEST, 0);
        self.revealed += i32::from(self.revealed < REVEAL_FRAMES);
    }

    fn extend_path(&mut self, events: &mut Events) {
        self.cave.set_ground(self.path_head, Ground::Shortest);
        self.path_head = self.cave.onward(self.path_head);
        let burst = if self.path_head == self.cave.goal { Burst::Sparks } else { Burst::Dust };
        events.burst(burst, self.chart.x_of(self.path_head), self.chart.y_of(self.path_head));
    }
}
