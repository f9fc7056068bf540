use crate::manifest::{folder, text};
use std::{fs, io, path::Path};
use tempfile::TempDir;
use xtask::{
    cart,
    console::Console,
    ship::{bundle, manifest::Manifest},
};

fn bundled(changes: &[(&str, &str)]) -> TempDir {
    let folder = folder(&text(changes));
    write_into(&folder).unwrap();
    folder
}

fn write_into(folder: &TempDir) -> anyhow::Result<()> {
    bundle::write_all(&Manifest::read(&folder.path().join("w4.toml"))?, folder.path())
}

/// The cart and the window's title, from the footer of a native executable.
fn payload(executable: &Path) -> (Vec<u8>, String) {
    let bytes = fs::read(executable).unwrap();
    let (body, footer) = bytes.split_at(bytes.len() - 136);
    let length = u32::from_le_bytes(footer[132..].try_into().unwrap()) as usize;
    let title = str::from_utf8(&footer[4..132]).unwrap().trim_end_matches('\0');
    (body[body.len() - length..].to_vec(), title.to_owned())
}

#[test]
fn every_bundle_holds_the_cart() {
    let longest_title = format!("{}!", "é".repeat(63));
    let dist = bundled(&[("title", &format!("'{longest_title}'"))]);
    let (path, cart) = (|name| dist.path().join(name), cart::optimised().unwrap());

    for name in ["pillarfall-linux", "pillarfall-mac", "pillarfall-windows.exe"] {
        assert!(payload(&path(name)) == (cart.to_vec(), longest_title.clone()), "{name}");
    }
    assert!(fs::read(path("pillarfall.wasm")).unwrap() == cart);

    let page = fs::read_to_string(path("pillarfall.html")).unwrap();
    assert!(page.contains(&format!("\"WASM4_CART_SIZE\":{}}}", cart.len())));
    assert!(page.contains(r#"<script id="wasm4-disk-prefix" type="text/plain">key</script>"#));
    assert!(page.contains(r#"<link rel="shortcut icon" href="data:image"#));
    let mut zip =
        zip::ZipArchive::new(fs::File::open(path("pillarfall-itch.zip")).unwrap()).unwrap();
    assert!(io::read_to_string(zip.by_name("index.html").unwrap()).unwrap() == page);

    let mut console = Console::new().unwrap();
    console.play(&"2 -".parse().unwrap()).unwrap();
    console.screen().compare(&path("pillarfall.png")).unwrap();
}

#[test]
fn the_manifests_text_stays_text() {
    let title = "--a <b> $HOME \"c\"";
    let dist = bundled(&[
        ("title", &format!("'{title}'")),
        ("description", "'1. \"Fish\" & *chips*'"),
        ("author", "'A: \"B\" #1'"),
    ]);
    let read = |name| fs::read_to_string(dist.path().join(name)).unwrap();

    assert_eq!(payload(&dist.path().join("pillarfall-linux")).1, title);
    let page = read("pillarfall.html");
    assert!(page.contains("<title>--a &lt;b&gt; $HOME &quot;c&quot;</title>"));
    assert!(page.contains(r#"content="1. &quot;Fish&quot; &amp; *chips*">"#));
    let expected = r#"---
author: "A: \"B\" #1"
date: 2024-02-29
---

# --a <b> $HOME "c"

1&#46; "Fish" &#38; &#42;chips&#42;

One
*Two*
"#;
    assert_eq!(read("pillarfall.md"), expected);
}

#[test]
fn an_icon_named_in_capitals_gives_the_same_page() {
    let page = |folder: &TempDir| fs::read(folder.path().join(bundle::PAGE)).unwrap();
    let folder = folder(&text(&[("icon", "'ICON.PNG'")]));
    fs::rename(folder.path().join("icon.png"), folder.path().join("ICON.PNG")).unwrap();
    write_into(&folder).unwrap();
    assert!(page(&folder) == page(&bundled(&[])));
}

#[test]
fn no_bundle_changes_if_one_cannot_be_written() {
    let dist = folder(&text(&[]));
    let (blocked, others) = bundle::FILES.split_last().unwrap();
    fs::create_dir(dist.path().join(blocked)).unwrap();
    others.iter().for_each(|name| fs::write(dist.path().join(name), "old").unwrap());
    let before = crate::files::contents(dist.path());
    assert!(crate::message(write_into(&dist)).contains(blocked));
    assert!(crate::files::contents(dist.path()) == before);
}

#[test]
fn no_bundle_overwrites_the_icon() {
    let dist = folder(&text(&[("icon", "'pillarfall.png'")]));
    fs::rename(dist.path().join("icon.png"), dist.path().join("pillarfall.png")).unwrap();
    let before = crate::files::contents(dist.path());
    assert!(crate::message(write_into(&dist)).contains("would overwrite the input"));
    assert!(crate::files::contents(dist.path()) == before);
}

#[test]
fn the_build_refuses_one_byte_too_many() {
    assert!(cart::check_size(65_536).is_ok());
    assert!(crate::message(cart::check_size(65_537)).contains("65537 bytes, 1 too many"));
}
