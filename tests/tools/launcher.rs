//! The Linux launcher, with a stand-in for the game. `tests/runtimes` starts the real one.

use std::{
    fs::{self, Permissions},
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::CommandExt,
    },
    path::Path,
    process::{Command, Output},
};
use tempfile::{TempDir, tempdir};
use xtask::ship::bundle::{LAUNCHER, LINUX};

/// Like the game, it is ended by a signal that is not ignored, and saves beside its own path.
const GAME: &str = "#!/bin/sh\nkill -INT $$; kill -HUP $$; echo played >>\"$0.disk\"\n";
const NOBODY: u32 = 65_534;

fn allow(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

/// A home with the launcher and the stand-in in `my games/`, which has the permissions `mode`.
fn install(mode: u32, disk: Option<&str>) -> TempDir {
    let home = tempdir().unwrap();
    let games = home.path().join("my games");
    fs::create_dir(&games).unwrap();
    fs::copy(xtask::root().join("xtask/src/ship/launcher.sh"), games.join(LAUNCHER)).unwrap();
    // Another process writes it: a file that this one has open for writing cannot be run.
    let mut write = Command::new("sh");
    write.args(["-c", "printf %s \"$0\" >\"$1\"", GAME]).arg(games.join(LINUX));
    assert!(write.status().unwrap().success());
    allow(&games.join(LINUX), 0o755);
    if let Some(disk) = disk {
        fs::write(games.join("pillarfall-linux.disk"), disk).unwrap();
        allow(&games.join("pillarfall-linux.disk"), mode & 0o666);
    }
    allow(&games, mode);
    allow(home.path(), 0o777);
    home
}

fn launch(home: &TempDir) -> Output {
    let mut launcher = Command::new("sh");
    launcher.arg(Path::new("my games").join(LAUNCHER)).current_dir(home);
    // Nothing is read-only to root.
    if home.path().metadata().unwrap().uid() == 0 {
        launcher.uid(NOBODY);
    }
    launcher.env("HOME", home.path()).env_remove("XDG_DATA_HOME").output().unwrap()
}

fn read(home: &TempDir, path: &str) -> String {
    fs::read_to_string(home.path().join(path)).unwrap()
}

#[test]
fn the_game_outlives_ctrl_c_and_saves_beside_itself() {
    let home = install(0o777, None);
    assert!(launch(&home).status.success());
    assert_eq!(read(&home, "my games/pillarfall-linux.disk"), "played\n");
}

#[test]
fn a_read_only_game_saves_in_the_home_and_brings_its_old_save() {
    let home = install(0o555, Some("old\n"));
    (0..2).for_each(|_| assert!(launch(&home).status.success()));
    allow(&home.path().join("my games"), 0o755);
    let saved = read(&home, ".local/share/pillarfall/pillarfall-linux.disk");
    assert_eq!(saved, "old\nplayed\nplayed\n");
}

#[test]
fn a_missing_game_is_named() {
    let home = install(0o777, None);
    fs::remove_file(home.path().join("my games").join(LINUX)).unwrap();
    let output = launch(&home);
    assert!(!output.status.success());
    assert!(String::from_utf8(output.stderr).unwrap().contains("pillarfall-linux is missing"));
}
