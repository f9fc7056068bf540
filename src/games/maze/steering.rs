//! Turns the arrows and the pointer into steps.
//!
//! Both give a direction, which may be diagonal, and the walker takes the open side nearest to it.
//! So a second arrow waits for its opening while the first walks on.

use super::{cave::Ground, rules::DarkMaze};
use crate::{
    audio::Effect,
    events::Events,
    games::Round,
    geometry::Side,
    gfx::{FOOTER_TOP, SCREEN},
    input::{Input, Mouse, arrow},
};
use core::mem::replace;

/// Pixels a frame. A first step is slower, so that a tap is over before it could repeat.
const FIRST_SPEED: i32 = 2;
const HELD_SPEED: i32 = 3;
const BUMP_PIXELS: i32 = 3;
/// A pointer nearer than this points nowhere. No step on the chart leaps over both sides of it.
const DEAD_ZONE: i32 = 8;

impl DarkMaze {
    #[inline(never)]
    pub(super) fn steer(&mut self, input: &Input, events: &mut Events) {
        let Input { pad, mouse, .. } = input;
        let pointing =
            mouse.is_down() && (0..SCREEN).contains(&mouse.x) && (0..FOOTER_TOP).contains(&mouse.y);
        let clicked = !replace(&mut self.pointing, pointing) && pointing;
        let pressed = pad.pressed_side();
        let latest = pressed.unwrap_or(self.latest_arrow);
        self.latest_arrow = latest;

        let (mut right, mut down) = (pad.horizontal(), pad.vertical());
        if pointing {
            (right, down) = self.towards_pointer(mouse);
        } else if pad.held(arrow(latest)) {
            // Of two arrows, the later one counts double.
            (right, down) = (right + latest.dx(), down + latest.dy());
        }
        let way = match self.round {
            Round::Demo => Some(self.cave.way(self.walker)),
            Round::Full | Round::Shrine => self.nearest_open_side(right, down),
        };

        if let Some(side) = way {
            let is_first = clicked || pressed == way;
            if is_first || self.lag == 0 {
                self.speed = if is_first { FIRST_SPEED } else { HELD_SPEED };
                self.step(side, events);
            }
        } else if clicked || pressed.is_some() {
            self.facing = pressed.unwrap_or(self.facing);
            (self.lag, self.speed) = (-BUMP_PIXELS, FIRST_SPEED);
            events.play(Effect::Bump);
        }
    }

    /// How far right and down the pointer is from the walker, in dead zones.
    fn towards_pointer(&self, mouse: &Mouse) -> (i32, i32) {
        let (x, y) = if self.chart_open {
            (self.chart.x_of(self.walker), self.chart.y_of(self.walker))
        } else {
            (SCREEN / 2, SCREEN / 2)
        };
        ((mouse.x - x) / DEAD_ZONE, (mouse.y - y) / DEAD_ZONE)
    }

    /// The open side that leads furthest in a direction, if any leads that way at all.
    fn nearest_open_side(&self, right: i32, down: i32) -> Option<Side> {
        let (mut nearest, mut furthest) = (None, 0);
        for &side in &Side::ALL {
            let gain = side.dx() * right + side.dy() * down;
            if gain > furthest && self.cave.ground(self.walker.towards(side)) != Ground::Wall {
                (nearest, furthest) = (Some(side), gain);
            }
        }
        nearest
    }
}
