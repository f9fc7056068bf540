//! Runs through the shell: deaths, saves, shrines and Endless.

use crate::rig::Rig;
use pillarfall::{
    events::Request,
    games::{Game, Round, Setup, tower::Phase},
    input::{
        BOUNCE_FRAMES,
        button::{DOWN, UP, X, Z},
    },
    save::LONGEST_TIME,
    shell::{GameId, Item, Screen},
};
use xtask::{
    bot::{self, Bot, search::Goal},
    check::lockstep,
    input::driver::Driver,
    players::tower::at_shrine,
};

#[test]
fn a_death_restarts_the_same_floor_within_half_a_second() {
    let mut rig = Rig::floor(9, 8);
    let before = rig.world().clone();
    rig.go_to(0, before.floor.key);
    rig.hold(0, 1);
    assert!(rig.world().has_key);
    rig.player(0).hero.hearts = 0;
    rig.hold(0, 1);
    assert!(matches!(rig.events.request, Request::Checkpoint(progress) if progress.deaths == 1));
    assert!(rig.until(0, |rig| rig.tower.phase == Phase::Playing) <= 30);
    let after = rig.world();
    assert_eq!((after.floor.key, after.has_key, rig.hero().hearts), (before.floor.key, false, 3));
}

#[test]
fn a_time_that_reads_as_par_earns_gold_as_twice_par_silver_and_any_other_bronze() {
    for (frames, medal) in [(900, 3), (905, 3), (906, 2), (1805, 2), (1806, 1)] {
        let mut rig = Rig::floor(0, 1);
        assert_eq!(rig.world().floor.par(), 900);
        rig.hold(0, frames - 1);
        rig.go_through_the_door();
        assert_eq!(rig.tower.progress.medals, medal, "after {frames} frames");
    }
}

#[test]
fn endless_has_one_life_and_never_touches_the_saved_climb() {
    let mut rig = Rig::endless();
    assert!(!rig.world().floor.is_lesson());
    rig.go_through_the_door();
    assert_eq!(rig.events.request, Request::None);
    rig.climb_on();
    rig.player(0).hero.hearts = 0;
    rig.until(0, |rig| rig.events.request != Request::None);
    assert_eq!((rig.events.request, rig.tower.phase), (Request::Lost, Phase::Over));
}

#[test]
fn endless_stops_counting_at_floor_999_and_its_screens_still_fit() {
    let mut rig = Rig::endless();
    let progress = &mut rig.tower.progress;
    (progress.cleared, progress.frames, progress.deaths) = (995, LONGEST_TIME - 5, u16::MAX);
    for floor in [996, 997, 998, 999, 999, 999] {
        assert_eq!(rig.tower.floor_number(), floor);
        rig.tower.world.gems = u16::MAX;
        rig.go_through_the_door();
        assert_eq!(rig.tower.floor_number(), floor, "on its result");
        rig.hold(0, 20);
        rig.draw();
        rig.climb_on();
        rig.hold(0, 5);
        rig.draw();
    }
    assert_eq!((rig.tower.floor_number(), rig.tower.progress.frames), (999, LONGEST_TIME));
    rig.player(0).hero.hearts = 0;
    rig.until(0, |rig| rig.tower.phase == Phase::Over);
    rig.draw();
    assert_eq!(rig.tower.progress.deaths, u16::MAX);
}

#[test]
fn a_floor_is_saved_as_its_door_is_entered_and_continues_after_a_restart() {
    let mut driver = Driver::start(GameId::Tower, &[], 31);
    let cleared_two = |driver: &Driver| driver.app.games().tower.progress.cleared == 2;
    bot::play(&mut driver, &mut [Bot::new(0, Goal::Door)], cleared_two).unwrap();
    let disk = driver.app.disk_to_write().expect("the door writes the disk").to_vec();
    let left = driver.app.games().tower.progress;

    let mut next = Driver::new();
    next.app = lockstep::boot(&disk);
    next.wait(30);
    next.tap(X);
    assert_eq!(next.app.cursor(), (0, Item::Continue));
    next.tap(X);
    next.wait(90);
    assert_eq!(next.app.games().tower.phase, Phase::Cleared, "its gems are unspent");
    next.tap(X);
    next.wait(60);
    let (tower, resumed) = (&next.app.games().tower, next.app.games().tower.progress);
    assert_eq!((tower.floor_number(), resumed.seed, resumed.gems), (3, 31, left.gems));
    assert_eq!(tower.world.floor.key, Rig::floor(31, 3).world().floor.key);

    next.pause();
    let left = next.app.save().progress;
    assert_eq!(left, next.app.games().tower.progress, "a pause saves the clock");
    assert!(left.frames > resumed.frames);
    next.choose(Item::Quit);
    next.open(GameId::Tower, &[], 5);
    next.wait(60);
    assert_eq!(next.app.save().progress, left, "starting afresh keeps it until a floor is won");
}

#[test]
fn pausing_costs_no_charge_and_stops_the_clock() {
    let mut driver = Driver::start(GameId::Tower, &[], 1);
    driver.pause();
    let frames = driver.app.games().tower.progress.frames;
    driver.wait(100);
    let tower = &driver.app.games().tower;
    assert_eq!(
        (driver.app.screen(), tower.world.charges, tower.progress.frames),
        (Screen::Pause, 3, frames)
    );
}

