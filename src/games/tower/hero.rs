//! How a hero moves.

use super::{
    boons::{Boon, Boons},
    tiles::{self, Tile, Tiles, middle_of},
    tuning::*,
};
use crate::{
    audio::Effect,
    events::Events,
    geometry::{Aabb, Direction, Side, Vector2},
    input::{Pad, button},
    maze::Square,
    particles::Burst,
    physics::{Body, Material, TILE, approach, tile_at},
};
use bytemuck::{Pod, Zeroable};

/// What a hero is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Zeroable)]
#[repr(u8)]
pub enum Stance {
    /// Standing, running or in the air.
    Free,
    /// Ducking, and looking down.
    Crouching,
    /// Standing still and looking up.
    LookingUp,
    /// Falling slowly along a wall.
    Sliding,
    /// Holding a ledge.
    Hanging,
    /// Going up over it.
    PullingUp,
    /// On a ladder.
    Climbing,
    /// Thrown back, without control.
    Stunned,
}

/// Frames left of each thing that runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Timers {
    /// Of the time in which a jump works.
    pub coyote: u8,
    /// Of a press of X that has not jumped yet.
    pub buffer: u8,
    /// Of a jump's full speed.
    pub rise: u8,
    /// Of steering that the pad cannot change.
    pub forced: u8,
    /// Of safety.
    pub shield: u8,
    /// Of the casting pose.
    pub cast: u8,
}

/// A hero.
#[derive(Clone, Copy, Debug, PartialEq, Zeroable)]
pub struct Hero {
    /// Its box and motion.
    pub body: Body,
    /// What it is doing.
    pub stance: Stance,
    /// For how many frames it has been.
    pub stance_frames: u8,
    /// The way it faces.
    pub facing: Direction,
    /// What is running out.
    pub timers: Timers,
    /// At 0 it falls.
    pub hearts: u8,
    /// The run's boons, which change some moves.
    pub(super) boons: Boons,
    /// Whether it has used its Wings since it last stood or held on.
    flapped: bool,
}

impl Hero {
    /// Stands a fresh hero in the middle of a chamber's floor, which every template leaves free.
    pub fn spawn(&mut self, chamber: Square, hearts: u8) {
        *self = Self::zeroed();
        self.hearts = hearts;
        self.body.size = Vector2::new(HERO_WIDTH, HERO_HEIGHT);
        self.body.grounded = true;
        self.body.motion.position = Vector2::new(
            middle_of(chamber.x) as f32 - HERO_WIDTH / 2.0,
            (middle_of(chamber.y) + tiles::FLOOR_DROP) as f32 - HERO_HEIGHT,
        );
    }

    /// The part that dangers must touch.
    pub fn hurtbox(&self) -> Aabb {
        let top = HURTBOX_INSET + if self.stance == Stance::Crouching { CROUCH_DEPTH } else { 0.0 };
        let Vector2 { x, y } = self.body.motion.position;
        Aabb::new(x + HURTBOX_INSET, y + top, HERO_WIDTH - 2.0 * HURTBOX_INSET, HERO_HEIGHT - top)
    }

