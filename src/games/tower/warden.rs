//! The Warden: it sleeps at the door until the key is taken, and then hunts along the one path.

use super::{
    hero::Stance,
    party::{Party, Player},
    scale::{chamber_at, middle_of},
    tuning::*,
};
use crate::{
    audio::Effect,
    events::Events,
    geometry::Side,
    input::{PLAYERS, Seat},
    maze::{Maze, Square},
    particles::Burst,
};
use bytemuck::Zeroable;

/// It looks for its way this often, which is rarely enough to cost a frame little.
const THINK_FRAMES: u16 = 8;
/// The roar comes this long before it sets off, once the key's chime is over.
const ROAR_FRAMES: u16 = 50;
/// In a hurry, it treads once in this many pixels.
const TREAD_PIXELS: i32 = 16;

/// What the Warden is doing. It hurts only while it hunts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Mood {
    /// Small, on top of the door.
    Asleep,
    /// About to hunt.
    Waking,
    /// On its way to the nearest hero.
    Hunting,
    /// Letting by a hero whom it has touched, or flinching from a wall.
    Resting,
    /// Swept by a wall.
    Stunned,
}

/// What the Warden keeps in mind in the arena.
#[derive(Clone, Copy, Zeroable)]
pub(super) struct Fight {
    /// Frames that its rush has yet to last.
    pub(super) rush: u8,
    /// The pillar that wounded it last, once one has.
    pub(super) known_pillar: Square,
}

/// The Warden.
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct Warden {
    /// What it is doing.
    pub mood: Mood,
    /// The walls that have hit it in the last fight.
    pub wounds: u8,
    /// The part of a pixel that it has yet to move, in 256ths.
    stride: u8,
    /// The way from its chamber to the next, if that is another.
    pub(super) heading: Side,
    /// Frames until its mood passes or, while it hunts, until it looks for its way again.
    pub wait: u16,
    /// The pixel column of its middle.
    pub x: i32,
    /// The pixel row of its middle.
    pub y: i32,
    /// The pixel that it is making for.
    goal: (i32, i32),
    /// The next chamber on its way, or its own if the hero is there.
    next: Square,
    /// Chambers along the path to the nearest hero, when it last looked.
    pub(super) distance: u8,
    /// How many times its pace it moves at.
    pub(super) haste: u8,
    pub(super) has_touched: bool,
    /// Frames for which each player has had it in sight and awake.
    watched: [u8; PLAYERS],
    /// Whether it makes for `lure` instead of a hero, as it does in the last fight.
    is_lured: bool,
    lure: Square,
}

impl Warden {
    /// The chamber that its middle is in.
    #[inline(always)]
    pub fn chamber(&self) -> Square {
        chamber_at(self.x, self.y)
    }

    /// The side of a chamber by which it is about to come in.
    pub fn enters(&self, chamber: Square) -> Option<Side> {
        let comes = self.mood == Mood::Hunting && self.next == chamber && self.chamber() != chamber;
        comes.then_some(self.heading.opposite())
    }

    /// Whether it is coming faster than it walks.
    pub fn is_hurrying(&self) -> bool {
        self.mood == Mood::Hunting && self.haste > 1
    }

    /// The stage of the last fight, from 0.
    pub fn stage(&self) -> u8 {
        self.wounds / WOUNDS_A_STAGE
    }

    /// Whether the last fight is won.
    pub fn is_beaten(&self) -> bool {
        self.stage() >= STAGES
    }

    /// Pixels from its middle to a point, along whichever axis that is further.
    #[inline(never)]
    pub fn gap(&self, x: i32, y: i32) -> i32 {
        (x - self.x).abs().max((y - self.y).abs())
    }

    /// Puts it in the middle of a chamber.
    pub fn appear(&mut self, chamber: Square) {
        (self.x, self.y) = (middle_of(chamber.x), middle_of(chamber.y));
    }

    /// Changes its mood for some frames, after which it hunts.
    #[inline(never)]
    pub fn become_for(&mut self, mood: Mood, frames: u16) {
        (self.mood, self.wait) = (mood, frames);
    }

    /// The chamber that it makes for, if it does not follow a hero.
    pub(super) fn lure(&self) -> Option<Square> {
        self.is_lured.then_some(self.lure)
    }

    pub(super) fn lure_to(&mut self, chamber: Square) {
        (self.is_lured, self.lure) = (true, chamber);
    }

    /// Rouses it, if it sleeps.
    pub(super) fn wake(&mut self) {
        if self.mood == Mood::Asleep {
            self.become_for(Mood::Waking, WARDEN_WAKING_FRAMES);
        }
    }

