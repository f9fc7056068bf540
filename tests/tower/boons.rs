//! The offer at each door, and what each boon does.

use crate::{
    dangers::near,
    rig::{Rig, in_tile},
};
use pillarfall::{
    events::Request,
    games::{
        Game,
        tower::{
            Phase,
            boons::{Boon, Boons},
            enemy::Kind,
            tuning::*,
            warden::Mood,
        },
    },
    geometry::{Side, Vector2},
    input::button::{DOWN, RIGHT, UP, X},
    maze::Square,
};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::collections::HashSet;
use xtask::console::screen::Screen;

const AIR: &str = "                    ";

fn at_the_offer(seed: u32, gems: u16, held: Boons) -> Rig {
    let mut rig = Rig::floor(seed, 3).without_enemies();
    (rig.tower.world.boons, rig.tower.progress.boons) = (held, held.0);
    rig.go_through_the_door();
    (rig.tower.world.gems, rig.tower.progress.gems) = (gems, gems);
    rig.hold(0, 25);
    rig
}

fn tap(rig: &mut Rig, buttons: u8) {
    rig.hold(0, 1);
    rig.hold(buttons, 1);
}

/// What a trial comes to without a boon, and with it.
fn compare<T>(boon: Boon, rig: Rig, trial: impl Fn(&mut Rig) -> T) -> [T; 2] {
    [Boons(0), Boons(0).with(boon)].map(|boons| {
        let mut rig = rig.clone();
        (rig.tower.world.boons, rig.tower.progress.boons) = (boons, boons.0);
        trial(&mut rig)
    })
}

#[test]
fn the_offer_comes_from_the_seed_and_leaves_out_what_is_held() {
    let mut offered = HashSet::new();
    for seed in 0..64 {
        let held = Boons([0, 0b0001_1011, 0b1111_0101, 0xff][seed as usize % 4]);
        let rig = at_the_offer(seed, 0, held);
        let boons = rig.tower.offer.boons();
        assert_eq!(boons, at_the_offer(seed, 9, held).tower.offer.boons());
        let different: HashSet<u8> = boons.iter().map(|&boon| boon as u8).collect();
        assert_eq!(different.len() as u32, 3.min(8 - held.0.count_ones()));
        assert!(boons.len() == different.len() && boons.iter().all(|&boon| !held.has(boon)));
        offered.extend(different);
        // Each text stays inside its panel, or drawing panics.
        let mut rig = rig.clone();
        for _ in 0..4 {
            tap(&mut rig, DOWN);
            rig.draw();
        }
    }
    assert_eq!(offered.len(), Boon::ALL.len());
}

#[test]
fn one_press_skips_the_offer_and_nothing_else_does() {
    let mut rig = at_the_offer(0, 50, Boons(0));
    tap(&mut rig, RIGHT);
    rig.hold(0, 1000);
    assert_eq!(rig.tower.phase, Phase::Cleared);
    tap(&mut rig, X);
    rig.until(0, |rig| rig.tower.phase == Phase::Playing);
    assert_eq!((rig.world().boons, rig.tower.purse()), (Boons(0), 50));
}

#[test]
fn a_boon_is_paid_for_saved_and_kept_over_a_death_and_the_next_is_dearer() {
    let mut rig = at_the_offer(0, 9, Boons(0));
    tap(&mut rig, DOWN);
    while matches!(rig.tower.offer.chosen(), Some(Boon::Wings | Boon::Feather)) {
        tap(&mut rig, DOWN);
    }
    let bought = Boons(0).with(rig.tower.offer.chosen().unwrap());
    tap(&mut rig, X);
    let Request::Checkpoint(saved) = rig.events.request else { panic!("it was not saved") };
    assert_eq!((saved.boons, saved.gems, saved.spent), (bought.0, 9, 5));
    rig.climb_on();
    rig.player(0).hero.hearts = 0;
    rig.until(0, |rig| rig.tower.phase == Phase::Dying);
    rig.until(0, |rig| rig.tower.phase == Phase::Playing);
    assert_eq!((rig.world().boons, rig.tower.purse()), (bought, 4));

    rig.go_through_the_door();
    rig.hold(0, 25);
    tap(&mut rig, DOWN);
    tap(&mut rig, X);
    assert_eq!((rig.tower.phase, rig.tower.purse()), (Phase::Cleared, 9), "it costs 10");
}

#[test]
fn the_pause_screen_lists_each_boon_held() {
    let mut rig = Rig::floor(0, 1);
    let mut pictures = HashSet::from([rig.draw()]);
    for &boon in Boon::ALL {
        rig.tower.world.boons = rig.world().boons.with(boon);
        assert!(pictures.insert(rig.draw()), "{boon:?}");
    }
}

