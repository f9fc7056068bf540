//! `cargo xtask`, run as a user runs it.

use crate::files::{contents, utf_16};
use std::{
    fs, io,
    process::{Command, Output},
};
use tempfile::{TempDir, tempdir};
use xtask::{input::replay::Replay, root};

/// A folder with `r.txt`, a replay that sets a record and so writes the disk.
fn folder() -> TempDir {
    let folder = tempdir().unwrap();
    fs::copy(root().join("tests/replays/guess.txt"), folder.path().join("r.txt")).unwrap();
    folder
}

/// `cargo xtask` with `arguments`, in which `@` stands for `folder`.
fn xtask(folder: &TempDir, arguments: &str) -> Command {
    let place = folder.path().to_str().unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root()).arg("xtask");
    cargo.args(arguments.split(' ').map(|word| word.replace('@', place)));
    cargo
}

#[track_caller]
fn succeeds(folder: &TempDir, arguments: &str) -> Output {
    let output = xtask(folder, arguments).output().unwrap();
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    output
}

/// The command must fail, say `cause`, and leave `folder` as it was.
#[track_caller]
fn is_refused(folder: &TempDir, arguments: &str, cause: &str) {
    let before = contents(folder.path());
    let output = xtask(folder, arguments).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && message.contains(cause), "{arguments}: {message}");
    assert!(contents(folder.path()) == before, "{arguments} changed a file");
}

#[test]
fn a_file_that_is_no_disk_is_refused_and_left_alone() {
    let folder = folder();
    for text in ["buy milk\n", "PFAL is how a save starts\n", &"\0".repeat(1025)] {
        fs::write(folder.path().join("notes.txt"), text).unwrap();
        is_refused(&folder, "play @/r.txt --disk @/notes.txt", "notes.txt: not a disk");
    }
}

#[test]
fn a_disk_may_be_absent_empty_old_or_half_damaged() {
    let folder = folder();
    let path = folder.path().join("save.disk");
    let old = fs::read(root().join("tests/fixtures/save-v1.disk")).unwrap();
    let mut damaged = old.clone();
    damaged[..8].fill(0xff);
    succeeds(&folder, "play @/r.txt --disk @/save.disk");
    let played = |disk: &[u8]| {
        fs::write(&path, disk).unwrap();
        succeeds(&folder, "play @/r.txt --disk @/save.disk");
        xtask::check::lockstep::boot(&fs::read(&path).unwrap()).save().records
    };
    let first = xtask::check::lockstep::boot(&fs::read(&path).unwrap()).save().records;
    assert_eq!(played(&[]), first);
    assert_eq!(played(&damaged), played(&old));
    assert_ne!(played(&old), first);
}

#[test]
fn no_output_overwrites_an_input_or_another_output() {
    let folder = folder();
    for option in ["--gif", "--png", "--disk"] {
        is_refused(&folder, &format!("play @/r.txt {option} @/./r.txt"), "overwrite the input");
    }
    is_refused(&folder, "play @/r.txt --png @/out --gif @/out", "two outputs");
    is_refused(&folder, "play @/r.txt --png @/out --disk @/out", "two outputs");
    // Nothing is there, so a failure of this test spoils no asset.
    is_refused(&folder, "tune title --wav assets/absent.wav", "overwrite the input");
}

#[test]
fn play_writes_all_of_its_files_or_none() {
    let folder = folder();
    let arguments = "play @/r.txt --png @/a.png --gif @/b.gif --disk @/c.disk";
    fs::create_dir(folder.path().join("b.gif")).unwrap();
    is_refused(&folder, arguments, "b.gif: it is a folder");
    fs::remove_dir(folder.path().join("b.gif")).unwrap();
    succeeds(&folder, arguments);
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    assert!(read("a.png").starts_with(b"\x89PNG") && read("b.gif").starts_with(b"GIF8"));
    assert!(read("c.disk").starts_with(b"PFAL"));
}

#[test]
fn record_checks_every_name_before_it_writes() {
    let written = || fs::metadata(root().join("tests/replays/guess.txt")).unwrap().modified();
    let before = written().unwrap();
    is_refused(&folder(), "record GUESS chess", "no replay is called chess");
    assert_eq!(written().unwrap(), before);
}

#[test]
fn work_without_end_is_refused_with_the_limit() {
    let folder = folder();
    for text in ["4000000000 -", "1000000 -\n1 X"] {
        fs::write(folder.path().join("r.txt"), text).unwrap();
        is_refused(&folder, "play @/r.txt", "frames are too many; the limit is 1000000");
    }
    assert!(succeeds(&folder, "play @/r.txt --to 5").stdout.starts_with(b"5 frames"));
    is_refused(&folder, "bot --floors 4000000000", "1000000");
    is_refused(&folder, "monkey --frames 18446744073709551615", "2000000000");
    let longest = Replay::committed().unwrap().values().map(Replay::len).max().unwrap();
    assert!(longest * 10 < xtask::input::replay::MAX_FRAMES);
}

#[test]
#[cfg(unix)]
fn a_long_run_says_so_at_once() {
    use std::{io::BufRead, process::Stdio};
    let folder = folder();
    for (frames, arguments) in
        [(1_000_000, "play @/r.txt"), (600, "play @/r.txt --gif @/a.gif --scale 8")]
    {
        fs::write(folder.path().join("r.txt"), format!("{frames} -")).unwrap();
        let mut play = xtask(&folder, arguments).stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = io::BufReader::new(play.stderr.take().unwrap()).lines();
        let said = lines.any(|line| line.unwrap() == format!("Playing {frames} frames..."));
        play.kill().unwrap();
        play.wait().unwrap();
        assert!(said, "{arguments}");
    }
}

