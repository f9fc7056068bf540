//! The end of a round: the whole maze comes onto the chart, and the shortest path runs through it.

use super::{
    cave::{Ground, Spot},
    rules::{DarkMaze, Phase},
};
use crate::{
    events::{Events, Request},
    particles::Burst,
};

/// A path of any length is traced within this many frames.
const TRACE_FRAMES: u32 = 128;
const BANNER_FRAMES: i32 = 75;

impl DarkMaze {
    pub(super) fn finish(&mut self, phase: Phase, request: Request, events: &mut Events) {
        (self.phase, self.chart_open, self.banner) = (phase, true, BANNER_FRAMES);
        (self.path_head, self.revealed_rows) = (self.cave.start, 0);
        self.torch = 0;
        events.request = request;
        events.flash();
    }

    pub(super) fn reveal(&mut self, events: &mut Events) {
        self.banner -= i32::from(self.banner > 0);
        self.reveal_row();
        for _ in 0..1 + self.shortest / TRACE_FRAMES {
            if self.path_head != self.cave.goal {
                self.extend_path(events);
            }
        }
    }

    /// Puts the next row on the chart, if any is left.
    pub(super) fn reveal_row(&mut self) {
        if self.revealed_rows < self.cave.width {
            let middle = self.cave.width / 2;
            self.chart.copy(&self.cave, Spot::at(middle, self.revealed_rows), middle, 0);
            self.revealed_rows += 1;
        }
    }

    fn extend_path(&mut self, events: &mut Events) {
        self.cave.set_ground(self.path_head, Ground::Shortest);
        self.chart.copy(&self.cave, self.path_head, 0, 0);
        self.path_head = self.cave.onward(self.path_head);
        let burst = if self.path_head == self.cave.goal { Burst::Sparks } else { Burst::Dust };
        events.burst(burst, self.chart.x_of(self.path_head), self.chart.y_of(self.path_head));
    }
}
