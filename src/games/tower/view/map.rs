//! The pause screen's map of the chambers seen so far.

use super::super::Tower;
use crate::{
    games::Scene,
    geometry::Side,
    gfx::{Canvas, LINE_HEIGHT, Paint, SCREEN, Style, art::tower as art},
    maze::Square,
    text,
};

/// Half the map's width and height, at most.
const REACH: i32 = 36;
const MIDDLE_Y: i32 = 51;

pub(in super::super) fn draw_map(tower: &Tower, canvas: &mut Canvas, scene: &Scene) {
    let (world, floor) = (&tower.world, &tower.world.floor);
    canvas.panel(2, 12, SCREEN - 4, 79);
    canvas.numbers(
        text!("Floor\n{number}\n\nPar\n{time}"),
        &[tower.floor_number(), floor.par()],
        22,
        30,
        Style::CENTER,
    );
    for frame in 0..3 {
        canvas.tile(art::MARKS, frame, 119, 29 + 2 * LINE_HEIGHT * frame as i32);
    }
    canvas.text(text!("Key\n\nDoor\n\nShrine"), 128, 30, Style::LIGHT);

    let scale = REACH / (floor.maze.width() / 2);
    let half = floor.maze.width() / 2 * scale;
    (canvas.origin_x, canvas.origin_y) = (SCREEN / 2 - half, MIDDLE_Y - half);
    canvas.fill(0, 0, 2 * half + 1, 2 * half + 1, Paint::DARK.mix(Paint::BLACK));
    for index in 0..floor.maze.chamber_count() {
        let chamber = floor.maze.chamber(index);
        if !world.seen[chamber.place()] {
            continue;
        }
        let (x, y) = (chamber.x * scale, chamber.y * scale);
        canvas.fill(x - scale + 1, y - scale + 1, 2 * scale, 2 * scale, Paint::BLACK);
        for &side in &Side::ALL {
            if floor.maze.is_wall(chamber.towards(side, 1)) {
                let (across, down) = (side.dy().abs() * scale, side.dx().abs() * scale);
                let (x, y) = (x + side.dx() * scale - across, y + side.dy() * scale - down);
                canvas.fill(x, y, 2 * across + 1, 2 * down + 1, Paint::LIGHT);
            }
        }
    }
    let mut mark = |chamber: Square, sheet, frame| {
        canvas.tile(sheet, frame, chamber.x * scale - 3, chamber.y * scale - 3)
    };
    let key = (!world.has_key).then_some(floor.key);
    let shrine = floor.shrine().filter(|_| !world.shrine_spent);
    for (frame, chamber) in [key, Some(floor.door), shrine].iter().enumerate() {
        if let Some(chamber) = chamber.filter(|chamber| world.seen[chamber.place()]) {
            mark(chamber, art::MARKS, frame);
        }
    }
    for (seat, player) in world.party.0.iter().enumerate() {
        if player.is_playing() && scene.clock & 24 != 0 {
            mark(player.chamber(), art::HATS, seat);
        }
    }
    canvas.reset();
}
