//! Tower's replays: a whole climb, and four players together.

use crate::{
    bot::{self, Bot, search::Errand},
    driver::Driver,
    replay::Replay,
};
use pillarfall::{games::tower::Phase, input::button, shell::TOWER};

const SEED: u32 = 2026;
/// The four play up to and through the first floor of the Garden.
const FLOORS_TOGETHER: u16 = 4;

/// One player, from power-on to the ending.
pub fn climb() -> Replay {
    bot::climb(SEED).expect("the bot wins every floor").replay
}

/// Three players join one after another, one topples a wall, and all race to the doors.
pub fn together() -> Replay {
    let mut driver = Driver::start(TOWER, &[], SEED);
    let mut bots = vec![Bot::new(0, Errand::Escape)];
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
        bots = (0..=seat).map(|seat| Bot::new(seat, Errand::Escape)).collect();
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
