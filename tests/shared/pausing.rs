//! Pausing costs nothing, and holding Z gains nothing.

use bytemuck::Zeroable;
use pillarfall::{
    App,
    events::CURTAIN_FRAMES,
    games::Scene,
    gfx::{Atlas, Canvas, Frame},
    input::{
        BOUNCE_FRAMES, PAUSE_FRAMES,
        button::{DOWN, LEFT, RIGHT, UP, X, Z},
    },
    shell::{GameId, Screen},
};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::collections::HashSet;
use xtask::{
    check::lockstep::boot,
    input::{driver::Driver, replay::Replay},
};

/// About this many frames of each replay are paused at.
const PAUSES_A_REPLAY: usize = 40;
/// The rounds are compared for this long afterwards, so that a clock one frame out shows.
const COMPARED_FRAMES: usize = 24;

/// The game's own pictures, and the records that are saved, as `script` is played.
fn future(app: &App, script: &[[u8; 4]]) -> (Vec<Frame>, Vec<u8>) {
    let mut driver = Driver { app: Box::new(app.clone()), replay: Replay::default() };
    let (id, mut atlas) = (app.game_id(), Box::new(Atlas::zeroed()));
    let theme = app.games().get(id).status().theme.unwrap_or(&id.info().theme);
    (0..CURTAIN_FRAMES).for_each(|_| atlas.unpack_some(theme.backdrop));
    let particles = Zeroable::zeroed();
    let scene = Scene::new(None, 0, &particles);

    let mut pictures = Vec::new();
    driver.wait(BOUNCE_FRAMES.into());
    for &pads in script {
        driver.frame(pads);
        let game = driver.app.games().get(id);
        if driver.app.screen() != Screen::Play
            || game.status().theme.unwrap_or(theme).backdrop != theme.backdrop
        {
            break;
        }
        let mut frame = [0; 800];
        game.draw(&mut Canvas::new(&mut frame, &atlas), &scene);
        pictures.push(frame);
    }
    (pictures, bytemuck::bytes_of(&driver.app.save().records).to_vec())
}

#[test]
fn pausing_at_any_frame_and_resuming_leaves_the_round_as_it_was() {
    let (mut random, mut games) = (Pcg32::seed_from_u64(10), HashSet::new());
    for (name, replay) in Replay::committed().unwrap() {
        let frames: Vec<_> = replay.frames().collect();
        let mut driver = Driver { app: boot(&[]), replay: Replay::default() };
        for (frame, &pads) in frames.iter().enumerate() {
            driver.frame(pads);
            if random.next_u32() as usize % frames.len() >= PAUSES_A_REPLAY {
                continue;
            }
            let mut unpaused = Driver { app: driver.app.clone(), replay: Replay::default() };
            unpaused.wait(BOUNCE_FRAMES.into());
            let mut paused = unpaused.clone();
            paused.hold(Z, PAUSE_FRAMES.into());
            // A party's world cannot stop for one player's Z. It plays on, as if Z were up.
            let mut played_on = unpaused.clone();
            played_on.wait(usize::from(PAUSE_FRAMES) - 1);
            let is_party = unpaused.app.setup().carry.party.count_ones() > 1;
            if unpaused.app.screen() != Screen::Play
                || is_party && played_on.app.screen() != Screen::Play
            {
                continue;
            }

            let case = format!("frame {frame} of {name}.txt");
            assert_eq!(paused.app.screen(), Screen::Pause, "{case}");
            paused.wait(1 + random.next_u32() as usize % 100);
            paused.hold(X, 1);
            assert_eq!(paused.app.screen(), Screen::Play, "{case}");
            let script = &frames[frame..frames.len().min(frame + COMPARED_FRAMES)];
            let resumed = future(&paused.app, script);
            let is_same = resumed == future(&unpaused.app, script)
                || is_party && resumed == future(&played_on.app, script);
            assert!(is_same, "{case}");
            games.insert(driver.app.game_id());
        }
    }
    assert_eq!(games, GameId::ALL.into());
}

#[test]
fn a_pause_that_is_given_up_costs_its_time_and_nothing_else() {
    for game in [GameId::Maze, GameId::Slide] {
        let mut waited = Driver::start(game, &[1], 3);
        waited.wait(120);
        [RIGHT, DOWN, LEFT, UP, UP].into_iter().for_each(|arrow| waited.hold(arrow, 12));
        waited.wait(30);
        let (before, mut held) = (waited.clone(), waited.clone());
        held.hold(Z, 24);
        waited.wait(24);
        let future = |driver: &Driver| future(&driver.app, &[[0; 4]; COMPARED_FRAMES]);
        assert!(future(&held) == future(&waited) && future(&held) != future(&before), "{game:?}");
    }
}
