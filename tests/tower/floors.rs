use crate::rig::{Rig, in_tile};
use bytemuck::Zeroable;
use indicatif::ProgressBar;
use pillarfall::{
    games::tower::{
        boons::{Boon, Boons},
        floor::{Blueprint, FLOORS, Floor, Mode, Zone},
        swing::Motion,
        tiles::{Tile, middle_of},
        tuning::SWING_FRAMES,
        twist::Twist,
    },
    maze::Square,
};
use std::{collections::HashSet, ops::Range};
use xtask::bot::{
    Manner, Pace,
    survey::{Totals, Visit, finish, mean, shortcut, summary, survey, survey_chases},
};

fn tiles(rig: &Rig) -> Vec<Tile> {
    (0..56 * 56).map(|index| rig.world().tiles.get(index % 56, index / 56)).collect()
}

#[test]
fn the_bot_wins_240_floors() {
    let visits = survey(240, Manner::default(), ProgressBar::hidden());
    // In hundredths of par. The lesson takes 102, the worst other floor 90, and the worst mean 54.
    let time = |visit: &Visit| 100 * visit.frames / visit.par;
    for (index, visit) in visits.iter().enumerate() {
        let limit = if index % usize::from(FLOORS) == 0 { 110 } else { 100 };
        assert!(visit.failure.is_none() && time(visit) <= limit, "{visit:?}");
    }
    for below in 1..FLOORS.into() {
        let mean = mean(&visits, below, time);
        assert!(mean <= 60.0, "floor {} takes {mean}% of par", below + 1);
    }
}

#[test]
fn the_climb_rises_steadily() {
    // Without the spell the bot walks each route as it was laid out.
    let visits = survey(240, Manner { no_spell: true, ..Manner::default() }, ProgressBar::hidden());
    // The lesson is a fixed floor of its own, so the rise is measured from the second floor.
    for below in 2..12 {
        let expect = |name: &str, figure: fn(&Visit) -> u32, allowed: Range<f64>| {
            let growth = mean(&visits, below, figure) / mean(&visits, below - 1, figure);
            let floor = below + 1;
            assert!(
                allowed.contains(&growth),
                "floor {floor} has {growth:.2} times the {name} of the one below, outside {allowed:?}; \
                 `cargo xtask bot --floors 240 --no-spell` prints every floor's figures"
            );
        };
        expect("route", |visit| visit.route, 1.03..1.3);
        expect("time", |visit| visit.frames, 1.0..1.4);
        expect("dangers", |visit| visit.dangers, 1.0..1.7);
    }
}

/// Plays floors at two seconds a chamber, and gives the share that were touched and the totals.
fn at_par(count: usize, no_spell: bool, boons: Boons) -> (f64, Totals) {
    let manner = Manner { no_spell, pace: Pace::Par };
    let (visits, chases) = survey_chases(count, manner, boons, ProgressBar::hidden());
    let total = |figure: fn(&Visit) -> u32| visits.iter().map(figure).sum::<u32>();
    let pace = total(|visit| visit.frames) / total(|visit| visit.chambers);
    assert!((117..=126).contains(&pace), "{pace} frames a chamber");
    assert_eq!(total(|visit| visit.casts) == 0, no_spell);
    assert!(!no_spell || visits[11].failure.is_some(), "the last fight counts as lost");
    let touched = total(|visit| visit.touches.min(1));
    assert!(
        summary(&visits)
            .contains(&format!(", touched by the Warden on {touched} of {count}, casts "))
    );
    (f64::from(touched) / count as f64, Totals::of(&visits, &chases))
}

#[test]
fn at_two_seconds_a_chamber_the_way_back_is_a_chase_that_good_casts_turn_to_gold() {
    let (touched, totals) = at_par(120, false, Boons(0));
    assert!(touched <= 0.25, "touched on {touched}");
    assert!(totals.floors == 100 && (35..=70).contains(&totals.gold), "{totals}");
    assert!(totals.hunted >= 35.0 && totals.casts >= 2.5, "{totals}");
}

