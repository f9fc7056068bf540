//! Moments at which to interrupt a game, and what that could cost.

use super::rig::Tab;
use pillarfall::{
    App,
    games::Game,
    input::button::{DOWN, LEFT, RIGHT, UP, X, Z},
    random::Random,
    shell::{GameId, Screen},
};
use serde_json::json;
use xtask::{
    console::screen,
    input::{driver::Driver, peek::Peek},
};

pub fn look_away(tab: &Tab) {
    tab.evaluate::<bool>("dispatchEvent(new Event('blur')), dispatchEvent(new Event('focus'))");
}

/// Brings the page from power-on to where the library is.
pub fn catch_up(tab: &Tab, driver: &Driver) {
    let frames = Vec::from_iter(driver.replay.frames());
    tab.call("replay", &[json!(frames), driver.replay.len().into()]);
}

pub fn in_round(game: GameId, seed: u32) -> Driver {
    let mut driver = Driver::start(game, &[], seed);
    driver.wait(120);
    driver
}

/// What a cast changes.
pub fn spent(app: &App) -> usize {
    match app.game_id() {
        GameId::Tower => app.games().tower.world.charges.into(),
        _ => app.games().escape().puzzle.turns,
    }
}

/// A round, and the buttons of an aim that casts if it is let go.
pub fn ready_to_cast(game: GameId) -> (Driver, u8) {
    let casts = |(driver, aim): &(Driver, u8)| {
        let mut trial = driver.clone();
        trial.hold(*aim, 12);
        trial.wait(60);
        spent(&trial.app) != spent(&driver.app)
    };
    let aims = |seed| [UP, LEFT, DOWN, RIGHT].map(|arrow| (in_round(game, seed), Z | arrow));
    (1..20).flat_map(aims).find(casts).unwrap()
}

/// A small game's own picture, without the shell's menus.
pub fn picture(app: &App) -> screen::Screen {
    let game: &dyn Game = match app.game_id() {
        GameId::Maze => app.games().maze(),
        GameId::Slide => app.games().slide(),
        GameId::Blocks => app.games().blocks(),
        _ => app.games().guess(),
    };
    screen::Screen::of_game(game, &app.game_id().info().theme)
}

/// The first sight of every screen that some wandering comes to, but for a round's own.
pub fn screens_outside_a_round() -> Vec<Driver> {
    let (mut driver, mut random) = (Driver::new(), Random::new(1));
    let mut found: Vec<Driver> = Vec::new();
    for _ in 0..3000 {
        match random.below(12) as usize {
            0 => driver.pause(),
            pick => driver.tap([X, Z, DOWN, DOWN, UP, X][pick % 6]),
        }
        driver.wait(45);
        let screen = driver.app.screen();
        if screen != Screen::Play && found.iter().all(|seen| seen.app.screen() != screen) {
            found.push(driver.clone());
        }
    }
    assert!(found.len() >= 8, "only {} screens", found.len());
    found
}
