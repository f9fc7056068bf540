//! The pause key, and interruptions that cost nothing.

use super::{GAMEPAD, run};
use crate::web::{
    rig::{Chromium, Tab, keys_for},
    rounds::{
        catch_up, in_round, look_away, picture, ready_to_cast, screens_outside_a_round, spent,
    },
};
use pillarfall::{
    Ports,
    input::button::{DOWN, RIGHT, X, Z},
    shell::{GameId, Screen},
};
use xtask::{console::screen, input::driver::Driver};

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
                "focus" => look_away(&tab),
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
        look_away(&tab);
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
    look_away(&tab);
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

    for driver in screens_outside_a_round() {
        let (mut pressed, mut left_alone) = (driver.clone(), driver.clone());
        press_pause(&mut pressed, 0);
        left_alone.wait(3);
        assert!(screen::Screen::of(&pressed.app, 0) == screen::Screen::of(&left_alone.app, 0));
        catch_up(&tab, &driver);
        tab.keys(&["p"], 0, &["p"]);
        assert_same(&tab, &left_alone, driver.app.screen());
    }
}
