use crate::rig::Rig;
use pillarfall::{
    Ports,
    games::{
        Game, Setup,
        tower::{Phase, party::Presence},
    },
    geometry::Side,
    input::{
        arrow,
        button::{DOWN, LEFT, UP, X, Z},
    },
    maze::Square,
    physics::TILE,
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
    rig.climb_on();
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
    rig.hold(0, 1);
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
        assert_eq!(rig.caption(), "Player 1 left: [ rejoins");
        rig.hold(0, 4000);
        assert_eq!(presences(&rig)[2], Presence::Playing);
    }
}

#[test]
fn z_and_x_held_for_two_seconds_leave_and_the_screen_says_so() {
    let mut rig = pair();
    (0..6 * 60).for_each(|frame| rig.hold(if frame % 50 == 0 { DOWN } else { 0 }, 1));
    assert!(rig.captions().contains(&"Hold ] + [ to leave".into()));
    (0..119).for_each(|_| rig.frame([0, 0, Z | X, 0]));
    assert_eq!(rig.caption(), "Keep holding to leave");
    assert_eq!(presences(&rig)[2], Presence::Playing);
    (0..60).for_each(|_| rig.frame([0, 0, Z | X, 0]));
    assert_eq!(presences(&rig)[2], Presence::Absent);
    assert_eq!(rig.caption(), "Player 3 left: [ rejoins");
    rig.hold(Z | X, 300);
    assert_eq!(presences(&rig)[0], Presence::Playing, "the last player stays");
    assert_ne!(rig.caption(), "Keep holding to leave");
}

#[test]
fn nobody_leaves_by_backing_out_of_an_aim_by_mashing_or_by_letting_go_early() {
    let presses: [fn(usize) -> u8; 4] = [
        |frame| if frame < 20 { Z | UP } else { Z | X },
        |frame| if frame % 10 < 8 { Z | X } else { 0 },
        |frame| if frame % 120 < 119 { Z | X } else { X },
        |_| Z | X | LEFT,
    ];
    for press in presses {
        let mut rig = pair();
        for frame in 0..600 {
            rig.frame([0, 0, press(frame), 0]);
            assert_eq!(presences(&rig)[2], Presence::Playing);
        }
    }
}

#[test]
fn a_pane_moves_to_show_where_the_wall_would_land() {
    let mut aims = 0;
    for (seed, joining) in [(0, [0, X, 0, 0]), (1, [0, X, X, X]), (2, [0, X, X, X])] {
        let mut start = Rig::floor(seed, 2).without_enemies();
        start.frame(joining);
        start.hold(0, 240);
        let seats = start.world().party.playing();
        let (width, across) = if seats > 2 { (80, 2) } else { (160, 1) };
        for (index, side) in (0..16).flat_map(|index| Side::ALL.map(|side| (index, side))) {
            let (mut rig, seat) = (start.clone(), index as usize % seats);
            let chamber = rig.world().floor.maze.chamber(index);
            if rig.world().plan_cast(chamber, side).is_err() {
                continue;
            }
            rig.go_to(seat, chamber);
            rig.player(seat).hero.hearts = 5;
            let mut pads = [0; 4];
            pads[seat] = Z | arrow(side);
            (0..45).for_each(|_| rig.frame(pads));
            // Nothing but the landing place is chequered in white and black.
            let screen = rig.screen();
            let (left, top) = (seat % across * width, 11 + seat / across * 75);
            let is_chequer = |&(x, y): &(usize, usize)| {
                (0..9).all(|at| screen.pixel(x + at % 3, y + at / 3) == [3, 0][at % 2])
            };
            let pane = (left..left + width - 2).flat_map(|x| (top..top + 72).map(move |y| (x, y)));
            // Three such patches begin in each pixel of its length that nothing covers.
            let length = pane.filter(is_chequer).count() / 3;
            assert!(length >= TILE as usize, "seed {seed}, {chamber:?} {side:?}: {length} pixels");
            aims += 1;
        }
    }
    assert!(aims > 100, "only {aims} aims");
}

#[test]
fn players_who_rest_together_all_stay() {
    let mut rig = pair();
    rig.hold(0, 4000);
    rig.frame([0, 0, LEFT, 0]);
    rig.hold(0, 4000);
    assert_eq!(rig.world().party.playing(), 2);
}

#[test]
fn a_door_does_not_bring_back_the_time_of_a_partner_who_has_gone() {
    let mut rig = pair();
    let play_alone = |rig: &mut Rig, seconds| {
        (0..seconds * 60).for_each(|frame| rig.hold(if frame % 50 == 0 { DOWN } else { 0 }, 1));
    };
    play_alone(&mut rig, 20);
    rig.go_through_the_door();
    rig.climb_on();
    play_alone(&mut rig, 9);
    assert_eq!(presences(&rig)[2], Presence::Playing);
    play_alone(&mut rig, 2);
    assert_eq!(presences(&rig)[2], Presence::Absent);
}

#[test]
fn each_hero_takes_its_own_hearts_through_a_door_a_death_and_a_restart() {
    for hearts in [[4, 3], [3, 5]] {
        let mut rig = pair();
        [rig.player(0).hero.hearts, rig.player(2).hero.hearts] = hearts;
        let now = |rig: &mut Rig| [0, 2].map(|seat| rig.player(seat).hero.hearts);
        rig.go_through_the_door();
        rig.climb_on();
        assert_eq!(now(&mut rig), hearts);

        [rig.player(0).hero.hearts, rig.player(2).hero.hearts] = [0, 0];
        rig.until(0, |rig| rig.tower.phase == Phase::Dying);
        rig.until(0, |rig| rig.tower.phase == Phase::Playing);
        assert_eq!(now(&mut rig), hearts);

        let (progress, carry) = (rig.tower.progress, rig.tower.status().carry);
        rig.tower.start(&Setup { progress, carry, again: true, ..bytemuck::zeroed() });
        rig.until(0, |rig| rig.tower.phase == Phase::Playing);
        assert_eq!(now(&mut rig), hearts);
    }
}

#[test]
fn the_floors_name_covers_nobodys_hearts() {
    let mut rig = Rig::floor(0, 2);
    rig.frame([0, X, X, X]);
    let badges = |rig: &Rig| {
        let screen = Screen::of_game(&*rig.tower, rig.tower.status().theme.unwrap());
        let corners: [(usize, usize); 4] = [(0, 11), (80, 11), (0, 86), (80, 86)];
        let pixels = |(x, y): (usize, usize)| (0..32 * 9).map(move |at| (x + at % 32, y + at / 32));
        corners.into_iter().flat_map(pixels).map(|(x, y)| screen.pixel(x, y)).collect::<Vec<_>>()
    };
    assert!(rig.caption().starts_with("2: Cellar"));
    let named = badges(&rig);
    rig.hold(0, 240);
    assert_eq!((rig.caption().as_str(), badges(&rig)), ("", named));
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