#[test]
fn a_restart_keeps_the_runs_clock() {
    let mut driver = Driver::start(GameId::Tower, &[], 1);
    driver.wait(600);
    driver.pause();
    driver.choose(Item::Restart);
    assert!(driver.app.games().tower.progress.frames > 600);
}

#[test]
fn each_of_the_four_games_is_a_shrine_and_leaving_one_costs_nothing() {
    for seed in 0..4 {
        let mut driver = at_shrine(seed);
        let state = |driver: &Driver| {
            let tower = &driver.app.games().tower;
            let world = &tower.world;
            (
                tower.progress,
                world.charges,
                world.shrine_spent,
                world.party.0[0].hero,
                format!("{:?}", world.enemies()),
            )
        };
        let (before, records) = (state(&driver), driver.app.save().records);
        assert_eq!(driver.app.game_id().index(), 1 + (seed as usize + 2) % 4);

        // The bot's last jump must not answer the gate.
        driver.wait(BOUNCE_FRAMES.into());
        let mut declined = driver.clone();
        declined.hold(Z, 1);
        assert_eq!((declined.app.game_id(), state(&declined)), (GameId::Tower, before.clone()));

        driver.tap(X);
        driver.wait(200);
        assert_eq!((driver.app.screen(), driver.app.setup().round), (Screen::Play, Round::Shrine));
        driver.pause();
        (0..3).for_each(|_| driver.tap(DOWN));
        assert_eq!(driver.app.cursor().1, Item::LeaveShrine);
        driver.tap(X);
        driver.tap(DOWN);
        assert_eq!(driver.app.cursor().1, Item::Yes, "the round would be lost, so it asks");
        driver.hold(X, 1);
        assert_eq!((driver.app.game_id(), state(&driver)), (GameId::Tower, before));
        assert_eq!(driver.app.save().records, records);
    }
}

#[test]
fn a_shrine_entered_again_is_another_puzzle() {
    let mut rig = Rig::floor(0, 2);
    let shrine = rig.world().floor.shrine;
    rig.go_to(0, shrine);
    let [first, second] = [(); 2].map(|()| {
        rig.hold(0, 1);
        rig.hold(UP, 1);
        rig.events.request
    });
    assert!(matches!(second, Request::Shrine { .. }) && first != second);
}

#[test]
fn a_shrine_entered_after_a_restart_is_another_puzzle() {
    let mut rig = Rig::floor(0, 2);
    let [first, second] = [(); 2].map(|()| {
        let shrine = rig.world().floor.shrine;
        rig.go_to(0, shrine);
        rig.hold(UP, 1);
        let request = rig.events.request;
        let progress = rig.tower.progress;
        rig.tower.start(&Setup { progress, again: true, ..bytemuck::zeroed() });
        rig.until(0, |rig| rig.tower.phase == Phase::Playing);
        request
    });
    assert!(matches!(second, Request::Shrine { .. }) && first != second);
}

#[test]
fn a_shrine_always_gives_something_says_what_and_only_once() {
    for (before, after, gift) in [
        ((2, 1), (3, 1, 0), "1 @"),
        ((3, 9), (4, 9, 0), "1 @"),
        ((4, 6), (4, 9, 0), "3 &"),
        ((4, 7), (4, 7, 10), "10 $"),
        ((5, 9), (5, 9, 10), "10 $"),
    ] {
        let mut rig = Rig::floor(0, 2);
        let shrine = rig.world().floor.shrine;
        (rig.player(0).hero.hearts, rig.tower.world.charges) = before;
        rig.go_to(0, shrine);
        rig.hold(UP, 1);
        assert!(matches!(rig.events.request, Request::Shrine { .. }));
        rig.tower.leave_shrine(true, &mut rig.events);
        assert_eq!((rig.hero().hearts, rig.world().charges, rig.world().gems), after);
        assert_eq!(rig.caption(), format!("The shrine gives {gift}"));
        rig.hold(0, 1);
        rig.hold(UP, 1);
        assert_eq!(rig.events.request, Request::None);
    }
}

#[test]
fn a_reload_takes_at_most_three_seconds_off_the_clock() {
    let mut driver = Driver::start(GameId::Tower, &[], 31);
    let on_the_second = |driver: &Driver| driver.app.games().tower.floor_number() == 2;
    bot::play(&mut driver, &mut [Bot::new(0, Goal::Door)], on_the_second).unwrap();
    let mut on_disk = driver.app.save().progress.frames;
    for frame in 0..1500 {
        // Aiming stops the world, but neither the clock nor its saving.
        driver.hold(if frame > 700 { Z | DOWN } else { 0 }, 1);
        if let Some(disk) = driver.app.disk_to_write() {
            on_disk = lockstep::boot(disk).save().progress.frames;
        }
        assert!(driver.app.games().tower.progress.frames - on_disk <= 180, "frame {frame}");
    }
}

#[test]
fn a_death_on_the_first_floor_of_endless_is_a_record() {
    let mut driver = Driver::start(GameId::Tower, &[1], 4);
    let has_key = |driver: &Driver| driver.app.games().tower.world.has_key;
    bot::play(&mut driver, &mut [Bot::new(0, Goal::Door)], has_key).unwrap();
    driver.wait(5000);
    assert_eq!(driver.app.screen(), Screen::Lost);
    assert_eq!(driver.app.save().records[GameId::Tower.index()][4].value(), 1);
}
