//! The drawing surface, and what is drawn on it a whole word at a time.

use super::{Atlas, Backdrop, Frame, SCREEN};

const WORDS_A_ROW: usize = 5;
pub(super) const BYTES_A_ROW: usize = 8 * WORDS_A_ROW;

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

    /// One pixel in four of a flat shade, on black.
    #[inline(always)]
    pub const fn sparse(self) -> Self {
        Self(self.0 & 0b11)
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
    pub(crate) frame: &'a mut Frame,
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
    #[inline(never)]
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

    /// Turns the rows from `top` up to `bottom` black, whatever the clip and the origin.
    pub fn clear(&mut self, top: i32, bottom: i32) {
        let frame: &mut [u8] = bytemuck::must_cast_slice_mut(self.frame);
        frame[top as usize * BYTES_A_ROW..bottom as usize * BYTES_A_ROW].fill(0);
    }

    /// Where a rectangle lies on the screen, cut to the clip. It is inverted if none of it shows.
    #[inline(always)]
    pub(super) fn visible(&self, x: i32, y: i32, width: i32, height: i32) -> Bounds {
        let (x, y) = (x + self.origin_x, y + self.origin_y);
        let Bounds { left, top, right, bottom } = self.clip;
        Bounds {
            left: x.max(left),
            top: y.max(top),
            right: (x + width).min(right),
            bottom: (y + height).min(bottom),
        }
    }

    /// Fills a rectangle; an empty or inverted one draws nothing.
    pub fn fill(&mut self, x: i32, y: i32, width: i32, height: i32, paint: Paint) {
        let Bounds { mut left, top, right, bottom } = self.visible(x, y, width, height);
        let words = &mut self.frame[..bottom.max(0) as usize * WORDS_A_ROW];
        let spread = |pair: u8| u64::from(pair & 15) * 0x1111_1111_1111_1111;
        let (first, change) = (spread(paint.0 >> ((top & 1) * 4)), spread(paint.0 ^ paint.0 >> 4));
        while left < right {
            let end = right.min((left | 31) + 1);
            let mask = u64::MAX >> (64 - 2 * (end - left)) << (2 * (left & 31));
            let (mut at, mut pixels) =
                (top as usize * WORDS_A_ROW + left as usize / 32, first & mask);
            while let Some(word) = words.get_mut(at) {
                *word = *word & !mask | pixels;
                pixels ^= change & mask;
                at += WORDS_A_ROW;
            }
            left = end;
        }
    }

    /// Tiles the clip with the theme's backdrop, scrolled left and up. The clip's sides must
    /// be multiples of four, and transparent pixels come out black.
    pub fn backdrop(&mut self, backdrop: Backdrop, scroll_x: i32, scroll_y: i32) {
        let Bounds { left, top, right, bottom } = self.clip;
        let (rows, height) = (self.atlas.backdrop(), usize::from(backdrop.height));
        let (first_byte, bytes) = (left as usize / 4, (right - left) as usize / 4);
        let frame: &mut [u8] = bytemuck::must_cast_slice_mut(self.frame);
        let (half, shift) = (scroll_x as usize / 32, 2 * (scroll_x as u32 % 32));
        for first in 0..height {
            let row = &rows[first.wrapping_add_signed(scroll_y as isize) % height];
            let (near, far) = (row[half % 2], row[!half % 2]);
            // Two steps, because a shift by all 64 bits is not defined.
            let (even, odd) = (
                near >> shift | far << 1 << (63 - shift),
                far >> shift | near << 1 << (63 - shift),
            );
            let line = [even, odd, even, odd, even];
            let line = &bytemuck::must_cast_slice::<_, u8>(&line)[..bytes];
            let mut y = top as usize + first;
            while y < bottom as usize {
                let at = y * BYTES_A_ROW + first_byte;
                if let Some(target) =
                    frame.get_mut(at..).and_then(|rest| rest.get_mut(..line.len()))
                {
                    target.copy_from_slice(line);
                }
                y += height;
            }
        }
    }
}
