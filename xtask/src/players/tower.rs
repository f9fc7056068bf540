//! Tower's replays: a whole climb, one with spells, a shrine, and four players together.

use crate::{
    bot::{self, Bot, search::Goal},
    input::{driver::Driver, replay::Replay},
};
use pillarfall::{
    games::tower::Phase,
    input::button,
    shell::{GameId, Screen},
};

const SEED: u32 = 2026;
/// Its second floor's shrine is Guess.
const LOCK_SEED: u32 = 2025;
const SPELLS_SEED: u32 = 2026;
const LAST_FLOOR_WITH_SPELLS: u32 = 4;
const AIM_FRAMES: usize = 64;
const FRAMES_AFTER_THE_CAST: usize = 110;
const WINS: &str = "the bot wins every floor";
/// The four play up to and through the first floor of the Garden.
const FLOORS_TOGETHER: u16 = 4;

/// One player, from power-on to the ending.
pub fn climb() -> Replay {
    bot::climb(SEED).expect(WINS).replay
}

/// Aims each cast for a while, buys what boons it can, and stops once it has
/// foiled the Warden of the fourth floor.
pub fn spells() -> Replay {
    let mut driver = Driver::start(GameId::Tower, &[], SPELLS_SEED);
    let bots = &mut [Bot::new(0, Goal::Door).aiming_for(AIM_FRAMES)];
    for _ in 1..LAST_FLOOR_WITH_SPELLS {
        let cleared = |driver: &Driver| driver.app.games().tower.phase == Phase::Cleared;
        bot::play(&mut driver, bots, cleared).expect(WINS);
        driver.wait(40);
        let tower = &driver.app.games().tower;
        if tower.offer.boons().first().is_some_and(|&boon| !tower.is_too_dear(boon)) {
            driver.tap(button::DOWN);
            driver.wait(20);
        }
        driver.tap(button::X);
    }
    bot::play(&mut driver, bots, |driver| driver.app.games().tower.world.swing.is_airborne())
        .expect(WINS);
    let end = driver.replay.len() + FRAMES_AFTER_THE_CAST;
    bot::play(&mut driver, bots, |driver| driver.replay.len() >= end).expect(WINS);
    driver.replay
}

/// Climbs to the second floor, finds its shrine and wins the lock inside.
pub fn shrine() -> Replay {
    let mut driver = at_shrine(LOCK_SEED);
    driver.wait(60);
    driver.tap(button::X);
    driver.wait(20);
    super::guess::halve_until_over(&mut driver);
    driver.wait(90);
    driver.tap(button::X);
    driver.wait(30);
    driver.replay
}

/// Plays from power-on to the gate of the second floor's shrine.
pub fn at_shrine(seed: u32) -> Driver {
    let mut driver = Driver::start(GameId::Tower, &[], seed);
    let on_second_floor = |driver: &Driver| driver.app.games().tower.floor_number() == 2;
    bot::play(&mut driver, &mut [Bot::new(0, Goal::Door)], on_second_floor)
        .expect("floor 1 is won");
    let at_gate = |driver: &Driver| driver.app.screen() == Screen::Gate;
    bot::play(&mut driver, &mut [Bot::new(0, Goal::Shrine)], at_gate).expect("the shrine is found");
    driver
}

/// Three players join one after another, one topples a wall, and all race to the doors.
pub fn together() -> Replay {
    let mut driver = Driver::start(GameId::Tower, &[], SEED);
    let mut bots = vec![Bot::new(0, Goal::Door)];
    let play = |driver: &mut Driver, bots: &mut [Bot], done: &dyn Fn(&Driver) -> bool| {
        bot::play(driver, bots, done).expect("the bots win every floor");
        driver.wait(1);
    };
    for seat in 1..4 {
        driver.replay.comment(&format!("player {} joins", seat + 1));
        let mut pads = [0; 4];
        pads[seat] = button::X;
        driver.frame(pads);
        let until = driver.replay.len() + 50;
        play(&mut driver, &mut bots, &|driver| driver.replay.len() > until);
        bots = (0..=seat).map(|seat| Bot::new(seat, Goal::Door)).collect();
    }
    driver.replay.comment("player 2 topples the ceiling");
    driver.frame([0, button::Z | button::UP, 0, 0]);
    driver.wait(40);
    play(&mut driver, &mut bots, &|driver| {
        let tower = &driver.app.games().tower;
        tower.progress.cleared == FLOORS_TOGETHER && tower.phase == Phase::Cleared
    });
    driver.wait(40);
    driver.replay
}
