//! `cargo xtask bundle`: everything that is handed to players and stores.

use crate::{cart, console::Console, node, root, run, ship::manifest::Manifest, write};
use anyhow::Result;
use std::{
    fs::{self, File},
    io::Write,
    path::Path,
    process::Stdio,
};
use zip::{ZipWriter, write::SimpleFileOptions};

/// The web page, with the runtime and the cart inside.
pub const PAGE: &str = "pillarfall.html";
/// The Linux executable.
pub const LINUX: &str = "pillarfall-linux";
const MAC: &str = "pillarfall-mac";
const WINDOWS: &str = "pillarfall-windows.exe";
const ITCH_ZIP: &str = "pillarfall-itch.zip";
const GALLERY_CART: &str = "pillarfall.wasm";
const GALLERY_PICTURE: &str = "pillarfall.png";
const GALLERY_TEXT: &str = "pillarfall.md";

/// Runs the command.
pub fn command() -> Result<()> {
    let manifest = Manifest::read(&root().join("w4.toml"))?;
    cart::command()?;
    let dist = root().join("dist");
    write_all(&manifest, &dist)?;
    for name in [PAGE, LINUX, MAC, WINDOWS, ITCH_ZIP, GALLERY_CART, GALLERY_PICTURE, GALLERY_TEXT] {
        println!("{}", dist.join(name).display());
    }
    Ok(())
}

/// Writes every bundle into `folder`, an absolute path.
pub fn write_all(manifest: &Manifest, folder: &Path) -> Result<()> {
    let mut console = Console::new()?;
    console.play(&manifest.cover)?;
    console.screen().save_png(folder.join(GALLERY_PICTURE), 1)?;
    write(&folder.join(GALLERY_CART), cart::optimised()?)?;
    write(&folder.join(GALLERY_TEXT), gallery_text(manifest))?;

    let mut w4 = node::w4()?;
    w4.arg("bundle").arg(folder.join(GALLERY_CART)).arg("--icon-file").arg(&manifest.icon);
    for (option, name) in
        [("--html", PAGE), ("--linux", LINUX), ("--mac", MAC), ("--windows", WINDOWS)]
    {
        w4.arg(option).arg(folder.join(name));
    }
    // Joined by `=`, a value that starts with a dash cannot be taken for an option.
    w4.arg(format!("--title={}", manifest.title));
    w4.arg(format!("--description={}", manifest.description));
    w4.arg(format!("--html-disk-prefix={}", manifest.save_key));
    run(w4.stdout(Stdio::null()))?;

    let mut zip = ZipWriter::new(File::create(folder.join(ITCH_ZIP))?);
    zip.start_file("index.html", SimpleFileOptions::default())?;
    zip.write_all(&fs::read(folder.join(PAGE))?)?;
    zip.finish()?;
    Ok(())
}

fn gallery_text(manifest: &Manifest) -> String {
    // A JSON string is a YAML string too.
    let author = serde_json::Value::from(manifest.author.as_str());
    let (title, description) = (as_text(&manifest.title), as_text(&manifest.description));
    let (date, manual) = (manifest.date, manifest.manual.trim().replace('\r', ""));
    format!("---\nauthor: {author}\ndate: {date}\n---\n\n# {title}\n\n{description}\n\n{manual}\n")
}

/// Markdown that shows `text` as it is.
fn as_text(text: &str) -> String {
    let mut markdown = String::new();
    for letter in text.trim().chars() {
        // Some marks mean something only where a list could start.
        let starts_list = "-.)".contains(letter) && markdown.bytes().all(|it| it.is_ascii_digit());
        if starts_list || "\\`*_~[]<>&#|+".contains(letter) {
            markdown += &format!("&#{};", u32::from(letter));
        } else {
            markdown.push(letter);
        }
    }
    markdown
}