#[test]
fn wings_jump_once_more_in_the_air_and_a_feather_glides() {
    let hall =
        || Rig::drawn(&[AIR, AIR, AIR, AIR, AIR, AIR, AIR, AIR, AIR, "         @          "]);
    let jumps = |rig: &mut Rig| {
        let rises = (0..4).filter(|_| {
            rig.hold(0, 4);
            rig.hold(X, 1);
            let rose = rig.velocity().y == -JUMP_SPEED;
            rig.hold(X, 6);
            rose && !rig.hero().body.grounded
        });
        rises.count()
    };
    let [plain, winged] = compare(Boon::Wings, hall(), |rig| {
        rig.place(in_tile(10, 2));
        jumps(rig)
    });
    assert_eq!((plain, winged), (0, 1));

    let [plain, gliding] = compare(Boon::Feather, hall(), |rig| {
        rig.place(in_tile(10, 1));
        rig.until(X, |rig| rig.hero().body.grounded)
    });
    assert!(gliding > 2 * plain, "{plain} and {gliding} frames");
}

#[test]
fn boots_break_whatever_they_land_on_for_a_charge_and_do_not_spare_from_spikes() {
    for kind in [Kind::Crawler, Kind::Flyer, Kind::Boulder] {
        let (rig, at) = near(kind);
        let enemies = rig.world().enemies().len();
        let outcomes = compare(Boon::Boots, rig, |rig| {
            // The first frame hands the hero its boons.
            rig.hold(0, 1);
            rig.tower.world.charges = 3;
            rig.place(at - Vector2::new(0.0, 5.0));
            rig.player(0).hero.body.motion.velocity.y = 2.0;
            rig.hold(0, 1);
            (enemies - rig.world().enemies().len(), rig.world().charges)
        });
        assert_eq!(outcomes, [(usize::from(kind != Kind::Boulder), 3), (1, 4)], "{kind:?}");
    }
    let hearts = compare(Boon::Boots, Rig::drawn(&["@ ^^^^^^  "]), |rig| {
        rig.hold(RIGHT, 40);
        rig.hero().hearts
    });
    assert_eq!(hearts, [2, 2]);
}

#[test]
fn an_echo_returns_the_charge_of_a_crush_but_not_of_a_miss() {
    for (chamber, charges) in [(Square { x: 5, y: 3 }, [2, 3]), (Square { x: 1, y: 5 }, [2, 2])] {
        let left = compare(Boon::Echo, Rig::floor(0, 1), |rig| {
            rig.go_to(0, chamber);
            rig.cast(UP);
            rig.hold(0, 20);
            rig.world().charges
        });
        assert_eq!(left, charges);
    }
}

#[test]
fn the_well_gives_back_only_the_last_charge() {
    let charges = compare(Boon::Well, Rig::floor(0, 2), |rig| {
        rig.tower.world.charges = 0;
        rig.hold(0, 3 * usize::from(WELL_FRAMES));
        rig.world().charges
    });
    assert_eq!(charges, [0, 1]);
}

#[test]
fn sight_maps_what_has_not_been_seen() {
    let changes = compare(Boon::Sight, Rig::floor(0, 9), |rig| {
        let before = rig.draw();
        rig.tower.world.seen.fill(true);
        before != rig.draw()
    });
    assert_eq!(changes, [true, false]);
}

#[test]
fn sight_lays_a_trail_along_the_way_to_the_key_and_then_to_the_door() {
    for (seed, has_key) in (0..12).map(|case| (case / 2, case % 2 == 1)) {
        let mut rig = Rig::floor(seed, 5).without_enemies();
        let floor = rig.world().floor.clone();
        let (from, goal) = if has_key { (floor.key, floor.door) } else { (floor.door, floor.key) };
        rig.go_to(0, from);
        rig.tower.world.has_key = has_key;
        let picture =
            |rig: &mut Rig| Screen::of_game(&*rig.tower, rig.tower.status().theme.unwrap());
        let [plain, seeing] = compare(Boon::Sight, rig.clone(), picture);
        let places = (0..160 * 160).map(|index| (index % 160, index / 160));
        let sparks = places.filter(|&(x, y)| plain.pixel(x, y) != seeing.pixel(x, y));
        let sparks: Vec<_> = sparks.map(|(x, y)| (x as i32, y as i32)).collect();

        // Wherever the camera is, the sparks lie on one shift of the way's first two steps.
        let mut way = vec![(0, 0)];
        let mut chamber = from;
        for _ in 0..2 {
            let Some(side) = floor.maze.step_towards(chamber, goal) else { break };
            let (x, y) = way[way.len() - 1];
            way.extend(
                (1..=4).map(|spark| (x + 12 * spark * side.dx(), y + 12 * spark * side.dy())),
            );
            chamber = chamber.towards(side, 2);
        }
        way.pop();
        let begins_at = |(left, top): (i32, i32)| {
            let is_on_it = |&(x, y): &(i32, i32)| {
                way.iter().any(|&(dx, dy)| (left + dx - x).abs() + (top + dy - y).abs() <= 1)
            };
            sparks.iter().all(is_on_it)
        };
        let mut starts =
            sparks.iter().flat_map(|(x, y)| way.iter().map(move |at| (x - at.0, y - at.1)));
        assert!(sparks.len() >= 25 && starts.any(begins_at), "seed {seed}: {sparks:?}");
    }
}

