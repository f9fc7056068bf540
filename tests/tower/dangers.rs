use crate::rig::{Rig, in_tile};
use pillarfall::{
    audio::Effect,
    games::tower::{
        enemy::Kind,
        hero::Stance,
        tiles::{Tile, chamber_at},
    },
    geometry::Vector2,
    input::button::{DOWN, RIGHT},
    maze::Square,
};
use std::collections::HashSet;

const AIR: &str = "                    ";

#[test]
fn spikes_take_one_heart_and_knock_the_hero_back() {
    let mut rig = Rig::drawn(&[AIR, AIR, AIR, "    @ ^^^^^^^^^^^^  "]);
    rig.until(RIGHT, |rig| rig.hero().hearts == 2);
    assert!(rig.events.effects().contains(&Effect::Hurt));
    rig.hold(RIGHT, 10);
    assert_eq!(rig.hero().stance, Stance::Stunned);
    assert!(rig.velocity().x < 0.0, "the pad cannot fight the knock-back");
    rig.hold(RIGHT, 50);
    assert_eq!(10 + 50 + rig.until(0, |rig| rig.hero().hearts == 1), 100);
}

#[test]
fn a_spring_throws_higher_after_a_longer_fall_and_not_at_all_from_a_crouch() {
    let chamber = || Rig::drawn(&[AIR, AIR, AIR, AIR, AIR, AIR, AIR, AIR, AIR, "@ S "]);
    let throw = |row| {
        let mut rig = chamber();
        rig.place(in_tile(3, row));
        rig.until(0, |rig| rig.velocity().y < 0.0);
        assert_eq!(rig.world().tiles.get(3, 10), Tile::Sprung);
        rig.until(0, |rig| rig.velocity().y >= 0.0);
        81.0 - rig.position().y
    };
    assert!(throw(10) > 36.0 && throw(1) > throw(10) + 8.0, "{} {}", throw(10), throw(1));

    let mut rig = chamber();
    rig.hold(DOWN, 1);
    rig.player(0).hero.body.motion.position = in_tile(3, 10);
    rig.hold(DOWN, 10);
    assert!(rig.hero().body.grounded);
}

#[test]
fn ice_takes_longer_to_stop_on() {
    let skid = |floor| {
        let mut rig = Rig::drawn(&["@                   ", floor]);
        rig.until(RIGHT, |rig| rig.velocity().x >= 1.5);
        rig.until(0, |rig| rig.velocity().x == 0.0)
    };
    assert_eq!(skid("####################"), 6);
    assert!((36..=37).contains(&skid("IIIIIIIIIIIIIIIIIIII")));
}

#[test]
fn a_crumbling_ledge_gives_way_and_grows_back() {
    let mut rig = Rig::drawn(&["@", "~", " ", " "]);
    assert_eq!(rig.until(0, |rig| !rig.hero().body.grounded), 24);
    assert_eq!(rig.until(0, |rig| rig.world().tiles.get(1, 2) == Tile::Crumble), 90);
}

/// A floor with the hero's camera on an enemy of this kind, which is the last in the list.
pub fn near(kind: Kind) -> (Rig, Vector2) {
    let is_last = |rig: &Rig| rig.world().enemies().last().is_some_and(|enemy| enemy.kind == kind);
    let mut rig = (0..).map(|seed| Rig::floor(seed, 10)).find(is_last).unwrap();
    let body = rig.world().enemies().last().unwrap().body;
    rig.go_to(0, chamber_at(body.center_x(), body.center_y()));
    (rig, body.motion.position)
}

#[test]
fn a_stomp_flattens_all_but_boulders_and_a_touch_hurts() {
    for kind in [Kind::Crawler, Kind::Flyer, Kind::Boulder] {
        let (mut stomper, at) = near(kind);
        let (mut toucher, before) = (stomper.clone(), stomper.world().enemies().len());
        stomper.place(at - Vector2::new(0.0, 5.0));
        stomper.player(0).hero.body.motion.velocity.y = 2.0;
        stomper.hold(0, 1);
        assert_eq!(before - stomper.world().enemies().len(), usize::from(kind != Kind::Boulder));
        assert!(stomper.hero().hearts == 3 && stomper.velocity().y < 0.0, "{kind:?}");

        toucher.place(at);
        toucher.hold(0, 1);
        assert_eq!((toucher.hero().hearts, toucher.world().enemies().len()), (2, before));
    }
}

#[test]
fn enemies_keep_moving_in_their_own_column_and_out_of_walls() {
    for (seed, floor) in (0..8).flat_map(|seed| [3, 6, 9, 12].map(|floor| (seed, floor))) {
        let rig = Rig::floor(seed, floor);
        for mut enemy in rig.world().enemies().iter().copied() {
            let home: Square = chamber_at(enemy.body.center_x(), enemy.body.center_y());
            let mut places = HashSet::new();
            for _ in 0..600 {
                enemy.update(&rig.world().tiles);
                let (x, y) = (enemy.body.center_x(), enemy.body.center_y());
                assert!(!enemy.body.blocked(&rig.world().tiles, 0.0, 0.0), "{enemy:?}");
                assert_eq!(chamber_at(x, y).x, home.x, "{enemy:?}");
                places.insert((x, y));
            }
            assert!(places.len() > 1, "seed {seed}, floor {floor}: {enemy:?} is stuck");
        }
    }
}
