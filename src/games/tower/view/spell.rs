//! The spell's previews, and walls in motion.

use crate::{
    games::tower::{
        scale::{CHAMBER, PITCH_PIXELS, middle_of},
        swing::Motion,
        tuning::SWING_FRAMES,
        world::World,
    },
    gfx::{Canvas, Paint},
    physics::TILE,
    spell::{Grid, swing_angle},
};

const GRID: Grid = Grid { pitch: PITCH_PIXELS, wall: TILE };

/// What lies behind the tiles: each aim, a refusal, and where a loose pillar will fall.
pub(super) fn draw_behind(world: &World, canvas: &mut Canvas, clock: i32) {
    for player in &world.party.0 {
        if let Some(side) = player.aim.sure_side() {
            let chamber = player.chamber();
            match &world.plan_cast(chamber, side) {
                Ok(topple) => GRID.show_cast(canvas, topple, clock),
                Err(_) => GRID.show_refusal(canvas, chamber.towards(side, 1)),
            }
        }
    }
    if world.refusal.frames & 4 != 0 {
        GRID.show_refusal(canvas, world.refusal.wall);
    }
    if let Some(topple) = world.swing.path().filter(|_| world.swing.motion == Motion::Shuddering) {
        let paint = Paint::shade(1 + u8::from(clock & 4 == 0)).mix(Paint::BLACK);
        GRID.fill_landing(canvas, topple, paint);
    }
}

pub(super) fn draw_swing(world: &World, canvas: &mut Canvas) {
    let Some(topple) = world.swing.path() else { return };
    let frames = i32::from(world.swing.frames);
    let angle = if world.swing.motion == Motion::Shuddering {
        topple.from.angle() + (frames & 2) - 1
    } else {
        swing_angle(topple, frames, SWING_FRAMES.into())
    };
    canvas.pillar(middle_of(topple.pillar.x), middle_of(topple.pillar.y), angle, CHAMBER * TILE);
}
