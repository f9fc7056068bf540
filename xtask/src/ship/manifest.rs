//! `w4.toml`: what the bundles say about the cart.

use crate::{
    files,
    input::replay::{self, Replay},
};
use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use std::path::{Path, PathBuf};

/// What the footer of a native executable has room for.
const MAX_TITLE_BYTES: usize = 127;

/// The manifest. Every key is required, and no other is allowed.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Manifest {
    /// The name of the page, the window and the gallery entry.
    pub title: String,
    /// One line for the page and the gallery.
    pub description: String,
    /// Whom the gallery credits.
    pub author: String,
    /// The day of this release.
    pub date: toml::value::Date,
    /// The page's icon: a PNG, found from the manifest's folder.
    pub icon: PathBuf,
    /// The name under which browsers keep the save.
    pub save_key: String,
    /// A replay whose last frame is the gallery's picture.
    pub cover: Replay,
    /// Markdown for the gallery page.
    pub manual: String,
}

impl Manifest {
    /// Reads and checks a manifest.
    pub fn read(path: &Path) -> Result<Self> {
        let text = files::read_text(path)?;
        let read = || {
            ensure!(
                !text.contains(char::REPLACEMENT_CHARACTER),
                "a letter is unreadable; save the file as UTF-8"
            );
            let mut manifest: Self = toml::from_str(&text)?;
            manifest.icon = path.with_file_name("").join(&manifest.icon);
            manifest.check()?;
            anyhow::Ok(manifest)
        };
        read().with_context(|| path.display().to_string())
    }

    fn check(&self) -> Result<()> {
        let Self { title, description, author, save_key, icon, .. } = self;
        let lines = [title, description, author, save_key];
        for (key, text) in ["title", "description", "author", "save-key"].iter().zip(lines) {
            ensure!(!text.trim().is_empty(), "`{key}` is empty");
            ensure!(!text.contains(char::is_control), "`{key}` must be one line of plain text");
        }
        let bytes = title.len();
        ensure!(bytes <= MAX_TITLE_BYTES, "`title` is {bytes} bytes; {MAX_TITLE_BYTES} fit");
        check_gallery_title(title)?;
        // w4 writes the key into the page without escaping it.
        let plain = |letter: char| letter.is_ascii_alphanumeric() || "-_.".contains(letter);
        ensure!(save_key.chars().all(plain), "`save-key` may hold only A-Z, a-z, 0-9, - _ and .");
        ensure!(!self.cover.is_empty(), "`cover` has no frames");
        replay::check_length(self.cover.len()).context("`cover`")?;
        let shown = icon.display();
        let is_png = icon.extension().is_some_and(|it| it.eq_ignore_ascii_case("png"));
        ensure!(is_png, "`icon`: {shown} is not a .png");
        image::open(icon).with_context(|| format!("`icon`: {shown}"))?;
        Ok(())
    }
}

/// Fails unless the gallery would show `title` as it is. It cuts the title out of the heading
/// with a pattern, not as Markdown, so nothing in it can be escaped.
fn check_gallery_title(title: &str) -> Result<()> {
    if let Some(mark) = title.chars().find(|&letter| matches!(letter, '#' | '{')) {
        bail!("`title` may not hold {mark}: the gallery would cut it short there");
    }
    let is_code = title.trim().starts_with('`') && title.trim().ends_with('`');
    ensure!(!is_code, "`title` may not stand between backticks: the gallery would drop them");
    Ok(())
}
