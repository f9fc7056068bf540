use crate::message;
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};
use tempfile::tempdir;
use xtask::files::{Batch, check_apart, read_text, write};

/// `text` in UTF-16, in a byte `order`.
pub fn utf_16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

/// Everything directly in `folder`, with the bytes of each file.
pub fn contents(folder: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).ok())).collect()
}

#[test]
fn a_batch_that_fails_late_puts_everything_back() {
    let folder = tempdir().unwrap();
    let [old, new, blocked] = ["old", "new", "blocked"].map(|name| folder.path().join(name));
    fs::write(&old, "before").unwrap();
    let mut batch = Batch::default();
    [&old, &new, &blocked].iter().for_each(|path| batch.add(path, "after").unwrap());
    fs::create_dir(&blocked).unwrap();
    assert!(message(batch.commit()).contains("blocked"));
    assert_eq!(contents(folder.path()), [(old, Some(b"before".to_vec())), (blocked, None)].into());
}

#[test]
fn a_read_only_file_is_left_alone() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("kept");
    fs::write(&path, "before").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(message(write(&path, "after")).ends_with("kept: it is read-only"));
    assert_eq!(contents(folder.path()), [(path, Some(b"before".to_vec()))].into());
}

#[test]
fn text_reads_the_same_however_it_was_saved() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("new/folder/text");
    let text = "\u{feff}a\r\nb\ré\n";
    for bytes in [text.into(), utf_16(text, u16::to_le_bytes), utf_16(text, u16::to_be_bytes)] {
        write(&path, bytes).unwrap();
        assert_eq!(read_text(&path).unwrap(), "a\nb\né\n");
    }
    write(&path, utf_16("no mark", u16::to_le_bytes)).unwrap();
    assert!(message(read_text(&path)).ends_with("text: this is not plain text; save it as UTF-8"));
}

#[test]
#[cfg(unix)]
fn a_file_keeps_its_link_and_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempdir().unwrap();
    let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
    symlink("file", &link).unwrap();
    write(&link, "first").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    write(&link, "second").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&file).unwrap(), "second");
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
#[cfg(unix)]
fn a_file_is_known_under_every_name() {
    let folder = tempdir().unwrap();
    let path = |name| folder.path().join(name);
    std::os::unix::fs::symlink("file", path("link")).unwrap();
    std::os::unix::fs::symlink(".", path("here")).unwrap();
    let file = path("file");
    for exists in [false, true] {
        if exists {
            fs::write(&file, "").unwrap();
        }
        for alias in ["file", "./file", "absent/../file", "link", "here/link"].map(path) {
            assert!(message(check_apart(&[&file], &[&alias])).contains("overwrite the input"));
            assert!(message(check_apart(&[], &[&file, &alias])).contains("two outputs"));
        }
        check_apart(&[&file], &[&path("file2"), &path("other/file")]).unwrap();
    }
}
