//! One frame of a floor: spells, walls, enemies and the Warden, then each player.

use super::{
    swing::Motion,
    world::{Fixture, MOST_ENEMIES, Outcome, World},
};
use crate::{
    audio::Effect,
    events::Events,
    gfx::SCREEN,
    input::{PLAYERS, Pad, button},
    maze::Square,
    particles::Burst,
};
use bytemuck::Zeroable;
use core::mem::replace;

impl World {
    /// Plays one frame.
    pub fn update(&mut self, pads: &[Pad; PLAYERS], events: &mut Events) -> Outcome {
        self.notice.frames = self.notice.frames.saturating_sub(1);
        self.refusal.frames = self.refusal.frames.saturating_sub(1);
        // Before anything moves, so that a cast does what the last picture showed.
        let mut stopped = false;
        for (seat, pad) in pads.iter().enumerate() {
            if self.party.0[seat].is_playing() {
                self.aim(seat, pad, events);
                stopped = self.party.0[seat].aim.uses_z() && self.party.playing() == 1;
            }
        }
        self.recharge(events);
        if !stopped || self.swing.motion == Motion::Toppling {
            self.update_swing(events);
        }
        if stopped {
            return Outcome::Playing;
        }

        if let Some((x, y)) = self.tiles.update() {
            events.play(Effect::Crumble);
            events.burst(Burst::Rubble, x, y);
        }
        self.update_enemies(events);
        self.update_warden(events);
        self.quiet = self.quiet.saturating_add(1);
        let mut outcome = Outcome::Wiped;
        for (seat, pad) in pads.iter().enumerate() {
            self.update_presence(seat, pad, events);
            if self.party.0[seat].is_playing() {
                let own = self.update_player(seat, pad, events);
                if outcome == Outcome::Wiped || outcome == Outcome::Playing {
                    outcome = own;
                }
            }
        }
        outcome
    }

    #[inline(never)]
    fn update_player(&mut self, seat: usize, pad: &Pad, events: &mut Events) -> Outcome {
        let player = &mut self.party.0[seat];
        if self.warden.is_beaten() {
            // Nothing that is still moving can take the win away.
            player.hero.timers.shield = 2;
            if self.warden.wait == 1 {
                return Outcome::Escaped(player.hero.hearts);
            }
        }
        // In company the world goes on, so a hero who takes aim stands still in it.
        let pad = if player.aim.is_steady() { &Pad::zeroed() } else { pad };
        player.hero.boons = self.boons;
        player.hero.update(pad, &mut self.tiles, events);
        player.follow();
        let chamber = player.chamber();
        self.reveal(chamber);
        self.touch_tiles(seat, events);

        let player = &self.party.0[seat];
        match self.fixture(player).filter(|_| pad.pressed(button::UP) && !pad.held(button::Z)) {
            Some(Fixture::OpenDoor) => return Outcome::Escaped(player.hero.hearts),
            Some(Fixture::Shrine) => return Outcome::AtShrine,
            Some(Fixture::LockedDoor) => player.hero.signal(Effect::Refuse, Burst::Dust, events),
            None => {}
        }
        Outcome::Playing
    }

    /// A chamber and the eight around it fit the screen.
    fn reveal(&mut self, chamber: Square) {
        for near in 0..9 {
            let near = Square { x: chamber.x + near % 3 * 2 - 2, y: chamber.y + near / 3 * 2 - 2 };
            if self.floor.maze.is_inner(near) {
                self.seen[near.place()] = true;
            }
        }
    }

    fn update_enemies(&mut self, events: &mut Events) {
        let far_edge = self.extent() - SCREEN / 2;
        let middle = |camera: i32| camera.min(far_edge).max(SCREEN / 2);
        // An enemy that several players are near moves only once.
        let mut moved = [false; MOST_ENEMIES];
        for seat in 0..PLAYERS {
            let player = &self.party.0[seat];
            let (x, y) = (middle(player.camera_x), middle(player.camera_y));
            let mut count = if player.is_playing() { self.enemy_count } else { 0 };
            while let Some(index) = self.enemy_near(x, y, count) {
                count = index;
                if self.enemies[index].meet(&mut self.party.0[seat].hero, events) {
                    self.remove_enemy(index, events);
                    moved[index] = moved[self.enemy_count];
                } else if !replace(&mut moved[index], true) {
                    self.enemies[index].update(&self.tiles);
                }
            }
        }
    }
}
