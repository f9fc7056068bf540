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
    /// Whether the screen still holds just what the view drew for the frame before.
    pub kept: bool,
}

impl<'a> Scene<'a> {
    /// A scene for the `local` player under netplay, or else for everyone.
    #[inline(always)]
    pub fn new(local: Option<Seat>, clock: i32, particles: &'a Particles) -> Self {
        Self { seat: local.map(Seat::index), clock, particles, kept: false }
    }

    /// The local player under netplay.
    #[inline(always)]
    pub fn local(&self) -> Option<Seat> {
        self.seat.map(Seat::at)
    }

    /// Clears the screen, and says that everything must be drawn.
    pub fn redraws(&self, changed: bool, canvas: &mut crate::gfx::Canvas) -> bool {
        let redraws = changed || !self.kept;
        if redraws {
            canvas.clear(0, crate::gfx::SCREEN);
        }
        redraws
    }
}
