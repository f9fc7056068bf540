//! The pause screen: a map of the chambers seen so far, and the boons held.

use super::{
    super::{Tower, boons::Boon, warden::Mood},
    Mark,
};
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
    let figures = [tower.floor_number(), floor.par()];
    canvas.numbers(text!("Floor\n{number}\n{clock}{time}"), &figures, 137, 17, Style::CENTER);
    for (row, &mark) in [Mark::Key, Mark::Door, Mark::Shrine, Mark::Warden].iter().enumerate() {
        canvas.tile(art::MARKS, mark as usize, 118, 50 + LINE_HEIGHT * row as i32);
    }
    canvas.text(text!("Key\nDoor\nShrine\nWarden"), 127, 51, Style::LIGHT);
    let mut y = 16;
    for &boon in Boon::ALL {
        if world.boons.has(boon) {
            canvas.text(boon.name(), 6, y, Style::PLAIN);
            y += LINE_HEIGHT;
        }
    }

    let is_known = |chamber: Square| world.seen[chamber.place()] || world.boons.has(Boon::Sight);
    let scale = REACH / (floor.maze.width() / 2);
    let half = floor.maze.width() / 2 * scale;
    (canvas.origin_x, canvas.origin_y) = (SCREEN / 2 - half, MIDDLE_Y - half);
    canvas.fill(0, 0, 2 * half + 1, 2 * half + 1, Paint::DARK.mix(Paint::BLACK));
    for index in 0..floor.maze.chamber_count() {
        let chamber = floor.maze.chamber(index);
        if !is_known(chamber) {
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
    let places = [
        (Mark::Key, (!world.has_key).then_some(floor.key)),
        (Mark::Door, (!floor.is_arena()).then_some(floor.door)),
        (Mark::Shrine, floor.shrine().filter(|_| !world.shrine_spent)),
    ];
    for (place, chamber) in places {
        if let Some(chamber) = chamber.filter(|&chamber| is_known(chamber)) {
            mark(chamber, art::MARKS, place as usize);
        }
    }
    if world.warden.mood != Mood::Asleep {
        mark(world.warden.chamber(), art::MARKS, Mark::Warden as usize);
    }
    for (seat, player) in world.party.0.iter().enumerate() {
        if player.is_playing() && scene.clock & 24 != 0 {
            mark(player.chamber(), art::HATS, seat);
        }
    }
    canvas.reset();
}
