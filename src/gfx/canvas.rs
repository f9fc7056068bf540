//! The drawing surface, and what is drawn on it a whole word at a time.

use super::{Atlas, Backdrop, Frame, SCREEN};

const WORDS_A_ROW: usize = 5;
const BACKDROP_WIDTH: i32 = 64;

/// A 2×2 pattern of shades: even rows in the low four bits, odd rows in the high four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint(u8);

impl Paint {
    /// The darkest shade.
    pub const BLACK: Self = Self::shade(0);
    /// The second shade.
    pub const DARK: Self = Self::shade(1);
    /// The third shade.
    pub const LIGHT: Self = Self::shade(2);
    /// The lightest shade.
    pub const WHITE: Self = Self::shade(3);

    /// A flat shade, from 0 for black to 3 for white.
    #[inline(always)]
    pub const fn shade(shade: u8) -> Self {
        Self(shade * 0x55)
    }

    /// A chequerboard of two flat shades.
    #[inline(always)]
    pub const fn mix(self, other: Self) -> Self {
        Self(self.0 & 0b1100_0011 | other.0 & 0b0011_1100)
    }
}

/// A rectangle of screen pixels; `right` and `bottom` lie just outside it.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

const WHOLE_SCREEN: Bounds = Bounds { left: 0, top: 0, right: SCREEN, bottom: SCREEN };

/// Draws into a framebuffer, moved by an origin and cut to a clip.
pub struct Canvas<'a> {
    pub(super) frame: &'a mut Frame,
    pub(super) atlas: &'a Atlas,
    pub(super) clip: Bounds,
    /// Added to every x.
    pub origin_x: i32,
    /// Added to every y.
    pub origin_y: i32,
    /// The last panel drawn: text that starts in it must end in it.
    #[cfg(debug_assertions)]
    pub(super) text_box: Option<Bounds>,
}

impl<'a> Canvas<'a> {
    /// A canvas over the whole screen.
    pub fn new(frame: &'a mut Frame, atlas: &'a Atlas) -> Self {
        Self {
            frame,
            atlas,
            clip: WHOLE_SCREEN,
            origin_x: 0,
            origin_y: 0,
            #[cfg(debug_assertions)]
            text_box: None,
        }
    }

    /// Confines drawing to a rectangle on the screen. The origin does not move it.
    pub fn clip(&mut self, x: i32, y: i32, width: i32, height: i32) {
        debug_assert!(x >= 0 && y >= 0 && x + width <= SCREEN && y + height <= SCREEN);
        self.clip = Bounds { left: x, top: y, right: x + width, bottom: y + height };
    }

    /// Goes back to the whole screen, with the origin at its corner.
    #[inline(never)]
    pub fn reset(&mut self) {
        self.clip = WHOLE_SCREEN;
        (self.origin_x, self.origin_y) = (0, 0);
    }

    /// Fills a rectangle; an empty or inverted one draws nothing.
    pub fn fill(&mut self, x: i32, y: i32, width: i32, height: i32, paint: Paint) {
        let (x, y) = (x + self.origin_x, y + self.origin_y);
        let (mut left, right) = (x.max(self.clip.left), (x + width).min(self.clip.right));
        let (top, bottom) = (y.max(self.clip.top), (y + height).min(self.clip.bottom));
        let spread = |pair: u8| u64::from(pair) * 0x1111_1111_1111_1111;
        let (even, odd) = (spread(paint.0 & 15), spread(paint.0 >> 4));
        while left < right {
            let end = right.min((left | 31) + 1);
            let mask = u64::MAX >> (64 - 2 * (end - left)) << (2 * (left & 31));
            for row in top..bottom {
                let word = &mut self.frame[row as usize * WORDS_A_ROW + left as usize / 32];
                *word ^= (*word ^ if row & 1 == 0 { even } else { odd }) & mask;
            }
            left = end;
        }
    }

    /// Copies rows of 128 packed pixels to the middle of the screen. It ignores the clip and
    /// the origin.
    pub fn bitmap(&mut self, rows: &[[u8; 32]], top: i32) {
        let frame: &mut [u8] = bytemuck::must_cast_slice_mut(self.frame);
        for (y, row) in rows.iter().enumerate() {
            frame[(top as usize + y) * WORDS_A_ROW * 8 + 4..][..32].copy_from_slice(row);
        }
    }

    /// Tiles the clip with the theme's backdrop, scrolled left and up. The clip's sides must
    /// be multiples of four, and transparent pixels come out black.
    pub fn backdrop(&mut self, backdrop: Backdrop, scroll_x: i32, scroll_y: i32) {
        let sheet = backdrop.sheet;
        let height = i32::from(sheet.layout().height);
        let rows = self.atlas.frame_rows(sheet);
        let Bounds { left, top, right, bottom } = self.clip;
        let (first_byte, bytes) = (left as usize / 4, (right - left) as usize / 4);
        let frame: &mut [u8] = bytemuck::must_cast_slice_mut(self.frame);
        let turn = 2 * scroll_x.rem_euclid(BACKDROP_WIDTH) as u32;
        for first in top..bottom.min(top + height) {
            let mut at = (first - top + scroll_y).rem_euclid(height) as usize;
            let mut pixels = 0_u128;
            while let Some(&row) = rows.get(at) {
                pixels = pixels >> 16 | u128::from(row) << 112;
                at += height as usize;
            }
            let line = [pixels.rotate_right(turn); 3];
            let line = &bytemuck::must_cast_slice(&line)[..bytes];
            let mut y = first;
            while y < bottom {
                frame[y as usize * WORDS_A_ROW * 8 + first_byte..][..bytes].copy_from_slice(line);
                y += height;
            }
        }
    }
}
