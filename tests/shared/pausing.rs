//! Pausing costs nothing, and holding Z gains nothing.

use bytemuck::Zeroable;
use pillarfall::{
    events::CURTAIN_FRAMES,
    games::Scene,
    gfx::{Atlas, Canvas, Frame},
    input::{
        BOUNCE_FRAMES, PAUSE_FRAMES, REPEAT_FRAMES, REST_FRAMES,
        button::{DOWN, LEFT, RIGHT, UP, X, Z},
    },
    shell::{GameId, Screen},
};
use rayon::prelude::*;
use std::collections::HashSet;
use xtask::input::{driver::Driver, replay::Replay};

/// Rounds are played on for this long before they are compared, so that what is hidden shows.
const COMPARED_FRAMES: usize = 24;
/// Pauses last from one frame to this many, in turn.
const LONGEST_PAUSE: usize = 17;

/// What a round comes to.
#[derive(PartialEq)]
struct Future {
    /// The frames of the script that passed before the round ended or was interrupted.
    frames: usize,
    /// The game's own picture then.
    picture: Frame,
    /// The records that are saved.
    records: Vec<u8>,
}

impl Future {
    /// Plays `script`. The `atlas` is only lent, to spare unpacking the art each time.
    fn of(mut driver: Driver, script: &[[u8; 4]], atlas: &mut Atlas) -> Self {
        let id = driver.app.game_id();
        driver.wait(BOUNCE_FRAMES.into());
        let plays_on = |&&pads: &&[u8; 4]| {
            driver.frame(pads);
            driver.app.screen() == Screen::Play
        };
        let frames = script.iter().take_while(plays_on).count();

        let game = driver.app.games().get(id);
        let theme = game.status().theme.unwrap_or(&id.info().theme);
        (0..CURTAIN_FRAMES).for_each(|_| atlas.unpack_some(theme.backdrop));
        let (mut picture, particles) = ([0; 800], Zeroable::zeroed());
        game.draw(&mut Canvas::new(&mut picture, atlas), &Scene::new(None, 0, &particles));
        Self { frames, picture, records: bytemuck::bytes_of(&driver.app.save().records).to_vec() }
    }
}

/// Lets go of every button, pauses, resumes and plays `script`, and compares that with the same
/// without the pause. Returns the game, unless there was no round to pause.
fn check_pause(
    mut unpaused: Driver,
    pause_frames: usize,
    script: &[[u8; 4]],
    atlas: &mut Atlas,
) -> Result<Option<GameId>, &'static str> {
    unpaused.wait(BOUNCE_FRAMES.into());
    // A game's own menu hears no pad, not even its Z, until that has rested.
    let app = &unpaused.app;
    if app.screen() == Screen::Play && app.games().get(app.game_id()).status().is_menu {
        unpaused.wait(REST_FRAMES.into());
    }
    // Nor does an X that answered a result, or spent something, count again before it has.
    if script[0][0] == X {
        unpaused.wait(REPEAT_FRAMES.into());
    }
    // A party's world cannot stop for one player's Z. It may play on, as if Z were up.
    let played_on = (unpaused.app.setup().carry.seats().count() > 1).then(|| {
        let mut played_on = unpaused.clone();
        played_on.wait(usize::from(PAUSE_FRAMES) - 1);
        played_on
    });
    let is_playing = |driver: &Driver| driver.app.screen() == Screen::Play;
    if !is_playing(&unpaused) || !played_on.iter().all(is_playing) {
        return Ok(None);
    }

    let (game, mut paused) = (unpaused.app.game_id(), unpaused.clone());
    paused.hold(Z, PAUSE_FRAMES.into());
    if paused.app.screen() != Screen::Pause {
        return Err("it does not pause");
    }
    paused.wait(pause_frames);
    paused.hold(X, 1);
    if !is_playing(&paused) {
        return Err("it does not resume");
    }
    let resumed = Future::of(paused, script, atlas);
    let mut expected = played_on.into_iter().chain([unpaused]);
    if !expected.any(|driver| Future::of(driver, script, atlas) == resumed) {
        return Err("the pause changes the round");
    }
    Ok(Some(game))
}

#[test]
fn pausing_at_any_frame_and_resuming_leaves_the_round_as_it_was() {
    let mut games = HashSet::new();
    for (name, replay) in Replay::committed().unwrap() {
        let frames: Vec<_> = replay.frames().collect();
        let mut driver = Driver::with_disk(&[]);
        let states = frames.iter().map(|&pads| {
            driver.frame(pads);
            Driver { app: driver.app.clone(), replay: Replay::default() }
        });
        let check = |atlas: &mut Box<Atlas>, (frame, state)| {
            let script = &frames[frame..frames.len().min(frame + COMPARED_FRAMES)];
            check_pause(state, 1 + frame % LONGEST_PAUSE, script, atlas)
                .unwrap_or_else(|fault| panic!("frame {frame} of {name}.txt: {fault}"))
        };
        let checks = states.enumerate().par_bridge().map_init(|| Box::new(Atlas::zeroed()), check);
        let paused: Vec<_> = checks.flatten().collect();
        assert!(2 * paused.len() > frames.len(), "most of {name}.txt is a round");
        games.extend(paused);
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
        let mut atlas = Box::new(Atlas::zeroed());
        // A clock shows tenths, so a frame that is lost or gained needs several looks.
        for frames in 1..=COMPARED_FRAMES {
            let [before, held, waited] = [&before, &held, &waited]
                .map(|driver| Future::of(driver.clone(), &vec![[0; 4]; frames], &mut atlas));
            assert!(held == waited && held != before, "{game:?}, {frames} frames later");
        }
    }
}
