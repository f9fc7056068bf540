//! Turns a floor's plan into tiles, prizes and enemies.

use super::{
    blueprint::{Blueprint, Zone},
    tiles::{CHAMBER, Tile, first_tile},
    tuning::*,
    world::World,
};
use crate::maze::Square;
use bytemuck::Zeroable;

/// What a dead end pays, besides all its gems.
const PRIZES: [Tile; 4] = [Tile::Gem, Tile::Charge, Tile::Charge, Tile::Heart];

impl World {
    /// Tries to make a floor, and says whether the plan was good enough. Everyone who is in the
    /// game then stands at its start, with at least `hearts`.
    pub fn raise(&mut self, blueprint: &Blueprint, hearts: u8) -> bool {
        self.clear();
        if !self.floor.lay_out(blueprint) {
            return false;
        }
        self.tiles.fill();
        // From the bottom up, so that each floor finds the ladders below it.
        for index in (0..self.floor.maze.chamber_count()).rev() {
            self.furnish(index);
        }
        for player in &mut self.party.0 {
            if player.is_present() {
                let hearts = player.brought_hearts.map_or(hearts, |own| hearts.max(own.get()));
                player.enter(self.floor.start, hearts);
            }
        }
        self.warden.appear(if self.warden_has_key() { self.floor.key } else { self.floor.door });
        if self.floor.is_arena() {
            self.begin_fight();
        }
        true
    }

    /// Forgets all but the party. Inlined, its copy would stay on the stack while a floor is planned.
    #[inline(never)]
    fn clear(&mut self) {
        let party = self.party.clone();
        *self = Self::zeroed();
        self.party = party;
    }

    fn furnish(&mut self, index: i32) {
        let chamber = self.floor.maze.chamber(index);
        let template = self.floor.furnish(index, chamber);
        let (left, top) = (first_tile(chamber.x), first_tile(chamber.y));
        let (lesson, hall) = (self.floor.is_lesson(), self.floor.is_hall(chamber));
        let pays = !hall && self.floor.is_dead_end(chamber);
        // Dangers keep to every other chamber, like the black squares of a chessboard, so that a
        // screen holds few. None is above the start, to drop in on a hero who has not moved.
        let is_wild = lesson || (chamber.x + chamber.y) & 2 == 0 && chamber.x != self.floor.start.x;
        let danger_odds = if is_wild { FIRST_DANGER_ODDS + self.floor.level } else { 0 };
        let gem_odds = if pays { ODDS } else { ODDS / 2 };
        for cell in 0..CHAMBER * CHAMBER {
            let (column, row) = (left + cell % CHAMBER, top + cell / CHAMBER);
            let mut tile = template.tile(cell % CHAMBER, cell / CHAMBER);
            if matches!(tile, Tile::Gem | Tile::Spikes | Tile::EnemySpawn) {
                let luck = if lesson { 0 } else { self.floor.random.below(ODDS as u32) as i32 };
                if luck >= if tile == Tile::Gem { gem_odds } else { danger_odds } {
                    tile = Tile::Empty;
                } else if tile == Tile::EnemySpawn {
                    self.add_enemy(column, row);
                    tile = Tile::Empty;
                }
            }
            self.tiles.set(column, row, tile);
        }
        let (middle, ground) = (left + CHAMBER / 2, top + CHAMBER - 1);
        if Some(chamber) == self.floor.key() && !self.warden_has_key() {
            self.tiles.set(middle, ground, Tile::Key);
        } else if pays && self.tiles.get(middle, ground) != Tile::Ladder {
            self.tiles.set(middle, ground, PRIZES[self.floor.random.below(4) as usize]);
        }
        self.lay_wall(Square { x: chamber.x + 1, ..chamber });
        self.lay_wall(Square { y: chamber.y + 1, ..chamber });
        if chamber.x > 1 && chamber.y > 1 {
            self.tiles.set(left - 1, top - 1, Tile::Pillar);
        }
    }

    pub(super) fn add_enemy(&mut self, column: i32, row: i32) {
        if let Some(enemy) = self.enemies.get_mut(self.enemy_count) {
            enemy.spawn(self.floor.zone, column, row, &mut self.floor.random);
            self.enemy_count += 1;
        }
    }

    /// Makes the tiles between two pillars agree with the maze.
    pub(super) fn lay_wall(&mut self, square: Square) {
        let Square { x, y } = square;
        let wall = self.floor.maze.is_wall(square).then(|| {
            let icy = self.floor.zone == Zone::Frost && y & 1 == 0 && (x + y) & 3 == 1;
            if icy { Tile::Ice } else { Tile::Wall }
        });
        self.tiles.lay(square, wall, self.floor.template(square));
    }
}
