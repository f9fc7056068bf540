//! Sprite sheets and palettes: each folder's `sheets.txt` and the PNGs that it lists.

use crate::{
    atlas::{Atlas, Sheet},
    frames,
    pixels::{CLEAR, Row, STRIP_WIDTH},
    source::{Fault, Source, Word},
};
use std::{fs, iter, path::Path};

/// The four shades as they stand in a PNG, darkest first.
const GREYS: [u8; 4] = [0x00, 0x55, 0xaa, 0xff];
const TALLEST_FRAME: u32 = 128;
const BACKDROP_WIDTH: u32 = 64;
const FONT: &str = "font";
const SPACE_ADVANCE: usize = 3;

/// Everything read so far.
#[derive(Default)]
struct Art {
    atlas: Atlas,
    advances: Vec<usize>,
}

/// Packs the sheets of every folder into one atlas, with a Rust module for each folder.
pub(crate) fn pack(assets: &Path) -> Result<String, Fault> {
    let entries = fs::read_dir(assets).map_err(|cause| Fault::in_file(assets, cause))?;
    let mut folders: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    folders.retain(|folder| folder.join("sheets.txt").exists());
    folders.sort();

    let mut art = Art::default();
    let mut rust = String::new();
    for folder in folders {
        let name = folder.file_name().unwrap_or_default().display();
        rust += &format!("/// The art in `assets/{name}`.\npub mod {name} {{\n");
        art.atlas.next_folder();
        let source = Source::read(folder.join("sheets.txt"))?;
        let mut lines = source.lines().peekable();
        while let Some(words) = lines.next() {
            rust += &match words[..] {
                [kind, name, size, count] if kind.is("sheet") => {
                    let count = frame_count(count)?;
                    let names = iter::from_fn(|| lines.next_if(|words| names_frames(words[0])));
                    art.add_sheet(&folder, name, size, count)?
                        + &frames::module(name, count, &names.collect::<Vec<_>>())?
                }
                [kind, ..] if names_frames(kind) => {
                    return Err(kind.fault("names of frames belong right under their `sheet`"));
                }
                [kind, name, size] if kind.is("backdrop") => {
                    art.add_backdrop(&folder, name, size)?
                }
                [kind, name, a, b, c, d] if kind.is("palette") => palette(name, [a, b, c, d])?,
                _ => {
                    return Err(words[0].fault(
                        "expected `sheet NAME WIDTHxHEIGHT FRAMES`, `backdrop NAME 64xHEIGHT`, \
                         or `palette NAME` and four colours",
                    ));
                }
            };
        }
        rust += "}\n";
    }
    let (atlas, advances) = (art.atlas.to_rust(), art.advances);
    Ok(format!("{rust}{atlas}pub(super) const ADVANCES: &[u8] = &{advances:?};\n"))
}

impl Art {
    fn add_backdrop(&mut self, folder: &Path, name: Word, size: Word) -> Result<String, Fault> {
        let (BACKDROP_WIDTH, height @ (16 | 32 | 64)) = frame_size(size)? else {
            return Err(size.fault("a backdrop is 64x16, 64x32 or 64x64"));
        };
        let rows = read_png(folder, name, BACKDROP_WIDTH, height, 1)?;
        let stream =
            self.atlas.add_backdrop(Sheet { rows, strips: BACKDROP_WIDTH / STRIP_WIDTH, height });
        Ok(format!(
            "/// A backdrop.\npub const {}: crate::gfx::Backdrop = \
             crate::gfx::Backdrop {{ stream: {stream}, height: {height} }};\n",
            name.constant()?,
        ))
    }

    fn add_sheet(
        &mut self,
        folder: &Path,
        name: Word,
        size: Word,
        frames: u32,
    ) -> Result<String, Fault> {
        let (width, height) = frame_size(size)?;
        let rows = read_png(folder, name, width, height, frames)?;
        if name.text == FONT {
            self.advances = rows.chunks(height as usize).map(advance).collect();
        }
        let index = self.atlas.add_sheet(Sheet { rows, strips: width / STRIP_WIDTH, height });
        Ok(format!(
            "/// {frames} of {width}×{height}.\n\
             pub const {}: crate::gfx::Sheet = crate::gfx::Sheet({index});\n",
            name.constant()?
        ))
    }
}

