//! The pause key, and interruptions that cost nothing.

use super::{GAMEPAD, keep_toasts, run};
use crate::web::rig::{Chromium, Tab, keys_for, window};
use pillarfall::{
    App, Ports,
    games::Game,
    input::button::{DOWN, LEFT, RIGHT, UP, X, Z},
    shell::{GameId, Screen},
};
use serde_json::json;
use xtask::{
    console::screen,
    input::{driver::Driver, peek::Peek},
};

const LOOK_AWAY: &str = "dispatchEvent(new Event('blur')); dispatchEvent(new Event('focus'))";

/// Brings the page from power-on to where the library is.
fn catch_up(tab: &Tab, driver: &Driver) {
    let frames = Vec::from_iter(driver.replay.frames());
    tab.call("replay", &[json!(frames), driver.replay.len().into()]);
}

/// The three frames in which the page presses the pause button.
fn press_pause(driver: &mut Driver, held: u8) {
    for (mouse_x, mouse_y, mouse_buttons) in [(-160, -160, 0), (159, 146, 1), (-160, -160, 0)] {
        let pads = [held, 0, 0, 0];
        driver.app.update(&Ports { pads, mouse_x, mouse_y, mouse_buttons, ..Ports::default() });
    }
}

/// Plays both on, with the pointer off the picture.
fn hold(tab: &Tab, driver: &mut Driver, buttons: u8, frames: usize) {
    let keys = keys_for(buttons);
    tab.keys(&keys, frames, &keys);
    let ports =
        Ports { pads: [buttons, 0, 0, 0], mouse_x: -160, mouse_y: -160, ..Ports::default() };
    (0..frames).for_each(|_| driver.app.update(&ports));
}

#[track_caller]
fn assert_same(tab: &Tab, driver: &Driver, expected: Screen) {
    let what = format!("{expected:?} in {:?}", driver.app.game_id());
    assert_eq!(driver.app.screen(), expected, "{what}");
    let shown: Vec<u8> = tab.evaluate("[...new Uint8Array(app.runtime.memory.buffer, 0xa0, 6400)]");
    let expected = screen::Screen::of(&driver.app, 0);
    let shown = screen::Screen::new(&bytemuck::pod_read_unaligned(&shown), expected.palette);
    assert_eq!(shown.first_difference(&expected), None, "{what}");
}

fn in_round(game: GameId, seed: u32) -> Driver {
    let mut driver = Driver::start(game, &[], seed);
    driver.wait(120);
    driver
}

/// What a cast changes.
fn spent(app: &App) -> usize {
    match app.game_id() {
        GameId::Tower => app.games().tower.world.charges.into(),
        _ => app.games().escape().puzzle.turns,
    }
}

/// A round, and the buttons of an aim that casts if it is let go.
fn ready_to_cast(game: GameId) -> (Driver, u8) {
    let casts = |(driver, aim): &(Driver, u8)| {
        let mut trial = driver.clone();
        trial.hold(*aim, 12);
        trial.wait(60);
        spent(&trial.app) != spent(&driver.app)
    };
    let aims = |seed| [UP, LEFT, DOWN, RIGHT].map(|arrow| (in_round(game, seed), Z | arrow));
    (1..20).flat_map(aims).find(casts).unwrap()
}

