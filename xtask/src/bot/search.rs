//! Plans a stretch of a Tower floor by trying pad input against the real rules.

use bytemuck::Zeroable;
use pillarfall::{
    events::Events,
    games::tower::{
        hero::Hero,
        swing::Motion,
        tiles::{PITCH, first_tile},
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
    collections::{BinaryHeap, HashSet, VecDeque},
};

/// What the bot may press; never Z, so never the spell.
pub const MOVES: [u8; 9] = [RIGHT, LEFT, RIGHT | X, LEFT | X, X, 0, UP, DOWN, DOWN | X];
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
}

struct Node {
    /// Dropped once the node has been expanded.
    state: Option<Box<(World, Pad)>>,
    parent: usize,
    buttons: u8,
    frames: i32,
    distance: i32,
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
    let (floor, hearts) = (&world.floor, world.party.0[seat].hero.hearts);
    let distances = distances(
        world,
        match goal {
            Goal::Shrine => floor.shrine,
            Goal::Door if world.has_key => floor.door,
            Goal::Door => floor.key,
        },
    );
    let distance_of = |world: &World| {
        let body = &world.party.0[seat].hero.body;
        distances[(body.center_y() / TILE) as usize][(body.center_x() / TILE) as usize]
    };
    let first = distance_of(world);
    let state = Some(Box::new((world.clone(), pad)));
    let mut nodes = vec![Node { state, parent: 0, buttons: 0, frames: 0, distance: first }];
    let mut open = BinaryHeap::from([Reverse((0, 0, false))]);
    let (mut seen, mut events) = (HashSet::new(), Events::zeroed());

    while let Some(Reverse((_, index, arrived))) = open.pop().filter(|_| nodes.len() < MOST_NODES) {
        let state = nodes[index].state.take()?;
        if arrived {
            return Some(retrace(&nodes, index, 0));
        } else if nodes[index].distance <= first - LOOK_AHEAD {
            return Some(retrace(&nodes, index, first - LOOK_AHEAD + MARGIN));
        }
        for buttons in MOVES {
            let mut next = state.clone();
            let outcome = hold(&mut next, seat, buttons, &mut events);
            let (after, hero) = (&next.0, &next.0.party.0[seat].hero);
            let arrived = match outcome {
                _ if hero.hearts == 0 => continue,
                // A wall that starts to fall makes the distances stale, so the plan ends there.
                Outcome::Playing => {
                    after.has_key != world.has_key || has_collapsed(&state.0, after)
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
                frames / PATIENCE_FRAMES,
                arrived,
            )) {
                let hurts = i32::from(hearts.saturating_sub(hero.hearts));
                let cost = frames + distance * TILE_COST + hurts * HURT_COST;
                open.push(Reverse((cost, nodes.len(), arrived)));
                nodes.push(Node { state: Some(next), parent: index, buttons, frames, distance });
            }
        }
    }
    None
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
        pad.update(buttons);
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
