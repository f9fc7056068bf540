//! Tower's replays: a whole climb, one with spells, a shrine, and four players together.

use crate::{
    bot::{self, Bot, search::Goal},
    input::{driver::Driver, replay::Replay},
};
use pillarfall::{
    App,
    games::tower::Phase,
    geometry::Side,
    input::{arrow, button},
    shell::{GameId, Screen},
};

const SEED: u32 = 2026;
/// Its second floor's shrine is Guess.
const LOCK_SEED: u32 = 2025;
const FIRST_FLOOR_WITH_SPELLS: u32 = 6;
const SPELLS: usize = 6;
const FRAMES_BETWEEN_SPELLS: usize = 110;
/// The four play up to and through the first floor of the Garden.
const FLOORS_TOGETHER: u16 = 4;

/// One player, from power-on to the ending.
pub fn climb() -> Replay {
    bot::climb(SEED).expect("the bot wins every floor").replay
}

/// For the README's picture: climbs to the top of the Garden, then topples a wall every few seconds.
pub fn spells() -> Replay {
    let mut driver = Driver::start(GameId::Tower, &[], SEED);
    let high_enough =
        |driver: &Driver| driver.app.games().tower.floor_number() == FIRST_FLOOR_WITH_SPELLS;
    bot::play(&mut driver, &mut [Bot::new(0, Goal::Door)], high_enough)
        .expect("every floor can be won");
    for _ in 0..SPELLS {
        let due = driver.replay.len() + FRAMES_BETWEEN_SPELLS;
        let ready =
            |driver: &Driver| driver.replay.len() > due && wall_to_topple(&driver.app).is_some();
        bot::play(&mut driver, &mut [Bot::new(0, Goal::Door)], ready)
            .expect("every floor can be won");
        let side = wall_to_topple(&driver.app).expect("the bot stopped beside it");
        driver.hold(button::Z | arrow(side), 1);
        driver.wait(22);
    }
    driver.replay
}

/// A side on which the first hero, standing, can topple a wall away from itself.
fn wall_to_topple(app: &App) -> Option<Side> {
    let tower = &app.games().tower;
    let (world, player) = (&tower.world, &tower.world.party.0[0]);
    let can_cast = tower.phase == Phase::Playing && world.charges > 0 && player.hero.body.grounded;
    Side::ALL.into_iter().find(|&side| {
        can_cast
            && world
                .floor
                .maze
                .plan_topple(player.chamber(), side)
                .is_some_and(|topple| topple.to() == side)
    })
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
