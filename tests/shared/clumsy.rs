//! Every scripted player, with clumsy hands, loses nothing that it did not mean to.

use pillarfall::{
    App, Ports,
    games::slide::rules::Phase,
    input::button::{X, Z},
    shell::{GameId, Screen},
};
use std::collections::HashSet;
use xtask::{
    check::lockstep::boot,
    input::{clumsy::clumsy, driver::Driver, peek::Peek, replay::Replay},
};

/// A script is played in stretches, each from its true state, before the slips add up.
const STRETCH_FRAMES: usize = 300;
/// A player goes on pressing for this long after a round has ended.
const REACTION_FRAMES: usize = 20;
const HANDS: u64 = 12;

/// Part of a script, with the state before it and the state that it was meant to leave.
struct Stretch {
    start: Box<App>,
    script: Vec<[u8; 4]>,
    meant: Box<App>,
    /// Whether a hint was meant to show during it.
    has_hint: bool,
}

fn step(app: &mut App, pads: [u8; 4]) {
    app.update(&Ports { pads, ..Ports::default() });
}

fn shows_hint(app: &App) -> bool {
    match app.game_id() {
        _ if app.screen() != Screen::Play => false,
        GameId::Maze => app.games().maze().hint > 0,
        GameId::Slide => matches!(app.games().slide().phase(), Phase::Hinting | Phase::Solving),
        _ => false,
    }
}

/// A replay's rounds, each from the press that begins it.
fn stretches(replay: &Replay) -> Vec<Stretch> {
    let (mut app, mut all, mut open) = (boot(&[]), Vec::new(), None::<Stretch>);
    for pads in replay.frames() {
        let before = app.clone();
        step(&mut app, pads);
        if open.is_none() && app.screen() == Screen::Play {
            let has_hint = shows_hint(&before);
            open = Some(Stretch {
                meant: before.clone(),
                start: before,
                script: Vec::new(),
                has_hint,
            });
        }
        if let Some(stretch) = &mut open {
            stretch.script.push(pads);
            stretch.has_hint |= shows_hint(&app);
            if app.screen() != Screen::Play
                || stretch.script.len() >= STRETCH_FRAMES && pads[0] == 0
            {
                stretch.meant.clone_from(&app);
                all.extend(open.take());
            }
        }
    }
    all
}

/// Plays until the script ends or the player has seen that the round did. Returns the screens,
/// and whether a hint showed.
fn play(app: &mut App, script: &[[u8; 4]], seed: u64) -> (Vec<Screen>, bool) {
    let mut has_hint = false;
    let (mut screens, mut frames_over) = (vec![app.screen()], 0);
    for pads in clumsy(script, seed) {
        step(app, pads);
        screens.push(app.screen());
        screens.dedup();
        has_hint |= shows_hint(app);
        frames_over += usize::from(screens.len() > 1 && app.screen() != Screen::Play);
        if frames_over == REACTION_FRAMES {
            break;
        }
    }
    (screens, has_hint)
}

#[test]
fn a_clumsy_player_never_leaves_restarts_or_buys_a_hint_unless_it_meant_to() {
    let mut games = HashSet::new();
    for (name, replay) in Replay::committed().unwrap() {
        for (index, Stretch { start, script, meant, has_hint }) in
            stretches(&replay).into_iter().enumerate()
        {
            for seed in 0..HANDS {
                let mut app = start.clone();
                let (screens, had_hint) = play(&mut app, &script, seed);
                let case = format!("{name}, stretch {index}, hands {seed}: {screens:?}");
                let round = &screens[usize::from(start.screen() != Screen::Play)..];
                // A shrine that was walked into may be answered by the next press, at no cost.
                let ends = [Screen::Won, Screen::Lost, meant.screen()];
                match round {
                    [Screen::Play, Screen::Gate] | [Screen::Play, Screen::Gate, Screen::Play] => {
                        continue;
                    }
                    [Screen::Play] => {}
                    [Screen::Play, end] if ends.contains(end) => {}
                    _ => panic!("{case}"),
                }
                if meant.screen() != Screen::Gate {
                    assert_eq!(app.setup().again, meant.setup().again, "{case}");
                }
                assert!(has_hint || !had_hint, "{case}");
                games.insert(app.game_id());
            }
        }
    }
    assert_eq!(games, GameId::ALL.into());
}

#[test]
fn a_clumsy_pause_stays_paused_and_a_clumsy_resume_buys_nothing() {
    let hold = |buttons, frames| vec![[buttons, 0, 0, 0]; frames];
    for game in GameId::ALL {
        // Maze's first map would have its star from the start.
        let choices: &[u8] = if game == GameId::Maze { &[1] } else { &[] };
        let mut driver = Driver::start_unseeded(game, choices);
        driver.wait(120);
        for seed in 0..4 * HANDS {
            let mut app = driver.app.clone();
            clumsy(&hold(Z, 45), seed).into_iter().for_each(|pads| step(&mut app, pads));
            assert_eq!(app.screen(), Screen::Pause, "{game:?}, hands {seed}");
            assert_eq!(play(&mut app, &hold(X, 5), seed).0, [Screen::Pause, Screen::Play]);
            assert!(!app.setup().carry.helped, "{game:?}, hands {seed}");
        }
    }
}

#[test]
fn the_layer_shifts_overlaps_and_bounces() {
    let script = [X, X, X, 0, 0, 0, Z, Z, Z].map(|buttons| [buttons, 0, 0, 0]);
    let takes: Vec<Vec<u8>> =
        (0..40).map(|seed| clumsy(&script, seed).iter().map(|pads| pads[0]).collect()).collect();
    let starts: HashSet<_> = takes.iter().map(|take| take.iter().position(|&b| b != 0)).collect();
    let bounces =
        |take: &Vec<u8>| take.windows(3).any(|w| [w[0] & X, w[1] & X, w[2] & X] == [X, 0, X]);
    assert!(starts.len() > 4 && takes.iter().any(bounces));
    assert!(takes.iter().any(|take| take.contains(&(X | Z))));
}
