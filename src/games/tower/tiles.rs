//! The floor as tiles, and how chambers and walls are laid into it.

pub use super::{
    scale::{CHAMBER, FLOOR_DROP, PITCH, PITCH_PIXELS, chamber_at, first_tile, middle_of},
    tile::Tile,
};

use super::{chambers::Template, tuning::*};
use crate::{
    maze::{MOST_CHAMBERS, Square},
    physics::{Solidity, TILE, Terrain},
};
use bytemuck::Zeroable;

/// Tiles along each side of the largest floor.
const GRID: i32 = MOST_CHAMBERS as i32 * PITCH + 1;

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
    grid: [Tile; (GRID * GRID) as usize],
}

/// A column just outside the grid falls into the outer wall of the next row.
fn index(column: i32, row: i32) -> usize {
    (row * GRID + column) as usize
}

impl Tiles {
    /// Turns everything to stone.
    pub fn fill(&mut self) {
        self.grid = [Tile::Wall; _];
    }

    /// The tile at a place. There is stone all round the grid.
    #[inline(never)]
    pub fn get(&self, column: i32, row: i32) -> Tile {
        self.grid.get(index(column, row)).copied().unwrap_or(Tile::Wall)
    }

    /// Replaces the tile at a place in the grid.
    #[inline(never)]
    pub fn set(&mut self, column: i32, row: i32, tile: Tile) {
        if let Some(place) = self.grid.get_mut(index(column, row)) {
            *place = tile;
        }
    }

    /// Fills the square between two pillars with `tile`.
    pub fn close(&mut self, square: Square, tile: Tile) {
        self.lay(square, Some(tile), Template::zeroed());
    }

    /// Clears the square between two pillars. An open floor gets the last row of the chamber
    /// `above` it, and a ladder from below carries on through it.
    pub fn open(&mut self, square: Square, above: Template) {
        self.lay(square, None, above);
    }

    /// [Closes](Tiles::close) a square if there is a `wall`, and else [opens](Tiles::open) it.
    pub(super) fn lay(&mut self, square: Square, wall: Option<Tile>, above: Template) {
        let (across, down) = (square.x & 1, square.y & 1);
        for step in 0..CHAMBER {
            let column = first_tile(square.x) + step * across;
            let row = first_tile(square.y) + step * down;
            let tile = match wall {
                Some(tile) => tile,
                None if down == 1 => Tile::Empty,
                None if self.get(column, row + 1) == Tile::Ladder => Tile::Ladder,
                None => above.tile(step, CHAMBER),
            };
            self.set(column, row, tile);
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

impl Terrain for Tiles {
    fn solidity(&self, column: i32, row: i32) -> Solidity {
        match self.get(column, row) {
            Tile::Ladder if row % PITCH == 0 || self.get(column, row - 1) != Tile::Ladder => {
                Solidity::OneWay
            }
            tile => tile.solidity(),
        }
    }
}

#[cfg(feature = "compat")]
#[doc(hidden)]
pub use crate::compat::tower::tiles::*;
