//! Turns the files in `assets/` into Rust source, or says exactly what is wrong with one.

mod atlas;
mod audio;
mod chambers;
mod frames;
mod levels;
mod pixels;
mod sheets;
mod source;

pub use audio::audio;
pub use levels::{LevelLine, LevelList};
pub use source::{Fault, read_text, tidy};
use std::path::Path;

/// Packs every asset. Returns each generated file's name and source.
pub fn all(assets: &Path) -> Result<Vec<(&'static str, String)>, Fault> {
    Ok(vec![
        ("art.rs", sheets::pack(assets)?),
        ("chambers.rs", chambers::pack(assets)?),
        ("levels.rs", levels::pack(assets)?),
        ("score.rs", audio(&assets.join("audio"))?),
    ])
}
