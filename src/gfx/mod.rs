//! A 2bpp renderer over a borrowed framebuffer.

mod atlas;
mod canvas;
mod footer;
mod frames;
#[doc(hidden)]
pub mod markup;
mod row;
mod sprite;
mod style;
mod text;
mod unpacker;
mod widgets;

/// The sheets and palettes that `build.rs` packs from `assets/`.
pub mod art {
    include!(concat!(env!("OUT_DIR"), "/art.rs"));
}

pub use atlas::Atlas;
pub use canvas::{Canvas, Paint};
pub use footer::{FOOTER_TOP, offer_at};
pub(crate) use frames::Frames;
pub use style::Style;
pub use text::{LINE_HEIGHT, field};
pub(crate) use widgets::HOLD_SIGN_FRAMES;
pub(crate) use widgets::Prop;

/// The screen's width and height in pixels.
pub const SCREEN: i32 = crate::geometry::SCREEN;
/// The middle of the screen, across or down.
pub(crate) const MIDDLE: i32 = SCREEN / 2;

/// The console's framebuffer: five words a row, the leftmost pixel in the low bits.
pub type Frame = [u64; 800];

/// Four `0xRRGGBB` colours, darkest first.
pub type Palette = [u32; 4];

/// A sheet of equally sized frames in the [`Atlas`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sheet(u8);

/// A pattern 64 pixels wide. It brings with it the sheets listed after it in `sheets.txt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backdrop {
    stream: u8,
    height: u8,
}

/// Sheets that are compressed together: the resident ones, a backdrop, or a backdrop's sheets.
struct Stream {
    packed_at: u16,
    end_row: u16,
    first_sheet: Sheet,
    /// After a backdrop, the stream of its sheets, which other backdrops may share.
    then: Option<core::num::NonZeroU8>,
}

/// Where a sheet lies in the atlas.
struct Layout {
    first_row: u16,
    strips: u8,
    height: u8,
}

impl Sheet {
    #[inline(always)]
    fn layout(self) -> &'static Layout {
        &art::LAYOUTS[usize::from(self.0)]
    }
}
