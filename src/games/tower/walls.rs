//! A wall on its way from one side of its pillar to another, by the spell or by itself.

use super::{
    blueprint::Zone,
    boons::Boon,
    scale::{CHAMBER, chamber_of, middle_of},
    swing::Motion,
    tuning::*,
    twist::Twist,
    world::{News, World},
};
use crate::{
    audio::Effect, events::Events, geometry::Side, input::Seat, particles::Burst, physics::TILE,
};

impl World {
    pub(super) fn update_swing(&mut self, events: &mut Events) {
        self.swing.frames = self.swing.frames.saturating_add(1);
        match (self.swing.motion, self.swing.frames) {
            (Motion::Still, frames) if self.is_pillar_due(frames) => self.loosen_a_pillar(events),
            (Motion::Shuddering, SHUDDER_FRAMES) => {
                self.swing.enter(Motion::Collapsing);
                self.lift(events);
            }
            (Motion::Collapsing | Motion::Toppling, SWING_FRAMES) => self.land(events),
            _ => {}
        }
    }

    /// Whether the walls have been still for as long as this floor lets them.
    fn is_pillar_due(&self, frames: u8) -> bool {
        frames >= LOOSE_CALM_FRAMES && self.floor.twist() == Twist::Loose
            || frames >= CALM_FRAMES && self.pillars_are_loose()
    }

    /// On the Summit, but in the last fight only from its last stage.
    fn pillars_are_loose(&self) -> bool {
        self.floor.zone == Zone::Summit
            && (!self.floor.is_arena() || self.warden.stage() >= LAST_STAGE)
    }

    /// Picks a wall of a chamber next to a hero; if it cannot fall, the next frame picks again.
    fn loosen_a_pillar(&mut self, events: &mut Events) {
        let draw = self.floor.random.below(64);
        let player = &self.party[Seat::at(draw as usize)];
        let chamber = player.chamber().towards(Side::Right.turned(draw / 4), 2);
        if player.is_playing()
            && let Some(topple) =
                &self.floor.maze.plan_topple(chamber, Side::Right.turned(draw / 16))
        {
            self.swing.begin(Motion::Shuddering, topple);
            events.play(Effect::Rumble);
        }
    }

    /// The wall leaves its place. The maze has it in the new one at once, the tiles as it lands.
    pub(super) fn lift(&mut self, events: &mut Events) {
        self.floor.maze.topple(&self.swing.topple);
        self.warden.rethink();
        self.rebuild_side(self.swing.topple.from, Burst::Dust, events);
    }

    pub(super) fn land(&mut self, events: &mut Events) {
        self.rebuild_side(self.swing.topple.to(), Burst::Rubble, events);
        events.play(Effect::Crash);
        events.shake(12);
        let enemies = self.enemy_count;
        for index in (0..self.enemy_count).rev() {
            let body = &self.enemies[index].body;
            if self.swing.sweeps(chamber_of(body)) || body.blocked(&self.tiles, 0.0, 0.0) {
                self.remove_enemy(index, events);
            }
        }
        if self.swing.motion == Motion::Toppling {
            self.reward_hits((enemies - self.enemy_count) as u8, events);
        }
        for player in &mut self.party.0 {
            if player.is_playing()
                && player.hero.dig_out(&self.tiles)
                && self.swing.motion == Motion::Collapsing
            {
                player.hero.hurt(events);
            }
        }
        self.swing.enter(Motion::Still);
    }

    /// Crushing pays 2 gems for one enemy, 6 for two, 12 for three, and so on. Hammer doubles it.
    fn reward_hits(&mut self, crushed: u8, events: &mut Events) {
        let struck = self.strike_warden(events);
        if crushed > 0 {
            let gems =
                crushed.saturating_mul((crushed + 1) << u8::from(self.boons.has(Boon::Hammer)));
            self.gain_gems(gems);
            self.announce(News::Crush, gems);
            events.play(Effect::Clear);
        }
        if (struck || crushed > 0) && self.boons.has(Boon::Echo) && !self.floor.is_arena() {
            self.gain_charges(1);
        }
    }

    /// Makes the tiles on one side of the swinging pillar agree with the maze.
    fn rebuild_side(&mut self, side: Side, burst: Burst, events: &mut Events) {
        let pillar = self.swing.topple.pillar;
        self.lay_wall(pillar.towards(side, 1));
        for step in &[1, 3, CHAMBER] {
            let (x, y) = (side.dx() * step * TILE, side.dy() * step * TILE);
            events.burst(burst, middle_of(pillar.x) + x, middle_of(pillar.y) + y);
        }
    }
}
