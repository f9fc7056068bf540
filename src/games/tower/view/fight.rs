//! What only the last fight shows: the Warden's strength, its shadow, and what to do about it.

use super::lines::Line;
use crate::{
    games::tower::{
        scale::middle_of,
        tuning::{STAGES, WOUNDS_A_STAGE},
        world::World,
    },
    gfx::{
        Canvas, Paint, Style,
        art::tower::{self as art, marks, props, warden as face},
    },
    maze::Square,
    physics::TILE,
};

const WOUNDS: u8 = STAGES * WOUNDS_A_STAGE;

/// What to do with a charge, after each number of wounds.
const ORDERS: &[Line; WOUNDS as usize] = &[
    Line::DropAWall,
    Line::KnownPillar,
    Line::Flees,
    Line::Flees,
    Line::StrikeTheRush,
    Line::StrikeTheRush,
];

/// What to do next, in the arena.
pub(super) fn advice(world: &World) -> Option<Line> {
    world.floor.is_arena().then(|| match ORDERS.get(usize::from(world.warden.wounds)) {
        None => Line::RunForTheDoor,
        Some(_) if world.charges == 0 => Line::FetchCharge,
        Some(&order) => order,
    })
}

/// The walls that it can still take, where a floor has its key and its clock.
pub(super) fn draw_strength(world: &World, canvas: &mut Canvas) {
    canvas.tile(art::MARKS, marks::WARDEN, 100, 1);
    for wound in 0..WOUNDS {
        let paint = if wound < world.warden.wounds { Paint::DARK } else { Paint::WHITE };
        canvas.fill(151 - 8 * i32::from(wound), 3, 7, 5, paint);
    }
}

/// Its shadow, where its rush will end.
pub(super) fn draw_shadow(world: &World, canvas: &mut Canvas, clock: i32) {
    if let Some(end) = world.rush_target() {
        let (x, y) = (middle_of(end.x) - 16, middle_of(end.y) - 16);
        let shade = if clock & 8 == 0 { Style::LIGHT } else { Style::DARK };
        canvas.sprite(art::WARDEN, face::AWAKE.nth(0), x, y, Style::BIG | shade);
    }
}

/// The charge to fetch, which throbs, and the Warden's mark on the pillar whose wall it dodges.
pub(super) fn draw_marks(world: &World, canvas: &mut Canvas, clock: i32) {
    if !world.has_door() && world.charges == 0 && clock & 16 == 0 {
        let Square { x, y } = world.floor.key;
        canvas.sprite(art::PROPS, props::CHARGE, middle_of(x) - TILE, middle_of(y), Style::BIG);
    }
    if let Some(pillar) = world.known_pillar() {
        canvas.tile(art::MARKS, marks::WARDEN, middle_of(pillar.x) - 4, middle_of(pillar.y) - 4);
    }
}
