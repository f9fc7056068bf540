//! The floor as tiles, and how chambers and walls are laid into it.

use super::{chambers::Chamber, tuning::*};
use crate::{
    maze::Square,
    physics::{Solidity, TILE, Terrain},
};
use bytemuck::Zeroable;

/// Tiles across a chamber, and along a fallen pillar.
pub const CHAMBER: i32 = 5;
/// Tiles from one pillar to the next.
pub const PITCH: i32 = CHAMBER + 1;
/// Pixels from one pillar to the next.
pub const ROOM_PIXELS: i32 = PITCH * TILE;
/// A power of two that holds the largest floor; coordinates wrap around it.
const GRID: usize = 64;

/// One tile. Their order is that of their frames: in `stones.png`, and from `Ice` on in `props.png`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Tile {
    /// Air.
    Empty,
    /// Bears from above only.
    Ledge,
    /// The zone's ornament.
    Ornament,
    /// Stone.
    Wall,
    /// The stone at a chamber's corner, on which walls hinge.
    Pillar,
    /// Solid and slippery.
    Ice,
    /// Climbed; its top is a ledge.
    Ladder,
    /// Hurts.
    Spikes,
    /// Throws the hero up.
    Spring,
    /// A spring that has just done so.
    Sprung,
    /// A ledge that gives way.
    Crumble,
    /// One that is about to.
    Cracking,
    /// One that has, and will be back.
    Crumbled,
    /// Teaches, on the first floor.
    Sign,
    /// Counts towards the run's gems.
    Gem,
    /// One more heart.
    Heart,
    /// One more topple.
    Charge,
    /// Opens the door.
    Key,
    /// In a template only: where an enemy may start.
    Lair,
}

/// A tile that is about to change back.
#[derive(Clone, Copy, Zeroable)]
struct Disturbed {
    column: u8,
    row: u8,
    frames: u8,
}

/// The grid.
#[derive(Clone, Zeroable)]
pub struct Tiles {
    disturbed: [Disturbed; 12],
    grid: [Tile; GRID * GRID],
}

/// The first tile of a maze column or row: walls are one tile thick, chambers five.
#[inline(never)]
pub fn first_tile(square: i32) -> i32 {
    square / 2 * PITCH + square % 2
}

/// The pixel at the middle of a maze column or row.
#[inline(never)]
pub fn middle_of(square: i32) -> i32 {
    square * ROOM_PIXELS / 2 + TILE / 2
}

/// The room that a pixel is in, or nearest to.
pub fn room_at(x: i32, y: i32) -> Square {
    Square { x: (x - TILE / 2) / ROOM_PIXELS * 2 + 1, y: (y - TILE / 2) / ROOM_PIXELS * 2 + 1 }
}

#[inline(always)]
fn index(column: i32, row: i32) -> usize {
    (row * GRID as i32 + column) as usize % (GRID * GRID)
}

impl Tiles {
    /// Turns everything to stone.
    pub fn fill(&mut self) {
        self.grid.fill(Tile::Wall);
    }

    /// The tile at a place.
    #[inline(always)]
    pub fn get(&self, column: i32, row: i32) -> Tile {
        self.grid[index(column, row)]
    }

    /// Replaces the tile at a place.
    #[inline(never)]
    pub fn set(&mut self, column: i32, row: i32, tile: Tile) {
        self.grid[index(column, row)] = tile;
    }

    /// Fills the square between two pillars with `tile`.
    pub fn close(&mut self, square: Square, tile: Tile) {
        for step in 0..CHAMBER {
            let (across, down) = (step * (square.x % 2), step * (square.y % 2));
            self.set(first_tile(square.x) + across, first_tile(square.y) + down, tile);
        }
    }

    /// Clears the square between two pillars. An open floor gets the last row of the chamber
    /// `above` it, and a ladder from below carries on through it.
    pub fn open(&mut self, square: Square, above: Chamber) {
        self.close(square, Tile::Empty);
        if square.y % 2 == 0 {
            for step in 0..CHAMBER {
                let (column, row) = (first_tile(square.x) + step, first_tile(square.y));
                let ladder = self.get(column, row + 1) == Tile::Ladder;
                self.set(
                    column,
                    row,
                    if ladder { Tile::Ladder } else { above.tile(step, CHAMBER) },
                );
            }
        }
    }

    /// Sets off a spring or a crumbling ledge, which [`Tiles::update`] then puts back.
    pub(super) fn disturb(&mut self, column: i32, row: i32, tile: Tile) {
        if let Some(free) = self.disturbed.iter_mut().find(|place| place.frames == 0) {
            *free = Disturbed { column: column as u8, row: row as u8, frames: CRUMBLE_FRAMES };
            self.set(column, row, tile);
        }
    }

    /// Ages the disturbed tiles. Returns the middle of a ledge that gave way this frame.
    pub fn update(&mut self) -> Option<(i32, i32)> {
        let mut fell = None;
        for Disturbed { column, row, frames } in &mut self.disturbed {
            if *frames == 1 {
                let tile = &mut self.grid[index((*column).into(), (*row).into())];
                *tile = match *tile {
                    Tile::Cracking => {
                        *frames += REGROW_FRAMES;
                        fell = Some((i32::from(*column) * TILE + 4, i32::from(*row) * TILE + 4));
                        Tile::Crumbled
                    }
                    Tile::Crumbled => Tile::Crumble,
                    Tile::Sprung => Tile::Spring,
                    // A wall has fallen onto it meanwhile.
                    other => other,
                };
            }
            *frames = frames.saturating_sub(1);
        }
        fell
    }
}

impl Tile {
    /// Whether it blocks from every side: those from `Wall` to `Ice` do.
    #[inline(always)]
    pub fn is_solid(self) -> bool {
        (self as u8).wrapping_sub(Self::Wall as u8) <= Self::Ice as u8 - Self::Wall as u8
    }
}

impl Terrain for Tiles {
    fn solidity(&self, column: i32, row: i32) -> Solidity {
        match self.get(column, row) {
            tile if tile.is_solid() => Solidity::Solid,
            Tile::Ledge | Tile::Crumble | Tile::Cracking => Solidity::OneWay,
            Tile::Ladder if row % PITCH == 0 || self.get(column, row - 1) != Tile::Ladder => {
                Solidity::OneWay
            }
            _ => Solidity::Open,
        }
    }
}
