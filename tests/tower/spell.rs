use crate::rig::{Rig, in_tile};
use pillarfall::{
    audio::Effect,
    games::tower::{
        Phase,
        swing::{Motion, Reason},
        tiles::{Tile, first_tile},
        warden::Mood,
    },
    geometry::Side,
    input::{
        arrow,
        button::{DOWN, LEFT, RIGHT, UP, X, Z},
    },
    maze::Square,
    random::Random,
};
use std::collections::BTreeSet;
use xtask::bot::survey::finish;

#[test]
fn a_topple_costs_a_charge_opens_one_side_and_closes_another_when_it_lands() {
    let mut rig = Rig::floor(0, 1);
    let (ceiling, landing) = (Square { x: 1, y: 4 }, Square { x: 2, y: 3 });
    rig.cast(UP);
    assert_eq!(
        (rig.world().charges, rig.world().swing.motion),
        (rig.tower.progress.charges - 1, Motion::Toppling)
    );
    assert!(!rig.is_solid(ceiling) && !rig.is_solid(landing));
    assert_eq!(rig.until(0, |rig| rig.is_solid(landing)), 15);
    assert!(rig.events.effects().contains(&Effect::Crash));
}

#[test]
fn a_refused_spell_says_why_and_costs_nothing() {
    for (buttons, charges, reason) in
        [(LEFT, 2, Reason::Border), (RIGHT, 0, Reason::NoCharge), (UP, 0, Reason::NoCharge)]
    {
        let mut rig = Rig::floor(0, 1);
        rig.tower.world.charges = charges;
        rig.hold(Z | buttons, 1);
        let while_aiming = rig.caption();
        rig.hold(0, 1);
        assert_eq!(rig.caption(), while_aiming);
        let world = rig.world();
        assert_eq!((world.charges, world.swing.motion), (charges, Motion::Still));
        assert!(world.refusal.reason == reason && world.refusal.frames > 0);
        assert!(rig.events.effects().contains(&Effect::Refuse));
    }
}

#[test]
fn an_inner_wall_that_would_break_the_maze_holds_fast() {
    let stuck = |seed| {
        let rig = Rig::floor(seed, 12);
        let floor = &rig.world().floor;
        let chamber = (0..81).map(|index| floor.maze.chamber(index)).find(|&chamber| {
            chamber.x > 1
                && floor.maze.is_wall(chamber.towards(Side::Left, 1))
                && floor.maze.plan_topple(chamber, Side::Left).is_none()
        })?;
        Some((rig, chamber))
    };
    let (mut rig, chamber) = (0..100).find_map(stuck).unwrap();
    rig.go_to(0, chamber);
    rig.hold(0, 1);
    let charges = rig.world().charges;
    rig.cast(LEFT);
    assert_eq!((rig.world().charges, rig.world().refusal.reason), (charges, Reason::HoldsFast));
}

#[test]
fn a_cast_wipes_the_words_of_a_refusal_just_before_it() {
    let mut rig = Rig::floor(0, 1);
    rig.cast(LEFT);
    assert_eq!(rig.caption(), "The outer wall cannot move");
    rig.cast(UP);
    assert_eq!(rig.world().swing.motion, Motion::Toppling);
    assert_eq!((rig.world().refusal.frames, rig.caption().as_str()), (0, "<> Run     [ Jump"));
}

#[test]
fn an_open_side_is_shut_and_another_opens() {
    let mut rig = Rig::floor(0, 1);
    let (side, ceiling) = (Square { x: 2, y: 5 }, Square { x: 1, y: 4 });
    rig.cast(RIGHT);
    rig.hold(0, 15);
    assert!(rig.is_solid(side) && !rig.is_solid(ceiling));
}

