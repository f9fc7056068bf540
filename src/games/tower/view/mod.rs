//! Draws Tower: one camera for each player on this screen, and what is written over them.

mod actors;
mod captions;
mod hud;
mod lines;
mod map;
mod results;
mod scenery;
mod spell;

pub use captions::caption;
pub(super) use {map::draw_map, results::OFFER_FOOTER};

use super::{Phase, Tower, party::Player, themes, world::World};
use crate::{
    games::Scene,
    gfx::{Canvas, Paint, SCREEN},
    input::PLAYERS,
};

/// The camera may sink this far below the floor, so that a caption never hides the hero.
const FOUNDATION: i32 = 11;
/// The backdrop moves one pixel for this many of the camera's.
const PARALLAX: i32 = 3;

/// A frame of `marks.png`.
#[derive(Clone, Copy)]
enum Mark {
    Key,
    Door,
    Shrine,
    Warden,
}

/// The part of the floor that one camera shows.
struct Window {
    left: i32,
    top: i32,
    width: i32,
    height: i32,
}

pub(super) fn draw(tower: &Tower, canvas: &mut Canvas, scene: &Scene) {
    match tower.phase {
        Phase::Building => return,
        Phase::Ending => return results::draw_ending(tower, canvas, scene),
        Phase::Cleared => return results::draw_medal(tower, canvas, scene),
        Phase::Playing | Phase::Dying | Phase::Over => {}
    }
    let (world, shake) = (&tower.world, canvas.origin_y);
    let mut shown = u32::from(world.party.present());
    // Under netplay the screen is the local player's, or a companion's until that player joins.
    if let Some(seat) = scene.seat {
        shown = if shown >> seat & 1 == 1 { 1 << seat } else { 1 << shown.trailing_zeros() };
    }
    let count = shown.count_ones() as i32;
    let (across, down) = (1 + i32::from(count > 2), 1 + i32::from(count > 1));
    let (width, height) = (SCREEN / across, (SCREEN - hud::HEIGHT) / down);
    let mut pane = 0;
    for seat in 0..PLAYERS {
        if shown >> seat & 1 == 0 {
            continue;
        }
        let (x, y) = (pane % across * width, hud::HEIGHT + pane / across * (height + 1));
        let player = &world.party.0[seat];
        let window = Window::of(world, player, width, height);
        canvas.clip(x, y, width, height);
        (canvas.origin_x, canvas.origin_y) = (x - window.left, y - window.top + shake);
        let backdrop = themes(world.floor.zone)[0].backdrop;
        canvas.backdrop(backdrop, window.left / PARALLAX, window.top / PARALLAX);
        spell::draw_behind(world, canvas, scene.clock);
        scenery::draw(world, &window, canvas, scene.clock);
        spell::draw_swing(world, canvas);
        actors::draw(world, &window, canvas, scene);
        canvas.reset();
        if count > 1 {
            canvas.fill(x - 1, y, 1, height, Paint::WHITE);
            canvas.fill(x, y - 1, width, 1, Paint::WHITE);
            hud::draw_badge(player, seat, canvas, x, y);
        } else {
            hud::draw_hearts(player, canvas, 2, 2);
        }
        pane += 1;
    }
    if count == 3 {
        hud::draw_invitation(canvas);
    }
    hud::draw(tower, canvas);
    if tower.phase == Phase::Playing {
        captions::draw(tower, canvas, scene);
    } else if tower.phase == Phase::Over {
        results::draw_game_over(tower, canvas);
    }
}

impl Window {
    fn of(world: &World, player: &Player, width: i32, height: i32) -> Self {
        // A small pane leads its hero by less, or the hero would leave it.
        let lead =
            |camera: i32, hero: i32, span: i32| hero + (camera - hero) * span / SCREEN - span / 2;
        let body = &player.hero.body;
        let (spare_x, spare_y) = (world.extent() - width, world.extent() + FOUNDATION - height);
        let left =
            lead(player.camera_x, body.center_x(), width).max(0).min(spare_x.max(spare_x / 2));
        // A hero stands low in its chamber, and must see all of the one above to aim at it.
        let top =
            (lead(player.camera_y, body.center_y(), height) - height / 12).max(0).min(spare_y);
        Self { left, top, width, height }
    }

    /// Whether a sprite around this pixel could be seen.
    fn shows(&self, x: i32, y: i32) -> bool {
        (x - self.left + 12) as u32 <= self.width as u32 + 24
            && (y - self.top + 12) as u32 <= self.height as u32 + 24
    }
}
