//! The pause screen: a map of the chambers seen so far, and the boons held.

use crate::{
    games::{
        Scene,
        tower::{boons::Boon, run::Tower, warden::Mood, world::World},
    },
    gfx::{
        Canvas, LINE_HEIGHT, Paint, SCREEN, Style,
        art::tower::{self as art, hats, marks},
    },
    input::Seat,
    maze::Square,
    spell::Grid,
    text,
};

/// Half the map's width and height, at most.
const REACH: i32 = 36;
const MIDDLE_Y: i32 = 51;

pub(in super::super) fn draw_map(tower: &Tower, canvas: &mut Canvas, scene: &Scene) {
    let (world, floor) = (&tower.world, &tower.world.floor);
    canvas.panel(2, 12, SCREEN - 4, 79);
    if !floor.is_arena() {
        draw_legend(tower, canvas);
    }
    let mut y = 16;
    for &boon in Boon::ALL {
        if world.boons.has(boon) {
            canvas.text(boon.name(), 6, y, Style::PLAIN);
            y += LINE_HEIGHT;
        }
    }

    let across = floor.maze.width() / 2;
    let grid = Grid { pitch: REACH / across * 2, wall: 1 };
    let size = across * grid.pitch;
    (canvas.origin_x, canvas.origin_y) = ((SCREEN - size) / 2, MIDDLE_Y - size / 2);
    canvas.fill(0, 0, size + 1, size + 1, Paint::DARK.mix(Paint::BLACK));
    for index in 0..floor.maze.chamber_count() * 9 {
        // Each chamber, and the eight squares around it.
        let (chamber, near) = (floor.maze.chamber(index / 9), index % 9);
        if is_known(world, chamber) {
            let square = Square { x: chamber.x + near % 3 - 1, y: chamber.y + near / 3 - 1 };
            let paint = if floor.maze.is_wall(square) { Paint::LIGHT } else { Paint::BLACK };
            grid.fill(canvas, square, 0, paint);
        }
    }
    let mut mark = |chamber: Square, sheet, frame| {
        canvas.tile(sheet, frame, grid.middle(chamber.x) - 3, grid.middle(chamber.y) - 3);
    };
    let mut mark_if_known = |chamber, frame| {
        if is_known(world, chamber) {
            mark(chamber, art::MARKS, frame);
        }
    };
    if !world.has_key && !floor.is_arena() {
        mark_if_known(world.goal(), marks::KEY);
    }
    if world.has_door() {
        mark_if_known(floor.door, marks::DOOR);
    }
    if let Some(shrine) = floor.shrine().filter(|_| !world.shrine_spent) {
        mark_if_known(shrine, marks::SHRINE);
    }
    if world.warden.mood != Mood::Asleep {
        mark(world.warden.chamber(), art::MARKS, marks::WARDEN);
    }
    for seat in Seat::all() {
        let player = &world.party[seat];
        if player.is_playing() && scene.clock & 24 != 0 {
            mark(player.chamber(), art::HATS, hats::SEAT.nth(seat.index()));
        }
    }
    canvas.reset();
}

/// The floor's number and par, and what the marks mean.
fn draw_legend(tower: &Tower, canvas: &mut Canvas) {
    let figures = [tower.floor_number(), tower.world.floor.par()];
    canvas.numbers(text!("Floor {number}\nPar\n{time}"), &figures, 137, 17, Style::CENTER);
    for mark in marks::KEY..marks::WARDEN + 1 {
        canvas.tile(art::MARKS, mark, 118, 50 + LINE_HEIGHT * (mark - marks::KEY) as i32);
    }
    canvas.text(text!("Key\nDoor\nShrine\nWarden"), 127, 51, Style::LIGHT);
}

fn is_known(world: &World, chamber: Square) -> bool {
    world.floor.is_arena() || world.seen[chamber.place()] || world.boons.has(Boon::Sight)
}
