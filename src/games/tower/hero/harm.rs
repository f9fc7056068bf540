//! What dangers and falling walls do to a hero.

use super::{Hero, Stance};
use crate::{
    audio::Effect,
    events::Events,
    games::tower::{boons::Boon, tiles::Tiles, tuning::*},
    geometry::{Aabb, Direction, Side, Vector2},
    particles::Burst,
};

impl Hero {
    /// The part that dangers must touch.
    pub fn hurtbox(&self) -> Aabb {
        let top = HURTBOX_INSET + if self.stance == Stance::Crouching { CROUCH_DEPTH } else { 0.0 };
        let Vector2 { x, y } = self.body.motion.position;
        Aabb::new(x + HURTBOX_INSET, y + top, HERO_WIDTH - 2.0 * HURTBOX_INSET, HERO_HEIGHT - top)
    }

    /// Unless the hero is shielded, takes a heart and, but for Vigour, throws it back.
    pub fn hurt(&mut self, events: &mut Events) {
        if self.timers.shield == 0 {
            self.hearts -= 1;
            if !self.boons.has(Boon::Vigour) {
                self.recoil();
            }
            self.timers.shield = SHIELD_FRAMES;
            self.signal(Effect::Hurt, Burst::Sparks, events);
            events.shake(10);
            events.flash();
        }
    }

    /// Hurts it, unless it is shielded, and throws it away from a pixel column.
    pub(in crate::games::tower) fn hurt_from(&mut self, x: i32, events: &mut Events) {
        // A hero who is not thrown must not be turned from the ledge that it holds.
        if self.timers.shield == 0 && !self.boons.has(Boon::Vigour) {
            self.face(x);
        }
        self.hurt(events);
    }

    /// Throws it away from a pixel, unhurt.
    pub(in crate::games::tower) fn recoil_from(&mut self, x: i32, y: i32) {
        self.face(x);
        self.recoil();
        if y < self.body.center_y() {
            self.launch(0.0);
        }
    }

    fn recoil(&mut self) {
        self.launch(BOUNCE_SPEED);
        self.body.motion.velocity.x = -self.facing.delta() * KNOCK_BACK_SPEED;
        (self.stance, self.stance_frames) = (Stance::Stunned, 0);
    }

    fn face(&mut self, x: i32) {
        self.facing = if x > self.body.center_x() { Direction::Right } else { Direction::Left };
    }

    /// Moves a hero who is inside a wall to the nearest free place, and says whether it was.
    pub(in crate::games::tower) fn dig_out(&mut self, tiles: &Tiles) -> bool {
        let mut tries = 0;
        loop {
            let (side, pixels) = (Side::Right.turned(tries), (tries / 4) as i32);
            let shift = Vector2::new((side.dx() * pixels) as f32, (side.dy() * pixels) as f32);
            if !self.body.blocked(tiles, shift.x, shift.y) {
                self.body.motion.position += shift;
                return tries > 0;
            }
            tries += 1;
        }
    }
}
