use crate::{game, walker};
use pillarfall::{
    games::maze::cave::{Ground, Spot},
    geometry::Side,
    input::button,
    save::{LONGEST_TIME, Measure},
    shell::Item,
};
use std::{
    collections::{HashMap, VecDeque},
    ops::Range,
};
use xtask::{
    console::screen::Screen,
    input::driver::Driver,
    players::maze::{GAME, explore, step, walk_to_goal},
};

fn pixels(driver: &Driver, xs: Range<usize>, ys: Range<usize>) -> Vec<(usize, usize, u8)> {
    let screen = Screen::of(&driver.app, 0);
    let places = ys.flat_map(|y| xs.clone().map(move |x| (x, y)));
    places.map(|(x, y)| (x, y, screen.pixel(x, y))).collect()
}

/// How many pixels from the middle the light reaches, between the heading and the footer.
fn light_reach(driver: &Driver) -> usize {
    let lit = pixels(driver, 0..160, 11..149).into_iter().filter(|&(.., shade)| shade > 0);
    let out = |along: usize| (2 * along).abs_diff(159).div_ceil(2);
    lit.map(|(x, y, _)| out(x).max(out(y))).max().unwrap()
}

#[test]
fn the_first_level_is_the_fixed_map_with_wall_all_around() {
    let driver = walker(0, 1, 5);
    let cave = &game(&driver).cave;
    let digit = |x, y| if cave.ground(Spot::at(x, y)) == Ground::Wall { '1' } else { '0' };
    let rows: Vec<String> = (0..7).map(|y| (0..8).map(|x| digit(x, y)).collect()).collect();
    let map = ["11111111", "10101001", "10101101", "10000001", "11011011", "10001001", "11111111"];
    assert_eq!(rows, map);
    assert_eq!((game(&driver).walker, cave.goal), (Spot::at(5, 1), Spot::at(6, 5)));
    assert_eq!(game(&driver).shortest, 7);
}

#[test]
fn whatever_can_be_seen_outside_the_largest_map_is_wall() {
    let driver = walker(5, 1, 5);
    for (x, y) in (-2..65).flat_map(|x| (-2..65).map(move |y| (x, y))) {
        let inside = (1..62).contains(&x) && (1..62).contains(&y);
        assert!(inside || game(&driver).cave.ground(Spot::at(x, y)) == Ground::Wall, "{x}, {y}");
    }
}

#[test]
fn the_pose_changes_on_a_step_and_not_on_a_bump() {
    // The lantern and the legs, without the ground around them.
    let pose = |driver: &Driver| {
        let all = pixels(driver, 72..88, 80..88).into_iter();
        all.filter(|&(.., shade)| shade == 3).collect::<Vec<_>>()
    };
    let mut driver = walker(0, 0, 0);
    let first = pose(&driver);
    step(&mut driver, Side::Up);
    assert_eq!((game(&driver).walker, game(&driver).steps), (Spot::at(5, 1), 0));
    assert_eq!(pose(&driver), first);
    step(&mut driver, Side::Right);
    driver.wait(2);
    assert_eq!((game(&driver).walker, game(&driver).steps), (Spot::at(6, 1), 1));
    assert_ne!(pose(&driver), first);
    step(&mut driver, Side::Down);
    driver.wait(2);
    assert_eq!(pose(&driver), first);
    assert_eq!(game(&driver).cave.ground(Spot::at(5, 1)), Ground::PrintsAcross);
    assert_eq!(game(&driver).cave.ground(Spot::at(6, 1)), Ground::PrintsDown);
}

#[test]
fn fast_taps_all_count_and_a_held_arrow_repeats_up_to_the_wall() {
    let mut driver = walker(0, 0, 0);
    for arrow in [button::RIGHT, button::DOWN, button::DOWN] {
        driver.tap(arrow);
    }
    assert_eq!(game(&driver).walker, Spot::at(6, 3));
    for (frames, x) in [(10, 5), (1, 4), (6, 4), (1, 3), (100, 1)] {
        driver.hold(button::LEFT, frames);
        assert_eq!(game(&driver).walker, Spot::at(x, 3));
    }
    assert_eq!(game(&driver).steps, 8);
}

#[test]
fn the_view_is_5x5_squares_and_7x7_while_a_torch_burns() {
    let mut driver = walker(1, 1, 3);
    while game(&driver).torch == 0 {
        assert_eq!(light_reach(&driver), 5 * 20 / 2);
        explore(&mut driver, 1);
    }
    driver.wait(60);
    assert_eq!(light_reach(&driver), 7 * 20 / 2);
    Screen::of(&driver.app, 0).assert_matches("maze-torch");
    driver.wait(14 * 60);
    assert_eq!(light_reach(&driver), 5 * 20 / 2);
}

#[test]
fn the_map_shows_only_what_has_been_seen() {
    let mut driver = walker(1, 0, 9);
    driver.tap(button::Z);
    // Squares are 8 pixels from 19, 15; the goal's mark is always shown.
    for (x, y, shade) in pixels(&driver, 0..160, 12..148) {
        let (seen, goal) = (x < 19 + 4 * 8 && y < 15 + 4 * 8, x >= 123 && y >= 119);
        assert!(shade == 0 || seen || goal, "{x}, {y}");
    }
    assert_eq!(Screen::of(&driver.app, 0).pixel(19 + 3 * 8 + 4, 15 + 4), 1);
}

#[test]
fn hints_and_the_shortest_path_agree_with_a_breadth_first_search() {
    for seed in 0..120 {
        let driver = walker(seed as u8 % 6, seed as u8 / 6 % 2, seed);
        let cave = &game(&driver).cave;
        let mut distances = HashMap::from([(cave.goal, 0)]);
        let mut queue = VecDeque::from([cave.goal]);
        while let Some(spot) = queue.pop_front() {
            for next in Side::ALL.map(|side| spot.towards(side)) {
                if cave.ground(next) != Ground::Wall && !distances.contains_key(&next) {
                    assert_eq!(cave.onward(next), spot);
                    distances.insert(next, distances[&spot] + 1);
                    queue.push_back(next);
                }
            }
        }
        assert_eq!(game(&driver).shortest, distances[&cave.start]);
    }
}

#[test]
fn pausing_costs_nothing_and_restart_gives_the_same_maze() {
    let mut driver = walker(2, 1, 77);
    let maze = xtask::inspect::maze::text(&game(&driver).cave.maze);
    driver.pause();
    driver.choose(Item::Resume);
    assert_eq!((game(&driver).hint, light_reach(&driver)), (0, 50), "a hint or the map came up");
    explore(&mut driver, 5);
    driver.pause();
    driver.choose(Item::Restart);
    driver.wait(30);
    assert_eq!(game(&driver).steps, 0);
    assert_eq!(xtask::inspect::maze::text(&game(&driver).cave.maze), maze);
}

#[test]
fn the_counters_stop_at_their_limits_and_still_fit() {
    let mut driver = walker(5, 0, 1);
    let way = game(&driver).cave.way(game(&driver).walker);
    for _ in 0..=Measure::Moves.limit() / 2 + 1 {
        step(&mut driver, way);
        step(&mut driver, way.opposite());
    }
    driver.wait(LONGEST_TIME as usize * 3 / 4);
    driver.tap(button::X);
    Screen::of(&driver.app, 0).assert_matches("maze-limits");
    walk_to_goal(&mut driver);
    driver.wait(300);
    assert_eq!(game(&driver).steps, Measure::Moves.limit());
    assert_eq!(driver.app.save().records[GAME][5].value(), LONGEST_TIME);
    Screen::of(&driver.app, 0).assert_matches("maze-goal-63");
}
