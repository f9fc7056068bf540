//! The one line at the foot of a floor in play, which says whatever matters most just now.

use super::{fight, lines::Line};
use crate::{
    games::{
        Scene,
        tower::{
            blueprint::Zone,
            party::{Player, Presence},
            run::Tower,
            scale::{FLOOR_DROP, middle_of},
            set_piece::LESSON_KEY,
            swing::Reason,
            tile::Tile,
            warden::Mood,
            world::{Fixture, News, World},
        },
    },
    geometry::Side,
    gfx::{Canvas, FOOTER_TOP, SCREEN, Style},
    input::Seat,
    lookup::lookup,
    maze::Square,
    physics::TILE,
};

/// A floor's name shows for this long.
const NAME_FRAMES: u32 = 150;
/// The floors on which the Warden's coming is met with advice.
const ADVISED_FLOORS: u32 = 4;

pub(super) fn draw(tower: &Tower, canvas: &mut Canvas, scene: &Scene) {
    if let Some((caption, number)) = caption_for(tower, scene.local()) {
        canvas.footer(b"");
        let numbers = [number, tower.world.floor.par()];
        canvas.numbers(caption, &numbers, SCREEN / 2, FOOTER_TOP + 3, Style::CENTER);
    }
}

/// The line, and the number in it. Under netplay it is for the `local` player alone.
pub fn caption_for(tower: &Tower, local: Option<Seat>) -> Option<(&'static [u8], u32)> {
    let line = line(tower, local)?;
    let names_the_floor = matches!(line, Line::Cellar | Line::Garden | Line::Frost | Line::Summit);
    Some((
        line.text(),
        if names_the_floor { tower.floor_number() } else { tower.world.notice.number.into() },
    ))
}

fn line(tower: &Tower, local: Option<Seat>) -> Option<Line> {
    let world = &tower.world;
    let mut advice = None;
    for seat in Seat::all().rev() {
        let player = &world.party[seat];
        let own = match player.presence {
            _ if local.is_some_and(|local| local != seat) => None,
            Presence::Playing => {
                if let Some(side) = player.aim.sure_side() {
                    let plan = world.plan_cast(player.chamber(), side);
                    return Some(plan.map_or_else(refusal, |_| Line::Aiming));
                }
                advise(tower, player)
            }
            _ if local.is_none() => None,
            Presence::Absent => return Some(Line::Join),
            Presence::Fallen => Some(Line::Wait),
        };
        advice = own.or(advice);
    }
    if world.refusal.frames > 0 {
        Some(refusal(world.refusal.reason))
    } else if world.notice.frames > 0 && world.warden.mood != Mood::Waking {
        Some(news(world.notice.news))
    } else {
        let is_new = tower.age < NAME_FRAMES;
        advice.or(is_new.then(|| name(world.floor.zone)))
    }
}

/// What a hero can do just where it is.
fn advise(tower: &Tower, player: &Player) -> Option<Line> {
    let (world, chamber) = (&tower.world, player.chamber());
    let (warden, learning) = (&world.warden, tower.floor_number() <= ADVISED_FLOORS);
    if let Some(fixture) = world.fixture(player) {
        Some(prompt(fixture))
    } else if let Some(order) = fight::advice(world) {
        Some(order)
    } else if warden.mood == Mood::Waking {
        Some(Line::Wakes)
    } else if let Some(side) = warden.enters(chamber).filter(|_| learning) {
        Some(lookup!(side, {
            Side::Right => Line::ShutRight,
            Side::Down => Line::ShutDown,
            Side::Left => Line::ShutLeft,
            Side::Up => Line::ShutUp,
        }))
    } else if !world.floor.is_lesson() {
        None
    } else if !world.has_key
        && chamber == (Square { x: LESSON_KEY.x, y: LESSON_KEY.y + 2 })
        && world.floor.maze.is_wall(Square { x: LESSON_KEY.x, y: LESSON_KEY.y + 1 })
    {
        Some(Line::ToppleCeiling)
    } else {
        Some(match underfoot(world, player) {
            Some(Tile::Ledge) => Line::DropThrough,
            Some(Tile::Ladder) => Line::Ladder,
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

fn news(news: News) -> Line {
    lookup!(news, {
        News::Crush => Line::Crush,
        News::ShrineHeart => Line::ShrineHeart,
        News::ShrineCharges => Line::ShrineCharges,
        News::ShrineGems => Line::ShrineGems,
        News::Departure => Line::Departure,
    })
}

fn name(zone: Zone) -> Line {
    lookup!(zone, {
        Zone::Cellar => Line::Cellar,
        Zone::Garden => Line::Garden,
        Zone::Frost => Line::Frost,
        Zone::Summit => Line::Summit,
    })
}

fn refusal(reason: Reason) -> Line {
    lookup!(reason, {
        Reason::Border => Line::Border,
        Reason::NoCharge => Line::NoCharge,
        Reason::HoldsFast => Line::WouldSplit,
        Reason::Forestalled => Line::Wait,
    })
}

fn prompt(fixture: Fixture) -> Line {
    lookup!(fixture, {
        Fixture::LockedDoor => Line::Locked,
        Fixture::OpenDoor => Line::GoUp,
        Fixture::Shrine => Line::TryShrine,
    })
}

/// The lesson's sign in a chamber.
fn sign(chamber: Square) -> Line {
    const SIGNS: &[[Line; 3]; 3] = &[
        [Line::Look, Line::Pause, Line::KeyToDoor],
        [Line::Ledges, Line::Stomp, Line::Ladder],
        [Line::Run, Line::JumpHigher, Line::Ladder],
    ];
    SIGNS[chamber.y as usize / 2][chamber.x as usize / 2]
}
