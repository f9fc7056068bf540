use crate::rig::Rig;
use pillarfall::{
    Ports,
    games::tower::{Phase, party::Presence},
    input::button::{LEFT, UP, X, Z},
    maze::Square,
    shell::GameId,
};
use xtask::{
    bot::{self, Bot, search::Goal},
    console::screen::Screen,
    input::driver::Driver,
};

fn pair() -> Rig {
    let mut rig = Rig::floor(0, 1);
    rig.frame([0, 0, X, 0]);
    rig.hold(0, 1);
    rig
}

fn presences(rig: &Rig) -> [Presence; 4] {
    rig.world().party.0.map(|player| player.presence)
}

#[test]
fn x_joins_beside_a_companion_at_any_time_and_arrows_do_not() {
    let mut rig = Rig::floor(0, 5);
    let door = rig.world().floor.door;
    rig.go_to(0, door);
    rig.frame([0, LEFT, 0, X]);
    assert_eq!(
        presences(&rig),
        [Presence::Playing, Presence::Absent, Presence::Absent, Presence::Playing]
    );
    assert_eq!(rig.player(3).chamber(), door);
}

#[test]
fn one_takes_the_key_another_opens_the_door_and_both_go_up() {
    let mut rig = pair();
    let (key, door) = (rig.world().floor.key, rig.world().floor.door);
    rig.go_to(0, door);
    rig.hold(UP, 1);
    assert_eq!(rig.tower.phase, Phase::Playing);
    rig.go_to(2, key);
    rig.hold(0, 1);
    rig.hold(UP, 1);
    assert_eq!(rig.tower.phase, Phase::Cleared);
    rig.until(0, |rig| rig.tower.phase == Phase::Playing);
    let start = rig.world().floor.start;
    assert_eq!(
        (rig.tower.floor_number(), rig.player(0).chamber(), rig.player(2).chamber()),
        (2, start, start)
    );
}

#[test]
fn one_players_topple_changes_the_maze_and_the_charges_of_all() {
    let mut rig = pair();
    rig.tower.world.charges = 1;
    rig.frame([0, 0, Z | UP, 0]);
    assert!(!rig.world().floor.maze.is_wall(Square { x: 1, y: 4 }));
    assert_eq!(rig.world().charges, 0);
}

#[test]
fn a_fallen_player_returns_and_only_a_fall_of_all_is_a_death() {
    let mut rig = pair();
    rig.player(0).hero.hearts = 0;
    assert_eq!(rig.until(0, |rig| rig.hero().hearts == 3), 152);
    assert_eq!(rig.tower.progress.deaths, 0);
    (rig.player(0).hero.hearts, rig.player(2).hero.hearts) = (0, 0);
    rig.hold(0, 1);
    assert_eq!((rig.tower.phase, rig.tower.progress.deaths), (Phase::Dying, 1));
}

#[test]
fn a_silent_or_stuck_pad_leaves_after_30_seconds_but_the_last_player_stays() {
    for stuck in [0, LEFT, Z] {
        let mut rig = pair();
        for frame in 0..31 * 60 {
            rig.frame([stuck, 0, if frame % 50 == 0 { LEFT } else { 0 }, 0]);
        }
        assert_eq!((presences(&rig)[0], presences(&rig)[2]), (Presence::Absent, Presence::Playing));
        rig.hold(0, 4000);
        assert_eq!(presences(&rig)[2], Presence::Playing);
    }
}

#[test]
fn one_machine_splits_the_screen_and_netplay_gives_each_a_whole_one() {
    let mut driver = Driver::start(GameId::Tower, &[1], 7);
    driver.wait(120);
    driver.frame([0, X, 0, 0]);
    let has_key = |driver: &Driver| driver.app.games().tower.world.has_key;
    bot::play(&mut driver, &mut [Bot::new(0, Goal::Door)], has_key).unwrap();
    let is_split = |screen: &Screen| (0..160).all(|x| screen.pixel(x, 85) == screen.pixel(0, 10));
    assert!(is_split(&Screen::of(&driver.app, 0)));

    driver.app.update(&Ports { netplay: true, ..Ports::default() });
    let [first, second] = [0, 1].map(|seat| Screen::of(&driver.app, seat));
    assert!(first != second && !is_split(&first) && !is_split(&second));
}
