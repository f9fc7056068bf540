//! Tiles, the door and the shrine.

use super::window::Window;
use crate::{
    games::tower::{
        blueprint::Zone,
        scale::{CHAMBER, FLOOR_DROP, PITCH, middle_of},
        tile::Tile,
        world::World,
    },
    geometry::Side,
    gfx::{
        Canvas, Sheet, Style,
        art::tower::{self as art, fixtures, props, stones, walls},
    },
    maze::{Maze, Square},
    physics::TILE,
};

/// A tile's frame in `props.png`, if it has one.
fn prop(tile: Tile) -> Option<usize> {
    Some(match tile {
        Tile::Ladder => props::LADDER,
        Tile::Spikes => props::SPIKES,
        Tile::Spring => props::SPRING,
        Tile::Sprung => props::SPRUNG,
        Tile::Crumble => props::CRUMBLE,
        Tile::Cracking => props::CRACKING,
        Tile::Crumbled => props::CRUMBLED,
        Tile::Sign => props::SIGN,
        Tile::Gem => props::GEM,
        Tile::Heart => props::HEART,
        Tile::Charge => props::CHARGE,
        Tile::Key => props::KEY,
        _ => return None,
    })
}

/// A zone's row in `stones.png`, and its frame in `ledges.png`.
const fn place_of(zone: Zone) -> usize {
    match zone {
        Zone::Cellar => 0,
        Zone::Garden => 1,
        Zone::Frost => 2,
        Zone::Summit => 3,
    }
}

/// The first frame of a zone's row in `stones.png`.
pub(super) const fn first_stone(zone: Zone) -> usize {
    place_of(zone) * stones::ROW_LENGTH
}

#[inline(never)]
pub(super) fn draw(world: &World, window: &Window, canvas: &mut Canvas, clock: i32) {
    if world.has_door() {
        let frame = if world.has_key { fixtures::OPEN_DOOR } else { fixtures::LOCKED_DOOR };
        draw_fixture(world.floor.door, frame, canvas);
    }
    if let Some(shrine) = world.floor.shrine() {
        let alight = fixtures::SHRINE.cycle(clock as usize / 8);
        draw_fixture(
            shrine,
            if world.shrine_spent { fixtures::SPENT_SHRINE } else { alight },
            canvas,
        );
    }
    let end = (window.left + window.width + TILE - 1) >> 3;
    for row in window.top >> 3..(window.top + window.height + TILE - 1) >> 3 {
        for column in window.left >> 3..end {
            let tile = world.tiles.get(column, row);
            if tile != Tile::Empty {
                draw_tile(world, tile, column, row, canvas, clock);
            }
        }
    }
}

fn draw_tile(world: &World, tile: Tile, column: i32, row: i32, canvas: &mut Canvas, clock: i32) {
    let zone = world.floor.zone;
    let (sheet, frame) = if let Some(frame) = prop(tile) {
        (art::PROPS, frame)
    } else if tile == Tile::Ledge {
        (art::LEDGES, place_of(zone))
    } else if tile == Tile::Ornament {
        (art::STONES, first_stone(zone) + stones::ORNAMENT.cycle(clock as usize / 8))
    } else {
        solid_frame(world, tile == Tile::Ice, column, row)
    };
    let shiver = i32::from(tile == Tile::Cracking) & clock >> 1;
    let is_pickup = matches!(tile, Tile::Gem | Tile::Heart | Tile::Charge | Tile::Key);
    let bob = i32::from(is_pickup) & ((clock >> 4) + column);
    canvas.tile(sheet, frame, column * TILE + shiver, row * TILE - bob);
}

/// A solid tile's place says what it is: the outer wall, a chamber's stone, or a part of a wall.
fn solid_frame(world: &World, icy: bool, column: i32, row: i32) -> (Sheet, usize) {
    let (maze, across, down) = (&world.floor.maze, column % PITCH, row % PITCH);
    let inside = 1..maze.width() / 2 * PITCH;
    let stone = if !inside.contains(&column) || !inside.contains(&row) {
        stones::MASONRY
    } else if across * down != 0 {
        if icy {
            return (art::PROPS, props::ICE);
        }
        stones::BLOCK
    } else if !(2..CHAMBER).contains(&(across + down))
        && let Some(frame) = end_frame(maze, column, row, across + down)
    {
        return (art::WALLS, frame);
    } else if icy {
        return (art::WALLS, walls::ICY_SHAFT);
    } else if across == 0 {
        stones::UPRIGHT_SHAFT
    } else {
        stones::LEVEL_SHAFT
    };
    (art::STONES, first_stone(world.floor.zone) + stone)
}

/// A pillar's tile is a hinge. One beside it is another wall's tip, unless the pillar lies there.
/// The tile is `along` tiles past the pillar to its left, or above it.
fn end_frame(maze: &Maze, column: i32, row: i32, along: i32) -> Option<usize> {
    let pillar = Square { x: (column + 1) / PITCH * 2, y: (row + 1) / PITCH * 2 };
    let fallen = maze.fallen(pillar).map(Side::quarters);
    if along == 0 {
        return fallen.map(|quarters| walls::HINGE.nth(quarters));
    }
    // In quarter turns: right of the pillar or below it, or at the far end the opposite.
    let side = usize::from(column % PITCH == 0) + 2 * usize::from(along > 1);
    (fallen != Some(side)).then_some(walls::TIP.nth((side + 2) % 4))
}

fn draw_fixture(chamber: Square, frame: usize, canvas: &mut Canvas) {
    let (x, y) = (middle_of(chamber.x) - TILE, middle_of(chamber.y) + FLOOR_DROP - 2 * TILE);
    canvas.sprite(art::FIXTURES, frame, x, y, Style::PLAIN);
}
