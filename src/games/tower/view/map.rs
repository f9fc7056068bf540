//! The pause screen's map of the chambers seen so far.

use super::super::{Tower, floor::place};
use crate::{
    games::Scene,
    geometry::Side,
    gfx::{Canvas, Paint, SCREEN, Style, art::tower as art},
    maze::Square,
};

/// Pixels from one square of the maze to the next.
const SCALE: i32 = 4;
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
    for (frame, name) in (0..).zip([&b"Key"[..], b"Door", b"Trial"]) {
        let y = 34 + 12 * frame as i32;
        canvas.tile(art::MARKS, frame, 122, y);
        canvas.text(name, 132, y + 1, Style::LIGHT);
    }

    let half = floor.maze.width() / 2 * SCALE;
    (canvas.origin_x, canvas.origin_y) = (SCREEN / 2 - half, MIDDLE_Y - half);
    canvas.fill(0, 0, 2 * half + 1, 2 * half + 1, Paint::DARK.mix(Paint::BLACK));
    for index in 0..floor.room_count() {
        let room = floor.room(index);
        if !world.seen[place(room)] {
            continue;
        }
        let (x, y) = (room.x * SCALE, room.y * SCALE);
        canvas.fill(x - SCALE + 1, y - SCALE + 1, 2 * SCALE, 2 * SCALE, Paint::BLACK);
        for &side in &Side::ALL {
            if floor.maze.is_wall(room.towards(side, 1)) {
                let (across, down) = (side.dy().abs() * SCALE, side.dx().abs() * SCALE);
                let (x, y) = (x + side.dx() * SCALE - across, y + side.dy() * SCALE - down);
                canvas.fill(x, y, 2 * across + 1, 2 * down + 1, Paint::LIGHT);
            }
        }
    }
    let mut mark = |room: Square, sheet, frame| {
        canvas.tile(sheet, frame, room.x * SCALE - 3, room.y * SCALE - 3)
    };
    let spent = [world.has_key, false, world.shrine_spent || floor.is_lesson()];
    for (frame, &room) in [floor.key, floor.door, floor.shrine].iter().enumerate() {
        if !spent[frame] && room.x > 0 && world.seen[place(room)] {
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
