//! What a cast would do, drawn over a maze of any scale.

use crate::{
    geometry::{cosine, sine},
    gfx::{Canvas, Paint},
    maze::{Square, Topple},
};

/// The preview's ghost of the wall swings again and again, this many frames each time.
const GHOST_FRAMES: i32 = 32;
const GHOST_THICKNESS: i32 = 2;

/// How large a maze is drawn, with its top left corner at the canvas's origin.
#[derive(Clone, Copy)]
pub struct Grid {
    /// Pixels from one pillar to the next.
    pub pitch: i32,
    /// Pixels through a wall.
    pub wall: i32,
}

/// The angle, as for [`sine`], of a wall that is `frame` frames into a swing of `frames`. It
/// gathers speed as it falls.
pub fn swing_angle(topple: &Topple, frame: i32, frames: i32) -> i32 {
    topple.from.angle() + 64 * i32::from(topple.turn) * frame * frame / (frames * frames)
}

impl Grid {
    /// The pixel at the middle of a maze column or row.
    #[inline(never)]
    pub fn middle(self, square: i32) -> i32 {
        (square * self.pitch + self.wall) / 2
    }

    /// Fills a pillar, a wall or a chamber, and `margin` pixels around it.
    pub fn fill(self, canvas: &mut Canvas, square: Square, margin: i32, paint: Paint) {
        let (left, top) = (self.edge(square.x) - margin, self.edge(square.y) - margin);
        let (right, bottom) = (self.edge(square.x + 1) + margin, self.edge(square.y + 1) + margin);
        canvas.fill(left, top, right - left, bottom - top, paint);
    }

    /// The first pixel of a maze column or row.
    #[inline(never)]
    fn edge(self, square: i32) -> i32 {
        square / 2 * self.pitch + square % 2 * self.wall
    }

    /// Draws a line of dots `size` pixels wide, as long as a wall, out from a pillar. Like a
    /// wall, it ends in a point.
    pub fn ray(self, canvas: &mut Canvas, pillar: Square, angle: i32, size: i32, paint: Paint) {
        let (x, y) = (self.middle(pillar.x), self.middle(pillar.y));
        let (across, down) = (cosine(angle), sine(angle));
        let (mut reach, mut half) = (self.pitch - self.wall - 1, 1);
        while reach > 0 {
            let (x, y) = (x + across * reach / 256 - half, y + down * reach / 256 - half);
            canvas.fill(x, y, 2 * half, 2 * half, paint);
            (reach, half) = (reach - half - size / 2, size / 2);
        }
    }

    /// Shows what a cast at the side `aimed` would do: the chambers that it would sweep, where
    /// the wall would land, and a rim round the wall that would move. Without a `plan`, the side
    /// only gets a dim rim. The walls must be drawn over it.
    pub fn preview(self, canvas: &mut Canvas, aimed: Square, plan: Option<Topple>, clock: i32) {
        match &plan {
            Some(topple) => self.show_cast(canvas, topple, clock),
            None => self.show_refusal(canvas, aimed),
        }
    }

    /// The preview of a side that cannot be cast at.
    pub(crate) fn show_refusal(self, canvas: &mut Canvas, aimed: Square) {
        self.rim(canvas, aimed, Paint::WHITE.mix(Paint::BLACK));
    }

    /// The preview of one that can.
    pub(crate) fn show_cast(self, canvas: &mut Canvas, topple: &Topple, clock: i32) {
        let pillar = topple.pillar;
        for corner in 0..4 {
            let chamber =
                Square { x: pillar.x - 1 + corner % 2 * 2, y: pillar.y - 1 + (corner & 2) };
            if topple.sweeps(chamber) {
                self.fill(canvas, chamber, 0, Paint::DARK.mix(Paint::BLACK));
            }
        }
        self.rim(canvas, pillar.towards(topple.from, 1), Paint::WHITE);
        self.fill_landing(canvas, topple, Paint::WHITE.mix(Paint::BLACK));
        let angle = swing_angle(topple, clock % GHOST_FRAMES, GHOST_FRAMES);
        self.ray(canvas, pillar, angle, GHOST_THICKNESS, Paint::WHITE);
    }

    /// Fills the place where a wall will land.
    #[inline(never)]
    pub(crate) fn fill_landing(self, canvas: &mut Canvas, topple: &Topple, paint: Paint) {
        self.fill(canvas, topple.pillar.towards(topple.to(), 1), 0, paint);
    }

    fn rim(self, canvas: &mut Canvas, square: Square, paint: Paint) {
        self.fill(canvas, square, 2, paint);
        self.fill(canvas, square, 1, Paint::BLACK);
    }
}
