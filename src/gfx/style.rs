//! How a sprite or a text is drawn.

use core::ops::BitOr;

/// One shade and any of the effects, joined with `|`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style(u8);

impl Style {
    /// Art as it was drawn, and white text.
    pub const PLAIN: Self = Self(0);
    /// White turns light, and dark turns black.
    pub const LIGHT: Self = Self(1);
    /// White turns dark, and light turns black.
    pub const DARK: Self = Self(2);
    /// Every shade turns black.
    pub const BLACK: Self = Self(3);
    /// Text is centred on its x.
    pub const CENTER: Self = Self(1 << 2);
    /// Text ends at its x.
    pub const RIGHT: Self = Self(1 << 3);
    /// Twice the size.
    pub const BIG: Self = Self(1 << 4);
    /// Left and right are swapped.
    pub const MIRROR: Self = Self(1 << 5);

    /// This style if `condition` holds, and otherwise [`Style::PLAIN`].
    #[inline(always)]
    pub const fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::PLAIN }
    }

    #[inline(always)]
    pub(super) fn has(self, effects: Self) -> bool {
        self.0 & effects.0 != 0
    }

    /// The bits of each pixel that the shade lets through.
    #[inline(always)]
    pub(super) fn ink(self) -> u32 {
        u32::from(!self.0 & 3) * 0x5555_5555
    }

    #[inline(always)]
    pub(crate) fn scale(self) -> i32 {
        1 + i32::from(self.has(Self::BIG))
    }
}

impl BitOr for Style {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
