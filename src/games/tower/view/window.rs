//! The part of the floor that one camera shows.

use crate::games::tower::{party::Player, world::World};

/// The camera may sink this far below the floor, so that a caption never hides the hero.
const FOUNDATION: i32 = 11;
/// The least that lies between a hero's middle and the edge of its window.
const MARGIN: i32 = 5;

/// In the floor's pixels.
pub(super) struct Window {
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) width: i32,
    pub(super) height: i32,
}

impl Window {
    pub(super) fn of(world: &World, player: &Player, width: i32, height: i32) -> Self {
        let body = &player.hero.body;
        let (spare_x, spare_y) = (world.extent() - width, world.extent() + FOUNDATION - height);
        let left = edge(player.camera_x, body.center_x(), width, spare_x.max(spare_x / 2));
        // A hero stands low in its chamber, and must see all of the one above to aim at it.
        let top = edge(player.camera_y - height / 12, body.center_y(), height, spare_y);
        Self { left, top, width, height }
    }

    /// Whether a sprite around this pixel could be seen.
    #[inline(never)]
    pub(super) fn shows(&self, x: i32, y: i32) -> bool {
        (x - self.left + 12) as u32 <= self.width as u32 + 24
            && (y - self.top + 12) as u32 <= self.height as u32 + 24
    }
}

/// Where a window starts along one axis: centred on the camera as far as the hero stays in it,
/// and at `last` at most.
#[inline(never)]
fn edge(camera: i32, hero: i32, span: i32, last: i32) -> i32 {
    (camera - span / 2).max(hero + MARGIN - span).min(hero - MARGIN).max(0).min(last)
}
