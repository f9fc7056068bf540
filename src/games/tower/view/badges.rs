//! The badges at a window's edge, which point to the goal and the Warden while those are beyond it.

use super::window::Window;
use crate::{
    games::tower::{
        scale::{FLOOR_DROP, middle_of},
        warden::Mood,
        world::World,
    },
    gfx::{
        Canvas, FOOTER_TOP, Paint, SCREEN, Sheet,
        art::tower::{self as art, marks, props},
    },
};

/// From a badge's middle to its edge, when its rim is thickest.
const REACH: i32 = 7;
/// From the middle of the Warden's badge to that of the goal's, at least.
const SPACING: i32 = 14;
/// The top of a split screen's pane is taken by its player's hearts.
const HEARTS_HEIGHT: i32 = 9;

/// Comes before the actors, so that no badge covers one.
pub(super) fn draw(world: &World, window: &Window, canvas: &mut Canvas, clock: i32) {
    let (warden, bears_key) = (&world.warden, world.warden_has_key());
    let (warden_x, warden_y) = nearest_place(warden.x, warden.y, window, canvas);
    let marks_warden =
        (warden.mood != Mood::Asleep || bears_key) && !window.shows(warden.x, warden.y);
    if marks_warden {
        let alarm = if warden.is_hurrying() { 1 + (clock >> 3 & 1) } else { 0 };
        draw_badge(warden_x, warden_y, art::MARKS, marks::WARDEN, alarm, canvas);
    }

    let (goal, sheet, mark) = match world.floor.key() {
        _ if world.has_key => (world.floor.door, art::MARKS, marks::DOOR),
        Some(key) if !bears_key => (key, art::MARKS, marks::KEY),
        None if world.charges == 0 => (world.floor.key, art::PROPS, props::CHARGE),
        _ => return,
    };
    let (x, y) = (middle_of(goal.x), middle_of(goal.y) + FLOOR_DROP - 4);
    if !window.shows(x, y) {
        let (mut x, y) = nearest_place(x, y, window, canvas);
        if marks_warden && (x - warden_x).abs() < SPACING && (y - warden_y).abs() < SPACING {
            x = warden_x + if x < window.left + window.width / 2 { SPACING } else { -SPACING };
        }
        draw_badge(x, y, sheet, mark, 0, canvas);
    }
}

/// The place nearest to a pixel at which all of a badge shows, even above a caption.
fn nearest_place(x: i32, y: i32, window: &Window, canvas: &Canvas) -> (i32, i32) {
    let top = window.top + HEARTS_HEIGHT * i32::from(window.height < SCREEN / 2);
    let bottom = (window.top + window.height).min(FOOTER_TOP - canvas.origin_y);
    (
        x.max(window.left + REACH).min(window.left + window.width - REACH - 1),
        y.max(top + REACH).min(bottom - REACH - 1),
    )
}

/// An `alarm` turns the rim white, and thickens it by that many pixels.
fn draw_badge(x: i32, y: i32, sheet: Sheet, mark: usize, alarm: i32, canvas: &mut Canvas) {
    let (size, rim) = (11 + 2 * alarm, if alarm > 0 { Paint::WHITE } else { Paint::LIGHT });
    canvas.fill(x - 5 - alarm, y - 5 - alarm, size, size, rim);
    canvas.fill(x - 4, y - 4, 9, 9, Paint::BLACK);
    canvas.tile(sheet, mark, x - 3, y - 3);
}
