//! Holding on: ledges and ladders.

use super::{Hero, Stance};
use crate::{
    audio::Effect,
    events::Events,
    games::tower::{
        tiles::{Tile, Tiles},
        tuning::*,
    },
    geometry::Vector2,
    input::{Pad, button},
    physics::{TILE, tile_at},
};
use core::num::NonZeroI32;

impl Hero {
    pub(super) fn hold_on(&mut self, stance: Stance, events: &mut Events) -> Stance {
        self.body.motion.velocity = Vector2::ZERO;
        (self.body.grounded, self.flapped) = (false, false);
        events.play(Effect::Grab);
        stance
    }

    /// If the head is level with the top of the wall ahead, lines the hero up to hang from it.
    pub(super) fn catch_ledge(&mut self, tiles: &Tiles) -> bool {
        let y = self.body.motion.position.y;
        let above_lip = (tile_at(y) * TILE) as f32 - y;
        let ahead = self.facing.delta();
        let caught = above_lip >= -LEDGE_REACH
            && self.body.blocked(tiles, ahead, above_lip)
            && !self.body.blocked(tiles, ahead, above_lip - HERO_HEIGHT);
        if caught {
            self.body.motion.position.y += above_lip;
        }
        caught
    }

    pub(super) fn hang(&mut self, pad: &Pad, tiles: &Tiles) -> Stance {
        let towards = pad.horizontal() as f32 * self.facing.delta();
        if !self.body.blocked(tiles, self.facing.delta(), 0.0) {
            // Over the top, or the wall has been toppled away.
            self.timers.forced = PULL_UP_FRAMES;
            Stance::Free
        } else if self.stance == Stance::PullingUp {
            if self.shift(tiles, -CLIMB_SPEED) { Stance::PullingUp } else { Stance::Free }
        } else if pad.held(button::DOWN) || towards < 0.0 {
            Stance::Free
        } else if pad.held(button::UP) || towards > 0.0 && self.stance_frames >= HANG_FRAMES {
            Stance::PullingUp
        } else {
            Stance::Hanging
        }
    }

    pub(super) fn climb(&mut self, pad: &Pad, tiles: &Tiles) -> Stance {
        let lean = pad.vertical();
        let moved = self.shift(tiles, lean as f32 * CLIMB_SPEED);
        let steps_off = lean == 0 && pad.horizontal() != 0 || lean > 0 && !moved;
        if steps_off || self.ladder_at(tiles, 3).is_none() && self.ladder_at(tiles, -3).is_none() {
            self.timers.coyote = COYOTE_FRAMES;
            return Stance::Free;
        }
        Stance::Climbing
    }

    /// Moves straight up or down, through ledges but not walls, and says whether it could.
    fn shift(&mut self, tiles: &Tiles, dy: f32) -> bool {
        let free = !self.body.blocked(tiles, 0.0, dy);
        if free {
            self.body.motion.position.y += dy;
        }
        free
    }

    /// The column of a ladder within reach, some pixels below the hero's middle. Column 0 is
    /// the outer wall.
    pub(super) fn ladder_at(&self, tiles: &Tiles, below: i32) -> Option<NonZeroI32> {
        let (x, row) = (self.body.center_x(), (self.body.center_y() + below) / TILE);
        let (left, right) = ((x - LADDER_REACH) / TILE, (x + LADDER_REACH) / TILE);
        let column = if tiles.get(left, row) == Tile::Ladder { left } else { right };
        NonZeroI32::new(column).filter(|_| tiles.get(column, row) == Tile::Ladder)
    }
}
