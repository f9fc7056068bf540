//! The making of a maze, a slice each frame: behind the curtain, or slowly and in sight.

use super::{
    cave::Spot,
    rules::{DarkMaze, Phase},
};
use crate::{
    audio::Effect,
    events::Events,
    input::{Pad, button},
    maze::{FIRST_PILLAR, Grain},
};

/// The effort of a knock that is watched; any other turn of the making takes 1.
pub(super) const WATCHED_KNOCK: i32 = 64;
/// Effort a frame behind the curtain, which keeps the largest maze within the frame budget.
const UNSEEN_EFFORT: i32 = 600;
/// How many times faster a hurried maze is made.
const HURRY: i32 = 8;
const FRAMES_BETWEEN_THUDS: i32 = 6;

impl DarkMaze {
    pub(super) fn begin_making(&mut self, chambers: i32, grain: Grain, seed: u32) {
        self.cave.stand_pillars(chambers, grain, seed);
        // Every size takes about as long to watch.
        let knocks_a_pillar = match grain {
            Grain::Knockdown => 1,
            Grain::Uniform => 2,
        };
        self.effort_a_frame = chambers * chambers / 9 * knocks_a_pillar;
        (self.pillar, self.effort) = (FIRST_PILLAR, WATCHED_KNOCK);
    }

    pub(super) fn make(&mut self, pad: &Pad, events: &mut Events) {
        if self.watched {
            self.reveal_row();
            self.thud_cooldown -= i32::from(self.thud_cooldown > 0);
            self.effort += self.effort_a_frame * if pad.held(button::X) { HURRY } else { 1 };
        } else {
            events.curtain();
            self.effort = UNSEEN_EFFORT;
        }
        while self.phase == Phase::Knocking {
            let cost = if self.watched { WATCHED_KNOCK } else { 1 };
            if self.effort < cost {
                return;
            }
            self.effort -= cost;
            self.knock(events);
        }
        while self.effort > 0 {
            self.effort -= 1;
            if self.cave.survey() {
                return self.set_out(events);
            }
        }
    }

    /// Lands the falling pillar, and knocks the next.
    fn knock(&mut self, events: &mut Events) {
        if self.watched {
            self.chart.copy(&self.cave, Spot::of(self.pillar), 1, 1);
            if self.thud_cooldown == 0 {
                self.thud_cooldown = FRAMES_BETWEEN_THUDS;
                events.play(Effect::Lock);
            }
        }
        match self.cave.knock() {
            Some(pillar) => self.pillar = pillar,
            None => self.phase = Phase::Surveying,
        }
    }
}
