//! The pause screen's map of the chambers seen so far.

use super::super::{
    Tower,
    floor::{NOWHERE, place},
};
use crate::{
    games::Scene,
    geometry::Side,
    gfx::{Canvas, LINE_HEIGHT, Paint, SCREEN, Style, art::tower as art},
    maze::Square,
};

/// Half the map's width and height, at most.
const REACH: i32 = 36;
const MIDDLE_Y: i32 = 51;

pub(in super::super) fn draw_map(tower: &Tower, canvas: &mut Canvas, scene: &Scene) {
    let (world, floor) = (&tower.world, &tower.world.floor);
    canvas.panel(2, 12, SCREEN - 4, 79);
    canvas.numbers(
        b"Floor\n#\n\nPar\n%",
        &[tower.floor_number(), floor.par()],
        22,
        30,
        Style::CENTER,
    );
    for frame in 0..3 {
        canvas.tile(art::MARKS, frame, 119, 29 + 2 * LINE_HEIGHT * frame as i32);
    }
    canvas.text(b"Key\n\nDoor\n\nShrine", 128, 30, Style::LIGHT);

    let scale = REACH / (floor.maze.width() / 2);
    let half = floor.maze.width() / 2 * scale;
    (canvas.origin_x, canvas.origin_y) = (SCREEN / 2 - half, MIDDLE_Y - half);
    canvas.fill(0, 0, 2 * half + 1, 2 * half + 1, Paint::DARK.mix(Paint::BLACK));
    for index in 0..floor.room_count() {
        let room = floor.room(index);
        if !world.seen[place(room)] {
            continue;
        }
        let (x, y) = (room.x * scale, room.y * scale);
        canvas.fill(x - scale + 1, y - scale + 1, 2 * scale, 2 * scale, Paint::BLACK);
        for &side in &Side::ALL {
            if floor.maze.is_wall(room.towards(side, 1)) {
                let (across, down) = (side.dy().abs() * scale, side.dx().abs() * scale);
                let (x, y) = (x + side.dx() * scale - across, y + side.dy() * scale - down);
                canvas.fill(x, y, 2 * across + 1, 2 * down + 1, Paint::LIGHT);
            }
        }
    }
    let mut mark = |room: Square, sheet, frame| {
        canvas.tile(sheet, frame, room.x * scale - 3, room.y * scale - 3)
    };
    let spent = [world.has_key, false, world.shrine_spent];
    for (frame, &room) in [floor.key, floor.door, floor.shrine].iter().enumerate() {
        if !spent[frame] && room != NOWHERE && world.seen[place(room)] {
            mark(room, art::MARKS, frame);
        }
    }
    for (seat, player) in world.party.0.iter().enumerate() {
        if player.is_playing() && scene.clock & 24 != 0 {
            mark(player.room(), art::HATS, seat);
        }
    }
    canvas.reset();
}
