//! What one player is told: about the aim, the Warden, or the place where the hero is.

use super::lines::Line;
use crate::{
    games::tower::{
        party::Player,
        run::Tower,
        scale::{FLOOR_DROP, middle_of},
        set_piece::LESSON_KEY,
        swing::Reason,
        tile::Tile,
        world::{Fixture, World},
    },
    geometry::Side,
    lookup::lookup,
    maze::Square,
    physics::TILE,
};

/// The floors on which the Warden is met with advice.
pub(super) const ADVISED_FLOORS: u32 = 4;
/// Z and X are down together for this long before it looks like a wish to leave.
const OVERLAP_FRAMES: u8 = 20;

/// What a hero can do just where it is.
pub(super) fn advise(tower: &Tower, player: &Player) -> Line {
    let (world, chamber) = (&tower.world, player.chamber());
    let fixture = world.fixture(player);
    let threat = world.warden.enters(chamber).filter(|_| tower.floor_number() <= ADVISED_FLOORS);
    let (side, line) = if let Some(side) = player.aim.sure_side() {
        (side, Line::Worth)
    } else if player.leaving > OVERLAP_FRAMES {
        return Line::Leaving;
    } else if world.warden_has_key() && (threat.is_some() || fixture == Some(Fixture::LockedDoor)) {
        return if world.charges > 0 { Line::KeyBearer } else { Line::TouchForKey };
    } else if let Some(side) = threat.filter(|_| fixture != Some(Fixture::OpenDoor)) {
        (side, shut(side))
    } else if let Some(fixture) = fixture {
        return prompt(fixture);
    } else if !world.floor.is_lesson() {
        return Line::Silence;
    } else if !world.has_key
        && (chamber.x, chamber.y) == (LESSON_KEY.x, LESSON_KEY.y + 2)
        && world.floor.maze.is_wall(Square { x: LESSON_KEY.x, y: LESSON_KEY.y + 1 })
    {
        (Side::Up, Line::ToppleCeiling)
    } else {
        return match underfoot(world, player, chamber) {
            Some(Tile::Ledge) => Line::DropThrough,
            _ if world.has_key => Line::KeyToDoor,
            Some(Tile::Ladder) => Line::Ladder,
            _ => sign(chamber),
        };
    };
    // No cast is advised that would be refused.
    world.plan_cast(chamber, side).map_or_else(refusal, |_| line)
}

pub(super) fn refusal(reason: Reason) -> Line {
    match reason {
        Reason::Border => Line::Border,
        Reason::NoCharge => Line::NoCharge,
        Reason::HoldsFast => Line::WouldSplit,
        Reason::Forestalled => Line::Wait,
    }
}

/// The middle tile of the floor, if a hero stands there: an open one leaves a ledge or a ladder.
fn underfoot(world: &World, player: &Player, chamber: Square) -> Option<Tile> {
    let (x, floor) = (middle_of(chamber.x), middle_of(chamber.y) + FLOOR_DROP);
    (player.hero.body.center_y() > floor - TILE).then(|| world.tiles.get(x / TILE, floor / TILE))
}

fn shut(side: Side) -> Line {
    match side {
        Side::Right => Line::ShutRight,
        Side::Down => Line::ShutDown,
        Side::Left => Line::ShutLeft,
        Side::Up => Line::ShutUp,
    }
}

fn prompt(fixture: Fixture) -> Line {
    lookup!(fixture, {
        Fixture::LockedDoor => Line::Locked,
        Fixture::OpenDoor => Line::GoUp,
        Fixture::Shrine => Line::TryShrine,
    })
}

/// The lesson's sign in a chamber, until the key is taken.
fn sign(chamber: Square) -> Line {
    const SIGNS: &[[Line; 3]; 3] = &[
        [Line::Look, Line::Pause, Line::KeyToDoor],
        [Line::Ledges, Line::Stomp, Line::Ladder],
        [Line::Run, Line::JumpHigher, Line::Ladder],
    ];
    SIGNS.as_flattened()[(chamber.y / 2 * 3 + chamber.x / 2) as usize]
}