fn names_frames(kind: Word) -> bool {
    kind.is("frames") || kind.is("row")
}

fn frame_count(count: Word) -> Result<u32, Fault> {
    let frames = count.text.parse().ok().filter(|frames| (1..=256).contains(frames));
    frames.ok_or_else(|| count.fault("expected a frame count from 1 to 256"))
}

fn frame_size(size: Word) -> Result<(u32, u32), Fault> {
    let parsed = size.text.split_once(['x', 'X']);
    let parsed = parsed.and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    match parsed {
        Some((width @ 1..=160, height @ 1..=TALLEST_FRAME)) if width % STRIP_WIDTH == 0 => {
            Ok((width, height))
        }
        _ => Err(size.fault(format!(
            "expected a size such as 16x12: a multiple of {STRIP_WIDTH} up to 160 wide, \
             and up to {TALLEST_FRAME} high"
        ))),
    }
}

fn palette(name: Word, colours: [Word; 4]) -> Result<String, Fault> {
    let mut values = Vec::new();
    for colour in colours {
        let digits = colour.text.trim_start_matches('#');
        let value = u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 6);
        values.push(value.ok_or_else(|| colour.fault("expected a colour such as 1a2b3c"))?);
    }
    let name = name.constant()?;
    Ok(format!("/// A palette.\npub const {name}: crate::gfx::Palette = {values:?};\n"))
}

/// Cuts a PNG into frames, in reading order, and each frame into strips from left to right.
fn read_png(
    folder: &Path,
    name: Word,
    width: u32,
    height: u32,
    frames: u32,
) -> Result<Vec<Row>, Fault> {
    let path = &folder.join(format!("{}.png", name.text));
    let image = image::open(path).map_err(|cause| Fault::in_file(path, cause))?.to_rgba8();
    let (across, down) = (image.width() / width, image.height() / height);
    if (across * width, down * height) != image.dimensions() || across * down != frames {
        let (found_width, found_height) = image.dimensions();
        return Err(Fault::in_file(
            path,
            format!(
                "it is {found_width}x{found_height}, but sheets.txt asks for {frames} frames of \
                 {width}x{height}, such as {}x{height}",
                frames * width
            ),
        ));
    }
    let mut rows = Vec::new();
    for frame in 0..frames {
        let (left, top) = (frame % across * width, frame / across * height);
        for strip in (left..left + width).step_by(STRIP_WIDTH as usize) {
            for y in top..top + height {
                let mut row = Row::default();
                for (x, pixel) in (strip..).zip(&mut row) {
                    *pixel = shade(image.get_pixel(x, y).0)
                        .map_err(|cause| Fault::in_file(path, format!("x {x}, y {y}: {cause}")))?;
                }
                rows.push(row);
            }
        }
    }
    Ok(rows)
}

fn shade([red, green, blue, alpha]: [u8; 4]) -> Result<u8, String> {
    let grey = GREYS.iter().position(|&grey| [red, green, blue] == [grey; 3]);
    match (alpha, grey) {
        (0, _) => Ok(CLEAR),
        (255, Some(shade)) => Ok(shade as u8),
        (255, None) => Err(format!(
            "#{red:02x}{green:02x}{blue:02x} is a fifth colour; \
             use #000000, #555555, #aaaaaa, #ffffff or transparent"
        )),
        _ => Err(format!("alpha {alpha} is neither opaque nor transparent")),
    }
}

/// How far a glyph moves the pen: its width and a gap.
fn advance(glyph: &[Row]) -> usize {
    let right_edges = glyph.iter().filter_map(|row| row.iter().rposition(|&pixel| pixel != CLEAR));
    right_edges.max().map_or(SPACE_ADVANCE, |edge| edge + 2)
}
