//! Frames as pictures: PNG, GIF, and comparison with reference screenshots.

use crate::{root, write};
use anyhow::{Result, ensure};
use image::RgbImage;
use pillarfall::{
    App,
    events::CURTAIN_FRAMES,
    games::{Game, Scene, Theme},
    gfx::{Atlas, Canvas},
};
use std::{env, fmt, path::Path};

/// The screen's width and height in pixels.
pub const SIDE: usize = 160;
/// Four pixels fit in a byte.
pub const FRAMEBUFFER_BYTES: usize = SIDE * SIDE / 4;

/// A framebuffer and its palette.
#[derive(Clone, PartialEq, Eq)]
pub struct Screen {
    /// Rows from the top, each word's leftmost pixel in its low bits.
    pub frame: [u64; FRAMEBUFFER_BYTES / 8],
    /// Colours as `0xRRGGBB`.
    pub palette: [u32; 4],
}

impl Screen {
    /// A picture of any framebuffer.
    pub fn new(frame: &[u64; FRAMEBUFFER_BYTES / 8], palette: [u32; 4]) -> Self {
        Self { frame: *frame, palette }
    }

    /// What `app` draws for the netplay player in `seat`.
    pub fn of(app: &App, seat: usize) -> Self {
        let mut frame = [0; _];
        let palette = app.draw(&mut frame, seat);
        Self { frame, palette }
    }

    /// What a game draws with no shell around it.
    pub fn of_game(game: &dyn Game, theme: &Theme) -> Self {
        let mut atlas: Box<Atlas> = Box::new(bytemuck::zeroed());
        for _ in 0..CURTAIN_FRAMES {
            atlas.unpack_some(theme.backdrop);
        }
        let mut frame = [0; FRAMEBUFFER_BYTES / 8];
        let canvas = &mut Canvas::new(&mut frame, &atlas);
        game.draw(canvas, &Scene::new(None, 0, &bytemuck::zeroed()));
        if !game.status().footer.is_empty() {
            canvas.footer(game.status().footer);
        }
        Self::new(&frame, theme.palette)
    }

    /// The palette index at a pixel.
    pub fn pixel(&self, x: usize, y: usize) -> u8 {
        let index = y * SIDE + x;
        (self.frame[index / 32] >> (index % 32 * 2)) as u8 & 3
    }

    /// The first pixel, in reading order, that has another shade on `other`.
    pub fn first_difference(&self, other: &Self) -> Option<(usize, usize)> {
        let mut places = (0..SIDE * SIDE).map(|index| (index % SIDE, index / SIDE));
        places.find(|&(x, y)| self.pixel(x, y) != other.pixel(x, y))
    }

    /// Writes a PNG with each pixel `scale` times as wide and high.
    pub fn save_png(&self, path: impl AsRef<Path>, scale: usize) -> Result<()> {
        write(path.as_ref(), self.png(scale)?)
    }

    /// The bytes of that PNG.
    pub fn png(&self, scale: usize) -> Result<Vec<u8>> {
        let side = (SIDE * scale) as u32;
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, side, side);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.rgb());
        encoder.write_header()?.write_image_data(&self.pixels(scale))?;
        Ok(bytes)
    }

    /// Panics unless this is the picture in `tests/screens/NAME.png`.
    /// With `UPDATE_SCREENS=1` in the environment it rewrites that file first.
    #[track_caller]
    pub fn assert_matches(&self, name: &str) {
        let reference = root().join(format!("tests/screens/{name}.png"));
        if env::var_os("UPDATE_SCREENS").is_some_and(|value| value == "1") {
            self.save_png(&reference, 1).expect("tests/screens is writable");
        }
        if let Err(cause) = self.compare(&reference) {
            let actual = root().join(format!("target/screens/{name}.png"));
            self.save_png(&actual, 3).expect("target is writable");
            let (reference, actual) = (reference.display(), actual.display());
            panic!(
                "{reference}: {cause}\nSee {actual}; if it is right, rerun with UPDATE_SCREENS=1"
            );
        }
    }

    /// Fails unless the PNG at `path` shows the same colours.
    pub fn compare(&self, path: &Path) -> Result<()> {
        let picture = image::open(path)?.into_rgb8();
        let ours = self.picture();
        ensure!(picture.dimensions() == ours.dimensions(), "not {SIDE}×{SIDE}");
        let differing = ours.pixels().zip(picture.pixels()).filter(|(a, b)| a != b).count();
        ensure!(differing == 0, "{differing} pixels differ");
        Ok(())
    }

    /// The colours, as a screenshot would show them.
    pub fn picture(&self) -> RgbImage {
        RgbImage::from_fn(SIDE as u32, SIDE as u32, |x, y| {
            let index = self.pixel(x as usize, y as usize);
            let [_, rgb @ ..] = self.palette[usize::from(index)].to_be_bytes();
            rgb.into()
        })
    }

    fn pixels(&self, scale: usize) -> Vec<u8> {
        let side = SIDE * scale;
        (0..side * side).map(|at| self.pixel(at % side / scale, at / side / scale)).collect()
    }

    fn rgb(&self) -> Vec<u8> {
        self.palette.iter().flat_map(|colour| colour.to_be_bytes().into_iter().skip(1)).collect()
    }
}

impl fmt::Debug for Screen {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let digest =
            self.frame.iter().fold(0, |sum: u64, word| sum.rotate_left(7).wrapping_add(*word));
        write!(out, "Screen({digest:016x}, {:06x?})", self.palette)
    }
}

/// A looping GIF in the making.
pub struct Gif {
    encoder: gif::Encoder<Vec<u8>>,
    scale: usize,
    frames: usize,
    /// The newest picture, and the frame it appeared in: how long it stays is not yet known.
    showing: Option<(Screen, usize)>,
}

impl Gif {
    /// An empty GIF with each pixel `scale` times as wide and high.
    pub fn new(scale: usize) -> Result<Self> {
        let side = u16::try_from(SIDE * scale)?;
        let mut encoder = gif::Encoder::new(Vec::new(), side, side, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self { encoder, scale, frames: 0, showing: None })
    }

    /// Adds the console's next frame. Browsers slow down a GIF that runs at 60 pictures a
    /// second, so every other frame is kept.
    pub fn push(&mut self, screen: Screen) -> Result<()> {
        let changed = self.showing.as_ref().is_none_or(|(showing, _)| *showing != screen);
        if changed && self.frames.is_multiple_of(2) {
            self.flush()?;
            self.showing = Some((screen, self.frames));
        }
        self.frames += 1;
        Ok(())
    }

    /// Writes the file.
    pub fn save(self, path: &Path) -> Result<()> {
        write(path, self.finish()?)
    }

    /// The bytes of the file.
    pub fn finish(mut self) -> Result<Vec<u8>> {
        self.flush()?;
        Ok(self.encoder.into_inner()?)
    }

    fn flush(&mut self) -> Result<()> {
        let Some((screen, since)) = self.showing.take() else { return Ok(()) };
        let hundredths = |frame: usize| frame * 100 / 60;
        let side = (SIDE * self.scale) as u16;
        let pixels = screen.pixels(self.scale);
        let mut picture = gif::Frame::from_palette_pixels(side, side, pixels, screen.rgb(), None);
        picture.delay = (hundredths(self.frames) - hundredths(since)).clamp(2, 0xffff) as u16;
        Ok(self.encoder.write_frame(&picture)?)
    }
}
