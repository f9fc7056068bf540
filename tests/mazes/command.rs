use pillarfall::{
    games::maze::{
        Phase,
        cave::{Ground, Spot},
    },
    input::button,
};
use std::process::{Command, Output};
use xtask::{
    check::lockstep::Lockstep,
    input::{driver::Driver, peek::Peek},
    players::maze::GAME,
};

fn run(arguments: &str) -> Output {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(xtask::root()).args(["xtask", "maze"]).args(arguments.split(' '));
    cargo.output().unwrap()
}

#[test]
fn the_cart_makes_the_maze_that_the_command_prints() {
    for (level, side, style, seed) in
        [(1, 15, 0, 0), (1, 15, 1, 999_999), (3, 31, 1, 42), (5, 63, 0, 123_456), (5, 63, 1, 7)]
    {
        // Watching puts every square on the screen, where cart and host are compared.
        let mut driver = Driver::start(GAME, &[level, style, 1], seed);
        while driver.app.games().maze().phase != Phase::Walking {
            driver.hold(button::X, 1);
        }
        let mut lockstep = Lockstep::new(&[]).unwrap();
        lockstep.play(driver.replay.frames()).unwrap();

        let cave = &lockstep.app.games().maze().cave;
        let mark = |x, y| if cave.ground(Spot::at(x, y)) == Ground::Wall { '#' } else { ' ' };
        let rows = (0..side).flat_map(|y| (0..side).map(move |x| mark(x, y)).chain(['\n']));
        let style = ["knockdown", "uniform"][usize::from(style)];
        let printed = run(&format!("--seed {seed} --size {side}x{side} --style {style}"));
        assert_eq!(String::from_utf8(printed.stdout).unwrap(), rows.collect::<String>());
    }
}

#[test]
fn a_size_is_width_by_height_and_the_default_is_a_15x15_knockdown() {
    let printed = String::from_utf8(run("--seed 1 --size 9x5").stdout).unwrap();
    assert_eq!(printed.lines().map(str::len).collect::<Vec<_>>(), [9; 5]);
    assert_eq!(run("--seed 1").stdout, run("--seed 1 --size 15x15 --style knockdown").stdout);
}

#[test]
fn bad_arguments_are_refused_with_the_reason() {
    for (arguments, reason) in [
        ("--seed 1 --size 14x15", "must be odd"),
        ("--seed 1 --size 15x3", "under 5"),
        ("--seed 1 --size -5x5", "under 5"),
        ("--seed 1 --size 65x15", "over 63"),
        ("--seed 1 --size 15", "such as 15x15"),
        ("--seed 1000000", "0..=999999"),
        ("--seed -1", "0..=999999"),
        ("--seed 1 --style prim", "knockdown, uniform"),
    ] {
        let output = run(arguments);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && output.stdout.is_empty(), "{arguments}");
        assert!(message.contains(reason), "{arguments}: {message}");
    }
}
