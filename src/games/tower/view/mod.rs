//! Draws Tower: one camera for each player on this screen, and what is written over them.

mod actors;
mod advice;
mod badges;
mod captions;
mod fight;
mod hud;
mod lines;
mod map;
mod results;
mod scenery;
mod sight;
mod spell;
mod window;
mod worth;

pub use captions::caption_for;
pub(super) use {map::draw_map, results::offer_footer};

use self::window::Window;
use super::{
    run::{Phase, Tower},
    themes::Themes,
};
use crate::{
    games::Scene,
    gfx::{Canvas, Paint, SCREEN},
    input::{Seat, Seats},
};

/// The backdrop moves one pixel for this many of the camera's.
const PARALLAX: i32 = 3;

pub(super) fn draw(tower: &Tower, canvas: &mut Canvas, scene: &Scene) {
    match tower.phase {
        Phase::Building => return,
        Phase::Ending => return results::draw_ending(tower, canvas, scene),
        Phase::Cleared => return results::draw_medal(tower, canvas, scene),
        Phase::Playing | Phase::Dying | Phase::Over => {}
    }
    let (world, shake) = (&tower.world, canvas.origin_y);
    let mut shown = world.party.seats();
    // Under netplay the screen is the local player's, or a companion's until that player joins.
    if let Some(local) = scene.local() {
        shown = Seats::only(shown.first().filter(|_| !shown.has(local)).unwrap_or(local));
    }
    let count = shown.count();
    let (across, down) = (1 + i32::from(count > 2), 1 + i32::from(count > 1));
    let (width, height) = (SCREEN / across, (SCREEN - hud::HEIGHT) / down);
    let mut pane = 0;
    for seat in Seat::all() {
        if !shown.has(seat) {
            continue;
        }
        let (x, y) = (pane % across * width, hud::HEIGHT + pane / across * (height + 1));
        let player = &world.party[seat];
        let window = Window::of(world, player, width, height);
        canvas.clip(x, y, width, height);
        (canvas.origin_x, canvas.origin_y) = (x - window.left, y - window.top + shake);
        let backdrop = Themes::of(world.floor.zone).calm.backdrop;
        canvas.backdrop(backdrop, window.left / PARALLAX, window.top / PARALLAX);
        spell::draw_behind(world, canvas, scene.clock);
        fight::draw_shadow(world, canvas, scene.clock);
        scenery::draw(world, &window, canvas, scene.clock);
        sight::draw_trail(world, player.chamber(), canvas, scene.clock);
        spell::draw_swing(world, canvas);
        fight::draw_marks(world, canvas, scene.clock);
        badges::draw(world, &window, canvas, scene.clock);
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
        captions::draw(tower, canvas, scene.local(), count > 1);
    } else if tower.phase == Phase::Over {
        results::draw_game_over(tower, canvas);
    }
}
