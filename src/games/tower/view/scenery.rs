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
    lookup::lookup,
    maze::{Maze, Square},
    physics::TILE,
};

/// How a tile is drawn. The last three name a frame of `props.png`.
#[derive(Clone, Copy)]
enum Look {
    NoSprite,
    Ledge,
    Ornament,
    Solid,
    Still(u8),
    Shivering(u8),
    Bobbing(u8),
}

fn look(tile: Tile) -> Look {
    lookup!(tile, {
        Tile::Empty => Look::NoSprite,
        Tile::Ledge => Look::Ledge,
        Tile::Ornament => Look::Ornament,
        Tile::Wall => Look::Solid,
        Tile::Pillar => Look::Solid,
        Tile::Ice => Look::Solid,
        Tile::Ladder => Look::Still(props::LADDER as u8),
        Tile::Spikes => Look::Still(props::SPIKES as u8),
        Tile::Spring => Look::Still(props::SPRING as u8),
        Tile::Sprung => Look::Still(props::SPRUNG as u8),
        Tile::Crumble => Look::Still(props::CRUMBLE as u8),
        Tile::Cracking => Look::Shivering(props::CRACKING as u8),
        Tile::Crumbled => Look::Still(props::CRUMBLED as u8),
        Tile::Sign => Look::Still(props::SIGN as u8),
        Tile::Gem => Look::Bobbing(props::GEM as u8),
        Tile::Heart => Look::Bobbing(props::HEART as u8),
        Tile::Charge => Look::Bobbing(props::CHARGE as u8),
        Tile::Key => Look::Bobbing(props::KEY as u8),
        Tile::EnemySpawn => Look::NoSprite,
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
    let (mut x, mut y) = (column * TILE, row * TILE);
    let (sheet, frame) = match look(tile) {
        Look::NoSprite => return,
        Look::Ledge => (art::LEDGES, place_of(world.floor.zone)),
        Look::Ornament => {
            let frame = stones::ORNAMENT.cycle(clock as usize / 8);
            (art::STONES, first_stone(world.floor.zone) + frame)
        }
        Look::Solid => solid_frame(world, tile == Tile::Ice, column, row),
        Look::Still(frame) => (art::PROPS, frame.into()),
        Look::Shivering(frame) => {
            x += clock >> 1 & 1;
            (art::PROPS, frame.into())
        }
        Look::Bobbing(frame) => {
            y -= ((clock >> 4) + column) & 1;
            (art::PROPS, frame.into())
        }
    };
    canvas.tile(sheet, frame, x, y);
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
        && let Some(frame) = end_frame(maze, column, row)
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
fn end_frame(maze: &Maze, column: i32, row: i32) -> Option<usize> {
    let (x, y) = ((column + 1) / PITCH, (row + 1) / PITCH);
    let fallen = maze.fallen(Square { x: 2 * x, y: 2 * y });
    let (lies, points) = match (column - x * PITCH, row - y * PITCH) {
        (0, 0) => return fallen.map(|side| walls::HINGE.nth(side.quarters())),
        (1, _) => (Side::Right, Side::Left),
        (_, 1) => (Side::Down, Side::Up),
        (_, 0) => (Side::Left, Side::Right),
        _ => (Side::Up, Side::Down),
    };
    (fallen != Some(lies)).then_some(walls::TIP.nth(points.quarters()))
}

fn draw_fixture(chamber: Square, frame: usize, canvas: &mut Canvas) {
    let (x, y) = (middle_of(chamber.x) - TILE, middle_of(chamber.y) + FLOOR_DROP - 2 * TILE);
    canvas.sprite(art::FIXTURES, frame, x, y, Style::PLAIN);
}
