//! One frame of a floor: spells, walls, enemies and the Warden, then each player.

use super::{
    boons::Boon,
    scale::middle_of,
    swing::Motion,
    tuning::{AIM_LEAD, WAKING_DISTANCE},
    world::{Fixture, Outcome, World},
};
use crate::{
    audio::Effect,
    events::Events,
    gfx::SCREEN,
    input::{PLAYERS, Pad, Seat, button},
    maze::Square,
    particles::Burst,
};
use core::mem::replace;

impl World {
    /// Plays one frame.
    pub fn update(&mut self, pads: &[Pad; PLAYERS], events: &mut Events) -> Outcome {
        self.notice.frames = self.notice.frames.saturating_sub(1);
        self.refusal.frames = self.refusal.frames.saturating_sub(1);
        // Before anything moves, so that a cast does what the last picture showed.
        let mut stopped = false;
        for seat in Seat::all() {
            if self.party[seat].is_playing() {
                self.aim(seat, &pads[seat], events);
                stopped = self.party[seat].aim.uses_z() && self.party.playing() == 1;
            }
        }
        if !stopped || self.swing.motion == Motion::Toppling {
            self.update_swing(events);
        }
        if stopped {
            return Outcome::Playing;
        }

        self.recharge(events);
        if let Some((x, y)) = self.tiles.update() {
            events.play(Effect::Crumble);
            events.burst(Burst::Rubble, x, y);
        }
        self.update_enemies(events);
        self.update_warden(events);
        self.quiet = self.quiet.saturating_add(1);
        let mut outcome = Outcome::Wiped;
        for seat in Seat::all() {
            self.update_presence(seat, &pads[seat], events);
            if self.party[seat].is_playing() {
                let own = self.update_player(seat, &pads[seat], events);
                if outcome == Outcome::Wiped || outcome == Outcome::Playing {
                    outcome = own;
                }
            }
        }
        outcome
    }

    fn update_player(&mut self, seat: Seat, pad: &Pad, events: &mut Events) -> Outcome {
        let player = &mut self.party[seat];
        let pad = &player.steering(pad);
        player.hero.boons = self.boons;
        player.hero.update(pad, &mut self.tiles, events);
        let chamber = player.chamber();
        self.follow(seat);
        self.reveal(chamber);
        self.touch_tiles(seat, events);

        let player = &self.party[seat];
        match self.fixture(player).filter(|_| pad.pressed(button::UP) && !pad.held(button::Z)) {
            Some(Fixture::OpenDoor) => return Outcome::Escaped(player.hero.hearts),
            Some(Fixture::Shrine) => return Outcome::AtShrine,
            Some(Fixture::LockedDoor) => player.hero.signal(Effect::Refuse, Burst::Dust, events),
            None => {}
        }
        Outcome::Playing
    }

    /// The camera goes with the hero or, in a steady aim, to the hinge and a little towards the
    /// far end of the swing, which a pane of a split screen would not show.
    fn follow(&mut self, seat: Seat) {
        let player = &self.party[seat];
        let mut focus = player.outlook();
        if let Some(side) = player.aim.sure_side().filter(|_| player.aim.is_steady())
            && let Ok(topple) = self.plan_cast(player.chamber(), side)
        {
            let opens = self.floor.maze.is_shut(player.chamber(), side);
            let far = if opens { topple.to() } else { topple.from };
            let (x, y) = (middle_of(topple.pillar.x), middle_of(topple.pillar.y));
            // Lower by as much again, because captions cover the foot of the screen.
            focus = (x + far.dx() * AIM_LEAD, y + (far.dy() + 1) * AIM_LEAD);
        }
        self.party[seat].pan_to(focus);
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

    /// Each hero meets the enemies near its camera. One that several are near moves only once.
    fn update_enemies(&mut self, events: &mut Events) {
        let far_edge = self.extent() - SCREEN / 2;
        let middle = |camera: i32| camera.min(far_edge).max(SCREEN / 2);
        let is_near = |middle: i32, at: f32| (middle - at as i32).abs() < WAKING_DISTANCE;
        self.enemies.iter_mut().for_each(|enemy| enemy.has_moved = false);
        for seat in Seat::all() {
            let player = &self.party[seat];
            if !player.is_playing() {
                continue;
            }
            let (x, y) = (middle(player.camera_x), middle(player.camera_y));
            // Backwards, because the last enemy takes the place of one that is removed.
            for index in (0..self.enemy_count).rev() {
                let enemy = &mut self.enemies[index];
                let at = enemy.body.motion.position;
                if !is_near(y, at.y) || !is_near(x, at.x) {
                    continue;
                }
                if enemy.meet(&mut self.party[seat].hero, events) {
                    self.remove_enemy(index, events);
                    if self.boons.has(Boon::Boots) {
                        self.gain_charges(1);
                        events.play(Effect::Hint);
                    }
                } else if !replace(&mut enemy.has_moved, true) {
                    enemy.update(&self.tiles);
                }
            }
        }
    }
}
