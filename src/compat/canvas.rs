//! Ways of drawing that only partial redraws and a kept chart had a use for.

use crate::gfx::{Canvas, Paint, SCREEN};

impl Canvas<'_> {
    /// Clips to a rectangle and turns it black, to draw it again.
    #[deprecated = "use `Canvas::fill`"]
    pub fn wipe(&mut self, x: i32, y: i32, width: i32, height: i32) {
        self.clip(x, y, width, height);
        self.fill(x, -SCREEN, width, 3 * SCREEN, Paint::BLACK);
    }

    /// Copies rows of 128 packed pixels to the middle of the screen. It ignores the clip and
    /// the origin.
    #[deprecated = "use `Canvas::fill`"]
    pub fn bitmap(&mut self, rows: &[[u8; 32]], top: i32) {
        let lines: &mut [[u8; 40]; SCREEN as usize] = bytemuck::must_cast_mut(self.frame);
        for (y, row) in rows.iter().enumerate() {
            let [_, _, _, _, middle @ .., _, _, _, _] = &mut lines[top as usize + y];
            *middle = *row;
        }
    }
}
