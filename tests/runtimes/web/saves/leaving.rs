//! Wherever a game is left, the page knows whether it is a round, and brings that back paused.

use super::FRAMEBUFFER;
use crate::web::rig::played;
use pillarfall::{
    App, Ports,
    games::Round,
    shell::{GameId, Screen},
};
use serde_json::json;
use std::fs;
use tempfile::NamedTempFile;
use xtask::{
    cart,
    check::lockstep::boot,
    input::{driver::Driver, replay::Replay},
    node,
};

const EXITS_A_REPLAY: usize = 25;

/// The corner of a picture in which the pause screen has its heading.
fn heading(picture: &[u8]) -> Vec<u8> {
    picture.chunks(40).take(10).flat_map(|row| &row[..9]).copied().collect()
}

/// Evenly spread frames and every change of screen, each with the state after it.
fn exits(replay: &Replay) -> Vec<(usize, Box<App>)> {
    let (mut app, mut exits) = (boot(&[]), Vec::new());
    for (frame, pads) in replay.frames().enumerate() {
        let before = app.screen();
        app.update(&Ports { pads, ..Ports::default() });
        if app.screen() != before || frame % (replay.len() / EXITS_A_REPLAY) == 0 {
            exits.push((frame, app.clone()));
        }
    }
    exits
}

fn pictures_on_return(replay: &Replay, exits: &[usize]) -> Vec<Option<Vec<u8>>> {
    let (request, pads) = (NamedTempFile::new().unwrap(), replay.frames().collect::<Vec<_>>());
    let wasm = cart::optimised().unwrap();
    fs::write(&request, json!({ "wasm": wasm, "pads": pads, "exits": exits }).to_string()).unwrap();
    let mut script = node::script("xtask/web/leave-rounds.js").unwrap();
    let done = script.arg(request.path()).output().unwrap();
    assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
    serde_json::from_slice(&done.stdout).unwrap()
}

#[test]
#[ignore = "needs the page's tools"]
fn every_game_comes_back_paused_wherever_it_is_left() {
    let mut pausing = Driver::start(GameId::Blocks, &[], 1);
    pausing.wait(30);
    pausing.pause();
    let paused = heading(&played(&[], &pausing.replay).memory()[FRAMEBUFFER..]);

    for (name, replay) in Replay::committed().unwrap() {
        let (frames, states): (Vec<_>, Vec<_>) = exits(&replay).into_iter().unzip();
        let pictures = pictures_on_return(&replay, &frames);
        assert_eq!(pictures.len(), frames.len());
        for ((frame, app), picture) in frames.iter().zip(states).zip(pictures) {
            let screen = app.screen();
            let place = format!("{name}, frame {frame}, {screen:?}");
            match screen {
                Screen::Play | Screen::Pause => {
                    assert_eq!(heading(&picture.expect(&place)), paused, "{place}");
                }
                Screen::Gate => assert!(picture.is_some(), "{place}"),
                // A shrine's result leads back into the tower.
                Screen::Won | Screen::Lost => {
                    assert_eq!(picture.is_some(), app.setup().round == Round::Shrine, "{place}");
                }
                Screen::Title | Screen::Page | Screen::Seed => assert_eq!(picture, None, "{place}"),
                _ => {}
            }
        }
    }
}
