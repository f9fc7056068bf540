//! Tiles, the door, the shrine, and walls in motion.

use super::{
    super::{
        hero::FLOOR_DROP,
        swing::{Motion, Reason},
        tiles::{CHAMBER, Tile, first_tile, middle_of},
        tuning::SWING_FRAMES,
        world::World,
    },
    Window,
};
use crate::{
    geometry::sine,
    gfx::{Canvas, Paint, Style, art::tower as art},
    maze::Square,
    physics::TILE,
};

/// A zone's row of `stones.png` starts with a wall for each way of joining its four neighbours.
const PILLAR: usize = 16;
const LEDGE: usize = 17;
const ORNAMENT: usize = 18;
pub(super) const STONES_A_ZONE: usize = 20;

/// A tile's frame in `props.png`.
pub(super) fn prop(tile: Tile) -> usize {
    tile as usize - Tile::Ice as usize
}

pub(super) fn draw(world: &World, window: &Window, canvas: &mut Canvas, clock: i32) {
    let flicker = clock as usize / 8 % 2;
    draw_fixture(world.floor.door, usize::from(world.has_key), canvas);
    draw_fixture(world.floor.shrine, if world.shrine_spent { 4 } else { 2 + flicker }, canvas);

    let (tiles, stones) = (&world.tiles, world.floor.zone as usize * STONES_A_ZONE);
    let (first_column, last_column) = (window.left >> 3, (window.left + window.width - 1) >> 3);
    let mut row = window.top >> 3;
    while row * TILE < window.top + window.height {
        let mut column = first_column;
        while column <= last_column {
            let tile = tiles.get(column, row);
            if tile != Tile::Empty {
                let (mut x, mut y) = (column * TILE, row * TILE);
                let (sheet, frame) = match tile {
                    Tile::Wall => {
                        let joins = usize::from(tiles.get(column + 1, row).is_solid())
                            | usize::from(tiles.get(column, row + 1).is_solid()) << 1
                            | usize::from(tiles.get(column - 1, row).is_solid()) << 2
                            | usize::from(tiles.get(column, row - 1).is_solid()) << 3;
                        (art::STONES, stones + joins)
                    }
                    Tile::Pillar => (art::STONES, stones + PILLAR),
                    Tile::Ledge => (art::STONES, stones + LEDGE),
                    Tile::Ornament => (art::STONES, stones + ORNAMENT + flicker),
                    _ => {
                        if tile == Tile::Cracking {
                            x += (clock & 2) - 1;
                        } else if tile as u8 >= Tile::Gem as u8 {
                            y += (sine(clock * 4 + column * 32) - 256) / 180;
                        }
                        (art::PROPS, prop(tile))
                    }
                };
                canvas.tile(sheet, frame, x, y);
            }
            column += 1;
        }
        row += 1;
    }
    draw_swing(world, canvas, clock);
}

fn draw_fixture(room: Square, frame: usize, canvas: &mut Canvas) {
    let (x, y) = (middle_of(room.x) - 8, middle_of(room.y) + FLOOR_DROP - 16);
    canvas.sprite(art::FIXTURES, frame, x, y, Style::PLAIN);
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
