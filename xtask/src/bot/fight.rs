//! What the bot does in the last fight, where the whole maze is on the screen.
//!
//! This chooses where to go and when to cast. Keeping out of the rushes is left to the search.

use super::{outlook::route, tactics::Tactic};
use pillarfall::{
    games::tower::{
        swing::Motion,
        tuning::{FLEEING_STAGE, LAST_STAGE},
        world::World,
    },
    geometry::Side,
    maze::{Square, Topple},
};

/// Fetches a charge, takes it to where a wall will meet the Warden, and casts when the aim says so.
pub fn decide(world: &World, seat: usize) -> Tactic {
    let here = world.party.0[seat].chamber();
    if world.swing.motion == Motion::Toppling {
        // The next charge, or the door, appears when the wall has landed.
        return Tactic::Hold;
    } else if world.has_key || world.charges == 0 {
        return Tactic::Carry;
    }
    let wound = casts(world, here).find(|(_, topple)| world.worth(here, topple).stuns);
    if let Some((side, _)) = wound {
        return Tactic::Cast(side);
    }
    let steps = world.floor.maze.distances(here);
    let ambushes = chambers(world).filter(|&chamber| is_ambush(world, chamber));
    match ambushes.min_by_key(|chamber| steps[chamber.place()]) {
        Some(chamber) if chamber != here => Tactic::Shift(chamber),
        Some(_) => Tactic::Hold,
        // No wall can reach it where it is, so it must be flushed out, or drawn out.
        None if world.warden.stage() != FLEEING_STAGE => Tactic::Shift(elsewhere(world, here)),
        None => flush(world, here),
    }
}

/// Stands where the Warden will flee into a wall's reach. If it cannot, any cast makes a new maze.
fn flush(world: &World, here: Square) -> Tactic {
    let steps = world.floor.maze.distances(world.warden.chamber());
    let stands = chambers(world).filter(|&stand| {
        let refuge = world.rush_end(stand);
        chambers(world).any(|chamber| chamber != refuge && reaches(world, chamber, refuge))
    });
    match stands.min_by_key(|stand| steps[stand.place()]) {
        Some(stand) if stand != here => Tactic::Shift(stand),
        Some(_) => Tactic::Hold,
        None => casts(world, here)
            .next()
            .map_or(Tactic::Shift(elsewhere(world, here)), |(side, _)| Tactic::Cast(side)),
    }
}

/// Whether a cast from a chamber sweeps a place where the Warden is about to be open to it.
fn is_ambush(world: &World, chamber: Square) -> bool {
    let (maze, warden) = (&world.floor.maze, world.warden.chamber());
    let is_last_stage = world.warden.stage() == LAST_STAGE;
    let places = match world.rush_target() {
        Some(end) if is_last_stage => route(maze, warden, end),
        Some(end) => vec![end],
        None => vec![warden],
    };
    // Whoever waits on its way must strike before it arrives.
    let mut in_time = places.into_iter().take_while(|&place| place != chamber);
    in_time.any(|place| reaches(world, chamber, place))
}

/// Whether a cast from a chamber sweeps a place with a wall that the Warden does not know.
fn reaches(world: &World, chamber: Square, place: Square) -> bool {
    casts(world, chamber)
        .any(|(_, topple)| topple.sweeps(place) && world.known_pillar() != Some(topple.pillar))
}

fn chambers(world: &World) -> impl Iterator<Item = Square> {
    let maze = &world.floor.maze;
    (0..maze.chamber_count()).map(|index| maze.chamber(index))
}

fn casts(world: &World, chamber: Square) -> impl Iterator<Item = (Side, Topple)> {
    Side::ALL.into_iter().filter_map(move |side| Some((side, world.plan_cast(chamber, side).ok()?)))
}

/// Another chamber, as far from the Warden as any.
fn elsewhere(world: &World, here: Square) -> Square {
    let (maze, warden) = (&world.floor.maze, world.warden.chamber());
    let steps = maze.distances(warden);
    chambers(world).filter(|&it| it != here).max_by_key(|it| steps[it.place()]).unwrap_or(warden)
}
