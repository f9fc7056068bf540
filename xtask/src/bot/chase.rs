//! How much of a chase a floor was, and whether it earned gold.

use pillarfall::{
    games::tower::{warden::Mood, world::World},
    gfx::SCREEN,
};

/// A Warden this many chambers away along the path, or fewer, is on the hero's heels.
const ON_THE_HEELS: u8 = 3;
/// The rows of the screen that the line above the floor takes.
const HUD_HEIGHT: i32 = 11;

/// The counts of one floor, up to its door.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Chase {
    /// Frames from the Warden's waking.
    pub way_back: u32,
    /// Those in which it was hunting, on the screen and on the hero's heels.
    pub hunted: u32,
    /// Whether the floor earned gold.
    pub gold: bool,
}

impl Chase {
    /// Counts a frame of the first player's.
    pub(super) fn count(&mut self, world: &World) {
        let (warden, player) = (&world.warden, &world.party.0[0]);
        let shows = |camera: i32, at: i32, span: i32| {
            (camera.min(world.extent() - span / 2).max(span / 2) - at).abs() <= span / 2
        };
        let is_hunted = warden.mood == Mood::Hunting
            && shows(player.camera_x, warden.x, SCREEN)
            && shows(player.camera_y, warden.y, SCREEN - HUD_HEIGHT)
            && world.floor.maze.distances(player.chamber())[warden.chamber().place()]
                <= ON_THE_HEELS;
        self.way_back += u32::from(warden.mood != Mood::Asleep);
        self.hunted += u32::from(is_hunted);
    }
}
