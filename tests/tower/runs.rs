//! Runs through the shell: deaths, saves, shrines and Endless.

use crate::rig::Rig;
use bytemuck::Zeroable;
use pillarfall::{
    events::Request,
    games::{
        Game, Round, Setup,
        tower::{Phase, Tower},
    },
    input::button::{DOWN, UP, X, Z},
    save::LONGEST_TIME,
    shell::{GameId, Item, Screen},
};
use xtask::{
    bot::{self, Bot, search::Goal},
    check::lockstep,
    input::driver::Driver,
    players::tower::at_shrine,
};

fn escape(rig: &mut Rig) {
    let door = rig.world().floor.door;
    rig.go_to(0, door);
    rig.tower.world.has_key = true;
    rig.hold(UP, 1);
}

fn endless() -> Rig {
    let mut tower = Box::new(Tower::zeroed());
    tower.start(&Setup { choices: [1, 0, 0, 0, 0, 0, 0, 0], ..Setup::zeroed() });
    let mut rig = Rig::of(tower);
    rig.until(0, |rig| rig.tower.phase == Phase::Playing);
    rig
}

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
fn par_earns_gold_twice_par_silver_and_anything_else_bronze() {
    for (frames, medal) in [(1560, 3), (1561, 2), (3120, 2), (3121, 1)] {
        let mut rig = Rig::floor(0, 1);
        assert_eq!(rig.world().floor.par(), 1560);
        rig.hold(0, frames - 1);
        escape(&mut rig);
        assert_eq!(rig.tower.progress.medals, medal, "after {frames} frames");
    }
}

#[test]
fn endless_has_one_life_and_never_touches_the_saved_climb() {
    let mut rig = endless();
    assert!(!rig.world().floor.is_lesson());
    escape(&mut rig);
    assert_eq!(rig.events.request, Request::None);
    rig.until(0, |rig| rig.tower.phase == Phase::Playing);
    rig.player(0).hero.hearts = 0;
    rig.until(0, |rig| rig.events.request != Request::None);
    assert_eq!((rig.events.request, rig.tower.phase), (Request::Lost, Phase::Over));
}

#[test]
fn endless_stops_counting_at_floor_999_and_its_screens_still_fit() {
    let mut rig = endless();
    let progress = &mut rig.tower.progress;
    (progress.cleared, progress.frames, progress.deaths) = (995, LONGEST_TIME - 5, u16::MAX);
    for _ in 0..6 {
        rig.tower.world.gems = u16::MAX;
        escape(&mut rig);
        rig.hold(0, 20);
        rig.draw();
        rig.until(0, |rig| rig.tower.phase == Phase::Playing);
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
    next.wait(60);
    let (tower, resumed) = (&next.app.games().tower, next.app.games().tower.progress);
    assert_eq!((tower.floor_number(), resumed.seed, resumed.gems), (3, 31, left.gems));
    assert_eq!(tower.world.floor.key, Rig::floor(31, 3).world().floor.key);

    next.pause();
    let left = next.app.save().progress;
    assert_eq!(left.frames, resumed.frames + 30, "a pause saves the clock");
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
fn a_late_spell_does_not_move_the_pause_menus_cursor() {
    let mut driver = Driver::start(GameId::Tower, &[], 1);
    driver.hold(Z, 40);
    driver.hold(Z | DOWN, 30);
    driver.wait(1);
    assert_eq!((driver.app.screen(), driver.app.cursor().1), (Screen::Pause, Item::Resume));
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

        let mut declined = driver.clone();
        declined.hold(Z, 1);
        assert_eq!((declined.app.game_id(), state(&declined)), (GameId::Tower, before.clone()));

        driver.tap(X);
        driver.wait(200);
        assert_eq!((driver.app.screen(), driver.app.setup().round), (Screen::Play, Round::Shrine));
        driver.pause();
        (0..3).for_each(|_| driver.tap(DOWN));
        assert_eq!(driver.app.cursor().1, Item::LeaveShrine);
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
fn a_shrine_gives_a_heart_to_the_needy_or_else_charges_and_only_once() {
    for (hearts, reward) in [(2, (3, 1)), (3, (4, 1)), (4, (4, 4))] {
        let mut rig = Rig::floor(0, 2);
        let shrine = rig.world().floor.shrine;
        (rig.player(0).hero.hearts, rig.tower.world.charges) = (hearts, 1);
        rig.go_to(0, shrine);
        rig.hold(UP, 1);
        assert!(matches!(rig.events.request, Request::Shrine { .. }));
        rig.tower.leave_shrine(true, &mut rig.events);
        assert_eq!((rig.hero().hearts, rig.world().charges), reward);
        rig.hold(0, 1);
        rig.hold(UP, 1);
        assert_eq!(rig.events.request, Request::None);
    }
}
