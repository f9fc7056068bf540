use crate::rig::Rig;
use indicatif::ProgressBar;
use pillarfall::{
    games::tower::{floor::Zone, tiles::Tile},
    maze::Square,
};
use std::{collections::HashSet, ops::Range};
use xtask::bot::survey::{Visit, mean, survey};

fn tiles(rig: &Rig) -> Vec<Tile> {
    (0..56 * 56).map(|index| rig.world().tiles.get(index % 56, index / 56)).collect()
}

#[test]
fn the_bot_wins_240_floors_within_par_and_the_climb_rises_steadily() {
    let visits = survey(240, ProgressBar::hidden());
    for visit in &visits {
        let visit = visit.as_ref().unwrap();
        assert!(visit.frames < visit.par / 2, "{visit:?}");
    }
    // The lesson has next to no dangers, so theirs is compared from the third floor on.
    for below in 1..12 {
        let expect = |name: &str, figure: fn(&Visit) -> u32, allowed: Range<f64>| {
            let growth = mean(&visits, below, figure) / mean(&visits, below - 1, figure);
            let floor = below + 1;
            assert!(
                allowed.contains(&growth),
                "floor {floor} has {growth:.2} times the {name} of the one below, outside {allowed:?}; \
                 `cargo xtask bot --floors 240` prints every floor's figures"
            );
        };
        expect("route", |visit| visit.route, 1.03..1.3);
        expect("time", |visit| visit.frames, 1.0..1.4);
        if below > 1 {
            expect("dangers", |visit| visit.dangers, 1.0..1.7);
        }
    }
}

#[test]
fn floors_grow_from_3_to_9_chambers_through_four_zones() {
    let floors: Vec<Rig> = (1..=12).map(|floor| Rig::floor(5, floor)).collect();
    let widths: Vec<i32> = floors.iter().map(|rig| rig.world().floor.maze.width()).collect();
    assert!(widths.is_sorted() && widths[0] == 7 && widths[11] == 19 && widths.contains(&15));
    for (three, zone) in
        floors.chunks(3).zip([Zone::Cellar, Zone::Garden, Zone::Frost, Zone::Summit])
    {
        assert!(three.iter().all(|rig| rig.world().floor.zone == zone));
    }
}

#[test]
fn every_later_floor_has_a_key_and_a_shrine_in_dead_ends_and_a_route_near_its_due() {
    for (seed, number) in (0..150).flat_map(|seed| (2..=12).map(move |floor| (seed * 6661, floor)))
    {
        let rig = Rig::floor(seed, number);
        let floor = &rig.world().floor;
        let places: HashSet<Square> = [floor.start, floor.key, floor.door, floor.shrine].into();
        assert_eq!(places.len(), 4, "seed {seed}, floor {number}");
        assert!(floor.is_dead_end(floor.key) && floor.is_dead_end(floor.shrine));
        assert_eq!(tiles(&rig).iter().filter(|&&tile| tile == Tile::Key).count(), 1);
        assert!(
            (floor.route - 10 - 3 * i32::from(number + number / 10)).abs() <= 4,
            "seed {seed}, floor {number}"
        );
    }
}

#[test]
fn a_hero_who_does_not_move_is_safe() {
    for (seed, floor) in (0..20).flat_map(|seed| (1..=12).map(move |floor| (seed, floor))) {
        let mut rig = Rig::floor(seed, floor);
        let start = rig.position();
        rig.hold(0, 900);
        assert_eq!((rig.hero().hearts, rig.position()), (3, start), "seed {seed}, floor {floor}");
    }
}

#[test]
fn the_seed_decides_every_floor_but_the_first() {
    assert_eq!(tiles(&Rig::floor(1, 1)), tiles(&Rig::floor(2, 1)));
    assert_eq!(tiles(&Rig::floor(1, 5)), tiles(&Rig::floor(1, 5)));
    assert_ne!(tiles(&Rig::floor(1, 5)), tiles(&Rig::floor(2, 5)));
}

#[test]
fn the_first_floor_is_one_corridor_past_every_sign() {
    let rig = Rig::floor(0, 1);
    let wall = |x, y| if rig.world().floor.maze.is_wall(Square { x, y }) { '#' } else { ' ' };
    let rows: Vec<String> = (1..6).map(|y| (1..6).map(|x| wall(x, y)).collect()).collect();
    assert_eq!(rows, ["     ", " ####", "     ", "#### ", "     "]);
    assert_eq!(tiles(&rig).iter().filter(|&&tile| tile == Tile::Sign).count(), 9);
}
