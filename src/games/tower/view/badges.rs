//! The badges at a window's edge, which point to the goal and the Warden while those are beyond it.

use super::window::Window;
use crate::{
    games::tower::{
        scale::{FLOOR_DROP, middle_of},
        warden::Mood,
        world::World,
    },
    gfx::{
        Canvas, FOOTER_TOP, LINE_HEIGHT, Paint, SCREEN, Sheet,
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
    let (left, right) = (window.left, window.left + window.width);
    // Only a whole screen has room between the hero and a second line of captions.
    let is_split = window.height < SCREEN / 2;
    let (hearts, foot) =
        if is_split { (HEARTS_HEIGHT, FOOTER_TOP) } else { (0, FOOTER_TOP - LINE_HEIGHT) };
    let top = window.top + hearts;
    let bottom = (window.top + window.height).min(foot - canvas.origin_y);
    let (warden_x, warden_y) = (within(warden.x, left, right), within(warden.y, top, bottom));
    let marks_warden =
        (warden.mood != Mood::Asleep || bears_key) && !window.shows(warden.x, warden.y);
    if marks_warden {
        let alarm = if warden.is_hurrying() { 1 + (clock >> 3 & 1) } else { 0 };
        draw_badge(warden_x, warden_y, art::MARKS, marks::WARDEN, alarm, canvas);
    }

    let (sheet, mark) = match world.floor.key() {
        _ if world.has_key => (art::MARKS, marks::DOOR),
        Some(_) if !bears_key => (art::MARKS, marks::KEY),
        None if world.charges == 0 => (art::PROPS, props::CHARGE),
        _ => return,
    };
    let goal = world.goal();
    let (x, y) = (middle_of(goal.x), middle_of(goal.y) + FLOOR_DROP - 4);
    if !window.shows(x, y) {
        let (mut x, y) = (within(x, left, right), within(y, top, bottom));
        if marks_warden && (x - warden_x).abs() < SPACING && (y - warden_y).abs() < SPACING {
            x = warden_x + if x - left < right - x { SPACING } else { -SPACING };
        }
        draw_badge(x, y, sheet, mark, 0, canvas);
    }
}

/// The nearest place to `at` where all of a badge lies between two edges.
#[inline(never)]
fn within(at: i32, start: i32, end: i32) -> i32 {
    at.max(start + REACH).min(end - REACH - 1)
}

/// An `alarm` turns the rim white, and thickens it by that many pixels.
fn draw_badge(x: i32, y: i32, sheet: Sheet, mark: usize, alarm: i32, canvas: &mut Canvas) {
    let (size, rim) = (11 + 2 * alarm, if alarm > 0 { Paint::WHITE } else { Paint::LIGHT });
    canvas.fill(x - 5 - alarm, y - 5 - alarm, size, size, rim);
    canvas.fill(x - 4, y - 4, 9, 9, Paint::BLACK);
    canvas.tile(sheet, mark, x - 3, y - 3);
}
