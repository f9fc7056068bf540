use crate::message;
use std::fs;
use tempfile::{TempDir, tempdir};
use xtask::{root, ship::manifest::Manifest};

const LINES: [(&str, &str); 8] = [
    ("title", "'Title'"),
    ("description", "'Description'"),
    ("author", "'Author'"),
    ("date", "2024-02-29"),
    ("icon", "'icon.png'"),
    ("save-key", "'key'"),
    ("cover", "'2 -'"),
    ("manual", "'''\nOne\n*Two*\n'''"),
];

/// A good manifest but for `changes`. An empty value leaves its key out.
pub fn text(changes: &[(&str, &str)]) -> String {
    let kept = LINES.iter().filter(|line| changes.iter().all(|change| change.0 != line.0));
    let lines = kept.chain(changes).filter(|line| !line.1.is_empty());
    lines.map(|(key, value)| format!("{key} = {value}\n")).collect()
}

/// A folder with `text` as its `w4.toml`, a good icon and a bad one.
pub fn folder(text: &str) -> TempDir {
    let folder = tempdir().unwrap();
    fs::copy(root().join("assets/icon.png"), folder.path().join("icon.png")).unwrap();
    fs::write(folder.path().join("broken.png"), "no picture").unwrap();
    fs::write(folder.path().join("w4.toml"), text).unwrap();
    folder
}

fn refusal(key: &str, value: &str) -> String {
    let message = message(Manifest::read(&folder(&text(&[(key, value)])).path().join("w4.toml")));
    assert!(message.contains("w4.toml"), "{message}");
    message
}

#[test]
fn the_save_key_never_changes() {
    assert_eq!(Manifest::read(&root().join("w4.toml")).unwrap().save_key, "pillarfall");
}

#[test]
fn a_missing_key_is_named() {
    for (key, _) in LINES {
        assert!(refusal(key, "").contains(&format!("missing field `{key}`")));
    }
}

#[test]
fn an_unknown_key_is_named() {
    assert!(refusal("titel", "'x'").contains("unknown field `titel`"));
}

#[test]
fn a_bad_value_is_named_with_its_cause() {
    let long = format!("'{}'", "é".repeat(64));
    for (key, value, cause) in [
        ("title", "5", "expected a string"),
        ("title", "' '", "is empty"),
        ("title", &long, "128 bytes"),
        ("title", r#""a\u0000b""#, "one line"),
        ("title", "'C# 2'", "may not hold #"),
        ("title", "'a {b}'", "may not hold {"),
        ("title", "'`a`'", "backticks"),
        ("author", r#""a\ndate: 1999-01-01""#, "one line"),
        ("date", "2023-02-29", "day"),
        ("date", "2024-02-29T10:00:00", "date"),
        ("icon", "'absent.png'", "absent.png"),
        ("icon", "'broken.png'", "broken.png"),
        ("icon", "'w4.toml'", "not a .png"),
        ("save-key", "''", "is empty"),
        ("save-key", "'</script>'", "may hold only"),
        ("cover", "'1 Q'", "not a button"),
        ("cover", "'4000000000 -'", "the limit is 1000000"),
        ("cover", "'# nothing'", "no frames"),
    ] {
        let message = refusal(key, value);
        assert!(message.contains(key) && message.contains(cause), "{key} = {value}: {message}");
    }
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let folder = folder(&format!("\u{feff}{}", text(&[]).replace('\n', "\r\n")));
    let manifest = Manifest::read(&folder.path().join("w4.toml")).unwrap();
    assert_eq!(manifest.title, "Title");
    assert_eq!(manifest.manual.lines().collect::<Vec<_>>(), ["One", "*Two*"]);
}

#[test]
fn utf_16_is_read_and_a_letter_of_another_encoding_is_refused() {
    let text = text(&[("author", "'Zoé'")]);
    let folder = folder(&text);
    let path = folder.path().join("w4.toml");
    fs::write(&path, crate::files::utf_16(&format!("\u{feff}{text}"), u16::to_le_bytes)).unwrap();
    assert_eq!(Manifest::read(&path).unwrap().author, "Zoé");
    let latin_1: Vec<_> = text.chars().map(|letter| letter as u8).collect();
    fs::write(&path, latin_1).unwrap();
    assert!(message(Manifest::read(&path)).contains("save the file as UTF-8"));
}
