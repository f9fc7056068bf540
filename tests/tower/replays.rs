//! The committed replays, on the real cart.

use pillarfall::{
    App,
    games::tower::{
        Phase,
        floor::Zone,
        medal::{Medal, Medals},
        party::Presence,
        swing::Motion,
        warden::Mood,
    },
    input::button::{X, Z},
    shell::{GameId, Screen},
};
use std::process::Command;
use xtask::{bot, check::lockstep::Lockstep, input::replay::Replay, root};

type Moment<'a> = (&'a str, &'a dyn Fn(&App) -> bool, usize);

fn committed(name: &str) -> Replay {
    Replay::read(root().join(format!("tests/replays/{name}.txt"))).unwrap()
}

/// Plays a replay, and compares a screenshot some frames after each moment, in order, comes.
fn play(replay: &Replay, moments: &[Moment]) -> Lockstep {
    let (mut lockstep, mut frames) = (Lockstep::new(&[]).unwrap(), replay.frames());
    for (name, has_come, delay) in moments {
        while !has_come(&lockstep.app) {
            lockstep.play([frames.next().unwrap_or_else(|| panic!("{name} never came"))]).unwrap();
        }
        lockstep.play(frames.by_ref().take(*delay)).unwrap();
        lockstep.console.screen().assert_matches(name);
    }
    lockstep.play(frames).unwrap();
    lockstep
}

fn in_zone(zone: Zone) -> impl Fn(&App) -> bool {
    move |app| {
        let tower = &app.games().tower;
        tower.world.floor.zone == zone
            && tower.floor_number() % 3 == 2
            && tower.phase == Phase::Playing
    }
}

#[test]
fn the_climb_reaches_the_ending_and_sets_the_records() {
    let lockstep = play(
        &committed("tower"),
        &[
            ("tower-lesson", &|app| app.screen() == Screen::Play, 20),
            ("tower-medal", &|app| app.games().tower.phase == Phase::Cleared, 30),
            ("tower-cellar", &in_zone(Zone::Cellar), 240),
            ("tower-garden", &in_zone(Zone::Garden), 240),
            ("tower-frost", &in_zone(Zone::Frost), 240),
            ("tower-summit", &in_zone(Zone::Summit), 240),
            ("tower-fight", &|app| app.games().tower.world.warden.wounds == 3, 8),
            ("tower-ending", &|app| app.screen() == Screen::Won, 56),
        ],
    );
    let progress = lockstep.app.games().tower.progress;
    let saved = *xtask::check::lockstep::boot(lockstep.console.disk()).save();
    let records = saved.records[GameId::Tower.index()].map(|record| record.value());
    assert_eq!(records[..4], [12, progress.frames, progress.gems.into(), 11]);
    assert_eq!((progress.seed, saved.progress.cleared), (2026, 0));
}

#[test]
fn the_bot_command_prints_a_replay_that_wins_and_refuses_a_bad_seed() {
    let replay = bot::climb(999_999).unwrap().replay.to_string();
    let lockstep = play(&replay.parse().unwrap(), &[]);
    assert_eq!((lockstep.app.screen(), lockstep.app.setup().seed), (Screen::Won, 999_999));

    let mut bot = Command::new(env!("CARGO"));
    let refused =
        bot.args(["xtask", "bot", "--seed", "1000000"]).current_dir(root()).output().unwrap();
    assert!(
        !refused.status.success() && String::from_utf8_lossy(&refused.stderr).contains("999999")
    );
}

#[test]
fn four_players_clear_four_floors_together() {
    let joined = |count| {
        move |app: &App| {
            app.games().tower.world.party.0.iter().filter(|player| player.is_playing()).count()
                == count
        }
    };
    let lockstep = play(
        &committed("coop"),
        &[
            ("tower-two", &joined(2), 45),
            ("tower-three", &joined(3), 45),
            ("tower-four", &|app| app.games().tower.floor_number() == 4, 260),
        ],
    );
    let tower = &lockstep.app.games().tower;
    assert_eq!((tower.progress.cleared, tower.phase), (4, Phase::Cleared));
    assert!(tower.world.party.0.iter().all(|player| player.presence != Presence::Absent));
}

#[test]
fn a_shrine_is_won_and_pays() {
    let lockstep =
        play(&committed("shrine"), &[("shrine-gate", &|app| app.screen() == Screen::Gate, 30)]);
    let world = &lockstep.app.games().tower.world;
    assert_eq!((lockstep.app.game_id(), lockstep.app.screen()), (GameId::Tower, Screen::Play));
    assert!(world.shrine_spent && world.party.0[0].hero.hearts == 4);
}

#[test]
fn the_offer_and_the_map_look_right() {
    let mut replay = committed("spells");
    replay.extend([[Z, 0, 0, 0]; 40]);
    play(
        &replay,
        &[
            ("tower-boons", &|app| app.games().tower.offer.chosen().is_some(), 5),
            ("tower-map", &|app| app.screen() == Screen::Pause, 1),
        ],
    );
}

#[test]
fn the_readmes_picture_shows_a_chase_that_aimed_casts_turn_to_gold() {
    let is_chased = |app: &App| {
        let tower = &app.games().tower;
        tower.floor_number() == 2 && tower.world.warden.is_hurrying()
    };
    let lockstep = play(
        &Replay::read(root().join("docs/tower-gif.txt")).unwrap(),
        &[
            ("tower-hurry", &is_chased, 110),
            ("tower-aim", &|app| app.games().tower.world.party.0[0].aim.side().is_some(), 40),
            ("tower-topple", &|app| app.games().tower.world.swing.motion == Motion::Toppling, 9),
            ("tower-stun", &|app| app.games().tower.world.warden.mood == Mood::Stunned, 20),
        ],
    );
    let progress = lockstep.app.games().tower.progress;
    assert_eq!((progress.cleared, Medals(progress.medals).before_last(0)), (2, Medal::Gold));
}

#[test]
fn playing_on_from_the_top_starts_endless_and_not_the_lesson() {
    let mut lockstep = play(&committed("tower"), &[]);
    lockstep.play([[[X, 0, 0, 0]].as_slice(), &[[0; 4]; 90]].concat()).unwrap();
    let tower = &lockstep.app.games().tower;
    assert_eq!((lockstep.app.screen(), tower.phase), (Screen::Play, Phase::Playing));
    assert!(tower.floor_number() == 1 && !tower.world.floor.is_lesson());
}
