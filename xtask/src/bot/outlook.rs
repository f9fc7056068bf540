//! Races the hero against the Warden in the mind's eye, a chamber at a time.

use super::Pace;
use pillarfall::{
    games::tower::{
        tiles::{PITCH_PIXELS, middle_of},
        tuning::{SWING_FRAMES, WARDEN_HASTE, WARDEN_NEAR, WARDEN_STUN_FRAMES},
        warden::Mood,
        world::World,
    },
    maze::{Maze, Square, Topple},
};
use std::iter::successors;

/// The race is followed in steps of this many frames.
const TICK: i32 = 5;
/// The Warden counts as in a chamber from this many pixels before it, since it reaches that far.
const MARGIN: i32 = 8;

/// How the way to the goal would go. The better outlook is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outlook {
    /// The goal comes first, this many chambers on.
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

impl Gait {
    /// The frame on which it leaves the chamber that lies `step` along its way.
    fn leaves(self, step: usize) -> i32 {
        let (step, quickest) = (step as i32, Pace::Full.frames_a_chamber());
        quickest + (step * quickest).max(self.lead + step * self.pace.frames_a_chamber())
    }
}

/// Frames until the Warden hunts again.
pub fn harmless_for(world: &World) -> i32 {
    if world.warden.mood == Mood::Hunting { 0 } else { world.warden.wait.into() }
}

/// The maze after a cast, or without one.
pub fn toppled(maze: &Maze, topple: Option<Topple>) -> Maze {
    let mut maze = maze.clone();
    topple.inspect(|topple| maze.topple(topple));
    maze
}

/// The chambers from one to another, both included.
pub fn route(maze: &Maze, from: Square, to: Square) -> Vec<Square> {
    successors(Some(from), |&at| Some(at.towards(maze.step_towards(at, to)?, 2))).collect()
}

/// How the way from `here` to the goal would go, after a cast or without one.
pub fn outlook(world: &World, here: Square, topple: Option<Topple>, gait: Gait) -> Outlook {
    let (maze, warden) = (toppled(&world.floor.maze, topple), &world.warden);
    let harmless = match topple {
        Some(topple) if world.worth(here, &topple).stuns => {
            i32::from(WARDEN_STUN_FRAMES) + i32::from(SWING_FRAMES)
        }
        _ => harmless_for(world),
    };
    let goal = if world.warden_has_key() { world.floor.door } else { world.goal() };
    let (way, mut chaser) = (route(&maze, here, goal), route(&maze, warden.chamber(), here));
    // In 256ths of a pixel, until it is in the next chamber of `chaser`, which leads to the hero.
    let mut to_go = 256 * (PITCH_PIXELS / 2 - MARGIN);
    if let [own, next, ..] = chaser[..] {
        let off = |pixel: i32, own: i32, next: i32| (pixel - middle_of(own)) * (next - own) / 2;
        to_go -= 256 * (off(warden.x, own.x, next.x) + off(warden.y, own.y, next.y));
    }
    let (mut step, mut came_nearer) = (0, false);
    for frame in (0..).step_by(TICK as usize) {
        if frame >= gait.leaves(step) {
            step += 1;
            let Some(&chamber) = way.get(step) else { break };
            if chaser.len() > 1 && chaser[chaser.len() - 2] == chamber {
                chaser.pop();
                came_nearer = true;
            } else {
                chaser.push(chamber);
            }
        }
        if frame < harmless {
            continue;
        }
        let haste = if chaser.len() - 1 > WARDEN_NEAR.into() { WARDEN_HASTE } else { 1 };
        to_go -= TICK * i32::from(haste) * i32::from(world.warden_pace());
        if to_go <= 0 && chaser.len() > 1 {
            chaser.remove(0);
            to_go += 256 * PITCH_PIXELS;
        }
        if chaser.len() == 1 {
            return if came_nearer || way[step..].contains(&warden.chamber()) {
                Outlook::Blocked { nearness: -frame }
            } else {
                Outlook::Chased { chambers_left: way.len() - step }
            };
        }
    }
    Outlook::Clear { chambers: way.len() }
}
