//! `cargo xtask bundle`: everything that is handed to players and stores.

use crate::{
    cart,
    console::Console,
    files::{self, Batch, write},
    input::replay,
    node, root, run,
    ship::{gallery, manifest::Manifest},
};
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
/// The script that starts it safely.
pub const LAUNCHER: &str = "pillarfall.sh";
const MAC: &str = "pillarfall-mac";
const WINDOWS: &str = "pillarfall-windows.exe";
const README: &str = "README.txt";
const ITCH_ZIP: &str = "pillarfall-itch.zip";
const GALLERY_CART: &str = "pillarfall.wasm";
const GALLERY_PICTURE: &str = "pillarfall.png";
const GALLERY_TEXT: &str = "pillarfall.md";
/// Every file that is written.
pub const FILES: &[&str] = &[
    PAGE,
    LINUX,
    LAUNCHER,
    MAC,
    WINDOWS,
    README,
    ITCH_ZIP,
    GALLERY_CART,
    GALLERY_PICTURE,
    GALLERY_TEXT,
];

/// Runs the command.
pub fn command() -> Result<()> {
    let manifest = Manifest::read(&root().join("w4.toml"))?;
    cart::command()?;
    let dist = root().join("dist");
    write_all(&manifest, &dist)?;
    for name in FILES {
        println!("{}", dist.join(name).display());
    }
    Ok(())
}

/// Writes every bundle into `folder`, or none.
pub fn write_all(manifest: &Manifest, folder: &Path) -> Result<()> {
    let (scratch, mut batch) = (tempfile::tempdir()?, Batch::default());
    make_all(manifest, scratch.path())?;
    for name in FILES {
        let path = folder.join(name);
        files::check_apart(&[&manifest.icon], &[&path])?;
        batch.add_copy(&path, &scratch.path().join(name))?;
    }
    batch.commit()
}

/// Makes every bundle in `folder`, an absolute path, from the cart that ships.
fn make_all(manifest: &Manifest, folder: &Path) -> Result<()> {
    let mut console = Console::load(cart::optimised()?, &[])?;
    for pads in replay::with_progress(manifest.cover.frames(), manifest.cover.len()) {
        console.frame(pads)?;
    }
    console.screen().save_png(folder.join(GALLERY_PICTURE), 1)?;
    write(&folder.join(GALLERY_CART), cart::optimised()?)?;
    write(&folder.join(GALLERY_TEXT), gallery::text(manifest))?;

    let mut w4 = node::w4()?;
    w4.arg("bundle").arg(folder.join(GALLERY_CART)).arg("--icon-file").arg(&manifest.icon);
    for (option, name) in
        [("--html", PAGE), ("--linux", LINUX), ("--mac", MAC), ("--windows", WINDOWS)]
    {
        w4.arg(option).arg(folder.join(name));
    }
    let template = super::page::template()?;
    w4.arg("--html-template").arg(template.path());
    // Joined by `=`, a value that starts with a dash cannot be taken for an option.
    w4.arg(format!("--title={}", manifest.title));
    w4.arg(format!("--description={}", manifest.description));
    w4.arg(format!("--html-disk-prefix={}", manifest.save_key));
    run(w4.stdout(Stdio::null()))?;

    write(&folder.join(README), include_str!("../../../docs/executables.md"))?;
    write(&folder.join(LAUNCHER), include_str!("launcher.sh"))?;
    fs::set_permissions(folder.join(LAUNCHER), fs::metadata(folder.join(LINUX))?.permissions())?;

    let mut zip = ZipWriter::new(File::create(folder.join(ITCH_ZIP))?);
    zip.start_file("index.html", SimpleFileOptions::default())?;
    zip.write_all(&fs::read(folder.join(PAGE))?)?;
    zip.finish()?;
    Ok(())
}