#[test]
#[cfg(unix)]
fn a_closed_pipe_ends_every_command_quietly() {
    use std::os::unix::process::ExitStatusExt;
    const SIGPIPE: i32 = 13;
    let folder = folder();
    let boards = folder.path().join("boards.txt");
    fs::write(&boards, "1 2 3 4 5 6 7 0 8").unwrap();
    for arguments in [
        "maze --seed 1",
        "solve",
        "tune gem",
        "play @/r.txt",
        "bot --floors 1",
        "size",
        "help",
        "escape --list",
    ] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut command = xtask(&folder, arguments);
        let output =
            command.stdin(fs::File::open(&boards).unwrap()).stdout(writer).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(!message.contains("error") && !message.contains("panic"), "{arguments}: {message}");
        // A process that another test is starting can hold the reader open for a moment.
        assert!(output.status.signal() == Some(SIGPIPE) || output.status.success(), "{arguments}");
    }
}

#[test]
fn names_and_sizes_are_taken_as_people_type_them() {
    let folder = folder();
    let clean = succeeds(&folder, "maze --seed 1 --size 9x5 --style uniform").stdout;
    let mut typed = xtask(&folder, "maze --seed 1 --style Uniform --size");
    assert_eq!(typed.arg("9 X 5").output().unwrap().stdout, clean);
    let paced = |pace| succeeds(&folder, &format!("bot --floors 1 --pace {pace}")).stdout;
    assert_eq!(paced("Par"), paced("par"));
}

#[test]
fn a_list_of_levels_is_proved_however_it_was_saved() {
    let folder = folder();
    let check = |bytes: &[u8]| {
        fs::write(folder.path().join("levels.txt"), bytes).unwrap();
        let output = succeeds(&folder, "escape --check @/levels.txt");
        assert_eq!(output.stdout, b"2 levels proved\n");
        assert_eq!(output.stderr, b"");
    };
    let list = "// two lessons\n3 34903 1 3 demo dDD\n3 29908 1 3\n";
    check(list.replace('\n', "\r").as_bytes());
    check(&utf_16(&format!("\u{feff}{list}"), u16::to_le_bytes));
    check(&[b"// caf\xe9\n", list.as_bytes()].concat());
    check(list.replace("demo", "Demo").as_bytes());
    check(list.replace("demo dDD", "").as_bytes());
    fs::write(
        folder.path().join("levels.txt"),
        list.replace("08 1 3", "08 1 4").replace('\n', "\r"),
    )
    .unwrap();
    is_refused(&folder, "escape --check @/levels.txt", "levels.txt:3: par is 3, not 4");
}

#[test]
fn boards_may_be_utf_16() {
    let boards = utf_16("\u{feff}1 2 3 4 5 6 7 0 8\r\n", u16::to_le_bytes);
    let mut answer = Vec::new();
    xtask::inspect::solve::answer_lines(boards.as_slice(), &mut answer).unwrap();
    assert_eq!(answer, b"8\n");
}

#[test]
fn a_folder_is_no_name_for_a_file() {
    let folder = folder();
    for command in
        ["play @/r.txt --png", "play @/r.txt --gif", "play @/r.txt --disk", "tune gem --wav"]
    {
        is_refused(&folder, &format!("{command} @/new/"), "new/: it is a folder; add a name");
    }
    is_refused(&folder, "play @/r.txt --png @/new/.", "it is a folder");
}

#[test]
#[cfg(unix)]
fn a_file_sent_to_standard_output_is_all_that_arrives_there() {
    let folder = folder();
    for (command, summary) in
        [("play @/r.txt --to 5 --png", "5 frames"), ("tune gem --wav", "peak")]
    {
        succeeds(&folder, &format!("{command} @/file"));
        let file = fs::read(folder.path().join("file")).unwrap();
        let piped = succeeds(&folder, &format!("{command} /dev/stdout"));
        assert!(piped.stdout == file, "{command}");
        assert!(String::from_utf8(piped.stderr).unwrap().contains(summary), "{command}");

        let log = folder.path().join("log");
        fs::write(&log, "before").unwrap();
        let appending = fs::File::options().append(true).open(&log).unwrap();
        xtask(&folder, &format!("{command} /dev/stdout")).stdout(appending).output().unwrap();
        assert!(fs::read(log).unwrap() == [b"before", &file[..]].concat(), "{command}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error_in_every_command() {
    let folder = folder();
    let boards = folder.path().join("boards.txt");
    fs::write(&boards, "1 2 3 4 5 6 7 0 8").unwrap();
    for arguments in [
        "maze --seed 1",
        "solve",
        "tune gem",
        "tune gem --wav /dev/stdout",
        "play @/r.txt --to 5",
        "bot --floors 1",
        "escape --show 3 34903",
    ] {
        let full = fs::File::options().write(true).open("/dev/full").unwrap();
        let mut command = xtask(&folder, arguments);
        let output = command.stdin(fs::File::open(&boards).unwrap()).stdout(full).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{arguments}: {message}");
        assert!(
            message.contains("error: cannot write") && message.contains("No space"),
            "{message}"
        );
    }
    is_refused(&folder, "play @/r.txt --gif @/a.gif --to 5 --png /dev/full", "/dev/full: No space");
}
