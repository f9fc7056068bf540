//! A host asks for one round at power-on, and reads how it went.

use crate::disk::{encode, full_save};
use pillarfall::{
    App, DISK_BYTES, Ports,
    games::escape::{
        MOST_TURNS, Page,
        levels::{LARGEST, LEVELS, Level, MOST_CHARGES},
    },
    input::{REST_FRAMES, button},
    save::{CHOICES_A_PAGE, LAST_SEED, REQUEST_BYTES, Save},
    shell::{GameId, Item, OPTIONS_PAGE, Screen, choices_on},
};
use rayon::prelude::*;
use std::iter::once;
use xtask::{
    check::lockstep::{Lockstep, boot},
    console::Console,
    escape::solver::solve,
    input::{driver::Driver, peek::Peek, random::RandomInput, replay::Replay},
    measure::budget::{STACK_CLEARANCE, WORST_INSTRUCTIONS},
    players::escape::take,
    request::{Report, Request, Standing},
};

/// Where Tower reports the floor reached in Endless, the medals and the clock.
const TOWER_SLOTS: [usize; 3] = [4, 10, 11];

/// Disks as players have them, and as they should not.
fn disks() -> [Vec<u8>; 5] {
    let mut newer = encode(&full_save());
    (newer[4], newer[5]) = (200, !200);
    let first_version = include_bytes!("../fixtures/save-v1.disk").to_vec();
    [vec![0; DISK_BYTES], encode(&full_save()), first_version, newer, vec![0x5a; DISK_BYTES]]
}

/// Each game with its first choices, and with each other value of each row.
fn every_request() -> Vec<Request> {
    let mut requests = vec![Request::escape(&LEVELS[40])];
    for game in GameId::ALL {
        requests.push(Request::new(game, &[], LAST_SEED));
        for row in 0..CHOICES_A_PAGE {
            for value in 1..choices_on(game.index()).count(row) {
                let mut request = Request::new(game, &[], requests.len() as u32);
                request.choices[row] = value as u8;
                requests.push(request);
            }
        }
    }
    requests
}

/// The report of a frame in which the library has one.
fn report_of(app: &App) -> Option<Report> {
    Report::on(&[&[0; DISK_BYTES], &app.report_to_write()?[..]].concat())
}

/// Every report of a round, and its frame, until the round or the input ends.
fn reports(disk: &[u8], input: impl Iterator<Item = Ports>) -> Vec<(usize, Report)> {
    let (mut app, mut reports) = (boot(disk), Vec::new());
    let save = *app.save();
    for (frame, ports) in input.enumerate() {
        app.update(&ports);
        assert!(app.disk_to_write().is_none() && *app.save() == save, "frame {frame} saved");
        reports.extend(report_of(&app).map(|report| (frame, report)));
        if reports.last().is_some_and(|(_, report)| report.standing != Standing::Playing) {
            break;
        }
    }
    reports
}

/// What a committed replay presses once it is through the menus, and the round that it chose.
fn round_of(name: &str) -> (Request, Vec<Ports>) {
    let (mut app, replay) = (boot(&[]), &Replay::committed().unwrap()[name]);
    let mut input = replay.frames().map(|pads| Ports { pads, ..Ports::default() });
    while app.screen() != Screen::Play {
        app.update(&input.next().unwrap());
    }
    // The menu's last X counted a frame late. The shell played that frame, and swallowed the X.
    let mut input: Vec<_> = once(Ports::default()).chain(input).collect();
    for ports in input[1..].iter_mut().take_while(|ports| ports.pads[0] & button::X != 0) {
        ports.pads[0] &= !button::X;
    }
    (Request::new(app.game_id(), &app.setup().choices, app.setup().seed), input)
}

#[test]
fn every_game_and_choice_can_be_asked_for_and_the_real_cart_leaves_the_save_alone() {
    every_request().into_par_iter().enumerate().for_each(|(number, request)| {
        let disk = &disks()[number % disks().len()];
        let mut lockstep = Lockstep::new(&request.on(disk)).unwrap();
        let app = &lockstep.app;
        assert_eq!((app.screen(), app.game_id() as u32), (Screen::Play, request.game));
        assert_eq!((app.setup().seed, app.setup().choices), (request.seed, request.choices));
        for ports in RandomInput::new(number as u64, 1).take(300) {
            assert!(lockstep.frame(&ports).unwrap() <= WORST_INSTRUCTIONS, "{request:?}");
            assert_eq!(lockstep.console.disk()[..DISK_BYTES], *disk, "{request:?}");
            if lockstep.app.screen() == Screen::Title {
                break;
            }
        }
        let console = &lockstep.console;
        assert!(console.stack().len() - console.deepest_stack() >= STACK_CLEARANCE);
    });
}

