//! Plans a floor: its maze, its chambers, and where the key, the door and the shrine are.

pub use super::blueprint::{Blueprint, FLOORS, Mode, Zone};

use super::{
    blueprint::Role,
    chambers::{Group, Template},
    set_piece::{self, ARENA_LAIR, LESSON_DOOR, LESSON_KEY, LESSON_ROUTE, LESSON_SEED},
    tuning::*,
    twist::Twist,
};
use crate::{
    geometry::Side,
    lookup::lookup,
    maze::{Maze, PerChamber, Size, Square},
    random::Random,
};
use bytemuck::Zeroable;

/// After this many rejected plans, a route may miss its length by one chamber more.
const ATTEMPTS_A_CHAMBER: u16 = 8;

/// A floor's plan.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Floor {
    /// Its look and dangers.
    pub zone: Zone,
    role: Role,
    twist: Twist,
    /// How hard it is, from 0.
    pub level: i32,
    /// Chambers on the way from start to key to door, as the floor was first laid out.
    pub route: i32,
    /// Where the heroes begin.
    pub start: Square,
    /// Where the key lies at first, if [`Floor::key()`] says that there is one. In the arena it is
    /// where the last charge was hung.
    pub key: Square,
    /// The way up, where the Warden begins. The arena's moves, and shows only at the end.
    pub door: Square,
    /// Where the shrine is, if [`Floor::shrine()`] says that there is one.
    pub shrine: Square,
    /// The rules' stream of chance.
    pub random: Random,
    templates: PerChamber<Template>,
    /// Which walls stand.
    pub maze: Maze,
}

impl Floor {
    /// Tries one plan, and says whether it is good enough. One try fits a frame's budget.
    pub fn lay_out(&mut self, blueprint: &Blueprint) -> bool {
        (self.role, self.level) = (blueprint.role, blueprint.level.into());
        (self.zone, self.route) = (blueprint.zone(), blueprint.route());
        self.random = Random::new(if self.is_lesson() { LESSON_SEED } else { blueprint.seed });
        self.random.mix(u32::from(blueprint.below) << 16 | u32::from(blueprint.attempt));
        let size = Size::chambers(blueprint.chambers());
        self.maze.generate(size, blueprint.grain(), &mut self.random);
        self.twist = blueprint.twist(&mut self.random);
        match self.role {
            Role::Lesson => {
                (self.start, self.key, self.door) = (set_piece::START, LESSON_KEY, LESSON_DOOR);
                self.route = LESSON_ROUTE;
                true
            }
            Role::Arena => {
                (self.start, self.door) = (set_piece::START, ARENA_LAIR);
                true
            }
            Role::Quest => {
                let tolerance = (blueprint.attempt / ATTEMPTS_A_CHAMBER).into();
                self.choose_places().is_some_and(|miss| miss <= tolerance)
            }
        }
    }

    /// Puts the start at the bottom, the door at the top, the key in the dead end whose route is
    /// nearest the length asked for, and the shrine in the one that is least out of the way.
    /// Says by how much the route misses that length, if there are two dead ends.
    #[inline(never)]
    fn choose_places(&mut self) -> Option<i32> {
        self.start = Square { x: self.any_column(), y: self.maze.height() - 2 };
        self.door = Square { x: self.any_column(), y: 1 };
        let mut routes = self.maze.distances(self.start);
        for (route, to_door) in routes.iter_mut().zip(&self.maze.distances(self.door)) {
            *route = route.wrapping_add(*to_door);
        }
        let wanted = self.route;
        (self.key, self.shrine) = Zeroable::zeroed();
        self.key = self.free_dead_end(&routes, wanted)?;
        self.shrine = self.free_dead_end(&routes, 0)?;
        self.route = routes[self.key.place()].into();
        Some((self.route - wanted).abs())
    }

    fn any_column(&mut self) -> i32 {
        2 * self.random.below(self.maze.width() as u32 / 2) as i32 + 1
    }

    /// The dead end through which the route is nearest `length`, of those that hold nothing yet.
    fn free_dead_end(&self, routes: &PerChamber<u8>, length: i32) -> Option<Square> {
        let (mut best, mut least_miss) = (None, i32::MAX);
        for index in 0..self.maze.chamber_count() {
            let chamber = self.maze.chamber(index);
            let miss = (i32::from(routes[chamber.place()]) - length).abs();
            if miss < least_miss && !self.is_hall(chamber) && self.is_dead_end(chamber) {
                (best, least_miss) = (Some(chamber), miss);
            }
        }
        best
    }

    /// Picks the template of a chamber, which has this index in reading order.
    pub(super) fn furnish(&mut self, index: i32, chamber: Square) -> Template {
        let groups = lookup!(self.zone, &{
            Zone::Cellar => [Group::Cellar; 4],
            Zone::Garden => [Group::Garden; 4],
            Zone::Frost => [Group::Frost; 4],
            // The Summit looks back over the whole climb.
            Zone::Summit => [Group::Garden, Group::Summit, Group::Frost, Group::Summit],
        });
        let group =
            if self.is_hall(chamber) { Group::Hall } else { groups[index as usize % groups.len()] };
        let picked = Template::pick(group, &mut self.random);
        let template = if self.is_lesson() { Template::lesson(index) } else { picked };
        self.templates[chamber.place()] = template;
        template
    }

    /// The template of a chamber, or of the one above a floor or left of a wall.
    pub fn template(&self, square: Square) -> Template {
        self.templates[Square { x: square.x - 1, y: square.y - 1 }.place()]
    }

    /// Where the key lies. The arena has none.
    pub fn key(&self) -> Option<Square> {
        (!self.is_arena()).then_some(self.key)
    }

    /// Where the shrine is. The lesson and the arena have none.
    pub fn shrine(&self) -> Option<Square> {
        (!self.is_set_piece()).then_some(self.shrine)
    }

    /// What it does otherwise than most floors.
    #[inline(always)]
    pub fn twist(&self) -> Twist {
        self.twist
    }

    /// Whether this is the first floor, which is always the same.
    #[inline(always)]
    pub fn is_lesson(&self) -> bool {
        self.role == Role::Lesson
    }

    /// Whether this is where the twelfth floor's door leads.
    #[inline(always)]
    pub fn is_arena(&self) -> bool {
        self.role == Role::Arena
    }

    /// Whether this is the lesson or the arena, which fit the screen and have fixed places.
    pub fn is_set_piece(&self) -> bool {
        self.role != Role::Quest
    }

    /// Whether a chamber has one way in.
    pub fn is_dead_end(&self, chamber: Square) -> bool {
        Side::ALL.iter().filter(|&&side| self.maze.is_shut(chamber, side)).count() == 3
    }

    /// Whether a chamber holds the start, the key, the door or the shrine, or is part of the arena.
    pub fn is_hall(&self, chamber: Square) -> bool {
        self.is_arena()
            || chamber == self.start
            || chamber == self.door
            || Some(chamber) == self.key()
            || Some(chamber) == self.shrine()
    }

    /// The time for a gold medal, in frames.
    pub fn par(&self) -> u32 {
        self.route as u32 * PAR_FRAMES_A_CHAMBER
    }
}

#[cfg(feature = "compat")]
#[allow(deprecated)]
pub use crate::compat::tower::floor::Brief;
#[cfg(feature = "compat")]
#[doc(hidden)]
pub use crate::compat::tower::floor::*;
