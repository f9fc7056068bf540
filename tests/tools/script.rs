//! `build.sh`, run through a symbolic link from another folder.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    os::unix::fs::symlink,
    process::{Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};
use tempfile::tempdir;
use xtask::{cart, root};

/// Far longer than a server takes to end, even on a busy machine.
const PATIENCE: Duration = Duration::from_secs(60);

/// Starts `command`, checks that it serves `cart`, kills it, and sees its server end.
fn serves_until_killed(command: &str, cart: &[u8]) {
    let folder = tempdir().unwrap();
    let link = folder.path().join("play");
    symlink(root().join("build.sh"), &link).unwrap();
    let free = TcpListener::bind("localhost:0").unwrap().local_addr().unwrap().port();
    let mut script = Command::new(link);
    script.args([command, "--no-open", "--no-qr", "--port", &free.to_string()]);
    let mut script = script.current_dir(&folder).stdout(Stdio::piped()).spawn().unwrap();

    let mut lines = BufReader::new(script.stdout.take().unwrap()).lines().map(Result::unwrap);
    let address = lines
        .find_map(|line| Some(line.strip_prefix("Open http://")?.split_once('.')?.0.to_owned()));
    let address = address.expect("the server starts");
    let mut server = TcpStream::connect(&address).unwrap();
    server.write_all(b"GET /cart.wasm HTTP/1.0\r\n\r\n").unwrap();
    let mut answer = Vec::new();
    server.read_to_end(&mut answer).unwrap();

    script.kill().unwrap();
    script.wait().unwrap();
    assert!(answer.ends_with(cart), "{command} serves another cart");
    // The server shares the script's output, which ends only when both are gone.
    let (ended, end) = mpsc::channel();
    thread::spawn(move || ended.send(lines.count()));
    end.recv_timeout(PATIENCE).expect("the server ends with the script");
}

#[test]
fn run_serves_the_cart_until_it_is_killed() {
    serves_until_killed("run", cart::bytes().unwrap());
}

#[test]
fn watch_serves_the_quick_cart_until_it_is_killed() {
    serves_until_killed("watch", cart::compiled().unwrap());
}

#[test]
fn build_makes_the_cart_that_ships_even_when_asked_to_be_quick() {
    let size = cart::optimised().unwrap().len();
    let build =
        Command::new(root().join("build.sh")).env("PILLARFALL_QUICK", "1").output().unwrap();
    assert!(String::from_utf8(build.stdout).unwrap().contains(&format!(": {size} bytes, ")));
    assert!(size < cart::compiled().unwrap().len());
}
