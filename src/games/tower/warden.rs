//! The Warden: it sleeps at the door until the key is taken, and then hunts along the one path.

use super::{
    party::{Party, Player},
    scale::{chamber_at, middle_of},
    tuning::*,
};
use crate::{
    audio::Effect,
    events::Events,
    geometry::Side,
    maze::{Maze, Square},
    particles::Burst,
};
use bytemuck::Zeroable;

/// It looks for its way this often, which is rarely enough to cost a frame little.
const THINK_FRAMES: u16 = 8;
/// The roar comes this long before it sets off, once the key's chime is over.
const ROAR_FRAMES: u16 = 50;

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
    heading: Side,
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
}

impl Warden {
    /// The chamber that its middle is in.
    pub fn chamber(&self) -> Square {
        chamber_at(self.x, self.y)
    }

    /// The side of a chamber by which it is about to come in.
    pub fn enters(&self, chamber: Square) -> Option<Side> {
        let comes = self.mood == Mood::Hunting && self.next == chamber && self.chamber() != chamber;
        comes.then_some(self.heading.opposite())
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
        match self.mood {
            Mood::Asleep => return,
            Mood::Waking if self.wait == ROAR_FRAMES => self.signal(Effect::Roar, events),
            _ if self.wait == 0 => self.think(maze, party),
            _ => {}
        }
        if self.mood != Mood::Hunting {
            return;
        }
        let steps;
        (self.stride, steps) = self.stride.overflowing_add(pace);
        if steps {
            self.x += (self.goal.0 - self.x).signum();
            self.y += (self.goal.1 - self.y).signum();
        }
        for player in &mut party.0 {
            if self.touches(player) {
                player.hero.hurt_from(self.x, events);
                self.become_for(Mood::Resting, WARDEN_REST_FRAMES);
            }
        }
    }

    /// It goes from the middle of one chamber to the middle of the next, so it cuts no corner.
    fn think(&mut self, maze: &Maze, party: &Party) {
        self.become_for(Mood::Hunting, THINK_FRAMES);
        let here = self.chamber();
        let Some(prey) = nearest(maze, party, here) else { return };
        self.next = here;
        self.goal = (prey.hero.body.center_x(), prey.hero.body.center_y());
        if let Some(side) = maze.step_towards(here, prey.chamber()) {
            (self.next, self.heading) = (here.towards(side, 2), side);
            let lined_up = self.x == middle_of(self.next.x) || self.y == middle_of(self.next.y);
            let by = if lined_up { self.next } else { here };
            self.goal = (middle_of(by.x), middle_of(by.y));
        }
    }

    /// It fills a chamber, but cannot reach through a wall.
    fn touches(&self, player: &Player) -> bool {
        let body = &player.hero.body;
        player.is_playing()
            && player.hero.timers.shield == 0
            && self.gap(body.center_x(), body.center_y()) <= WARDEN_REACH
            && (player.chamber() == self.next || player.chamber() == self.chamber())
    }
}

/// The player whose hero is the fewest steps from a chamber.
fn nearest<'a>(maze: &Maze, party: &'a Party, from: Square) -> Option<&'a Player> {
    // A hero alone is the nearest without a tour of the maze, which costs more on a larger floor.
    let distances = if party.playing() > 1 { maze.distances(from) } else { [0; _] };
    let (mut nearest, mut least) = (None, u8::MAX);
    for player in party.0.iter().filter(|player| player.is_playing()) {
        let distance = distances[player.chamber().place()];
        if distance < least {
            (nearest, least) = (Some(player), distance);
        }
    }
    nearest
}