#[test]
fn the_same_input_gives_the_same_reports_whatever_the_save_holds() {
    let reported = every_request().into_par_iter().enumerate().filter(|(number, request)| {
        let input = || RandomInput::new(*number as u64, 1).take(6000);
        let [first, others @ ..] = disks().map(|disk| reports(&request.on(&disk), input()));
        assert!(others.iter().all(|other| *other == first), "{request:?}");
        !first.is_empty()
    });
    assert!(reported.count() > 15, "too few rounds came to a result to show anything");
}

#[test]
fn a_whole_climb_is_reported_floor_by_floor_and_the_saved_one_is_kept() {
    let (request, input) = round_of("tower");
    let reports = reports(&request.on(&encode(&full_save())), input.iter().copied());
    let floors: Vec<_> = reports.iter().map(|(_, report)| report.records[0]).collect();
    assert_eq!(floors, [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 12, 12]);

    let mut chosen = boot(&[]);
    for pads in Replay::committed().unwrap()["tower"].frames() {
        chosen.update(&Ports { pads, ..Ports::default() });
    }
    let (last, progress) = (reports.last().unwrap().1, chosen.games().tower.progress);
    assert_eq!(last.standing, Standing::Won);
    assert_eq!(last.records[TOWER_SLOTS[1]..], [progress.medals, progress.frames]);
}

#[test]
fn a_shrine_in_a_requested_round_takes_no_choice_from_the_save_and_reports_nothing() {
    let (request, input) = round_of("shrine");
    let (mut app, mut frames_in_shrine) = (boot(&request.on(&encode(&full_save()))), 0);
    for ports in &input {
        app.update(ports);
        if app.game_id() != GameId::Tower {
            assert_eq!((app.setup().choices, app.report_to_write()), ([0; CHOICES_A_PAGE], None));
            frames_in_shrine += 1;
        }
    }
    assert!(frames_in_shrine > 0 && app.games().tower.world.shrine_spent);
}

#[test]
fn endless_is_lost_with_its_floor_and_its_time() {
    let disk = |seed| Request::new(GameId::Tower, &[1], seed).on(&[]);
    let pads = || RandomInput::new(3, 1).map(|ports| [ports.pads[0] & !button::Z, 0, 0, 0]);
    let fatal = (0..200).find_map(|seed| {
        let input = pads().map(|pads| Ports { pads, ..Ports::default() });
        let (frame, report) = reports(&disk(seed), input.take(1500)).pop()?;
        (report.standing != Standing::Playing).then_some((seed, frame))
    });
    let (seed, last_frame) = fatal.expect("nothing killed the hero");
    let mut lockstep = Lockstep::new(&disk(seed)).unwrap();
    lockstep.play(pads().take(last_frame + 1)).unwrap();
    let (report, tower) =
        (Report::on(lockstep.console.disk()).unwrap(), &lockstep.app.games().tower);
    assert_eq!(report.standing, Standing::Lost);
    let expected = [tower.floor_number(), tower.progress.medals, tower.progress.frames];
    assert_eq!(TOWER_SLOTS.map(|slot| report.records[slot]), expected);
}

#[test]
fn a_level_of_escape_is_won_once_and_then_leads_to_the_title() {
    let level = Level { size: 5, charges: 2, par: 20, seed: [0x34, 0x12] };
    let answer = solve(&level).unwrap().answer;
    let disk = Request::escape(&level).on(&encode(&full_save()));
    let mut driver = Driver::with_disk(&disk);
    driver.wait(30);
    driver.tap(button::Z);
    driver.wait(30);
    assert_eq!(driver.app.games().escape().page, Page::Level, "there is no list to go back to");
    answer.iter().for_each(|&turn| take(&mut driver, turn));
    driver.wait(60);
    let mut lockstep = Lockstep::new(&disk).unwrap();
    lockstep.play(driver.replay.frames()).unwrap();
    lockstep.console.screen().assert_matches("escape-requested");
    lockstep.play([[button::X, 0, 0, 0], [0; 4]]).unwrap();
    assert_eq!((lockstep.app.screen(), lockstep.console.disk_writes()), (Screen::Title, 1));

    let report = Report::on(lockstep.console.disk()).unwrap();
    assert_eq!((report.standing, report.records[0]), (Standing::Won, answer.len() as u32));
    assert_eq!(boot(lockstep.console.disk()).screen(), Screen::Title, "it is asked for only once");
}

