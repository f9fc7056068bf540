//! Plans a stretch of a Tower floor by trying pad input against the real rules.
//!
//! It plans as if the Warden rested; that is for `tactics.rs`. Only in the last fight, whose
//! rushes are announced, does it plan around them.

use bytemuck::Zeroable;
use pillarfall::{
    events::Events,
    games::tower::{
        hero::Hero,
        swing::Motion,
        tiles::{PITCH, first_tile, middle_of},
        warden::Mood,
        world::{Outcome, World},
    },
    geometry::Side,
    input::{
        PLAYERS, Pad,
        button::{DOWN, LEFT, RIGHT, UP, X},
    },
    maze::Square,
    physics::TILE,
};
use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap, HashSet, VecDeque},
};

/// What the bot may press to get about.
pub const MOVES: [u8; 9] = [0, RIGHT, LEFT, RIGHT | X, LEFT | X, X, UP, DOWN, DOWN | X];
/// Frames for which each move is held.
pub const MOVE_FRAMES: usize = 4;
/// A plan looks this many tiles ahead.
const LOOK_AHEAD: i32 = 18;
/// Its last tiles are not played: they only show that the rest leaves a way on.
const MARGIN: i32 = 4;
/// What a tile still to go, and a heart lost, cost in frames.
const TILE_COST: i32 = 30;
const HURT_COST: i32 = 600;
/// Positions reached this many frames apart are different, because enemies have moved.
const PATIENCE_FRAMES: i32 = 40;
/// A plan to linger looks this many frames ahead, and plays this many of them.
const LINGER_FRAMES: (i32, usize) = (48, 16);
const ESCAPE_MOVES: usize = 6;
const MOST_NODES: usize = 40_000;
const GRID: usize = 64;

/// Where the bot is going.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// To the key, then through the door.
    Door,
    /// Into the shrine.
    Shrine,
    /// Into a chamber.
    Chamber(Square),
    /// Nowhere: it keeps out of harm's way, near the middle of its chamber's floor.
    Linger,
}

impl Goal {
    /// The chamber that it lies in just now.
    pub fn chamber(self, world: &World, seat: usize) -> Square {
        match self {
            Self::Door => world.goal(),
            Self::Shrine => world.floor.shrine,
            Self::Chamber(chamber) => chamber,
            Self::Linger => world.party.0[seat].chamber(),
        }
    }
}

struct Node {
    parent: usize,
    buttons: u8,
    frames: i32,
    distance: i32,
    /// Whether it has passed a side that is shut, before the wall landed.
    slipped: bool,
}

/// A hero's state, coarse enough that near misses count as the same.
pub fn fingerprint(hero: &Hero, pad: &Pad) -> [i32; 6] {
    let motion = hero.body.motion;
    [
        motion.position.x as i32 / 2,
        motion.position.y as i32 / 2,
        motion.velocity.x.round() as i32,
        motion.velocity.y.round() as i32,
        hero.stance as i32,
        i32::from(pad.held(X)) + 2 * i32::from(hero.body.grounded),
    ]
}

/// The next buttons for one seat, a frame each, or nothing if no way on was found.
pub fn plan(world: &World, seat: usize, pad: Pad, goal: Goal) -> Option<VecDeque<u8>> {
    let mut world = world.clone();
    if !world.floor.is_arena() {
        (world.warden.mood, world.warden.wait) = (Mood::Resting, u16::MAX);
    }
    let (world, hearts) = (&world, world.party.0[seat].hero.hearts);
    let target = goal.chamber(world, seat);
    if goal == Goal::Linger && can_stand_still(world, seat, pad) {
        return Some(vec![0; LINGER_FRAMES.1].into());
    }
    let distances = distances(world, target);
    let distance_of = |world: &World| {
        let body = &world.party.0[seat].hero.body;
        distances[(body.center_y() / TILE) as usize][(body.center_x() / TILE) as usize]
    };
    let first = distance_of(world);
    let steps = world.floor.maze.distances(world.party.0[seat].chamber());
    let root = Node { parent: 0, buttons: 0, frames: 0, distance: first, slipped: false };
    let (mut nodes, mut open) = (vec![root], BinaryHeap::from([Reverse((0, 0, false))]));
    let (mut seen, mut events) = (HashSet::new(), Events::zeroed());
    // Most nodes are never expanded, so only those that are keep a world.
    let mut expanded = HashMap::from([(0, Box::new((world.clone(), pad)))]);

    while let Some(Reverse((_, index, arrived))) = open.pop().filter(|_| nodes.len() < MOST_NODES) {
        if arrived {
            return Some(retrace(&nodes, index, 0));
        } else if goal == Goal::Linger && nodes[index].frames >= LINGER_FRAMES.0 {
            return Some(retrace(&nodes, index, 0).into_iter().take(LINGER_FRAMES.1).collect());
        } else if nodes[index].distance <= first - LOOK_AHEAD {
            return Some(retrace(&nodes, index, first - LOOK_AHEAD + MARGIN));
        }
        let mut state = expanded[&nodes[index].parent].clone();
        if index != 0 {
            hold(&mut state, seat, nodes[index].buttons, &mut events);
        }
        for buttons in MOVES {
            let mut next = (*state).clone();
            let outcome = hold(&mut next, seat, buttons, &mut events);
            let (after, hero) = (&next.0, &next.0.party.0[seat].hero);
            let arrived = match outcome {
                _ if hero.hearts == 0 => continue,
                // A wall that starts to fall makes the distances stale, so the plan ends there.
                Outcome::Playing => {
                    after.has_key != world.has_key
                        || world.floor.is_arena() && after.charges > world.charges
                        || has_collapsed(&state.0, after)
                        || goal == Goal::Chamber(after.party.0[seat].chamber())
                }
                Outcome::Escaped(_) if goal == Goal::Door => true,
                Outcome::AtShrine if goal == Goal::Shrine => true,
                _ => continue,
            };
            if arrived && outcome == Outcome::Playing && !has_a_way_out(&next, seat, &mut events) {
                continue;
            }
            let (frames, distance) = (nodes[index].frames + MOVE_FRAMES as i32, distance_of(after));
            if seen.insert((
                fingerprint(hero, &next.1),
                hero.hearts,
                if goal == Goal::Linger { frames } else { frames / PATIENCE_FRAMES },
                arrived,
            )) {
                // Whoever slips past a falling wall is on the Warden's side of it.
                let steps = |world: &World| steps[world.party.0[seat].chamber().place()];
                let slipped = nodes[index].slipped || steps(after) > steps(&state.0) + 2;
                let hurts = i32::from(hearts.saturating_sub(hero.hearts)) + i32::from(slipped);
                let effort = match goal {
                    Goal::Linger => {
                        (distance - 1).max(0) * 12 + i32::from(buttons != 0) - 2 * frames
                    }
                    _ => frames + distance * TILE_COST,
                };
                let cost = effort + hurts * HURT_COST;
                open.push(Reverse((cost, nodes.len(), arrived)));
                nodes.push(Node { parent: index, buttons, frames, distance, slipped });
            }
        }
        expanded.insert(index, state);
    }
    None
}