#[test]
fn no_boon_earns_gold_for_whoever_never_casts() {
    let all = Boon::ALL.iter().fold(Boons(0), |boons, &boon| boons.with(boon));
    let (touched, slow) = at_par(48, true, all);
    let manner = Manner { no_spell: true, ..Manner::default() };
    let (visits, chases) = survey_chases(48, manner, all, ProgressBar::hidden());
    let fast = Totals::of(&visits, &chases);
    assert!(touched >= 0.8 && 10 * slow.gold.max(fast.gold) <= fast.floors, "{slow}; {fast}");
}

#[test]
fn at_that_pace_gold_needs_a_shortcut_and_most_floors_have_one_that_is_good_enough() {
    let floors = (0..20).flat_map(|seed| (1..=12).map(move |floor| Rig::floor(seed, floor)));
    let mut reachable = 0;
    for rig in floors {
        let floor = &rig.world().floor;
        assert!(120 * floor.route as u32 > floor.par());
        reachable += u32::from(120 * shortcut(floor) <= floor.par());
    }
    assert!(reachable >= 160, "{reachable} of 240");
}

#[test]
fn the_bot_takes_a_hurt_that_it_cannot_escape() {
    let mut rig = Rig::floor(713, 10);
    let lands = (Motion::Collapsing, SWING_FRAMES - 1);
    rig.until(0, |rig| (rig.world().swing.motion, rig.world().swing.frames) == lands);
    let topple = rig.world().swing.topple;
    let Square { x, y } = topple.pillar.towards(topple.to(), 1);
    rig.place(in_tile(middle_of(x) / 8, middle_of(y) / 8));
    let visit = finish(&mut rig.tower, Manner::default());
    assert_eq!((visit.failure, visit.hurts > 0), (None, true));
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
        let keys = tiles(&rig).iter().filter(|&&tile| tile == Tile::Key).count();
        assert_eq!(keys + usize::from(rig.world().warden_has_key()), 1);
        assert!(
            (floor.route - 10 - 3 * i32::from(number + number / 10)).abs() <= 4,
            "seed {seed}, floor {number}"
        );
    }
}

fn laid_out(mode: Mode, below: u16) -> Floor {
    let mut floor = Floor::zeroed();
    assert!((0..200).any(|attempt| floor.lay_out(&Blueprint::new(mode, 5, below, attempt))));
    floor
}

#[test]
fn only_a_climb_has_a_lesson_and_an_arena_and_neither_has_a_shrine() {
    let (lesson, arena) = (laid_out(Mode::Climb, 0), laid_out(Mode::Climb, FLOORS));
    assert!(lesson.is_lesson() && lesson.key().is_some() && lesson.shrine().is_none());
    assert!(arena.is_arena() && arena.key().is_none() && arena.shrine().is_none());
    for below in [0, FLOORS - 1, FLOORS, FLOORS + 1, u16::MAX] {
        let floor = laid_out(Mode::Endless, below);
        assert!(!floor.is_set_piece() && floor.key().is_some() && floor.shrine().is_some());
        assert_eq!(floor.maze.width(), if below == 0 { 9 } else { 19 });
    }
}

#[test]
fn there_is_stone_all_round_the_largest_floor() {
    let rig = Rig::floor(5, 12);
    let (tiles, end) = (&rig.world().tiles, rig.world().extent() / 8);
    for along in -1..=end {
        for beyond in [-1, end] {
            assert!(tiles.get(along, beyond).is_solid() && tiles.get(beyond, along).is_solid());
        }
    }
}

#[test]
fn a_hero_who_does_not_move_is_safe() {
    for (seed, floor) in (0..20).flat_map(|seed| (1..=12).map(move |floor| (seed, floor))) {
        let mut rig = Rig::floor(seed, floor);
        let start = rig.position();
        // A Warden that is awake comes for it, but leaves it time to read that.
        rig.hold(0, if rig.world().floor.twist() == Twist::Awake { 240 } else { 900 });
        assert_eq!((rig.hero().hearts, rig.position()), (3, start), "seed {seed}, floor {floor}");
    }
}

#[test]
fn the_seed_decides_every_floor_but_the_first() {
    assert_eq!(tiles(&Rig::floor(1, 1)), tiles(&Rig::floor(2, 1)));
    assert_eq!(tiles(&Rig::floor(1, 5)), tiles(&Rig::floor(1, 5)));
    assert_ne!(tiles(&Rig::floor(1, 5)), tiles(&Rig::floor(2, 5)));
}
