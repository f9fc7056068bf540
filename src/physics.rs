//! Bodies that move against a grid of tiles. Units are pixels and frames.

use crate::geometry::{Aabb, Vector2};
use bytemuck::Zeroable;

/// A tile's width and height.
pub const TILE: i32 = 8;
/// No body moves further in a frame. It is less than a tile, so no wall can be skipped.
pub const TOP_SPEED: f32 = 7.0;
/// A rebound slower than this is a landing.
const SLOWEST_BOUNCE: f32 = 0.5;

/// How a tile stops bodies, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Zeroable)]
#[repr(u8)]
pub enum Solidity {
    /// Not at all.
    Open,
    /// Only when they fall onto its top.
    OneWay,
    /// From every side.
    Solid,
}

/// A grid of tiles.
pub trait Terrain {
    /// The solidity of any tile, even one outside the grid.
    fn solidity(&self, column: i32, row: i32) -> Solidity;

    /// The most solid tile that `area` overlaps.
    #[inline(always)]
    fn most_solid(&self, area: &Aabb) -> Solidity {
        most_solid(self, Vector2::new(area.x, area.y), Vector2::new(area.w, area.h))
    }
}

/// The most solid tile under a box. Vectors are passed in locals, where an [`Aabb`] takes memory.
fn most_solid(terrain: &(impl Terrain + ?Sized), corner: Vector2, size: Vector2) -> Solidity {
    let mut most = Solidity::Open;
    for row in tile_at(corner.y)..tile_after(corner.y + size.y) {
        for column in tile_at(corner.x)..tile_after(corner.x + size.x) {
            let solidity = terrain.solidity(column, row);
            if solidity as u8 > most as u8 {
                most = solidity;
            }
        }
    }
    most
}

/// The column or row that holds a coordinate. The grid starts at 0.
#[inline(always)]
pub fn tile_at(coordinate: f32) -> i32 {
    coordinate as i32 / TILE
}

/// The first column or row that starts at or after a coordinate.
#[inline(never)]
fn tile_after(coordinate: f32) -> i32 {
    let tile = tile_at(coordinate);
    tile + i32::from(((tile * TILE) as f32) < coordinate)
}

/// `value` moved towards `target` by at most `step`.
#[inline(never)]
pub fn approach(value: f32, target: f32, step: f32) -> f32 {
    match target - value {
        gap if gap > step => value + step,
        gap if gap < -step => value - step,
        _ => target,
    }
}

/// Where something is and how that changes.
#[derive(Clone, Copy, Debug, PartialEq, Zeroable)]
pub struct Motion {
    /// For a [`Body`], its top left corner.
    pub position: Vector2,
    /// Added to the position each frame.
    pub velocity: Vector2,
    /// Added to the velocity each frame: gravity, and whatever else pushes.
    pub acceleration: Vector2,
}

impl Motion {
    /// Advances a frame with nothing in the way.
    pub fn fly(&mut self) {
        self.velocity += self.acceleration;
        self.position += self.velocity;
    }
}

/// What a body is made of.
#[derive(Clone, Copy, Debug)]
pub struct Material {
    /// The speed that it loses each frame while it slides along the ground.
    pub friction: f32,
    /// The share of its speed that it keeps when it rebounds, from 0 to 1.
    pub elasticity: f32,
    /// Its fastest fall.
    pub terminal_speed: f32,
}

/// A box that moves and collides.
#[derive(Clone, Copy, Debug, PartialEq, Zeroable)]
pub struct Body {
    /// Where it is and how it moves.
    pub motion: Motion,
    /// Its width and height, in whole pixels.
    pub size: Vector2,
    /// Whether its last step ended on top of a tile.
    pub grounded: bool,
    /// Whether its last step ran into a wall.
    pub hit_wall: bool,
}

impl Body {
    /// The box that it would fill if moved by `dx`, `dy`.
    pub fn bounds(&self, dx: f32, dy: f32) -> Aabb {
        let Vector2 { x, y } = self.motion.position;
        Aabb::new(x + dx, y + dy, self.size.x, self.size.y)
    }

    /// The pixel column of its middle.
    #[inline(never)]
    pub fn center_x(&self) -> i32 {
        (self.motion.position.x + self.size.x / 2.0) as i32
    }

    /// The pixel row of its middle.
    #[inline(never)]
    pub fn center_y(&self) -> i32 {
        (self.motion.position.y + self.size.y / 2.0) as i32
    }

    /// Whether it would be inside a wall if moved by `dx`, `dy`.
    pub fn blocked(&self, terrain: &impl Terrain, dx: f32, dy: f32) -> bool {
        terrain.most_solid(&self.bounds(dx, dy)) == Solidity::Solid
    }

    /// Advances a frame. Each axis moves by itself, so a seam between tiles cannot snag.
    pub fn step(&mut self, terrain: &impl Terrain, material: &Material) {
        let Vector2 { x: mut dx, y: mut dy } = self.motion.velocity + self.motion.acceleration;
        if self.grounded {
            dx = approach(dx, 0.0, material.friction);
        }
        dx = approach(0.0, dx, TOP_SPEED);
        dy = approach(0.0, dy, if dy > 0.0 { material.terminal_speed } else { TOP_SPEED });

        self.hit_wall = self.blocked(terrain, dx, 0.0);
        if self.hit_wall {
            self.motion.position.x = flush(self.motion.position.x, self.size.x, dx);
            dx *= -material.elasticity;
        } else {
            self.motion.position.x += dx;
        }

        let Vector2 { x, y } = self.motion.position;
        let contact = flush(y, self.size.y, dy);
        let underfoot = Aabb::new(x, contact + self.size.y, self.size.x, 1.0);
        self.grounded =
            dy > 0.0 && y + dy >= contact && terrain.most_solid(&underfoot) != Solidity::Open;
        if self.grounded || self.blocked(terrain, 0.0, dy) {
            self.motion.position.y = contact;
            dy = if dy.abs() > SLOWEST_BOUNCE { dy * -material.elasticity } else { 0.0 };
        } else {
            self.motion.position.y += dy;
        }
        self.motion.velocity = Vector2::new(dx, dy);
    }
}

/// Where a span moving at `speed` starts once its leading edge reaches the next tile.
fn flush(start: f32, length: f32, speed: f32) -> f32 {
    if speed > 0.0 {
        (tile_after(start + length) * TILE) as f32 - length
    } else {
        (tile_at(start) * TILE) as f32
    }
}
