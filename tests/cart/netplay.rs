//! Netplay is rollback. Each check runs on the real cart, and on a cart that is made to fail it.

use crate::SITUATIONS;
use anyhow::{Result, ensure};
use pillarfall::{
    Ports,
    save::Save,
    shell::{GameId, Screen},
};
use xtask::{
    check::lockstep::boot,
    console::{Console, Snapshot, screen},
    input::{driver::Driver, random::RandomInput, replay::Replay},
};

const FRAMES: usize = 120;
/// How far the runtime's own history reaches back.
const ROLLBACK_FRAMES: usize = 20;

/// A cart at some moment, and what its four players do next.
struct Case<'a> {
    power_on: &'a dyn Fn() -> Console,
    moment: &'a Snapshot,
    input: Vec<Ports>,
}

impl Case<'_> {
    fn console(&self, seat: u8) -> Console {
        seated((self.power_on)(), self.moment, seat)
    }
}

fn seated(mut console: Console, snapshot: &Snapshot, seat: u8) -> Console {
    console.restore(snapshot);
    console.set_netplay(seat);
    console
}

fn run(console: &mut Console, input: &[Ports]) -> Result<()> {
    input.iter().try_for_each(|ports| console.frame(ports.pads).map(drop))
}

/// All that a later frame can depend on: not the registers, the picture or the spent stack, nor
/// the disk, which is read only at power-on.
fn state(console: &Console) -> (&[u8], Vec<i32>) {
    (&console.memory()[console.stack().end..], console.snapshot().globals)
}

fn rollback_repeats(case: &Case) -> Result<()> {
    let mut console = case.console(1);
    for input in case.input.chunks(ROLLBACK_FRAMES) {
        let before = console.snapshot();
        run(&mut console, input)?;
        let first = console.snapshot();
        console.restore(&before);
        run(&mut console, input)?;
        ensure!(console.snapshot() == first, "the second run differs");
    }
    Ok(())
}

fn seats_agree(case: &Case) -> Result<()> {
    let mut consoles = [0, 1, 2, 3].map(|seat| case.console(seat));
    for ports in &case.input {
        consoles.iter_mut().try_for_each(|console| console.frame(ports.pads).map(drop))?;
        let host = state(&consoles[0]);
        ensure!(consoles[1..].iter().all(|guest| state(guest) == host), "the seats differ");
    }
    Ok(())
}

fn a_late_guest_agrees(case: &Case) -> Result<()> {
    let (before, after) = case.input.split_at(FRAMES / 2);
    let mut host = case.console(0);
    run(&mut host, before)?;
    let mut guest = seated((case.power_on)(), &host.snapshot(), 2);
    run(&mut host, after)?;
    run(&mut guest, after)?;
    ensure!(state(&guest) == state(&host), "the guest differs");
    Ok(())
}

fn a_guests_disk_is_left_alone(case: &Case) -> Result<()> {
    for seat in [1, 3] {
        let mut console = case.console(seat);
        run(&mut console, &case.input)?;
        ensure!(console.disk_writes() == 0, "the disk was written");
    }
    Ok(())
}

fn the_mouse_is_ignored(case: &Case) -> Result<()> {
    let (mut still, mut moved) = (case.console(0), case.console(0));
    for ports in &case.input {
        still.frame(ports.pads)?;
        moved.frame_with_mouse(ports)?;
        ensure!(state(&moved) == state(&still), "the mouse mattered");
    }
    Ok(())
}

/// Runs `check` in every situation, and on a cart whose `update` is `broken`.
fn verify(check: fn(&Case) -> Result<()>, broken: &str, complaint: &str) {
    let input = |seed| RandomInput::new(seed, 4).take(FRAMES).collect();
    for (seed, situation) in (0..).zip(SITUATIONS.iter()) {
        let power_on = &|| Console::new().unwrap();
        let outcome = check(&Case { power_on, moment: &situation.snapshot, input: input(seed) });
        outcome.unwrap_or_else(|cause| panic!("from {}: {cause:#}", situation.name));
    }

    let stub = |update: &str| {
        let cart = wat::parse_str(format!(
            r#"(module
                (import "env" "memory" (memory 1 1))
                (import "env" "diskw" (func $diskw (param i32 i32) (result i32)))
                (table 0 funcref)
                (func (export "start"))
                (func (export "update") (i32.store (i32.const 9000) {update})))"#
        ));
        let power_on = &|| Console::load(cart.as_ref().unwrap(), &[]).unwrap();
        check(&Case { power_on, moment: &power_on().snapshot(), input: input(0) })
    };
    stub("(i32.load (i32.const 0x16))").expect("keeping the pads is harmless");
    assert_eq!(stub(broken).unwrap_err().to_string(), complaint);
}

