//! The Linux launcher, with a stand-in for the game. `tests/runtimes` starts the real one.

use std::{
    fs::{self, File, Permissions},
    io::{BufRead, BufReader},
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::CommandExt,
    },
    path::Path,
    process::{Child, Command, Stdio},
    time::SystemTime,
};
use tempfile::{TempDir, tempdir};
use xtask::ship::bundle::{LAUNCHER, LINUX};

/// Like the game, it reads the save beside its own path as it starts and writes it whole as it
/// ends, crashes on a bad display, and is ended by a signal that is not ignored. It runs until its
/// input closes.
const GAME: &str = r#"#!/bin/sh
save=$(cat "$0.disk")
[ "$DISPLAY" = good ] || { ulimit -c 0; kill -SEGV $$; }
kill -INT $$; kill -HUP $$
echo started; cat
echo $save played >"$0.disk"
"#;
const BESIDE: &str = "my games/pillarfall-linux.disk";
const AT_HOME: &str = ".local/share/pillarfall/pillarfall-linux.disk";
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

/// Lets anyone write to the game's folder, and to a save in it.
fn unlock(home: &TempDir) {
    allow(&home.path().join("my games"), 0o777);
    if home.path().join(BESIDE).exists() {
        allow(&home.path().join(BESIDE), 0o666);
    }
}

fn launcher(home: &TempDir) -> Command {
    let mut launcher = Command::new("sh");
    launcher.arg(Path::new("my games").join(LAUNCHER)).current_dir(home);
    // Nothing is read-only to root.
    if home.path().metadata().unwrap().uid() == 0 {
        launcher.uid(NOBODY);
    }
    launcher.env("HOME", home.path()).env("DISPLAY", "good").env_remove("XDG_DATA_HOME");
    launcher
}

/// Starts the game, which runs until it is waited for.
fn start(home: &TempDir) -> Child {
    let mut game = launcher(home).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    BufReader::new(game.stdout.as_mut().unwrap()).lines().next().expect("it starts").unwrap();
    game
}

/// Runs the launcher to its end with that exit `code`, and returns what it said.
#[track_caller]
fn ends_with(code: i32, launcher: &mut Command) -> String {
    let output = launcher.output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(code), "{said}");
    said
}

#[track_caller]
fn play(home: &TempDir) -> String {
    ends_with(0, &mut launcher(home))
}

#[track_caller]
fn refusal(home: &TempDir) -> String {
    ends_with(1, &mut launcher(home))
}

fn read(home: &TempDir, path: &str) -> String {
    fs::read_to_string(home.path().join(path)).unwrap()
}

fn make_old(home: &TempDir, path: &str) {
    File::open(home.path().join(path)).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
}

#[test]
fn the_game_outlives_ctrl_c_and_saves_beside_itself() {
    let home = install(0o777, None);
    play(&home);
    assert_eq!(read(&home, BESIDE), "played\n");
}

#[test]
fn a_read_only_game_saves_in_the_home_and_brings_its_old_save() {
    let home = install(0o555, Some("old"));
    play(&home);
    play(&home);
    unlock(&home);
    assert_eq!(read(&home, AT_HOME), "old played played\n");
}

#[test]
fn a_second_copy_is_refused_until_the_first_has_saved() {
    for (mode, disk, save) in
        [(0o777, None, BESIDE), (0o555, None, AT_HOME), (0o777, Some("old"), BESIDE)]
    {
        let home = install(mode, disk);
        let mut first = start(&home);
        assert!(refusal(&home).contains("already running"));
        unlock(&home);
        assert!(refusal(&home).contains("already running"));
        assert!(first.wait().unwrap().success());
        play(&home);
        assert_eq!(
            read(&home, save),
            format!("{} played played\n", disk.unwrap_or("")).trim_start()
        );
    }
}

#[test]
fn a_save_in_the_home_goes_on_once_the_games_folder_is_writable() {
    for disk in [None, Some("old")] {
        let home = install(0o555, disk);
        play(&home);
        unlock(&home);
        play(&home);
        assert!(read(&home, AT_HOME).ends_with("played played\n"));
        assert_eq!(fs::read_to_string(home.path().join(BESIDE)).ok().as_deref(), disk);
    }
}

#[test]
fn of_two_saves_the_later_is_played_and_the_other_is_named_and_kept() {
    let home = install(0o555, None);
    play(&home);
    make_old(&home, AT_HOME);
    unlock(&home);
    fs::write(home.path().join(BESIDE), "later").unwrap();
    unlock(&home);
    assert!(play(&home).contains(AT_HOME));
    assert_eq!([BESIDE, AT_HOME].map(|save| read(&home, save)), ["later played\n", "played\n"]);
}

#[test]
fn the_game_does_not_start_where_it_would_lose_a_save() {
    let home = install(0o777, Some("old"));
    allow(&home.path().join(BESIDE), 0o222);
    assert!(refusal(&home).contains("cannot read"));
    unlock(&home);
    assert_eq!(read(&home, BESIDE), "old");

    let home = install(0o555, None);
    play(&home);
    allow(&home.path().join(AT_HOME), 0o444);
    assert!(refusal(&home).contains("cannot write"));
    let nowhere = home.path().join("my games/data");
    assert!(
        ends_with(1, launcher(&home).env("XDG_DATA_HOME", nowhere)).contains("nowhere to save")
    );
    unlock(&home);
}

#[test]
fn a_missing_or_bad_display_gets_advice() {
    let home = install(0o777, Some("old"));
    for display in ["", "bad"] {
        let said = ends_with(1, launcher(&home).env("DISPLAY", display));
        assert!(said.contains("X11 or XWayland") && !said.contains("Segmentation"), "{said}");
    }
    assert_eq!(read(&home, BESIDE), "old");
}

#[test]
fn a_missing_game_is_named() {
    let home = install(0o777, None);
    fs::remove_file(home.path().join("my games").join(LINUX)).unwrap();
    assert!(refusal(&home).contains("pillarfall-linux is missing"));
}
