//! The Warden's hurry, and what keeps it fair.

use crate::rig::Rig;
use pillarfall::{
    audio::Effect,
    games::tower::{Phase, tuning::*, warden::Mood, world::World},
    geometry::Side,
    gfx::SCREEN,
    input::button::{LEFT, Z},
};
use xtask::input::random::RandomInput;

fn steps(world: &World) -> u8 {
    world.floor.maze.distances(world.party.0[0].chamber())[world.warden.chamber().place()]
}

#[test]
fn it_hurries_audibly_from_afar_and_walks_when_it_is_near() {
    let mut rig = Rig::woken(2, 8);
    rig.until(0, |rig| rig.world().warden.is_hurrying());
    assert!(steps(rig.world()) > 5);
    // Frames, pixels and treads: in a hurry, and then at a walk.
    let mut legs = [[0; 3]; 2];
    while steps(rig.world()) > 0 && !rig.world().is_touched() {
        let before = rig.world().warden;
        rig.hold(0, 1);
        let (world, warden) = (rig.world(), rig.world().warden);
        assert!(warden.is_hurrying() || steps(world) <= WARDEN_NEAR);
        assert!(!warden.is_hurrying() || steps(world) >= WARDEN_NEAR);
        let [frames, pixels, treads] = &mut legs[usize::from(!warden.is_hurrying())];
        *frames += 1;
        *pixels += warden.gap(before.x, before.y);
        *treads += i32::from(rig.events.effects().contains(&Effect::Tread));
    }
    let [hurry, walk] = legs.map(|[frames, pixels, _]| f64::from(pixels) / f64::from(frames));
    assert!((2.6..3.4).contains(&(hurry / walk)), "{legs:?}");
    assert!(legs[0][2] > 8 && legs[1][2] == 0, "{legs:?}");
}

#[test]
fn it_touches_nobody_who_has_not_had_it_on_the_screen_for_a_second() {
    let mut touches = 0;
    for seed in 0..60 {
        let mut rig = Rig::woken(seed, [2, 4, 5, 7, 10, 11][seed as usize % 6]);
        let (mut in_sight, mut input) = (0, RandomInput::new(seed.into(), 1));
        for frame in 0..1500 {
            // A hero who drops in from nowhere has had the least warning of all.
            if frame == 300 + 10 * seed {
                let chamber = rig.world().warden.chamber();
                rig.go_to(0, chamber);
            }
            rig.player(0).hero.hearts = 5;
            rig.hold(input.next().unwrap().pads[0] & !Z, 1);
            let (world, player) = (rig.world(), &rig.world().party.0[0]);
            let middle = |camera: i32| camera.clamp(SCREEN / 2, world.extent() - SCREEN / 2);
            let gap = world.warden.gap(middle(player.camera_x), middle(player.camera_y));
            in_sight = if gap <= SCREEN / 2 { in_sight + 1 } else { 0 };
            if world.is_touched() || rig.tower.phase != Phase::Playing {
                assert!(!world.is_touched() || in_sight >= 60, "seed {seed}: {in_sight} frames");
                touches += u32::from(world.is_touched());
                break;
            }
        }
    }
    assert!(touches >= 50, "only {touches} were touched");
}

#[test]
fn whoever_runs_at_it_unwarned_is_thrown_back_and_does_not_get_by() {
    let mut rig = Rig::woken(0, 1);
    let key = rig.world().floor.key;
    let warden = &mut rig.tower.world.warden;
    warden.appear(key.towards(Side::Left, 2));
    warden.become_for(Mood::Hunting, 0);
    let bump = rig.until(LEFT, |rig| rig.events.effects().contains(&Effect::Bump));
    assert!(bump < WARNING_FRAMES.into() && rig.hero().hearts == 3 && !rig.world().is_touched());
    rig.until(LEFT, |rig| {
        assert!(rig.hero().body.center_x() > rig.world().warden.x);
        rig.world().is_touched()
    });
    assert_eq!(rig.hero().hearts, 2);
}

#[test]
fn a_shield_from_another_hurt_saves_the_heart_but_is_still_a_touch() {
    let mut rig = Rig::woken(0, 1);
    while !rig.world().is_touched() {
        assert!(rig.tower.progress.frames < 1000);
        rig.player(0).hero.timers.shield = SHIELD_FRAMES;
        rig.hold(0, 1);
    }
    assert_eq!(rig.hero().hearts, 3);
}
