//! The line above the floor, and what tells one player's pane from another's.

use super::fight;
use crate::{
    games::tower::{medal::Medal, party::Player, run::Tower},
    gfx::{
        Canvas, Paint, SCREEN, Style,
        art::tower::{self as art, hats, medals},
    },
    input::Seat,
    text,
};

pub(super) const HEIGHT: i32 = 11;
/// Frames in a tenth of a second.
const TENTH: u32 = 6;

/// All of the line but the hearts, which go with a pane.
pub(super) fn draw(tower: &Tower, canvas: &mut Canvas) {
    let world = &tower.world;
    let purse = [world.charges.into(), tower.purse().into()];
    canvas.numbers(text!("{charge}{number}  {gem}{number}"), &purse, 38, 2, Style::PLAIN);
    if world.floor.is_arena() {
        return fight::draw_strength(world, canvas);
    }
    canvas.text(text!("{key}"), 89, 2, Style::DARK.when(!world.has_key));
    let (frames, par) = (tower.floor_frames, world.floor.par());
    let is_gold = Medal::earned(frames, par, world.is_touched()) == Medal::Gold;
    canvas.sprite(art::MEDALS, medals::GOLD, 99, 0, Style::DARK.when(!is_gold));
    // The time counts in whole tenths, for the medal as on the screen.
    let frames = frames - frames % TENTH;
    let against = if frames > par { text!("Par +{time}") } else { text!("Par -{time}") };
    let style = Style::RIGHT | Style::LIGHT.when(!is_gold);
    canvas.number(against, frames.abs_diff(par), SCREEN - 2, 2, style);
}

/// Says whose pane this is.
pub(super) fn draw_badge(player: &Player, seat: Seat, canvas: &mut Canvas, x: i32, y: i32) {
    canvas.fill(x, y, 14 + 6 * i32::from(player.hero.hearts.max(3)), 9, Paint::BLACK);
    canvas.tile(art::HATS, hats::SEAT.nth(seat.index()), x + 2, y + 1);
    draw_hearts(player, canvas, x + 12, y + 2);
    if !player.is_playing() {
        canvas.text(text!("Wait.."), x + 12, y + 2, Style::PLAIN);
    }
}

/// Fills the fourth pane of three players.
pub(super) fn draw_invitation(canvas: &mut Canvas) {
    canvas.text(text!("{X} Join in"), 3 * SCREEN / 4, 118, Style::LIGHT | Style::CENTER);
}

pub(super) fn draw_hearts(player: &Player, canvas: &mut Canvas, x: i32, y: i32) {
    let hearts = &text!("{heart}{heart}{heart}{heart}{heart}")[..usize::from(player.hero.hearts)];
    canvas.text(hearts, x, y, Style::PLAIN);
}
