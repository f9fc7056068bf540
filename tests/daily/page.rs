//! The page's own logic, under Node: the tests in `page/`, and links to runs of the library's.

use crate::command::daily;
use pillarfall::{
    games::tower::{Phase, medal::Medals},
    shell::{GameId, Item},
};
use std::{ffi::OsStr, fs, process::Command};
use tempfile::tempdir;
use xtask::{
    bot::{self, Bot, search::Goal},
    cart,
    daily::{calendar::Day, list},
    escape::solver::solve,
    input::driver::Driver,
    players::escape::take,
    request::Request,
    root,
};

/// What Node prints, with the cart that ships in `CART`.
#[track_caller]
fn node(arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    let folder = tempdir().unwrap();
    let path = folder.path().join("cart.wasm");
    fs::write(&path, cart::optimised().unwrap()).unwrap();
    let mut node = Command::new("node");
    node.current_dir(root().join("tests/daily/page")).env("CART", path);
    let output = node.args(arguments).output().unwrap();
    let [printed, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(output.status.success(), "{printed}{errors}");
    printed
}

fn link(game: &str, date: &str, driver: &Driver) -> String {
    let folder = tempdir().unwrap();
    let path = folder.path().join("pads");
    fs::write(&path, driver.replay.frames().map(|pads| pads[0]).collect::<Vec<_>>()).unwrap();
    node(["link.js", game, date, path.to_str().unwrap()])
}

#[test]
fn the_pages_own_tests_pass() {
    let report = node(["--test", "--test-reporter", "tap"]);
    assert!(report.contains("\nok ") && report.contains("\n# fail 0\n"), "{report}");
}

#[test]
fn a_link_to_a_tower_gives_the_floors_the_medals_and_the_time_that_were_played() {
    let date = "2028-02-29";
    let seed = date.parse::<Day>().unwrap().tower_seed();
    let mut driver = Driver::with_disk(&Request::new(GameId::Tower, &[1], seed).on(&[]));
    let is_at_third_door = |driver: &Driver| {
        let tower = &driver.app.games().tower;
        tower.phase == Phase::Cleared && tower.progress.cleared == 3
    };
    bot::play(&mut driver, &mut [Bot::new(0, Goal::Door)], is_at_third_door).unwrap();
    driver.wait(60);
    driver.pause();
    driver.choose(Item::Quit);

    let progress = driver.app.games().tower.progress;
    let (seconds, tenths) = (progress.frames / 60, progress.frames / 6 % 10);
    let time = format!("{}:{:02}.{tenths}", seconds / 60, seconds % 60);
    let medals = [0, 1, 2].map(|floor| format!("{:?}", Medals(progress.medals).before_last(floor)));
    let tally = ["Gold", "Silver", "Bronze"].into_iter().filter_map(|name| {
        let count = medals.iter().filter(|medal| *medal == name).count();
        (count > 0).then(|| format!("{count} {}", name.to_lowercase()))
    });
    let tally = tally.collect::<Vec<_>>().join(", ");
    let result = format!("{date}\ttower\t3 floors in {time}\t{tally}\n");
    assert_eq!(daily(&["--verify", &link("tower", date, &driver)]), Ok(result));
}

#[test]
fn the_page_has_the_commands_puzzle_on_any_date_and_a_bad_code_fails_with_the_cause() {
    let levels = list::read(&list::path()).unwrap();
    let links = ["1970-01-01", "2027-03-01", "2029-01-07"].map(|date| {
        let level = levels[date.parse::<Day>().unwrap().place(levels.len())];
        let mut driver = Driver::with_disk(&Request::escape(&level).on(&[]));
        solve(&level).unwrap().answer.into_iter().for_each(|turn| take(&mut driver, turn));
        let link = link("puzzle", date, &driver);
        let result = daily(&["--verify", &format!("> Look: {link}.")]).unwrap();
        let start = format!("{date}\tpuzzle\t{0} turns (par {0}) in 0:0", level.par);
        assert!(result.starts_with(&start), "{result}");
        link
    });
    for (code, cause) in [
        (&links[1][..links[1].len() - 15], "It is cut short"),
        (&links[1].replace("03-01", "03-08"), "It is damaged"),
        (&links[1].replace("pf1", "pf2"), "another version"),
        ("--help me", "not a code of this game"),
    ] {
        let message = daily(&["--verify", code]).unwrap_err();
        assert!(message.contains(cause), "`{message}` should say `{cause}`");
    }
}
