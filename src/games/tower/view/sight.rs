//! The trail that Sight lays on the floor.

use crate::{
    games::tower::{
        boons::Boon,
        scale::{PITCH_PIXELS, middle_of},
        world::World,
    },
    gfx::{Canvas, Paint},
    maze::Square,
};

/// How far ahead it reaches. Each chamber costs a tour of the maze.
const CHAMBERS: usize = 2;
const SPARKS_A_CHAMBER: i32 = 4;
const SPACING: i32 = PITCH_PIXELS / SPARKS_A_CHAMBER;

/// Sparks that drift from a chamber along the way to the key, or with the key to the door.
pub(super) fn draw_trail(world: &World, mut chamber: Square, canvas: &mut Canvas, clock: i32) {
    if !world.boons.has(Boon::Sight) || world.floor.is_arena() {
        return;
    }
    let goal = world.goal();
    for _ in 0..CHAMBERS {
        let Some(side) = world.floor.maze.step_towards(chamber, goal) else { return };
        let mut along = clock / 2 % SPACING;
        while along < PITCH_PIXELS {
            let x = middle_of(chamber.x) + side.dx() * along;
            let y = middle_of(chamber.y) + side.dy() * along;
            canvas.rounded(x - 1, y - 1, 3, 3, Paint::LIGHT);
            along += SPACING;
        }
        chamber = chamber.towards(side, 2);
    }
}
