//! When the bot casts, and what it does about the Warden.
//!
//! It knows the maze, as a player does who has looked at the map. Of the spell it knows only the
//! four aims of the chamber that it is in, and it minds the Warden only once that is on the screen.

use super::outlook::{Gait, Outlook, harmless_for, outlook, route, toppled};
use pillarfall::{
    games::tower::{
        tiles::{PITCH_PIXELS, middle_of},
        tuning::WARDEN_REACH,
        warden::Mood,
        world::World,
    },
    geometry::Side,
    gfx::SCREEN,
    maze::{Square, Topple},
};

/// A shortcut is worth a charge if the aim says that the goal comes this many chambers nearer.
const SHORTCUT: i32 = 4;
/// The charges that it keeps for a Warden that it has yet to pass.
const RESERVE: u8 = 2;
/// With the Warden this many pixels from a touch, any cast is better than none.
const LAST_MOMENT: i32 = 16;
/// The bot stops this many chambers short of a Warden that blocks its way.
const RESPECT: u8 = 2;

/// What to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    /// Go where it was going.
    Carry,
    /// Go to a chamber.
    Shift(Square),
    /// Keep to this chamber.
    Hold,
    /// Flip a side.
    Cast(Side),
}

/// Decides for the hero in a seat.
pub fn decide(world: &World, seat: usize, gait: Gait) -> Tactic {
    let (warden, player) = (&world.warden, &world.party.0[seat]);
    let (body, here) = (&player.hero.body, player.chamber());
    let gap = warden.gap(body.center_x(), body.center_y());
    let previews: Vec<_> = Side::ALL
        .into_iter()
        .filter_map(|side| Some((side, world.plan_cast(here, side).ok()?)))
        .filter(|_| !world.swing.is_airborne())
        .collect();
    let is_far = gap > SCREEN / 2 + WARDEN_REACH;
    if warden.mood == Mood::Asleep || is_far {
        let onward =
            if world.warden_has_key() { Tactic::Shift(world.goal()) } else { Tactic::Carry };
        return shortcut(world, here, &previews, gait).unwrap_or(onward);
    }
    let steps = world.floor.maze.distances(here)[warden.chamber().place()];
    let to_middle = (middle_of(here.x) - warden.x).abs() + (middle_of(here.y) - warden.y).abs();
    let is_upon_us = steps <= 1
        && harmless_for(world) < 20
        && (gap <= WARDEN_REACH + LAST_MOMENT || to_middle <= PITCH_PIXELS / 2 + 4);

    if world.warden_has_key() {
        return ambush(world, here, &previews, steps);
    }

    let now = outlook(world, here, None, gait);
    if matches!(now, Outlook::Clear { .. }) {
        return shortcut(world, here, &previews, gait).unwrap_or(Tactic::Carry);
    }
    let outlooks = previews.iter().map(|&(side, topple)| {
        (outlook(world, here, Some(topple), gait), side, keeps_it_off(world, here, topple))
    });
    let useful = outlooks.filter(|&(_, _, keeps_it_off)| keeps_it_off || !is_upon_us);
    let best = useful.min_by_key(|&(outlook, ..)| outlook);
    let is_blocked = matches!(now, Outlook::Blocked { .. });
    let way_back = retreat(world, here).filter(|_| is_blocked && steps == 1 && world.charges > 0);
    match (best, way_back) {
        (Some((Outlook::Clear { .. }, side, _)), _) if steps <= RESPECT => Tactic::Cast(side),
        (Some((Outlook::Chased { .. }, side, _)), _) if is_blocked && steps == 1 => {
            Tactic::Cast(side)
        }
        (Some((_, side, _)), _) if is_upon_us => Tactic::Cast(side),
        // Each chamber has previews of its own, and the Warden follows further from the door.
        (_, Some(chamber)) if harmless_for(world) == 0 => Tactic::Shift(chamber),
        _ if is_blocked && (1..=RESPECT).contains(&steps) && world.charges > 0 => Tactic::Hold,
        _ => Tactic::Carry,
    }
}

/// The cast that brings the goal nearest, if that is worth a charge that can be spared.
fn shortcut(
    world: &World,
    here: Square,
    previews: &[(Side, Topple)],
    gait: Gait,
) -> Option<Tactic> {
    let is_safe = |topple| {
        world.has_key && matches!(outlook(world, here, Some(topple), gait), Outlook::Clear { .. })
    };
    let worths = previews.iter().map(|&(side, topple)| (world.worth(here, &topple), side, topple));
    let good = worths.filter(|&(worth, _, topple)| {
        worth.goal <= -SHORTCUT
            && !world.floor.is_lesson()
            && (world.charges > RESERVE && worth.warden >= worth.goal || is_safe(topple))
    });
    good.min_by_key(|(worth, ..)| worth.goal).map(|(_, side, _)| Tactic::Cast(side))
}

/// Waits where the Warden must bring the key into a sweep, or else looks for such a place.
fn ambush(world: &World, here: Square, previews: &[(Side, Topple)], steps: u8) -> Tactic {
    let approach = route(&world.floor.maze, world.warden.chamber(), here);
    let sweeps = |chamber: &Square| previews.iter().any(|(_, topple)| topple.sweeps(*chamber));
    match previews.iter().find(|(_, topple)| world.worth(here, topple).stuns) {
        Some(&(side, _)) => Tactic::Cast(side),
        None if steps > RESPECT => Tactic::Shift(world.goal()),
        None if world.charges == 0 || world.swing.is_airborne() => Tactic::Hold,
        None if steps > 1 || approach.iter().any(sweeps) => Tactic::Hold,
        None => retreat(world, here).map_or(Tactic::Hold, Tactic::Shift),
    }
}

/// Whether a cast stops a Warden that is about to come in.
fn keeps_it_off(world: &World, here: Square, topple: Topple) -> bool {
    let warden = world.warden.chamber();
    topple.sweeps(warden)
        || toppled(&world.floor.maze, Some(topple)).distances(here)[warden.place()] > 1
}

/// A neighbouring chamber that lies away from the Warden.
fn retreat(world: &World, here: Square) -> Option<Square> {
    let (maze, warden) = (&world.floor.maze, world.warden.chamber());
    let leads_away = |&side: &Side| {
        !maze.is_wall(here.towards(side, 1)) && maze.step_towards(here, warden) != Some(side)
    };
    Side::ALL.into_iter().find(leads_away).map(|side| here.towards(side, 2))
}