#[test]
fn a_hammer_doubles_what_a_crush_pays() {
    let gems = compare(Boon::Hammer, Rig::floor(0, 1), |rig| {
        rig.go_to(0, Square { x: 5, y: 3 });
        rig.cast(UP);
        rig.hold(0, 20);
        rig.world().notice.number
    });
    assert_eq!(gems, [2, 4]);
}

#[test]
fn a_hammer_doubles_a_stun() {
    let frames = compare(Boon::Hammer, Rig::floor(0, 1), |rig| {
        rig.go_to(0, Square { x: 5, y: 3 });
        rig.tower.world.warden.appear(Square { x: 5, y: 1 });
        rig.tower.world.warden.become_for(Mood::Hunting, 0);
        rig.cast(UP);
        rig.until(0, |rig| rig.world().warden.mood == Mood::Stunned);
        rig.until(0, |rig| rig.world().warden.mood != Mood::Stunned)
    });
    assert_eq!(frames, [179, 359], "besides the frame of the blow");
}

#[test]
fn vigour_starts_each_floor_with_five_hearts() {
    let hearts = compare(Boon::Vigour, Rig::floor(0, 2), |rig| {
        rig.go_through_the_door();
        rig.climb_on();
        rig.hero().hearts
    });
    assert_eq!(hearts, [3, 5]);
}

#[test]
fn with_vigour_a_hurt_takes_a_heart_but_no_time() {
    let hall = Rig::drawn(&[AIR, AIR, "@  ^                "]);
    let [plain, vigorous] = compare(Boon::Vigour, hall, |rig| {
        (rig.until(RIGHT, |rig| rig.position().x > 100.0), rig.hero().hearts)
    });
    let unhurt = Rig::drawn(&["@                   "]).until(RIGHT, |rig| rig.position().x > 100.0);
    assert_eq!((vigorous, plain.1), ((unhurt, 2), 2));
    assert!(plain.0 > unhurt + usize::from(STUN_FRAMES));
}

#[test]
fn no_boon_takes_a_hero_past_the_warden_untouched() {
    let mut random = Pcg32::seed_from_u64(16);
    let mut passes = 0;
    for seed in 0..40 {
        let mut rig = Rig::floor(seed, 2).without_enemies();
        let floor = rig.world().floor.clone();
        let is_open = |chamber: Square| !floor.maze.is_wall(chamber.towards(Side::Right, 1));
        let mut chambers = (0..floor.maze.chamber_count()).map(|index| floor.maze.chamber(index));
        let Some(west) = chambers.find(|&it| is_open(it) && is_open(it.towards(Side::Right, 2)))
        else {
            continue;
        };
        rig.go_to(0, west);
        rig.tower.world.boons = Boons(0xff);
        rig.tower.world.warden.appear(west.towards(Side::Right, 2));
        rig.tower.world.warden.become_for(Mood::Waking, WARDEN_WAKING_FRAMES);
        rig.until(0, |rig| rig.world().warden.mood == Mood::Hunting);
        for attempt in 0..8 {
            let mut rig = rig.clone();
            // As after a hurt, which Vigour makes cheap.
            rig.player(0).hero.timers.shield = SHIELD_FRAMES * (attempt % 2);
            for _ in 0..20 {
                let draw = random.next_u32();
                rig.hold(RIGHT | if draw & 1 == 0 { X } else { 0 }, 1 + draw as usize / 2 % 14);
                if rig.player(0).chamber() == west.towards(Side::Right, 4) {
                    assert!(rig.world().is_touched(), "seed {seed}, attempt {attempt}");
                    passes += 1;
                    break;
                }
            }
        }
    }
    assert!(passes > 40, "only {passes} got by");
}