#[test]
fn no_level_that_may_be_asked_for_breaks_the_game() {
    for size in 3..=LARGEST as u8 {
        for seed in 0..40 {
            let charges = seed % (MOST_CHARGES as u8 + 1);
            let level = Level { size, charges, par: seed, seed: [seed, 0xff] };
            let disk = Request::escape(&level).on(&[]);
            assert_eq!(boot(&disk).screen(), Screen::Play);
            reports(&disk, RandomInput::new(seed.into(), 1).take(600));
        }
    }
}

#[test]
fn the_pause_offers_no_restart_and_no_options_and_quitting_is_reported() {
    let disk = Request::new(GameId::Tower, &[1], 7).on(&[]);
    let mut driver = Driver::with_disk(&disk);
    driver.wait(60);
    driver.pause();
    let rows = [(); 4].map(|()| (driver.app.cursor().1, driver.tap(button::DOWN)).0);
    assert_eq!(rows, [Item::Resume, Item::Controls, Item::Quit, Item::Resume]);
    driver.choose(Item::Quit);
    let mut console = Console::with_disk(&disk).unwrap();
    console.play(&driver.replay).unwrap();
    assert_eq!(Report::on(console.disk()).unwrap().standing, Standing::Left);

    // From the title on, it is the player's own console again.
    driver.wait(REST_FRAMES.into());
    driver.choose(Item::Options);
    driver.hold(button::RIGHT, 1);
    assert!(driver.app.disk_to_write().is_some() && driver.app.report_to_write().is_none());
}

#[test]
fn a_retry_in_blocks_is_the_same_round_again() {
    let request = Request::new(GameId::Blocks, &[1], 99);
    let mut driver = Driver::with_disk(&request.on(&encode(&full_save())));
    driver.wait(200);
    driver.tap(button::UP);
    assert_eq!(driver.app.games().blocks().contest.wells[0].stats.pieces, 1);
    driver.hold(button::X | button::Z, 90);
    assert_eq!(driver.app.games().blocks().contest.wells[0].stats.pieces, 0);
    assert_eq!((driver.app.setup().seed, driver.app.setup().choices), (99, request.choices));
    assert_eq!(*driver.app.save(), full_save());
}

#[test]
fn the_options_are_honoured() {
    let tones = |music_and_effects| {
        let mut save: Save = bytemuck::zeroed();
        save.choices[OPTIONS_PAGE][..2].fill(music_and_effects);
        let mut app = boot(&Request::new(GameId::Tower, &[1], 7).on(&encode(&save)));
        let frames = RandomInput::new(1, 1).take(200);
        frames.map(|ports| (app.update(&ports), app.tones().len()).1).sum::<usize>()
    };
    assert!(tones(0) > 0);
    assert_eq!(tones(1), 0);
}

#[test]
fn a_request_that_is_damaged_or_impossible_is_ignored() {
    let save = encode(&full_save());
    let whole = Request::new(GameId::Slide, &[1], 7).on(&save);
    let mut bad: Vec<_> = (DISK_BYTES..whole.len()).map(|end| whole[..end].to_vec()).collect();
    bad.extend((0..8 * REQUEST_BYTES).map(|bit| {
        let mut disk = whole.clone();
        disk[DISK_BYTES + bit / 8] ^= 1 << (bit % 8);
        disk
    }));
    let mut no_game = Request::new(GameId::Tower, &[], 0);
    no_game.game = GameId::ALL.len() as u32;
    let impossible = [
        no_game,
        Request::new(GameId::Tower, &[], LAST_SEED + 1),
        Request::new(GameId::Tower, &[2], 0),
        Request::new(GameId::Tower, &[0, 1], 0),
        Request::escape(&Level { size: 0, ..LEVELS[0] }),
        Request::new(GameId::Escape, &[1], 0),
        Request::new(GameId::Escape, &[2], 0),
        Request::escape(&Level { size: LARGEST as u8 + 1, ..LEVELS[0] }),
        Request::escape(&Level { charges: MOST_CHARGES as u8 + 1, ..LEVELS[0] }),
        Request::escape(&Level { par: MOST_TURNS as u8 + 1, ..LEVELS[0] }),
    ];
    let impossible = impossible.map(|request| request.on(&save));
    for disk in bad.iter().chain(&impossible) {
        let app = boot(disk);
        assert_eq!((app.screen(), *app.save()), (Screen::Title, full_save()));
    }
    for disk in impossible.iter().chain(bad.last()) {
        Lockstep::new(disk).unwrap().play([[0; 4]; 20]).unwrap();
    }
}
