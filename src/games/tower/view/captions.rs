//! The one line at the foot of a floor in play, which says whatever matters most just now.

use super::super::{
    Tower,
    floor::{LESSON_KEY, Zone},
    party::{Player, Presence},
    scale::{FLOOR_DROP, middle_of},
    swing::Reason,
    tile::Tile,
    warden::Mood,
    world::{Fixture, News, World},
};
use crate::{
    games::Scene,
    geometry::Side,
    gfx::{Canvas, FOOTER_TOP, SCREEN, Style},
    lookup::lookup,
    maze::Square,
    physics::TILE,
    text,
};

/// A floor's name shows for this long.
const NAME_FRAMES: u32 = 150;
/// The floors on which the Warden's coming is met with advice.
const ADVISED_FLOORS: u32 = 4;

pub(super) fn draw(tower: &Tower, canvas: &mut Canvas, scene: &Scene) {
    if let Some((caption, number)) = caption(tower, scene.seat) {
        canvas.footer(b"");
        let numbers = [number, tower.world.floor.par()];
        canvas.numbers(caption, &numbers, SCREEN / 2, FOOTER_TOP + 3, Style::CENTER);
    }
}

/// The line, and the number in it. Under netplay it is for the `local` player alone.
pub fn caption(tower: &Tower, local: Option<usize>) -> Option<(&'static [u8], u32)> {
    let world = &tower.world;
    let mut advice = None;
    for (seat, player) in world.party.0.iter().enumerate().rev() {
        let own = match player.presence {
            _ if local.is_some_and(|local| local != seat) => None,
            Presence::Playing => {
                if let Some(side) = player.aim.sure_side() {
                    let plan = world.plan_cast(player.chamber(), side);
                    return Some((plan.map_or_else(refusal, |_| AIMING), 0));
                }
                advise(tower, player)
            }
            _ if local.is_none() => None,
            Presence::Absent => return Some((text!("{X} Join in"), 0)),
            Presence::Fallen => Some(text!("Wait..")),
        };
        advice = own.or(advice);
    }
    let line = match advice {
        _ if world.refusal.frames > 0 => refusal(world.refusal.reason),
        // Any news but the Warden's.
        _ if world.notice.frames > 0 && world.warden.mood != Mood::Waking => {
            return Some((news(world.notice.news), world.notice.number.into()));
        }
        Some(advice) => advice,
        None if tower.age < NAME_FRAMES && !world.floor.is_arena() => name(world.floor.zone),
        None => return None,
    };
    Some((line, tower.floor_number()))
}

const LADDER: &[u8] = text!("{up} and {down} climb ladders");
const AIMING: &[u8] = text!("Let go: cast     {X} Cancel");

/// What a hero can do just where it is.
fn advise(tower: &Tower, player: &Player) -> Option<&'static [u8]> {
    let (world, chamber) = (&tower.world, player.chamber());
    let (warden, learning) = (&world.warden, tower.floor_number() <= ADVISED_FLOORS);
    if let Some(fixture) = world.fixture(player) {
        Some(prompt(fixture))
    } else if warden.mood == Mood::Waking {
        Some(match warden.stage() {
            _ if !world.floor.is_arena() => text!("The Warden wakes!"),
            0 => text!("Drop walls on the Warden!"),
            1 => text!("The tower shakes!"),
            _ => text!("It calls for help!"),
        })
    } else if let Some(side) = warden.enters(chamber).filter(|_| learning) {
        Some(lookup!(side, {
            Side::Right => text!("Shut it out: {Z} + {right}"),
            Side::Down => text!("Shut it out: {Z} + {down}"),
            Side::Left => text!("Shut it out: {Z} + {left}"),
            Side::Up => text!("Shut it out: {Z} + {up}"),
        }))
    } else if !world.floor.is_lesson() {
        None
    } else if !world.has_key
        && chamber == (Square { x: LESSON_KEY.x, y: LESSON_KEY.y + 2 })
        && world.floor.maze.is_wall(Square { x: LESSON_KEY.x, y: LESSON_KEY.y + 1 })
    {
        Some(text!("Topple the ceiling: {Z} + {up}"))
    } else {
        Some(match underfoot(world, player) {
            Some(Tile::Ledge) => text!("{down} + {X} drops through"),
            Some(Tile::Ladder) => LADDER,
            _ => sign(chamber),
        })
    }
}

/// The middle tile of the floor, if a hero stands there: an open one leaves a ledge or a ladder.
fn underfoot(world: &World, player: &Player) -> Option<Tile> {
    let (body, chamber) = (&player.hero.body, player.chamber());
    let (x, floor) = (middle_of(chamber.x), middle_of(chamber.y) + FLOOR_DROP);
    (body.center_y() > floor - TILE).then(|| world.tiles.get(x / TILE, floor / TILE))
}

fn news(news: News) -> &'static [u8] {
    lookup!(news, {
        News::Crush => text!("Crushed! +{number} {gem}"),
        News::ShrineHeart => text!("The shrine gives {number} {heart}"),
        News::ShrineCharges => text!("The shrine gives {number} {charge}"),
        News::ShrineGems => text!("The shrine gives {number} {gem}"),
        News::Departure => text!("Player {number} left: {X} rejoins"),
    })
}

fn name(zone: Zone) -> &'static [u8] {
    lookup!(zone, {
        Zone::Cellar => text!("{number}: Cellar     Par {time}"),
        Zone::Garden => text!("{number}: Garden     Par {time}"),
        Zone::Frost => text!("{number}: Frost     Par {time}"),
        Zone::Summit => text!("{number}: Summit     Par {time}"),
    })
}

fn refusal(reason: Reason) -> &'static [u8] {
    lookup!(reason, {
        Reason::Border => text!("The outer wall cannot move"),
        Reason::NoCharge => text!("No {charge} left"),
        Reason::HoldsFast => text!("That would split the maze"),
        Reason::Forestalled => text!("Wait.."),
    })
}

fn prompt(fixture: Fixture) -> &'static [u8] {
    lookup!(fixture, {
        Fixture::LockedDoor => text!("Locked: find the {key}"),
        Fixture::OpenDoor => text!("{up} Go up"),
        Fixture::Shrine => text!("{up} Try the shrine"),
    })
}

/// The lesson's sign in a chamber.
fn sign(chamber: Square) -> &'static [u8] {
    const SIGNS: [[&[u8]; 3]; 3] = [
        [
            text!("{up} and {down} look around"),
            text!("Hold {Z} alone: pause and map"),
            text!("Take the {key} to the door"),
        ],
        [text!("Grab ledges, jump off walls"), text!("Jump on crawlers"), LADDER],
        [text!("{left}{right} Run     {X} Jump"), text!("Hold {X} to jump higher"), LADDER],
    ];
    SIGNS[chamber.y as usize / 2][chamber.x as usize / 2]
}