    /// Makes it look for its way at once, because a wall has moved.
    pub(super) fn rethink(&mut self) {
        if self.mood == Mood::Hunting {
            self.wait = 0;
        }
    }

    /// A sound, and a burst from its middle.
    pub(super) fn signal(&self, sound: Effect, events: &mut Events) {
        events.play(sound);
        events.burst(Burst::Rubble, self.x, self.y);
        events.shake(16);
    }

    /// Plays one frame. Its `pace` is in 256ths of a pixel.
    pub(super) fn update(&mut self, maze: &Maze, party: &mut Party, pace: u8, events: &mut Events) {
        self.wait = self.wait.saturating_sub(1);
        if self.wait == 0 {
            self.think(maze, party);
        } else if self.mood == Mood::Waking && self.wait == ROAR_FRAMES {
            self.signal(Effect::Roar, events);
        }
        if self.mood == Mood::Hunting {
            (0..self.haste).for_each(|_| self.walk(pace, events));
        }
        for seat in Seat::all() {
            self.meet(seat, &mut party[seat], events);
        }
    }

    fn walk(&mut self, pace: u8, events: &mut Events) {
        let (steps, before);
        ((self.stride, steps), before) = (self.stride.overflowing_add(pace), self.x + self.y);
        if steps {
            self.x += (self.goal.0 - self.x).signum();
            self.y += (self.goal.1 - self.y).signum();
        }
        if self.haste > 1 && before / TREAD_PIXELS != (self.x + self.y) / TREAD_PIXELS {
            events.play(Effect::Tread);
            events.burst(Burst::Dust, self.x, self.y + TREAD_PIXELS);
        }
    }

    /// It touches only a hero who has had time to see it coming, and throws any other back.
    fn meet(&mut self, seat: Seat, player: &mut Player, events: &mut Events) {
        // A screen shows the whole arena, which is where it is lured.
        let is_seen = player.is_playing()
            && self.mood != Mood::Asleep
            && (self.is_lured || self.gap(player.camera_x, player.camera_y) <= WARDEN_SIGHT);
        self.watched[seat] = if is_seen { self.watched[seat].saturating_add(1) } else { 0 };
        if self.mood != Mood::Hunting || !self.reaches(player) {
            return;
        }
        let hero = &mut player.hero;
        if self.watched[seat] >= WARNING_FRAMES {
            // A shield saves the heart, but not the gold.
            hero.hurt_from(self.x, events);
            self.has_touched = true;
            return self.become_for(Mood::Resting, WARDEN_REST_FRAMES);
        }
        if hero.stance != Stance::Stunned {
            hero.signal(Effect::Bump, Burst::Sparks, events);
        }
        hero.recoil_from(self.x, self.y);
    }

    /// It goes from the middle of one chamber to the middle of the next, so it cuts no corner.
    fn think(&mut self, maze: &Maze, party: &Party) {
        let mood = if self.mood == Mood::Asleep { Mood::Asleep } else { Mood::Hunting };
        self.become_for(mood, THINK_FRAMES);
        let here = self.chamber();
        let Some(prey) = self.find_nearest(maze, party) else { return };
        let (there, body) = (prey.chamber(), &prey.hero.body);
        let mut by = here;
        self.next = here;
        if let Some(side) = maze.step_towards(here, self.lure().unwrap_or(there)) {
            (self.next, self.heading) = (here.towards(side, 2), side);
            if self.x == middle_of(self.next.x) || self.y == middle_of(self.next.y) {
                by = self.next;
            }
        } else if there == here {
            return self.goal = (body.center_x(), body.center_y());
        }
        self.goal = (middle_of(by.x), middle_of(by.y));
    }

    /// It fills a chamber, but cannot reach through a wall.
    fn reaches(&self, player: &Player) -> bool {
        let body = &player.hero.body;
        player.is_playing()
            && self.gap(body.center_x(), body.center_y()) <= WARDEN_REACH
            && (player.chamber() == self.next || player.chamber() == self.chamber())
    }

    /// The player whose hero is the fewest steps away, which become its `distance`.
    pub(super) fn find_nearest<'a>(&mut self, maze: &Maze, party: &'a Party) -> Option<&'a Player> {
        let (distances, mut nearest) = (maze.distances(self.chamber()), None);
        self.distance = u8::MAX;
        for player in party.0.iter().filter(|player| player.is_playing()) {
            let distance = distances[player.chamber().place()];
            if distance < self.distance {
                (nearest, self.distance) = (Some(player), distance);
            }
        }
        nearest
    }
}