/// Whether a hero is near the middle of a floor, and safe there for as far as a plan looks.
fn can_stand_still(world: &World, seat: usize, pad: Pad) -> bool {
    let (mut trial, mut events) = ((world.clone(), pad), Events::zeroed());
    for _ in 0..LINGER_FRAMES.0 as usize / MOVE_FRAMES {
        hold(&mut trial, seat, 0, &mut events);
    }
    let (before, after) = (&world.party.0[seat], &trial.0.party.0[seat]);
    let (body, chamber) = (&after.hero.body, before.chamber());
    after.hero.hearts >= before.hero.hearts
        && after.chamber() == chamber
        && (body.center_x() - middle_of(chamber.x)).abs() <= TILE
        && body.center_y() > middle_of(chamber.y)
}

/// Holds buttons for one move, or until something comes of it.
pub fn hold(
    (world, pad): &mut (World, Pad),
    seat: usize,
    buttons: u8,
    events: &mut Events,
) -> Outcome {
    let mut pads = [Pad::zeroed(); PLAYERS];
    let mut outcomes = (0..MOVE_FRAMES).map(|_| {
        pad.hear(buttons);
        pads[seat] = *pad;
        world.update(&pads, events)
    });
    outcomes.find(|&outcome| outcome != Outcome::Playing).unwrap_or(Outcome::Playing)
}

/// Whether some one move, held, leaves the hero unhurt for as long as a wall takes to land.
/// A plan that ends early has no margin of its own to show that.
fn has_a_way_out(state: &(World, Pad), seat: usize, events: &mut Events) -> bool {
    let hearts = |state: &(World, Pad)| state.0.party.0[seat].hero.hearts;
    MOVES.into_iter().any(|buttons| {
        let mut trial = state.clone();
        (0..ESCAPE_MOVES).all(|_| {
            hold(&mut trial, seat, buttons, events);
            hearts(&trial) >= hearts(state)
        })
    })
}

fn has_collapsed(before: &World, after: &World) -> bool {
    before.swing.motion == Motion::Shuddering && after.swing.motion == Motion::Collapsing
}

/// The buttons from the root to `last`, cut where the distance first drops below `enough`.
fn retrace(nodes: &[Node], last: usize, enough: i32) -> VecDeque<u8> {
    let mut buttons = VecDeque::new();
    let mut index = last;
    while index != 0 {
        if nodes[index].distance < enough {
            buttons.clear();
        }
        (0..MOVE_FRAMES).for_each(|_| buttons.push_front(nodes[index].buttons));
        index = nodes[index].parent;
    }
    buttons
}

/// Tiles from the middle of a chamber's floor to every tile, for something that could fly.
fn distances(world: &World, chamber: Square) -> Box<[[i32; GRID]; GRID]> {
    let square = |tile: i32| tile / PITCH * 2 + i32::from(tile % PITCH != 0);
    let mut distances = Box::new([[i32::MAX / 2 / TILE_COST; GRID]; GRID]);
    let mut queue = VecDeque::from([(first_tile(chamber.x) + 2, first_tile(chamber.y) + 4, 0)]);
    while let Some((column, row, distance)) = queue.pop_front() {
        let known = &mut distances[row as usize][column as usize];
        if distance < *known {
            *known = distance;
            // The maze knows of a wall that is still in the air; the tiles do not.
            let walled = world.floor.maze.is_wall(Square { x: square(column), y: square(row) });
            if !walled && !world.tiles.get(column, row).is_solid() {
                queue.extend(
                    Side::ALL.map(|side| (column + side.dx(), row + side.dy(), distance + 1)),
                );
            }
        }
    }
    distances
}

#[doc(hidden)]
pub use crate::compat::search::*;
