//! One frame of a hero's movement: running, jumping and falling.

use super::{Hero, Stance, Timers};
use crate::{
    audio::Effect,
    events::Events,
    games::tower::{
        boons::Boon,
        tiles::{Tile, Tiles},
        tuning::*,
    },
    geometry::{Direction, Vector2},
    input::{Pad, button},
    particles::Burst,
    physics::{Material, TILE, approach},
};

impl Hero {
    /// Plays one frame of movement.
    pub fn update(&mut self, pad: &Pad, tiles: &mut Tiles, events: &mut Events) {
        for timer in bytemuck::must_cast_mut::<Timers, [u8; 6]>(&mut self.timers) {
            *timer = timer.saturating_sub(1);
        }
        if pad.pressed(button::X) {
            self.timers.buffer = JUMP_BUFFER_FRAMES;
        }
        let before = self.stance;
        let holds_on = matches!(before, Stance::Hanging | Stance::PullingUp | Stance::Climbing);
        self.stance = match before {
            _ if holds_on && self.timers.buffer > 0 => {
                self.jump(events);
                Stance::Free
            }
            Stance::Hanging | Stance::PullingUp => self.hang(pad, tiles),
            Stance::Climbing => self.climb(pad, tiles),
            Stance::Stunned if self.stance_frames < STUN_FRAMES => {
                self.fly(tiles, 0.0, GRAVITY, FALL_SPEED, events);
                Stance::Stunned
            }
            _ => self.roam(pad, tiles, events),
        };
        self.stance_frames =
            if self.stance == before { self.stance_frames.saturating_add(1) } else { 0 };
    }

    fn roam(&mut self, pad: &Pad, tiles: &mut Tiles, events: &mut Events) -> Stance {
        // With Z down, the arrows aim the spell.
        let aiming = pad.held(button::Z);
        let lean = if aiming { 0 } else { pad.vertical() };
        let steer =
            if self.timers.forced > 0 { self.facing.delta() } else { pad.horizontal() as f32 };
        if steer != 0.0 {
            self.facing = if steer > 0.0 { Direction::Right } else { Direction::Left };
        }
        let rising = self.timers.rise > 0;
        if lean != 0
            && !rising
            && self.timers.buffer == 0
            && let Some(column) = self.ladder_at(tiles, lean * 4)
        {
            self.body.motion.position.x = (column.get() * TILE + 1) as f32;
            return self.hold_on(Stance::Climbing, events);
        }
        if self.body.grounded {
            (self.timers.coyote, self.flapped) = (COYOTE_FRAMES + 1, false);
        }
        if self.timers.buffer > 0 {
            self.try_jump(tiles, lean > 0, events);
        }
        if !pad.held(button::X) {
            self.timers.rise = 0;
        }

        let speed = self.body.motion.velocity.y;
        let gravity = match () {
            () if self.timers.rise > 0 => 0.0,
            () if pad.held(button::X) && speed.abs() < APEX_SPEED => GRAVITY / 2.0,
            () => GRAVITY,
        };
        if self.body.grounded {
            let stance = match lean {
                1 => Stance::Crouching,
                -1 if steer == 0.0 => Stance::LookingUp,
                _ => Stance::Free,
            };
            self.fly(tiles, if lean > 0 { 0.0 } else { steer }, gravity, FALL_SPEED, events);
            return stance;
        }
        let on_wall = speed >= 0.0 && lean <= 0 && self.body.hit_wall && steer != 0.0;
        if on_wall && self.catch_ledge(tiles) {
            return self.hold_on(Stance::Hanging, events);
        }

        let slowed = on_wall || self.boons.has(Boon::Feather) && pad.held(button::X);
        self.fly(tiles, steer, gravity, if slowed { WALL_SLIDE_SPEED } else { FALL_SPEED }, events);
        if on_wall { Stance::Sliding } else { Stance::Free }
    }

    /// Moves by the physics that everything shares.
    fn fly(
        &mut self,
        tiles: &mut Tiles,
        steer: f32,
        gravity: f32,
        terminal_speed: f32,
        events: &mut Events,
    ) {
        let (column, row) = (self.body.center_x() / TILE, (self.body.center_y() + 4) / TILE);
        let was_grounded = self.body.grounded;
        let grip = match tiles.get(column, row) {
            _ if !was_grounded => AIR_GRIP,
            Tile::Ice => ICE_GRIP,
            Tile::Crumble => {
                tiles.disturb(column, row, Tile::Cracking);
                STONE_GRIP
            }
            _ => STONE_GRIP,
        };
        let Vector2 { x: run, y: rise } = self.body.motion.velocity;
        let coasts = self.stance == Stance::Stunned || was_grounded && steer == 0.0;
        let push = if coasts { 0.0 } else { approach(run, steer * RUN_SPEED, grip) - run };
        self.body.motion.acceleration = Vector2::new(push, gravity);
        if rise < 0.0 {
            self.round_corner(tiles, rise);
        }
        let friction = if coasts { grip } else { 0.0 };
        self.body.step(tiles, &Material { friction, elasticity: 0.0, terminal_speed });
        if self.body.motion.velocity.y >= 0.0 {
            self.timers.rise = 0;
        }
        if self.body.grounded && !was_grounded {
            self.signal(Effect::Land, Burst::Dust, events);
        }
    }

    /// Shifts a head that would clip a corner to the side of it.
    fn round_corner(&mut self, tiles: &Tiles, rise: f32) {
        let mut pixels = 0;
        while pixels >= -CORNER_NUDGE {
            let nudge = pixels as f32;
            if !self.body.blocked(tiles, nudge, rise) && !self.body.blocked(tiles, nudge, 0.0) {
                self.body.motion.position.x += nudge;
                return;
            }
            // Ever further out: 0, -1, 1, -2, 2.
            pixels = -pixels - i32::from(pixels >= 0);
        }
    }

    fn try_jump(&mut self, tiles: &Tiles, downwards: bool, events: &mut Events) {
        if downwards && self.body.grounded && !self.body.blocked(tiles, 0.0, 1.0) {
            self.launch(0.0);
            self.body.motion.position.y += 1.0;
            self.timers.buffer = 0;
            return self.signal(Effect::Grab, Burst::Dust, events);
        }
        if self.timers.coyote > 0 {
            return self.jump(events);
        }
        // It turns its back on the wall ahead, and then on the one behind.
        for _ in 0..2 {
            self.facing = self.facing.reversed();
            // A wall exactly at the limit only touches the moved box, so reach a hair further.
            if self.body.blocked(tiles, self.facing.delta() * -(WALL_JUMP_REACH + 0.01), 0.0) {
                self.body.motion.velocity.x = self.facing.delta() * WALL_JUMP_SPEED;
                self.timers.forced = WALL_JUMP_FRAMES;
                return self.jump(events);
            }
        }
        if self.boons.has(Boon::Wings) && !self.flapped {
            self.flapped = true;
            self.jump(events);
        }
    }

    fn jump(&mut self, events: &mut Events) {
        self.launch(JUMP_SPEED);
        (self.timers.rise, self.timers.buffer) = (JUMP_HOLD_FRAMES, 0);
        self.signal(Effect::Jump, Burst::Dust, events);
    }
}
