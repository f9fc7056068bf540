use crate::rig::{Rig, in_tile};
use pillarfall::{
    audio::Sound,
    games::tower::{
        Phase,
        swing::{Motion, Reason},
        tiles::{Tile, chamber_at, first_tile},
    },
    geometry::Side,
    input::{
        arrow,
        button::{DOWN, LEFT, RIGHT, UP, X, Z},
    },
    maze::Square,
    random::Random,
};
use xtask::bot::survey::finish;

fn is_solid(rig: &Rig, square: Square) -> bool {
    let (across, down) = (square.x % 2 * 2, square.y % 2 * 2);
    rig.world().tiles.get(first_tile(square.x) + across, first_tile(square.y) + down).is_solid()
}

#[test]
fn a_topple_costs_a_charge_opens_one_side_and_closes_another_when_it_lands() {
    let mut rig = Rig::floor(0, 1);
    let (ceiling, landing) = (Square { x: 1, y: 4 }, Square { x: 2, y: 3 });
    rig.hold(Z | UP, 1);
    assert_eq!(
        (rig.world().charges, rig.world().swing.motion),
        (rig.tower.progress.charges - 1, Motion::Toppling)
    );
    assert!(!is_solid(&rig, ceiling) && !is_solid(&rig, landing));
    assert_eq!(rig.until(Z | UP, |rig| is_solid(rig, landing)), 16);
    assert!(rig.events.sounds().contains(&Sound::Crash));
    rig.hold(Z | UP, 100);
    assert_eq!(rig.world().charges, rig.tower.progress.charges - 1, "holding does not cast again");
}

#[test]
fn a_refused_spell_says_why_and_costs_nothing() {
    for (buttons, charges, reason) in
        [(LEFT, 2, Reason::HoldsFast), (RIGHT, 2, Reason::NoWall), (UP, 0, Reason::NoCharge)]
    {
        let mut rig = Rig::floor(0, 1);
        rig.tower.world.charges = charges;
        rig.hold(Z | buttons, 1);
        let world = rig.world();
        assert_eq!((world.charges, world.swing.motion), (charges, Motion::Still));
        assert!(world.refusal.reason == reason && world.refusal.frames > 0);
        assert!(rig.events.sounds().contains(&Sound::Refuse));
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
    rig.hold(Z | LEFT, 1);
    assert_eq!((rig.world().charges, rig.world().refusal.reason), (charges, Reason::HoldsFast));
}

#[test]
fn a_falling_wall_crushes_what_it_sweeps() {
    let mut rig = Rig::floor(0, 1);
    let crawler = rig.world().enemies()[0].body;
    rig.go_to(0, chamber_at(crawler.center_x(), crawler.center_y()).towards(Side::Down, 2));
    rig.hold(Z | UP, 20);
    assert!(rig.world().enemies().is_empty());
}

#[test]
fn a_hero_under_a_landing_wall_is_pushed_clear_unhurt() {
    for row in 7..12 {
        let mut rig = Rig::floor(0, 1);
        rig.hold(Z | UP, 16);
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
    assert!(is_solid(&rig, landing) && !rig.hero().body.blocked(&rig.world().tiles, 0.0, 0.0));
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
        rig.hold(0, 20);
        assert_eq!(rig.tower.phase, Phase::Playing);
        finish(&mut rig.tower).unwrap_or_else(|cause| panic!("seed {seed}: {cause}"));
    }
    assert!(topples > 300, "only {topples} walls fell");
}
