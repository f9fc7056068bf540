//! What an aim is worth, in words.

use crate::{
    games::tower::{party::Player, warden::Mood, world::World},
    gfx::{Canvas, SCREEN, Style},
    lookup::texts,
};

/// Where the goal's words end and the Warden's begin. The longest of both fit beside a hat.
const GOAL_END: i32 = 75;
const WARDEN_START: i32 = 83;

texts! {
    enum Phrase {
        KeyNearer: "Key {number} nearer",
        KeySame: "Key: same",
        KeyFurther: "Key {number} further",
        DoorNearer: "Door {number} nearer",
        DoorSame: "Door: same",
        DoorFurther: "Door {number} further",
        WardenNearer: "Warden {number} nearer",
        WardenSame: "Warden: same",
        WardenFurther: "Warden {number} further",
        Stuns: "Stuns the Warden",
        Misses: "Misses the Warden",
    }
}

/// What is said of something that would be nearer, as far, or further.
type Phrases = [Phrase; 3];

const KEY: &Phrases = &[Phrase::KeyNearer, Phrase::KeySame, Phrase::KeyFurther];
const DOOR: &Phrases = &[Phrase::DoorNearer, Phrase::DoorSame, Phrase::DoorFurther];
const WARDEN: &Phrases = &[Phrase::WardenNearer, Phrase::WardenSame, Phrase::WardenFurther];

/// Writes on one line what a player's cast would do for the goal, and what to the Warden.
pub(super) fn draw(world: &World, player: &Player, canvas: &mut Canvas, y: i32) {
    let chamber = player.chamber();
    let Some(side) = player.aim.sure_side() else { return };
    let Ok(topple) = &world.plan_cast(chamber, side) else { return };
    let worth = world.worth(chamber, topple);
    let mut write = |phrases: &Phrases, change: i32, x, style| {
        let phrase = phrases[(change.signum() + 1) as usize];
        canvas.number(phrase.text(), change.unsigned_abs(), x, y, style);
    };
    let goal = if world.has_key { DOOR } else { KEY };
    let hit = if worth.stuns { &[Phrase::Stuns; 3] } else { &[Phrase::Misses; 3] };
    if world.floor.is_arena() || worth.stuns && world.warden_has_key() {
        write(hit, 0, SCREEN / 2, Style::CENTER);
    } else if world.warden.mood == Mood::Asleep {
        write(goal, worth.goal, SCREEN / 2, Style::CENTER);
    } else {
        write(goal, worth.goal, GOAL_END, Style::RIGHT);
        write(if worth.stuns { hit } else { WARDEN }, worth.warden, WARDEN_START, Style::PLAIN);
    }
}