/// Counts frames in the size of a table, which no snapshot holds.
const HIDDEN_STATE: &str = "(table.grow (ref.null func) (i32.const 1))";

#[test]
fn running_the_same_input_again_gives_the_same_memory() {
    verify(rollback_repeats, HIDDEN_STATE, "the second run differs");
}

#[test]
fn the_local_player_never_reaches_the_state() {
    verify(seats_agree, "(i32.load8_u (i32.const 0x20))", "the seats differ");
}

#[test]
fn a_fresh_console_joins_from_a_snapshot() {
    verify(a_late_guest_agrees, HIDDEN_STATE, "the guest differs");
}

#[test]
fn a_guests_disk_is_not_written() {
    verify(
        a_guests_disk_is_left_alone,
        "(call $diskw (i32.const 0) (i32.const 1))",
        "the disk was written",
    );
}

#[test]
fn the_mouse_does_nothing() {
    verify(the_mouse_is_ignored, "(i32.load (i32.const 0x1a))", "the mouse mattered");
}

/// A replay, and the idle frames in which its last edit of the save becomes certain.
fn settled(replay: &Replay) -> impl Iterator<Item = [u8; 4]> {
    replay.frames().chain([[0; 4]; 2 * ROLLBACK_FRAMES])
}

/// What a player has earned and chosen.
fn unsalted(save: &Save) -> Save {
    Save { salt: 0, ..*save }
}

#[test]
fn the_host_stores_all_that_is_earned_but_nothing_that_a_rollback_could_take_back() {
    let mut writes = 0;
    for (name, replay) in Replay::committed().unwrap() {
        let (mut host, mut app) = (Console::new().unwrap(), boot(&[]));
        host.set_netplay(0);
        let mut saves = Vec::new();
        for pads in settled(&replay) {
            app.update(&Ports { pads, netplay: true, ..Ports::default() });
            saves.push(unsalted(app.save()));
            let before = host.disk_writes();
            host.frame(pads).unwrap();
            if host.disk_writes() > before {
                let certain = saves[saves.len() - 1 - ROLLBACK_FRAMES];
                assert_eq!(unsalted(boot(host.disk()).save()), certain, "{name}");
            }
        }
        assert_eq!(boot(host.disk()).save(), app.save(), "{name}");
        writes += host.disk_writes();
    }
    assert!(writes > 0);
}

#[test]
fn not_even_a_win_is_written_by_a_guest_or_by_one_who_has_taken_the_hosts_empty_seat() {
    let win = &Replay::committed().unwrap()["maze"];
    for (inviter, seat, stores) in [(0, 0, true), (0, 1, false), (2, 0, false)] {
        let mut console = Console::new().unwrap();
        console.set_netplay(inviter);
        console.frame([0; 4]).unwrap();
        let mut console = seated(Console::new().unwrap(), &console.snapshot(), seat);
        settled(win).skip(1).try_for_each(|pads| console.frame(pads).map(drop)).unwrap();
        assert_eq!(console.disk_writes() > 0, stores, "seat {seat}, invited by {inviter}");
    }
}

#[test]
fn a_guest_is_told_that_nothing_is_saved_whenever_play_stops() {
    let mut paused = Driver::start(GameId::Maze, &[], 1);
    paused.wait(60);
    paused.pause();
    let mut won = boot(&[]);
    for pads in Replay::committed().unwrap()["maze"].frames() {
        if won.screen() != Screen::Won {
            won.update(&Ports { pads, ..Ports::default() });
        }
    }
    let stops =
        [(Driver::new().app, Screen::Title), (paused.app, Screen::Pause), (won, Screen::Won)];
    for (mut app, stop) in stops {
        let mut told = 0;
        for _ in 0..256 {
            app.update(&Ports { netplay: true, ..Ports::default() });
            let [host, guest] = [0, 1].map(|seat| screen::Screen::of(&app, seat));
            if let Some((_, y)) = guest.first_difference(&host) {
                assert!(y >= pillarfall::gfx::FOOTER_TOP as usize, "{stop:?}");
                told += 1;
            }
        }
        assert_eq!(app.screen(), stop);
        assert!((60..200).contains(&told), "{stop:?}: told for {told} frames");
    }
}
