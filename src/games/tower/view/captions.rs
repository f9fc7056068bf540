//! What a floor in play tells the player: its name, signs, prompts and refusals.

use super::{
    super::{Tower, floor::Zone, party::Presence, swing::Reason, world::Fixture},
    hud,
};
use crate::{
    games::Scene,
    gfx::{Canvas, SCREEN, Style},
    maze::Square,
    text,
};

/// A floor's name shows for this long.
const NAME_FRAMES: u32 = 150;

pub(super) fn draw(tower: &Tower, canvas: &mut Canvas, scene: &Scene) {
    if tower.age < NAME_FRAMES {
        let (floor, y) = (&tower.world.floor, hud::HEIGHT + 2);
        canvas.band(hud::HEIGHT - 1, 13);
        canvas.number(name(floor.zone), tower.floor_number(), 24, y, Style::PLAIN);
        canvas.number(text!("Par {time}"), floor.par(), SCREEN - 24, y, Style::RIGHT);
    }
    if let Some(caption) = caption(tower, scene) {
        canvas.footer(caption);
    }
}

fn caption(tower: &Tower, scene: &Scene) -> Option<&'static [u8]> {
    let world = &tower.world;
    if world.refusal.frames > 0 {
        return Some(refusal(world.refusal.reason));
    }
    let mut caption = None;
    for (seat, player) in world.party.0.iter().enumerate().rev() {
        match player.presence {
            _ if scene.seat.is_some_and(|local| local != seat) => {}
            Presence::Playing => {
                if let Some(fixture) = world.fixture(player) {
                    return Some(prompt(fixture));
                } else if world.floor.is_lesson() {
                    caption = Some(sign(player.chamber()));
                }
            }
            _ if scene.seat.is_none() => {}
            Presence::Absent => return Some(text!("{X} Join in")),
            Presence::Fallen => return Some(text!("Wait..")),
        }
    }
    caption
}

fn name(zone: Zone) -> &'static [u8] {
    match zone {
        Zone::Cellar => text!("{number}: Cellar"),
        Zone::Garden => text!("{number}: Garden"),
        Zone::Frost => text!("{number}: Frost"),
        Zone::Summit => text!("{number}: Summit"),
    }
}

fn refusal(reason: Reason) -> &'static [u8] {
    match reason {
        Reason::NoWall => text!("No wall on that side"),
        Reason::NoCharge => text!("No {charge} left"),
        Reason::HoldsFast => text!("That wall holds fast"),
    }
}

fn prompt(fixture: Fixture) -> &'static [u8] {
    match fixture {
        Fixture::LockedDoor => text!("Locked: find the {key}"),
        Fixture::OpenDoor => text!("{up} Go up"),
        Fixture::Shrine => text!("{up} Try the shrine"),
    }
}

/// The lesson's sign in a chamber.
fn sign(chamber: Square) -> &'static [u8] {
    const SIGNS: [[&[u8]; 3]; 3] = [
        [
            text!("{up} and {down} look around"),
            text!("Hold {Z} alone: pause and map"),
            text!("{down} + {Z} topples the floor"),
        ],
        [
            text!("Grab ledges, jump off walls"),
            text!("Jump on crawlers"),
            text!("{down} + {X} drops through"),
        ],
        [
            text!("{left}{right} Run     {X} Jump"),
            text!("Hold {X} to jump higher"),
            text!("{up} climbs ladders"),
        ],
    ];
    SIGNS[chamber.y as usize / 2][chamber.x as usize / 2]
}
