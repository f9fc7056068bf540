//! Tiles, the door and the shrine.

use super::{
    super::{
        floor::Zone,
        scale::FLOOR_DROP,
        tiles::{CHAMBER, PITCH, Tile, middle_of},
        world::World,
    },
    Window,
};
use crate::{
    geometry::Side,
    gfx::{Canvas, Paint, Sheet, Style, art::tower as art},
    maze::{Maze, Square},
    physics::TILE,
};

/// A frame of a zone's row in `stones.png`.
#[derive(Clone, Copy)]
pub(super) enum Stone {
    /// Hangs under the middle of an open floor.
    Trim,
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
/// A frame of `props.png`.
const ICE_BLOCK: usize = 0;

#[inline(never)]
pub(super) fn draw(world: &World, window: &Window, canvas: &mut Canvas, clock: i32) {
    let flicker = clock as usize / 8 % 2;
    if !world.floor.is_arena() {
        draw_fixture(world.floor.door, usize::from(world.has_key), window, canvas);
    }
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
            if world.tiles.get(column, row) == Tile::Ledge {
                column = draw_ledge(world, column, row, canvas);
            } else {
                draw_tile(world, column, row, canvas, clock);
                column += 1;
            }
        }
    }
}

/// Draws a run of ledge as one line, for a fraction of the cost of its tiles. Returns its end.
fn draw_ledge(world: &World, first: i32, row: i32, canvas: &mut Canvas) -> i32 {
    let (mut column, y) = (first, row * TILE);
    while world.tiles.get(column, row) == Tile::Ledge {
        if (column % PITCH, row % PITCH) == (PITCH / 2, 0) {
            canvas.tile(art::STONES, Stone::Trim.frame(world.floor.zone), column * TILE, y);
        }
        column += 1;
    }
    canvas.fill(first * TILE, y, (column - first) * TILE, 1, Paint::LIGHT);
    column
}

fn draw_tile(world: &World, column: i32, row: i32, canvas: &mut Canvas, clock: i32) {
    let tile = world.tiles.get(column, row);
    let (mut x, mut y) = (column * TILE, row * TILE);
    let (sheet, frame) = if tile.is_solid() {
        solid_frame(world, tile == Tile::Ice, column, row)
    } else if tile == Tile::Ornament {
        (art::STONES, Stone::Ornament.frame(world.floor.zone) + clock as usize / 8 % 2)
    } else {
        // A cracking ledge shivers, and prizes bob.
        x += i32::from(tile == Tile::Cracking) & clock >> 1;
        y -= i32::from(tile as u8 >= Tile::Gem as u8) & ((clock >> 4) + column);
        (art::PROPS, tile as usize - Tile::Ice as usize)
    };
    canvas.tile(sheet, frame, x, y);
}

/// A solid tile's place says what it is: the outer wall, a chamber's stone, or a part of a wall.
fn solid_frame(world: &World, icy: bool, column: i32, row: i32) -> (Sheet, usize) {
    let (maze, across, down) = (&world.floor.maze, column % PITCH, row % PITCH);
    let inside = 1..maze.width() / 2 * PITCH;
    let stone = if !inside.contains(&column) || !inside.contains(&row) {
        Stone::Masonry
    } else if across * down != 0 {
        if icy {
            return (art::PROPS, ICE_BLOCK);
        }
        Stone::Block
    } else if !(2..CHAMBER).contains(&(across + down))
        && let Some(frame) = end_frame(maze, column, row)
    {
        return (art::WALLS, frame);
    } else if icy {
        return (art::WALLS, ICY_SHAFT);
    } else if across == 0 {
        Stone::UprightShaft
    } else {
        Stone::LevelShaft
    };
    (art::STONES, stone.frame(world.floor.zone))
}

/// A pillar's tile is a hinge. One beside it is another wall's tip, unless the pillar lies there.
fn end_frame(maze: &Maze, column: i32, row: i32) -> Option<usize> {
    let (x, y) = ((column + 1) / PITCH, (row + 1) / PITCH);
    let fallen = maze.fallen(Square { x: 2 * x, y: 2 * y });
    let (lies, points) = match (column - x * PITCH, row - y * PITCH) {
        (0, 0) => return fallen.map(|side| HINGES + side as usize),
        (1, _) => (Side::Right, Side::Left),
        (_, 1) => (Side::Down, Side::Up),
        (_, 0) => (Side::Left, Side::Right),
        _ => (Side::Up, Side::Down),
    };
    (fallen != Some(lies)).then_some(TIPS + points as usize)
}

fn draw_fixture(chamber: Square, frame: usize, window: &Window, canvas: &mut Canvas) {
    let (x, y) = (middle_of(chamber.x), middle_of(chamber.y) + FLOOR_DROP - TILE);
    if window.shows(x, y) {
        canvas.sprite(art::FIXTURES, frame, x - TILE, y - TILE, Style::PLAIN);
    }
}
