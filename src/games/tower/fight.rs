//! The last fight: the Warden's rushes, the charges that must be fetched, and the way out.

use super::{
    scale::{CHAMBER, first_tile},
    set_piece::far_corner,
    swing::Motion,
    tile::Tile,
    tuning::*,
    warden::Mood,
    world::World,
};
use crate::{
    audio::Effect,
    events::Events,
    maze::{Square, Topple},
};

/// Once it is beaten, the tower shakes this often.
const QUAKE_FRAMES: u16 = 40;
/// A charge hangs in this row of its chamber, so that it takes a jump.
const CHARGE_ROW: i32 = CHAMBER - 2;

impl World {
    /// Whether the door is there. The arena's appears when the Warden is beaten.
    pub fn has_door(&self) -> bool {
        self.has_key || !self.floor.is_arena()
    }

    /// In the last fight, the pillar whose wall cannot wound the Warden, because it just has.
    pub fn known_pillar(&self) -> Option<Square> {
        (self.warden.wounds > 0).then_some(self.fight.known_pillar)
    }

    /// In the last fight, where the rush that the Warden has announced or begun will end.
    pub fn rush_target(&self) -> Option<Square> {
        // While it rushes, its wait is the short one between two thoughts.
        self.warden.lure().filter(|_| self.warden.wait < TELL_FRAMES)
    }

    pub(super) fn begin_fight(&mut self) {
        self.warden.become_for(Mood::Resting, FIRST_PAUSE_FRAMES);
        self.place_goal(false);
    }

    /// Plays the fight's part of a frame, before the Warden moves.
    pub(super) fn update_fight(&mut self, events: &mut Events) {
        let warden = &mut self.warden;
        if self.swing.motion == Motion::Toppling {
            // It holds its breath, so that the wall finds it just as the aim did.
            (warden.haste, warden.wait) = (0, warden.wait + 1);
            return;
        } else if self.has_key {
            return self.quake(events);
        }
        warden.haste = RUSH_HASTE;
        if warden.mood == Mood::Hunting {
            self.fight.rush = self.fight.rush.saturating_sub(1);
            if self.fight.rush == 0 {
                warden.become_for(Mood::Resting, PAUSE_FRAMES);
            }
        } else {
            self.fight.rush = if warden.wait == 1 { RUSH_FRAMES } else { 0 };
            if warden.wait == TELL_FRAMES {
                self.announce_rush(events);
            }
        }
    }

    /// Whether the Warden would escape a wall that sweeps its chamber.
    pub(super) fn dodges(&self, topple: &Topple) -> bool {
        self.known_pillar() == Some(topple.pillar)
            || self.warden.stage() == LAST_STAGE && self.fight.rush == 0
    }

    /// A charge has been spent, and its wall has landed, on the Warden if it is `struck`.
    pub(super) fn end_cast(&mut self, struck: bool) {
        if struck {
            self.warden.become_for(Mood::Stunned, WOUND_FRAMES);
            self.warden.wounds += 1;
            self.fight.known_pillar = self.swing.topple.pillar;
            self.has_key = self.warden.is_beaten();
            if self.warden.wounds.is_multiple_of(WOUNDS_A_STAGE) {
                let Square { x, y } = self.warden.chamber();
                self.tiles.set(
                    first_tile(x) + CHAMBER / 2,
                    first_tile(y) + CHAMBER - 1,
                    Tile::Heart,
                );
            }
        }
        self.place_goal(struck && self.warden.stage() == FLEEING_STAGE);
    }

    /// Puts the next charge in a far corner or, once the Warden is beaten, the door.
    fn place_goal(&mut self, is_guarded: bool) {
        let corner = far_corner(self.prey());
        (self.floor.key, self.floor.door) = (corner, corner);
        let (column, row) = (first_tile(corner.x) + CHAMBER / 2, first_tile(corner.y) + CHARGE_ROW);
        if !self.has_key {
            self.tiles.set(column, row, Tile::Charge);
        }
        if is_guarded {
            self.add_enemy(column, row);
        }
    }

    /// In the last fight, where a rush would end if the nearest hero were in a chamber.
    pub fn rush_end(&self, prey: Square) -> Square {
        let flees = self.warden.stage() == FLEEING_STAGE && self.charges > 0;
        let wish = if flees { far_corner(prey) } else { prey };
        let mut end = self.warden.chamber();
        for _ in 0..RUSH_CHAMBERS {
            if let Some(side) = self.floor.maze.step_towards(end, wish) {
                end = end.towards(side, 2);
            }
        }
        end
    }

    /// Picks where the next rush will end: it does not change its mind after that.
    fn announce_rush(&mut self, events: &mut Events) {
        let prey = self.prey();
        self.warden.lure_to(self.rush_end(prey));
        self.warden.signal(Effect::Roar, events);
    }

    /// The Warden stays down, and pillars fall with no calm between them.
    fn quake(&mut self, events: &mut Events) {
        if self.warden.wait <= WOUND_FRAMES - QUAKE_FRAMES {
            self.warden.wait = WOUND_FRAMES;
            self.warden.signal(Effect::Crash, events);
        }
        if self.swing.motion == Motion::Still {
            self.swing.frames = CALM_FRAMES;
        }
    }

    /// The chamber of the hero who is nearest to the Warden.
    fn prey(&mut self) -> Square {
        let nearest = self.warden.find_nearest(&self.floor.maze, &self.party);
        nearest.map_or(self.floor.start, |player| player.chamber())
    }
}