    /// Plays one frame of movement.
    pub fn update(&mut self, pad: &Pad, tiles: &mut Tiles, events: &mut Events) {
        for timer in bytemuck::must_cast_mut::<Timers, [u8; 6]>(&mut self.timers) {
            *timer = timer.saturating_sub(1);
        }
        if pad.pressed(button::X) {
            self.timers.buffer = JUMP_BUFFER_FRAMES;
        }
        let before = self.stance;
        self.stance = match before {
            Stance::Hanging | Stance::PullingUp | Stance::Climbing if self.timers.buffer > 0 => {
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

    /// Takes a heart and throws the hero back, unless it is shielded.
    pub fn hurt(&mut self, events: &mut Events) {
        if self.timers.shield == 0 {
            self.hearts -= 1;
            self.launch(BOUNCE_SPEED);
            self.body.motion.velocity.x = -self.facing.delta() * KNOCK_BACK_SPEED;
            (self.stance, self.stance_frames) = (Stance::Stunned, 0);
            self.timers.shield = SHIELD_FRAMES;
            self.signal(Effect::Hurt, Burst::Sparks, events);
            events.shake(10);
            events.flash();
        }
    }

    /// Hurts it, unless it is shielded, and throws it away from a pixel column.
    pub(super) fn hurt_from(&mut self, x: i32, events: &mut Events) {
        if self.timers.shield == 0 {
            self.facing = if x > self.body.center_x() { Direction::Right } else { Direction::Left };
            self.hurt(events);
        }
    }

    /// Throws the hero upwards.
    #[inline(never)]
    pub fn launch(&mut self, speed: f32) {
        self.body.motion.velocity.y = -speed;
        self.body.grounded = false;
        (self.timers.coyote, self.timers.rise) = (0, 0);
    }

    /// Moves a hero who is inside a wall to the nearest free place, and says whether it was.
    pub(super) fn dig_out(&mut self, tiles: &Tiles) -> bool {
        let mut pixels = 0;
        loop {
            for side in &Side::ALL {
                let shift = Vector2::new(side.dx() as f32, side.dy() as f32) * pixels as f32;
                if !self.body.blocked(tiles, shift.x, shift.y) {
                    self.body.motion.position += shift;
                    return pixels > 0;
                }
            }
            pixels += 1;
        }
    }

    /// A sound, and a burst at the feet.
    pub fn signal(&self, effect: impl Into<Effect>, burst: Burst, events: &mut Events) {
        events.play(effect.into());
        events.burst(burst, self.body.center_x(), self.body.center_y() + 2);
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
            self.body.motion.position.x = (column * TILE + 1) as f32;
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
        for pixels in 0..CORNER_NUDGE + 1 {
            for way in &[-1, 1] {
                let nudge = (pixels * way) as f32;
                if !self.body.blocked(tiles, nudge, rise) && !self.body.blocked(tiles, nudge, 0.0) {
                    self.body.motion.position.x += nudge;
                    return;
                }
            }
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
        for wall in [self.facing, self.facing.reversed()] {
            // A wall exactly at the limit only touches the moved box, so reach a hair further.
            if self.body.blocked(tiles, wall.delta() * (WALL_JUMP_REACH + 0.01), 0.0) {
                self.facing = wall.reversed();
                self.body.motion.velocity.x = -wall.delta() * WALL_JUMP_SPEED;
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

    fn hold_on(&mut self, stance: Stance, events: &mut Events) -> Stance {
        self.body.motion.velocity = Vector2::ZERO;
        (self.body.grounded, self.flapped) = (false, false);
        events.play(Effect::Grab);
        stance
    }

    /// If the head is level with the top of the wall ahead, lines the hero up to hang from it.
    fn catch_ledge(&mut self, tiles: &Tiles) -> bool {
        let y = self.body.motion.position.y;
        let above_lip = (tile_at(y) * TILE) as f32 - y;
        let ahead = self.facing.delta();
        let caught = above_lip >= -LEDGE_REACH
            && self.body.blocked(tiles, ahead, above_lip)
            && !self.body.blocked(tiles, ahead, above_lip - HERO_HEIGHT);
        if caught {
            self.body.motion.position.y += above_lip;
        }
        caught
    }

    fn hang(&mut self, pad: &Pad, tiles: &Tiles) -> Stance {
        let towards = pad.horizontal() as f32 * self.facing.delta();
        if !self.body.blocked(tiles, self.facing.delta(), 0.0) {
            // Over the top, or the wall has been toppled away.
            self.timers.forced = PULL_UP_FRAMES;
            Stance::Free
        } else if self.stance == Stance::PullingUp {
            if self.shift(tiles, -CLIMB_SPEED) { Stance::PullingUp } else { Stance::Free }
        } else if pad.held(button::DOWN) || towards < 0.0 {
            Stance::Free
        } else if pad.held(button::UP) || towards > 0.0 && self.stance_frames >= HANG_FRAMES {
            Stance::PullingUp
        } else {
            Stance::Hanging
        }
    }

    fn climb(&mut self, pad: &Pad, tiles: &Tiles) -> Stance {
        let lean = pad.vertical();
        let moved = self.shift(tiles, lean as f32 * CLIMB_SPEED);
        let steps_off = lean == 0 && pad.horizontal() != 0 || lean > 0 && !moved;
        if steps_off || self.ladder_at(tiles, 3).is_none() && self.ladder_at(tiles, -3).is_none() {
            self.timers.coyote = COYOTE_FRAMES;
            return Stance::Free;
        }
        Stance::Climbing
    }

    /// Moves straight up or down, through ledges but not walls, and says whether it could.
    fn shift(&mut self, tiles: &Tiles, dy: f32) -> bool {
        let free = !self.body.blocked(tiles, 0.0, dy);
        if free {
            self.body.motion.position.y += dy;
        }
        free
    }

    /// The column of a ladder within reach, some pixels below the hero's middle.
    fn ladder_at(&self, tiles: &Tiles, below: i32) -> Option<i32> {
        let (x, row) = (self.body.center_x(), (self.body.center_y() + below) / TILE);
        let (left, right) = ((x - LADDER_REACH) / TILE, (x + LADDER_REACH) / TILE);
        let column = if tiles.get(left, row) == Tile::Ladder { left } else { right };
        (tiles.get(column, row) == Tile::Ladder).then_some(column)
    }
}

#[cfg(feature = "compat")]
#[doc(hidden)]
pub use crate::compat::tower::hero::*;
