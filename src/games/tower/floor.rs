//! Plans a floor: its maze, its chambers, and where the key, the door and the shrine are.

use super::{
    chambers::{Group, Template},
    tuning::*,
};
use crate::{
    geometry::Side,
    maze::{Grain, Maze, PerChamber, Size, Square},
    random::Random,
};
use bytemuck::Zeroable;

/// Floors in a climb.
pub const FLOORS: u16 = 12;
/// Chambers along each side of each floor, and of the arena of the last fight.
const CHAMBERS: [u8; FLOORS as usize + 1] = [3, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 3];
/// Knocks the first floor into one winding corridor whose end, with the key, is one
/// ceiling away from its beginning.
const LESSON_SEED: u32 = 71;
pub(super) const LESSON_KEY: Square = Square { x: 5, y: 1 };
/// Chambers from the lesson's start to its key and back to its door, with no wall moved.
const LESSON_ROUTE: i32 = 10;

/// After this many rejected plans, a route may miss its length by one chamber more.
const ATTEMPTS_A_CHAMBER: u16 = 8;

/// Three floors with one look and one kind of danger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Zone {
    /// Ladders, spikes and crawlers.
    Cellar,
    /// Springs and flyers.
    Garden,
    /// Ice, crumbling ledges and boulders.
    Frost,
    /// Pillars that fall by themselves.
    Summit,
}

const ZONES: &[Zone; 4] = &[Zone::Cellar, Zone::Garden, Zone::Frost, Zone::Summit];

/// What a floor is asked to be.
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct Brief {
    /// The run's seed.
    pub seed: u32,
    /// Floors below this one.
    pub number: u16,
    /// From 0, the lesson, up to 11; 12 is the arena of the last fight.
    pub level: u16,
    /// Plans already rejected; each makes the next easier to accept.
    pub attempt: u16,
}

/// A floor's plan.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Floor {
    /// Its look and dangers.
    pub zone: Zone,
    /// From 0, the lesson, up to 11; 12 is the arena of the last fight.
    pub level: i32,
    /// Chambers on the way from start to key to door, as the floor was first laid out.
    pub route: i32,
    /// Where the heroes begin.
    pub start: Square,
    /// Where the key lies.
    pub key: Square,
    /// The way up.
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
    pub fn plan(&mut self, brief: &Brief) -> bool {
        self.zone = ZONES[usize::from(brief.number / 3 % 4)];
        self.level = brief.level.into();
        if self.is_arena() {
            self.zone = Zone::Summit;
        }
        self.random = Random::new(if self.is_lesson() { LESSON_SEED } else { brief.seed });
        self.random.mix(u32::from(brief.number) << 16 | u32::from(brief.attempt));
        let chambers = u32::from(CHAMBERS[usize::from(brief.level)]);
        let grain = if matches!(self.zone, Zone::Garden | Zone::Summit) {
            Grain::Uniform
        } else {
            Grain::Knockdown
        };
        self.maze.generate(Size::chambers(chambers as i32), grain, &mut self.random);
        self.route = FIRST_ROUTE + ROUTE_GROWTH * self.level;
        // Without Frost's ice a hero is quicker, so the Summit asks for one step more.
        if self.zone == Zone::Summit {
            self.route += ROUTE_GROWTH;
        }
        (self.key, self.shrine) = Zeroable::zeroed();
        if self.is_set_piece() {
            (self.start, self.door) = (Square { x: 1, y: 5 }, Square { x: 5, y: 1 });
            if self.is_lesson() {
                (self.key, self.door.x) = (LESSON_KEY, 1);
                self.route = LESSON_ROUTE;
            }
            return true;
        }
        self.start =
            Square { x: 2 * self.random.below(chambers) as i32 + 1, y: self.maze.height() - 2 };
        self.door = Square { x: 2 * self.random.below(chambers) as i32 + 1, y: 1 };
        let Some(route) = self.hide_key_and_shrine() else { return false };
        let miss = (route - self.route).abs();
        self.route = route;
        miss <= (brief.attempt / ATTEMPTS_A_CHAMBER).into()
    }

    /// Puts the key in the dead end whose route is nearest the length asked for, and the shrine
    /// in the dead end that is least out of the way. Returns the route, if there are two.
    fn hide_key_and_shrine(&mut self) -> Option<i32> {
        let mut routes = self.maze.distances(self.start);
        for (route, to_door) in routes.iter_mut().zip(&self.maze.distances(self.door)) {
            *route = route.wrapping_add(*to_door);
        }
        self.key = self.free_dead_end(&routes, self.route)?;
        self.shrine = self.free_dead_end(&routes, 0)?;
        Some(routes[self.key.place()].into())
    }

    /// The unused dead end through which the route is nearest `length`.
    fn free_dead_end(&self, routes: &PerChamber<u8>, length: i32) -> Option<Square> {
        let (mut best, mut least_miss) = (None, i32::MAX);
        for index in 0..self.maze.chamber_count() {
            let chamber = self.maze.chamber(index);
            let miss = (i32::from(routes[chamber.place()]) - length).abs();
            if miss < least_miss && self.is_dead_end(chamber) && !self.is_hall(chamber) {
                (best, least_miss) = (Some(chamber), miss);
            }
        }
        best
    }

    /// Picks the template of a chamber, which has this index in reading order.
    pub(super) fn furnish(&mut self, index: i32, chamber: Square) -> Template {
        let group = match self.zone {
            _ if self.is_hall(chamber) || self.is_arena() => Group::Hall,
            Zone::Cellar => Group::Cellar,
            Zone::Garden => Group::Garden,
            Zone::Frost => Group::Frost,
            // The Summit looks back over the whole climb.
            Zone::Summit if index % 4 == 0 => Group::Garden,
            Zone::Summit if index % 4 == 2 => Group::Frost,
            Zone::Summit => Group::Summit,
        };
        let picked = Template::pick(group, &mut self.random);
        let template = if self.is_lesson() { Template::lesson(index) } else { picked };
        self.templates[chamber.place()] = template;
        template
    }

    /// The template of a chamber, or of the chamber above a floor.
    pub fn template(&self, square: Square) -> Template {
        self.templates[Square { x: square.x, y: square.y - 1 }.place()]
    }

    /// Where the shrine is. The lesson and the arena have none.
    pub fn shrine(&self) -> Option<Square> {
        (!self.is_set_piece()).then_some(self.shrine)
    }

    /// Whether this is the first floor, which is always the same.
    #[inline(always)]
    pub fn is_lesson(&self) -> bool {
        self.level == 0
    }

    /// Whether this is where the twelfth floor's door leads.
    #[inline(always)]
    pub fn is_arena(&self) -> bool {
        self.level == FLOORS.into()
    }

    /// Whether this is the lesson or the arena, which fit the screen and have fixed places.
    pub fn is_set_piece(&self) -> bool {
        self.is_lesson() || self.is_arena()
    }

    /// Whether a chamber has one way in.
    pub fn is_dead_end(&self, chamber: Square) -> bool {
        Side::ALL.iter().filter(|&&side| self.maze.is_wall(chamber.towards(side, 1))).count() == 3
    }

    /// Whether a chamber holds the start, the key, the door or the shrine.
    pub fn is_hall(&self, chamber: Square) -> bool {
        chamber == self.start
            || chamber == self.key
            || chamber == self.door
            || chamber == self.shrine
    }

    /// The time for a gold medal, in frames.
    pub fn par(&self) -> u32 {
        self.route as u32 * PAR_FRAMES_A_CHAMBER
    }
}

#[cfg(feature = "compat")]
#[doc(hidden)]
pub use crate::compat::tower::floor::*;
