//! Tiles, the door, the shrine, and walls in motion.

use super::{
    super::{
        scale::FLOOR_DROP,
        swing::{Motion, Reason},
        tiles::{CHAMBER, Tile, first_tile, middle_of},
        tuning::SWING_FRAMES,
        world::World,
    },
    Window,
};
use crate::{
    gfx::{Canvas, Paint, Style, art::tower as art},
    maze::Square,
    physics::TILE,
};

/// A zone's row of `stones.png` starts with a wall for each way of joining its four neighbours.
const LAST_WALL: usize = 15;
pub(super) const STONES_A_ZONE: usize = 20;

#[inline(never)]
pub(super) fn draw(world: &World, window: &Window, canvas: &mut Canvas, clock: i32) {
    let flicker = clock as usize / 8 % 2;
    draw_fixture(world.floor.door, usize::from(world.has_key), window, canvas);
    if let Some(shrine) = world.floor.shrine() {
        draw_fixture(shrine, if world.shrine_spent { 4 } else { 2 + flicker }, window, canvas);
    }

    let end = (window.left + window.width + TILE - 1) >> 3;
    for row in window.top >> 3..(window.top + window.height + TILE - 1) >> 3 {
        let mut column = window.left >> 3;
        loop {
            // Most tiles are air, so they get the tightest loop.
            while world.tiles.get(column, row) == Tile::Empty {
                column += 1;
            }
            if column >= end {
                break;
            }
            draw_tile(world, column, row, canvas, clock);
            column += 1;
        }
    }
    draw_swing(world, canvas, clock);
}

fn draw_tile(world: &World, column: i32, row: i32, canvas: &mut Canvas, clock: i32) {
    let (tiles, stones) = (&world.tiles, world.floor.zone as usize * STONES_A_ZONE);
    let (tile, x, y) = (tiles.get(column, row), column * TILE, row * TILE);
    if tile == Tile::Wall {
        let joins = usize::from(tiles.get(column + 1, row).is_solid())
            | usize::from(tiles.get(column, row + 1).is_solid()) << 1
            | usize::from(tiles.get(column - 1, row).is_solid()) << 2
            | usize::from(tiles.get(column, row - 1).is_solid()) << 3;
        canvas.tile(art::STONES, stones + joins, x, y);
    } else if let Some(prop) = (tile as usize).checked_sub(Tile::Ice as usize) {
        let shiver = i32::from(tile == Tile::Cracking) & clock >> 1;
        let bob = i32::from(tile as u8 >= Tile::Gem as u8) & ((clock >> 4) + column);
        canvas.tile(art::PROPS, prop, x + shiver, y - bob);
    } else {
        let flicker = usize::from(tile == Tile::Ornament) & clock as usize >> 3;
        canvas.tile(art::STONES, stones + LAST_WALL + tile as usize + flicker, x, y);
    }
}

fn draw_fixture(chamber: Square, frame: usize, window: &Window, canvas: &mut Canvas) {
    let (x, y) = (middle_of(chamber.x), middle_of(chamber.y) + FLOOR_DROP - TILE);
    if window.shows(x, y) {
        canvas.sprite(art::FIXTURES, frame, x - TILE, y - TILE, Style::PLAIN);
    }
}

fn draw_swing(world: &World, canvas: &mut Canvas, clock: i32) {
    let (topple, frames) = (&world.swing.topple, i32::from(world.swing.frames));
    let blink = clock & 4 == 0;
    if world.swing.motion != Motion::Still {
        let whole_turn = 64 * i32::from(topple.turn);
        let turned = if world.swing.motion == Motion::Shuddering {
            mark(topple.pillar.towards(topple.to(), 1), blink, canvas);
            whole_turn.signum() * (frames & 2)
        } else {
            // It gathers speed as it falls.
            whole_turn * frames * frames / i32::from(SWING_FRAMES).pow(2)
        };
        let (x, y) = (middle_of(topple.pillar.x), middle_of(topple.pillar.y));
        canvas.pillar(x, y, 64 * topple.from as i32 + turned, CHAMBER * TILE);
    }
    if world.refusal.frames > 16 && world.refusal.reason != Reason::NoWall {
        mark(world.refusal.wall, blink, canvas);
    }
}

/// Stripes the square between two pillars.
fn mark(square: Square, bright: bool, canvas: &mut Canvas) {
    let (x, y) = (first_tile(square.x) * TILE, first_tile(square.y) * TILE);
    let span = |coordinate: i32| TILE + coordinate % 2 * (CHAMBER - 1) * TILE;
    let paint = Paint::shade(1 + u8::from(bright)).mix(Paint::BLACK);
    canvas.fill(x, y, span(square.x), span(square.y), paint);
}
