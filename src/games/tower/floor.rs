//! Plans a floor: its maze, its chambers, and where the key, the door and the shrine are.

use super::{
    chambers::{Chamber, Group},
    tuning::*,
};
use crate::{
    geometry::Side,
    maze::{Grain, Maze, Size, Square},
    random::Random,
};
use bytemuck::Zeroable;

/// Floors in a climb.
pub const FLOORS: u16 = 12;
/// Chambers along each side of each floor.
const ROOMS: [u8; FLOORS as usize] = [3, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9];
const MOST_ROOMS: usize = 9;
/// Knocks the first floor into one winding corridor that ends above the door.
const LESSON_SEED: u32 = 71;

/// After this many rejected plans, a route may miss its length by one chamber more.
const ATTEMPTS_A_CHAMBER: u16 = 8;
/// Far off the map.
pub const NOWHERE: Square = Square { x: -9, y: -9 };

/// Something for each room.
pub type PerRoom<T> = [T; MOST_ROOMS * MOST_ROOMS];

/// A room's place in a [`PerRoom`].
#[inline(never)]
pub fn place(room: Square) -> usize {
    room.y as usize / 2 * MOST_ROOMS + room.x as usize / 2
}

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

/// What a floor is asked to be.
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct Brief {
    /// The run's seed.
    pub seed: u32,
    /// Floors below this one.
    pub number: u16,
    /// From 0, the lesson, up to 11.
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
    /// From 0, the lesson, up to 11.
    pub level: i32,
    /// Chambers on the way from start to key to door, as the floor was first laid out.
    pub route: i32,
    /// Where the heroes begin.
    pub start: Square,
    /// Where the key lies.
    pub key: Square,
    /// The way up.
    pub door: Square,
    /// On the first floor there is none, and this is [`NOWHERE`].
    pub shrine: Square,
    /// The rules' stream of chance.
    pub random: Random,
    chambers: PerRoom<Chamber>,
    /// Which walls stand.
    pub maze: Maze,
}

impl Floor {
    /// Tries one plan, and says whether it is good enough. One try fits a frame's budget.
    pub fn plan(&mut self, brief: &Brief) -> bool {
        self.zone = [Zone::Cellar, Zone::Garden, Zone::Frost, Zone::Summit]
            [usize::from(brief.number / 3 % 4)];
        self.level = brief.level.into();
        self.random = Random::new(if self.is_lesson() { LESSON_SEED } else { brief.seed });
        self.random.stir(u32::from(brief.number) << 16 | u32::from(brief.attempt));
        let rooms = u32::from(ROOMS[usize::from(brief.level)]);
        let grain = if matches!(self.zone, Zone::Garden | Zone::Summit) {
            Grain::Uniform
        } else {
            Grain::Knockdown
        };
        self.maze.generate(Size::rooms(rooms as i32), grain, &mut self.random);
        self.route = FIRST_ROUTE + ROUTE_GROWTH * self.level;
        // Without Frost's ice a hero is quicker, so the Summit asks for one step more.
        if self.zone == Zone::Summit {
            self.route += ROUTE_GROWTH;
        }
        (self.key, self.shrine) = (NOWHERE, NOWHERE);
        if self.is_lesson() {
            (self.start, self.key) = (Square { x: 1, y: 5 }, Square { x: 5, y: 1 });
            self.door = Square { x: 5, y: 3 };
            return true;
        }
        self.start =
            Square { x: 2 * self.random.below(rooms) as i32 + 1, y: self.maze.height() - 2 };
        self.door = Square { x: 2 * self.random.below(rooms) as i32 + 1, y: 1 };
        self.hide_key_and_shrine((brief.attempt / ATTEMPTS_A_CHAMBER).into())
    }

    /// Puts the key in the dead end whose route is nearest the length asked for, and the shrine
    /// in the dead end that is least out of the way. Says whether that is within `tolerance`.
    fn hide_key_and_shrine(&mut self, tolerance: i32) -> bool {
        let mut routes = [0; _];
        self.add_distances(self.start, self.start, 0, &mut routes);
        self.add_distances(self.door, self.door, 0, &mut routes);
        let asked = self.route;
        self.key = self.free_dead_end(&routes, asked);
        self.shrine = self.free_dead_end(&routes, 0);
        if self.shrine == NOWHERE {
            return false;
        }
        self.route = routes[place(self.key)].into();
        (self.route - asked).abs() <= tolerance
    }

    /// The unused dead end through which the route is nearest `length`.
    fn free_dead_end(&self, routes: &PerRoom<u8>, length: i32) -> Square {
        let (mut best, mut least_miss) = (NOWHERE, i32::MAX);
        for index in 0..self.room_count() {
            let room = self.room(index);
            let miss = (i32::from(routes[place(room)]) - length).abs();
            if miss < least_miss && self.is_dead_end(room) && !self.is_hall(room) {
                (best, least_miss) = (room, miss);
            }
        }
        best
    }

    /// Adds to each room's total its distance from where the walk began.
    fn add_distances(&self, room: Square, from: Square, distance: u8, totals: &mut PerRoom<u8>) {
        totals[place(room)] += distance;
        for side in &Side::ALL {
            let next = room.towards(*side, 2);
            if next != from && !self.maze.is_wall(room.towards(*side, 1)) {
                self.add_distances(next, room, distance + 1, totals);
            }
        }
    }

    /// Picks a room's template.
    pub(super) fn furnish(&mut self, index: i32) -> Chamber {
        let room = self.room(index);
        let group = match self.zone {
            _ if self.is_hall(room) => Group::Hall,
            Zone::Cellar => Group::Cellar,
            Zone::Garden => Group::Garden,
            Zone::Frost => Group::Frost,
            // The Summit looks back over the whole climb.
            Zone::Summit if index % 4 == 0 => Group::Garden,
            Zone::Summit if index % 4 == 2 => Group::Frost,
            Zone::Summit => Group::Summit,
        };
        let picked = Chamber::pick(group, &mut self.random);
        self.chambers[place(room)] = if self.is_lesson() { Chamber::lesson(index) } else { picked };
        self.chamber(room)
    }

    /// The template of a room, or of the room above a floor.
    pub fn chamber(&self, square: Square) -> Chamber {
        self.chambers[place(Square { x: square.x, y: square.y - 1 })]
    }

    /// Whether this is the first floor, which is always the same.
    #[inline(always)]
    pub fn is_lesson(&self) -> bool {
        self.level == 0
    }

    /// How many rooms there are.
    pub fn room_count(&self) -> i32 {
        self.maze.width() / 2 * (self.maze.height() / 2)
    }

    /// A room by its number in reading order.
    pub fn room(&self, index: i32) -> Square {
        let across = self.maze.width() / 2;
        Square { x: index % across * 2 + 1, y: index / across * 2 + 1 }
    }

    /// Whether a room has one way in.
    pub fn is_dead_end(&self, room: Square) -> bool {
        Side::ALL.iter().filter(|&&side| self.maze.is_wall(room.towards(side, 1))).count() == 3
    }

    /// Whether a room holds the start, the key, the door or the shrine.
    pub fn is_hall(&self, room: Square) -> bool {
        room == self.start || room == self.key || room == self.door || room == self.shrine
    }

    /// The time for a gold medal, in frames.
    pub fn par(&self) -> u32 {
        self.route as u32 * PAR_FRAMES_A_CHAMBER
    }
}
