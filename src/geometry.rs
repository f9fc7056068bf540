//! Points, boxes and directions. Y grows downwards.

use bytemuck::Zeroable;
use core::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

/// The screen's width and height in pixels.
pub(crate) const SCREEN: i32 = 160;

/// A position, velocity or acceleration in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Zeroable)]
pub struct Vector2 {
    /// To the right.
    pub x: f32,
    /// Downwards.
    pub y: f32,
}

impl Vector2 {
    /// No distance at all.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// A vector from its parts.
    #[inline(always)]
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }
}

impl Add for Vector2 {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector2 {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vector2 {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Neg for Vector2 {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl AddAssign for Vector2 {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vector2 {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// An axis-aligned box.
#[derive(Clone, Copy, Debug, PartialEq, Zeroable)]
pub struct Aabb {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The width.
    pub w: f32,
    /// The height.
    pub h: f32,
}

impl Aabb {
    /// A box from its corner and size.
    #[inline(always)]
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    /// Whether the boxes share any area. Boxes that only touch do not.
    pub fn collides(&self, other: &Self) -> bool {
        self.x < other.x + other.w
            && other.x < self.x + self.w
            && self.y < other.y + other.h
            && other.y < self.y + self.h
    }
}

/// The way something faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Direction {
    /// Towards greater x.
    Right,
    /// Towards smaller x.
    Left,
}

impl Direction {
    /// The change in x of one step this way.
    #[inline(always)]
    pub fn delta(self) -> f32 {
        if self == Self::Right { 1.0 } else { -1.0 }
    }

    /// The other way.
    #[inline(always)]
    pub fn reversed(self) -> Self {
        if self == Self::Right { Self::Left } else { Self::Right }
    }
}

/// A side of a square, clockwise from the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Side {
    /// Towards greater x.
    Right,
    /// Towards greater y.
    Down,
    /// Towards smaller x.
    Left,
    /// Towards smaller y.
    Up,
}

impl Side {
    /// Every side, in order.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// The side this many quarter turns clockwise.
    #[inline(always)]
    pub fn turned(self, quarters: u32) -> Self {
        match (self as u32 + quarters) % 4 {
            0 => Self::Right,
            1 => Self::Down,
            2 => Self::Left,
            _ => Self::Up,
        }
    }

    /// The quarter turns clockwise from the right to it.
    #[inline(always)]
    pub(crate) fn quarters(self) -> usize {
        self as usize
    }

    /// Its direction, as [`sine`] takes it.
    #[inline(always)]
    pub(crate) fn angle(self) -> i32 {
        64 * self.quarters() as i32
    }

    /// The side across from this one.
    #[inline(always)]
    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    /// The change in x of one step this way.
    #[inline(never)]
    pub fn dx(self) -> i32 {
        (1 - self as i32) % 2
    }

    /// The change in y of one step this way.
    #[inline(never)]
    pub fn dy(self) -> i32 {
        (2 - self as i32) % 2
    }
}

/// A sine from -256 to 256, of an angle that turns clockwise from the right in 256 steps.
/// Bhaskara's approximation is within a pixel at any radius that fits the screen.
pub fn sine(angle: i32) -> i32 {
    let half = angle & 127;
    let arch = half * (128 - half);
    let size = 1024 * arch / (20480 - arch);
    if angle & 128 == 0 { size } else { -size }
}

/// The cosine that goes with [`sine`].
pub fn cosine(angle: i32) -> i32 {
    sine(angle + 64)
}