#[test]
#[ignore = "needs Chromium"]
fn an_aim_that_is_interrupted_casts_nothing() {
    let tab = Tab::open();
    for game in [GameId::Tower, GameId::Escape] {
        for by in ["focus", "Enter", "p"] {
            let (mut driver, aim) = ready_to_cast(game);
            let before = spent(&driver.app);
            catch_up(&tab, &driver);
            tab.keys(&keys_for(aim), 12, &[]);
            driver.hold(aim, 12);
            match by {
                "focus" => run(&tab, LOOK_AWAY),
                "Enter" => {
                    tab.tap(&["Enter"]);
                    tab.keys(&["Enter"], 0, &["Enter"]);
                }
                key => (0..2).for_each(|_| tab.keys(&[key], 0, &[key])),
            }
            tab.keys(&[], 0, &keys_for(aim));
            press_pause(&mut driver, aim);
            hold(&tab, &mut driver, 0, 10);
            assert_same(&tab, &driver, Screen::Pause);
            hold(&tab, &mut driver, X, 1);
            hold(&tab, &mut driver, 0, 30);
            assert_same(&tab, &driver, Screen::Play);
            assert_eq!(spent(&driver.app), before, "{game:?}, by {by}");
        }
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_z_that_is_interrupted_costs_nothing_in_the_other_games() {
    fn picture(app: &App) -> screen::Screen {
        let game: &dyn Game = match app.game_id() {
            GameId::Maze => app.games().maze(),
            GameId::Slide => app.games().slide(),
            GameId::Blocks => app.games().blocks(),
            _ => app.games().guess(),
        };
        screen::Screen::of_game(game, &app.game_id().info().theme)
    }
    let tab = Tab::open();
    for game in [GameId::Maze, GameId::Slide, GameId::Blocks, GameId::Guess] {
        let mut driver = in_round(game, 1);
        for arrow in [DOWN, RIGHT] {
            driver.tap(arrow);
            driver.wait(30);
        }
        let before = picture(&driver.app);
        catch_up(&tab, &driver);
        tab.keys(&["z"], 4, &[]);
        driver.hold(Z, 4);
        run(&tab, LOOK_AWAY);
        tab.keys(&[], 0, &["z"]);
        press_pause(&mut driver, Z);
        hold(&tab, &mut driver, 0, 10);
        assert_same(&tab, &driver, Screen::Pause);
        assert!(picture(&driver.app) == before, "{game:?}");
    }

    // Nor is a press of the pointer made a click.
    catch_up(&tab, &Driver::new());
    tab.mouse("mousePressed", tab.pixel(80, 80), true);
    tab.wait(2);
    run(&tab, LOOK_AWAY);
    tab.wait(1);
    let x: i16 = tab.evaluate("new Int16Array(app.runtime.memory.buffer, 0x1a, 1)[0]");
    assert!(x < 0 && tab.mouse_buttons() == 0);
}

#[test]
#[ignore = "needs Chromium"]
fn select_and_unplugging_pause_a_round_and_the_key_does_nothing_elsewhere() {
    let tab = Chromium::launch().offline_after(GAMEPAD);
    for change in ["gamepad.buttons[8].pressed = true", "gamepad = null"] {
        let mut driver = in_round(GameId::Blocks, 1);
        catch_up(&tab, &driver);
        run(&tab, change);
        press_pause(&mut driver, 0);
        hold(&tab, &mut driver, 0, 5);
        assert_same(&tab, &driver, Screen::Pause);
    }

    // Every screen that some wandering comes to.
    let mut driver = Driver::new();
    let mut random = pillarfall::random::Random::new(1);
    let mut seen = vec![Screen::Play];
    for _ in 0..3000 {
        match random.below(12) as usize {
            0 => driver.pause(),
            pick => driver.tap([X, Z, DOWN, DOWN, UP, X][pick % 6]),
        }
        driver.wait(45);
        if seen.contains(&driver.app.screen()) {
            continue;
        }
        seen.push(driver.app.screen());
        let (mut pressed, mut left_alone) = (driver.clone(), driver.clone());
        press_pause(&mut pressed, 0);
        left_alone.wait(3);
        assert!(screen::Screen::of(&pressed.app, 0) == screen::Screen::of(&left_alone.app, 0));
        catch_up(&tab, &driver);
        tab.keys(&["p"], 0, &["p"]);
        assert_same(&tab, &left_alone, driver.app.screen());
    }
    assert!(seen.len() >= 9, "{seen:?}");
}

#[test]
#[ignore = "needs Chromium"]
fn under_netplay_an_interrupted_aim_is_held_until_the_player_is_back() {
    let chromium = Chromium::launch();
    let tab = chromium.open("openHosted", json!([chromium.our_page(), window()]));
    let (mut driver, aim) = ready_to_cast(GameId::Tower);
    let before = spent(&driver.app);
    catch_up(&tab, &driver);
    tab.click(&["Invite a friend"]);
    tab.wait_until("app.netplay && document.querySelector('dialog input')");
    tab.keys(&["Escape"], 10, &["Escape"]);
    keep_toasts(&tab);
    // Gives the library the pads that the cart gets, and returns the last.
    let mut follow = |frames| {
        let pads = Vec::from_iter((0..frames).map(|_| tab.next_pads()));
        pads.iter().for_each(|&pads| driver.frame(pads));
        pads[frames - 1][0]
    };

    tab.keys(&["p"], 0, &["p"]);
    assert_eq!(follow(6), 0);
    assert!(tab.text("#toasts").contains("hold Z to pause"));

    tab.keys(&keys_for(aim), 0, &[]);
    assert_eq!(follow(12), aim);
    run(&tab, LOOK_AWAY);
    tab.keys(&[], 0, &keys_for(aim));
    assert_eq!(follow(12), Z);
    tab.keys(&["x"], 0, &["x"]);
    assert_eq!(follow(12), 0);
    driver.wait(60);
    assert_eq!(spent(&driver.app), before);
}