#[test]
fn a_falling_wall_crushes_what_it_sweeps_and_pays_more_for_several() {
    let (floors, mut paid) = ([0, 1, 2].map(|seed| Rig::floor(seed, 12)), BTreeSet::new());
    for (seed, cast) in (0..3).flat_map(|seed| (0..81 * 4).map(move |cast| (seed, cast))) {
        let mut rig = floors[seed].clone();
        let chamber = rig.world().floor.maze.chamber(cast / 4);
        if chamber == rig.world().floor.key {
            continue;
        }
        rig.go_to(0, chamber);
        rig.player(0).hero.timers.shield = 100;
        rig.cast(arrow(Side::ALL[cast as usize % 4]));
        rig.hold(0, 14);
        let (enemies, gems) = (rig.world().enemies().len(), rig.world().gems);
        rig.hold(0, 1);
        let (crushed, gems) = (enemies - rig.world().enemies().len(), rig.world().gems - gems);
        if rig.events.effects().contains(&Effect::Clear) {
            assert_eq!(rig.caption(), format!("Crushed! +{gems} $"));
            paid.insert((crushed, gems));
        }
    }
    assert_eq!(Vec::from_iter(paid), [(1, 2), (2, 6)]);
}

#[test]
fn a_hero_under_a_landing_wall_is_pushed_clear_unhurt() {
    for row in 7..12 {
        let mut rig = Rig::floor(0, 1);
        rig.cast(UP);
        rig.hold(0, 14);
        rig.place(in_tile(6, row));
        rig.hold(0, 1);
        assert!(rig.world().tiles.get(6, row).is_solid());
        assert!(!rig.hero().body.blocked(&rig.world().tiles, 0.0, 0.0));
        assert_eq!(rig.hero().hearts, 3);
    }
}

#[test]
fn summit_pillars_shudder_and_then_fall_by_themselves() {
    let mut rig = Rig::floor(3, 10);
    rig.until(0, |rig| rig.world().swing.motion == Motion::Shuddering);
    let topple = rig.world().swing.topple;
    assert_eq!(rig.until(0, |rig| rig.world().swing.motion == Motion::Collapsing), 80);
    rig.hold(0, 15);
    let landing = topple.pillar.towards(topple.to(), 1);
    rig.place(in_tile(
        first_tile(landing.x) + landing.x % 2 * 2,
        first_tile(landing.y) + landing.y % 2 * 2,
    ));
    rig.hold(0, 1);
    assert!(rig.is_solid(landing) && !rig.hero().body.blocked(&rig.world().tiles, 0.0, 0.0));
    assert_eq!(rig.hero().hearts, 2);
}

#[test]
fn after_any_play_with_the_spell_the_hero_is_unburied_and_the_floor_can_be_won() {
    let mut topples = 0;
    for seed in 0..60 {
        let (mut rig, mut random) = (Rig::floor(seed, seed as u16 % 12 + 1), Random::new(seed));
        for _ in 0..300 {
            let side = arrow(Side::ALL[random.below(4) as usize]);
            let extra = [0, X, X, Z, DOWN | X, LEFT | X, RIGHT | X][random.below(7) as usize];
            for _ in 0..=random.below(20) {
                (rig.tower.world.charges, rig.tower.world.has_key) = (9, false);
                rig.player(0).hero.hearts = 5;
                rig.hold(side | extra, 1);
                topples += 9 - u32::from(rig.world().charges.min(9));
                assert!(!rig.hero().body.blocked(&rig.world().tiles, 0.0, 0.0), "seed {seed}");
            }
        }
        // Put back the key, which the play above may have taken but was not allowed to use.
        let key = rig.world().floor.key;

        rig.tower.world.tiles.set(first_tile(key.x) + 2, first_tile(key.y) + 4, Tile::Key);
        let door = rig.world().floor.door;
        rig.tower.world.warden.appear(door);
        rig.tower.world.warden.mood = Mood::Asleep;
        rig.hold(0, 20);
        assert_eq!(rig.tower.phase, Phase::Playing);
        assert_eq!(finish(&mut rig.tower, Default::default()).failure, None, "seed {seed}");
    }
    assert!(topples > 300, "only {topples} walls fell");
}
