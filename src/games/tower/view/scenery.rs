//! Tiles, the door, the shrine, and walls in motion.

use super::{
    super::{
        floor::Zone,
        scale::FLOOR_DROP,
        swing::{Motion, Reason},
        tiles::{CHAMBER, PITCH, Tile, first_tile, middle_of},
        tuning::SWING_FRAMES,
        world::World,
    },
    Window,
};
use crate::{
    geometry::Side,
    gfx::{Canvas, Paint, Sheet, Style, art::tower as art},
    maze::Square,
    physics::TILE,
};

/// A frame of a zone's row in `stones.png`.
#[derive(Clone, Copy)]
pub(super) enum Stone {
    Ledge,
    /// The first of two.
    Ornament,
    /// Stone inside a chamber.
    Block = 3,
    /// The outer wall.
    Masonry,
    LevelShaft,
    UprightShaft,
}

impl Stone {
    pub(super) const fn frame(self, zone: Zone) -> usize {
        zone as usize * (Self::UprightShaft as usize + 1) + self as usize
    }
}

/// Frames of `walls.png`. A hinge and a tip have one for each [`Side`] that their wall can lie on.
const HINGES: usize = 0;
const TIPS: usize = 4;
const ICY_SHAFT: usize = 8;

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
    let (tile, zone) = (world.tiles.get(column, row), world.floor.zone);
    let (mut x, mut y) = (column * TILE, row * TILE);
    let (sheet, frame) = match tile {
        Tile::Ledge => (art::STONES, Stone::Ledge.frame(zone)),
        Tile::Ornament => (art::STONES, Stone::Ornament.frame(zone) + clock as usize / 8 % 2),
        _ if tile.is_solid() => solid_frame(world, tile == Tile::Ice, column, row),
        _ => {
            x += i32::from(tile == Tile::Cracking) & clock >> 1;
            y -= i32::from(tile as u8 >= Tile::Gem as u8) & ((clock >> 4) + column);
            (art::PROPS, tile as usize - Tile::Ice as usize)
        }
    };
    canvas.tile(sheet, frame, x, y);
}

/// A solid tile's place says what it is: the outer wall, a chamber's stone, or a part of a wall.
fn solid_frame(world: &World, icy: bool, column: i32, row: i32) -> (Sheet, usize) {
    let stone = |stone: Stone| (art::STONES, stone.frame(world.floor.zone));
    let inside = 1..world.floor.maze.width() / 2 * PITCH;
    if !inside.contains(&column) || !inside.contains(&row) {
        return stone(Stone::Masonry);
    }
    let (across, down) = (column % PITCH, row % PITCH);
    if across != 0 && down != 0 {
        return if icy { (art::PROPS, 0) } else { stone(Stone::Block) };
    }
    let (upright, along) = (across == 0, across + down);
    if matches!(along, 0 | 1 | CHAMBER) {
        let pillar = Square { x: (column + 1) / PITCH * 2, y: (row + 1) / PITCH * 2 };
        let fallen = world.floor.maze.fallen(pillar);
        if along == 0 {
            return (art::WALLS, HINGES + fallen.map_or(0, |side| side as usize));
        }
        // A tile beside a pillar that lies elsewhere is the free end of another's wall.
        let side = Side::Right.turned(u32::from(upright) + 2 * u32::from(along == CHAMBER));
        if fallen != Some(side) {
            return (art::WALLS, TIPS + side.opposite() as usize);
        }
    }
    match (icy, upright) {
        (true, _) => (art::WALLS, ICY_SHAFT),
        (_, true) => stone(Stone::UprightShaft),
        _ => stone(Stone::LevelShaft),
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
