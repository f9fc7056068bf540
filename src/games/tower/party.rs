//! The one to four players, and each one's camera.

use super::{
    hero::{Hero, Stance},
    scale::chamber_of,
    tuning::*,
};
use crate::{
    input::{PLAYERS, Pad, Seat, Seats, button},
    maze::Square,
    spell::Aim,
};
use bytemuck::Zeroable;
use core::{
    num::NonZeroU8,
    ops::{Index, IndexMut},
};

/// Whether a pad has a hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Presence {
    /// Not in the game; X joins.
    Absent,
    /// On the floor.
    Playing,
    /// Out of hearts, and on the way back.
    Fallen,
}

/// One pad's part in the game.
#[derive(Clone, Copy, Debug, Zeroable)]
// With its hero first, and the body first in that, one address serves for all three.
#[repr(C)]
pub struct Player {
    /// Its hero, which means nothing while it is absent.
    pub hero: Hero,
    /// Its spell's aim.
    pub aim: Aim,
    /// Whether it is in the game.
    pub presence: Presence,
    /// The hearts that it brought through the last door, if it was in the game then.
    pub(super) brought_hearts: Option<NonZeroU8>,
    /// Frames that others have played since its last press, or frames since it fell.
    pub(super) waited: u16,
    /// Frames for which it has asked to leave.
    pub(super) leaving: u8,
    /// The buttons that were moving its hero when it last took aim.
    under_way: u8,
    /// The x that its camera is centred on, before the floor's edges are minded.
    pub camera_x: i32,
    /// The y, likewise.
    pub camera_y: i32,
}

impl Player {
    /// Whether its hero is on the floor.
    #[inline(always)]
    pub fn is_playing(&self) -> bool {
        self.presence == Presence::Playing
    }

    /// Whether it is in the game, on the floor or on the way back.
    #[inline(always)]
    pub fn is_present(&self) -> bool {
        self.presence != Presence::Absent
    }

    /// The chamber that its hero is in.
    #[inline(always)]
    pub fn chamber(&self) -> Square {
        chamber_of(&self.hero.body)
    }

    /// Puts its hero in a chamber, with the camera on it.
    pub fn enter(&mut self, chamber: Square, hearts: u8) {
        self.hero.spawn(chamber, hearts);
        (self.presence, self.aim) = (Presence::Playing, Aim::zeroed());
        (self.camera_x, self.camera_y) = (self.hero.body.center_x(), self.hero.body.center_y());
    }

    /// The part of a pad that moves its hero. An aim starts no move, but until it is steady the
    /// run or the jump that was under way goes on.
    pub(super) fn steering(&mut self, pad: &Pad) -> Pad {
        let body = &self.hero.body;
        if self.aim.side().is_some() && !self.aim.is_steady() {
            return pad.only(self.under_way | button::X | button::Z);
        }
        let is_moving = !body.grounded || body.motion.velocity.x.abs() > STRIDE_SPEED;
        self.under_way = if is_moving { pad.buttons() } else { 0 };
        pad.only(if self.aim.uses_z() { 0 } else { button::ANY })
    }

    /// The pixel that its hero is looking at.
    pub(super) fn outlook(&self) -> (i32, i32) {
        let hero = &self.hero;
        let look = match hero.stance {
            _ if hero.stance_frames < LOOK_FRAMES => 0,
            Stance::Crouching => LOOK_DISTANCE,
            Stance::LookingUp => -LOOK_DISTANCE,
            _ => 0,
        };
        (
            hero.body.center_x() + hero.facing.delta() as i32 * LOOK_AHEAD,
            hero.body.center_y() + look,
        )
    }

    /// Whole pixels, so that a hero at full speed stands still on the screen.
    pub(super) fn pan_to(&mut self, (x, y): (i32, i32)) {
        self.camera_x += ((x - self.camera_x) / CAMERA_LAG).clamp(-2, 2);
        self.camera_y += (y - self.camera_y) / CAMERA_LAG;
    }
}

/// Every pad's player.
#[derive(Clone, Zeroable)]
pub struct Party(pub [Player; PLAYERS]);

impl Party {
    #[inline(never)]
    fn who_is(&self, presence: Presence) -> Seats {
        Seats::such_that(|seat| self[seat].presence == presence)
    }

    /// Who is in the game.
    pub fn seats(&self) -> Seats {
        Seats::ALL.without(self.who_is(Presence::Absent))
    }

    /// How many heroes are on the floor.
    pub fn playing(&self) -> usize {
        self.who_is(Presence::Playing).count() as usize
    }

    /// The first other player on the floor.
    pub fn companion_of(&self, seat: Seat) -> Option<Seat> {
        self.who_is(Presence::Playing).without(Seats::only(seat)).first()
    }
}

impl Index<Seat> for Party {
    type Output = Player;

    #[inline(always)]
    fn index(&self, seat: Seat) -> &Player {
        &self.0[seat]
    }
}

impl IndexMut<Seat> for Party {
    #[inline(always)]
    fn index_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.0[seat]
    }
}
