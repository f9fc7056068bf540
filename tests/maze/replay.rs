use pillarfall::shell::Screen;
use xtask::{
    check::lockstep::{Lockstep, boot},
    input::replay::Replay,
    players::maze::GAME,
};

#[test]
fn the_replay_wins_two_levels_on_the_real_cart() {
    let replay = Replay::read(xtask::root().join("tests/replays/maze.txt")).unwrap();
    let mut lockstep = Lockstep::new(&[]).unwrap();
    let mut frames = replay.frames();
    let mut played = 0;
    for (frame, name) in [(140, "first"), (875, "map"), (910, "hint"), (replay.len(), "goal")] {
        lockstep.play(frames.by_ref().take(frame - played)).unwrap();
        lockstep.console.screen().assert_matches(&format!("maze-{name}"));
        played = frame;
    }
    assert_eq!(lockstep.app.screen(), Screen::Won);

    let [first, second, third, ..] = boot(lockstep.console.disk()).save().records[GAME];
    assert!(first.value() > 0 && first.helped());
    assert!(second.value() > first.value() && second.helped());
    assert_eq!(third.value(), 0);
}
