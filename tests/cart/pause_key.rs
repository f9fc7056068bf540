//! The pads with which the page pauses under netplay, whatever two players were pressing.

use pillarfall::{
    App,
    games::Game,
    input::button::X,
    shell::{GameId, Screen},
};
use std::{fs, process::Command};
use tempfile::tempdir;
use xtask::{
    cart,
    input::{driver::Driver, peek::Peek, random::RandomInput},
    root,
};

const RUNS_A_GAME: u64 = 60;
const MOST_FRAMES: usize = 90;

/// Some random play. In its last frames, which are still on their way, the friend's pad is steady.
fn in_mid_play(game: GameId, seed: u64) -> Driver {
    let mut driver = Driver::start(game, &[], 1);
    driver.wait(120);
    let mut pads = [0; 4];
    for ports in RandomInput::new(seed, 1 + seed as usize % 2).take(10 + 3 * seed as usize) {
        pads = ports.pads;
        driver.frame(pads);
    }
    for ports in RandomInput::new(!seed, 1).step_by(40).skip(1).take(2) {
        driver.frame([ports.pads[0], pads[1], 0, 0]);
    }
    driver
}

fn pads_from_the_page(runs: &[Driver]) -> Vec<Vec<u8>> {
    let folder = tempdir().unwrap();
    let [wasm, list] = ["cart.wasm", "runs.json"].map(|name| folder.path().join(name));
    let pads = Vec::from_iter(runs.iter().map(|run| Vec::from_iter(run.replay.frames())));
    fs::write(&wasm, cart::optimised().unwrap()).unwrap();
    fs::write(&list, serde_json::to_vec(&pads).unwrap()).unwrap();
    let script = root().join("tests/cart/pause-key.js");
    let output = Command::new("node").args([script, wasm, list]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Escape's turns, once the one in motion has been played.
fn turns(app: &App) -> usize {
    let mut escape = app.games().escape().clone();
    let (input, mut events) = bytemuck::zeroed();
    (0..60).for_each(|_| escape.update(&input, &mut events));
    escape.puzzle.turns
}

#[test]
fn every_round_is_paused_soon_and_nothing_is_spent() {
    let runs = GameId::ALL.map(|game| (0..RUNS_A_GAME).map(move |seed| in_mid_play(game, seed)));
    let runs = runs.into_iter().flatten().filter(|run| run.app.screen() == Screen::Play);
    let runs = Vec::from_iter(runs);
    let mut aims = 0;
    for (number, (before, pads)) in runs.iter().zip(pads_from_the_page(&runs)).enumerate() {
        let (game, friend) = (before.app.game_id(), before.replay.frames().last().unwrap()[1]);
        let what = format!("run {number}, {game:?}, {pads:?} beside {friend}");
        let mut after = before.clone();
        pads.iter().for_each(|&pad| after.frame([pad, friend, 0, 0]));
        assert_eq!(after.app.screen(), Screen::Pause, "{what}");
        assert!(pads.len() <= MOST_FRAMES, "{what}");

        let presses_x = pads.iter().any(|pad| pad & X != 0);
        aims += usize::from(presses_x);
        let charges = |run: &Driver| run.app.games().tower.world.charges;
        match game {
            GameId::Tower => assert!(charges(&after) >= charges(before), "{what}"),
            GameId::Escape => assert_eq!(turns(&after.app), turns(&before.app), "{what}"),
            _ => assert!(!presses_x, "{what}"),
        }
    }
    assert!(aims >= 10, "only {aims} runs had an aim to drop");
}
