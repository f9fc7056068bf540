//! What a view may know besides its game.

use crate::{input::Seat, particles::Particles};

/// What a view may know besides its game.
pub struct Scene<'a> {
    /// The place among the pads of [`Scene::local`].
    pub seat: Option<usize>,
    /// Frames since power-on, wrapped to 16 bits, for idle motion.
    pub clock: i32,
    /// The bursts that the rules asked for. A view draws them where they belong.
    pub particles: &'a Particles,
    #[cfg(feature = "compat")]
    /// Always false from the shell, which draws every frame whole.
    pub kept: bool,
}

impl<'a> Scene<'a> {
    /// A scene for the `local` player under netplay, or else for everyone.
    #[inline(always)]
    pub fn new(local: Option<Seat>, clock: i32, particles: &'a Particles) -> Self {
        Self {
            seat: local.map(Seat::index),
            clock,
            particles,
            #[cfg(feature = "compat")]
            kept: false,
        }
    }

    /// The local player under netplay.
    #[inline(always)]
    pub fn local(&self) -> Option<Seat> {
        self.seat.map(Seat::at)
    }
}
