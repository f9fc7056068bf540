//! What the bot does about the Warden.
//!
//! It knows the maze, as a player does who has looked at the map. Of the spell it knows only the
//! four previews of the chamber that it is in, and only once the Warden is on the screen.

use super::Pace;
use pillarfall::{
    games::tower::{
        tiles::{PITCH_PIXELS, middle_of},
        tuning::{SWING_FRAMES, WARDEN_REACH, WARDEN_STUN_FRAMES},
        warden::Mood,
        world::World,
    },
    geometry::Side,
    gfx::SCREEN,
    maze::{Maze, Square, Topple},
};
use std::iter::successors;

/// With the Warden this many pixels from a touch, any cast is better than none.
const LAST_MOMENT: i32 = 16;
/// The bot stops this many chambers short of a Warden that blocks its way.
const RESPECT: u8 = 2;
/// The middle of the arena, where all four sides can be flipped.
const CENTRE: Square = Square { x: 3, y: 3 };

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

/// How the way to the door would go. The better outlook is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outlook {
    /// The door comes first, this many chambers on.
    Clear { chambers: usize },
    /// The Warden catches up, with this many chambers still to go.
    Chased { chambers_left: usize },
    /// It stands in the way. The sooner that they meet, the greater this is.
    Blocked { nearness: i32 },
}

/// How quickly the bot expects to move.
#[derive(Clone, Copy)]
pub struct Gait {
    /// The pace that it keeps to.
    pub pace: Pace,
    /// Frames by which it is ahead of that.
    pub lead: i32,
}

/// Decides for the hero in a seat.
pub fn decide(world: &World, seat: usize, gait: Gait) -> Tactic {
    let (warden, player) = (&world.warden, &world.party.0[seat]);
    let (body, here) = (&player.hero.body, player.chamber());
    let gap = warden.gap(body.center_x(), body.center_y());
    if warden.mood == Mood::Asleep || gap > SCREEN / 2 + WARDEN_REACH && !world.floor.is_arena() {
        return Tactic::Carry;
    }
    let steps = world.floor.maze.distances(here)[warden.chamber().place()];
    let to_middle = (middle_of(here.x) - warden.x).abs() + (middle_of(here.y) - warden.y).abs();
    let is_upon_us = steps <= 1
        && harmless_for(world) < 20
        && (gap <= WARDEN_REACH + LAST_MOMENT || to_middle <= PITCH_PIXELS / 2 + 4);
    let previews: Vec<_> = Side::ALL
        .into_iter()
        .filter_map(|side| Some((side, world.plan_cast(here, side).ok()?)))
        .filter(|_| !world.swing.is_airborne())
        .collect();
    if world.floor.is_arena() {
        return fight(world, here, &previews, is_upon_us);
    }

    let now = outlook(world, here, None, gait);
    if matches!(now, Outlook::Clear { .. }) {
        return Tactic::Carry;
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

/// Sweeps the Warden whenever a preview shows that it can, and otherwise keeps it off.
fn fight(world: &World, here: Square, previews: &[(Side, Topple)], is_upon_us: bool) -> Tactic {
    let (maze, warden) = (&world.floor.maze, &world.warden);
    let hit = previews.iter().find(|(_, topple)| topple.sweeps(warden.chamber()));
    if let Some(&(side, _)) = hit.filter(|_| warden.mood != Mood::Stunned) {
        return Tactic::Cast(side);
    }
    let mut barriers = previews.iter().filter(|&&(_, topple)| keeps_it_off(world, here, topple));
    if let Some(&(side, _)) = barriers.next().filter(|_| is_upon_us) {
        return Tactic::Cast(side);
    }
    // It waits where the Warden must walk into a preview, and otherwise looks for such a place.
    let approach = route(maze, warden.chamber(), here);
    let is_ambush = approach[..approach.len() - 1]
        .iter()
        .any(|&chamber| previews.iter().any(|(_, topple)| topple.sweeps(chamber)));
    let is_safe = approach.len() > 3 || harmless_for(world) > 60;
    let next = match maze.step_towards(here, CENTRE) {
        _ if is_ambush || world.swing.is_airborne() => None,
        Some(side) if is_safe && here.towards(side, 2) != warden.chamber() => {
            Some(here.towards(side, 2))
        }
        _ if is_safe => None,
        _ => retreat(world, here),
    };
    next.map_or(Tactic::Hold, Tactic::Shift)
}

/// Frames until the Warden hunts again.
fn harmless_for(world: &World) -> i32 {
    if world.warden.mood == Mood::Hunting { 0 } else { world.warden.wait.into() }
}

fn toppled(maze: &Maze, topple: Option<Topple>) -> Maze {
    let mut maze = maze.clone();
    topple.inspect(|topple| maze.topple(topple));
    maze
}

/// The chambers from one to another, both included.
pub fn route(maze: &Maze, from: Square, to: Square) -> Vec<Square> {
    successors(Some(from), |&at| Some(at.towards(maze.step_towards(at, to)?, 2))).collect()
}

/// Races the hero to the door against the Warden, after a cast or without one.
fn outlook(world: &World, here: Square, topple: Option<Topple>, gait: Gait) -> Outlook {
    let (maze, warden) = (toppled(&world.floor.maze, topple), world.warden.chamber());
    let stunned = topple.is_some_and(|topple| topple.sweeps(warden));
    let harmless = if stunned && world.warden.mood != Mood::Stunned {
        i32::from(WARDEN_STUN_FRAMES) + i32::from(SWING_FRAMES)
    } else {
        harmless_for(world)
    };
    let warden_frames = PITCH_PIXELS * 256 / i32::from(world.warden_pace());
    let (from_warden, route) = (maze.distances(warden), route(&maze, here, world.floor.door));
    let mut came_nearer = false;
    for (step, chamber) in route.iter().enumerate() {
        let distance = i32::from(from_warden[chamber.place()]);
        came_nearer |= distance < from_warden[here.place()].into();
        // It can touch a hero from half a chamber off, and may have been stopped in a doorway.
        let half_chambers = 2 * distance - 1 - i32::from(harmless > 0);
        let arrival = harmless + half_chambers.max(0) * warden_frames / 2;
        let quickest = (step as i32 + 1) * Pace::Full.frames_a_chamber();
        if arrival
            < quickest.max(
                gait.lead
                    + step as i32 * gait.pace.frames_a_chamber()
                    + Pace::Full.frames_a_chamber(),
            )
        {
            return if came_nearer || route.contains(&warden) && harmless == 0 {
                Outlook::Blocked {
                    nearness: -i32::from(from_warden[here.place()]) * warden_frames - harmless,
                }
            } else {
                Outlook::Chased { chambers_left: route.len() - step }
            };
        }
    }
    Outlook::Clear { chambers: route.len() }
}
