//! The offer at each door, and what each boon does.

use crate::rig::{Rig, in_tile};
use pillarfall::{
    Ports,
    events::Request,
    games::tower::{
        Phase,
        boons::{Boon, Boons},
        tuning::*,
        warden::Mood,
    },
    input::button::{DOWN, RIGHT, UP, X},
    maze::Square,
};
use std::collections::HashSet;

const AIR: &str = "                    ";

fn at_the_offer(seed: u32, gems: u16, held: Boons) -> Rig {
    let mut rig = Rig::floor(seed, 3).without_enemies();
    (rig.tower.world.gems, rig.tower.world.boons, rig.tower.progress.boons) = (gems, held, held.0);
    rig.go_through_the_door();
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
    tap(&mut rig, UP);
    rig.hold(0, 1000);
    assert_eq!(rig.tower.phase, Phase::Cleared);
    tap(&mut rig, X);
    rig.until(0, |rig| rig.tower.phase == Phase::Playing);
    assert_eq!((rig.world().boons, rig.tower.purse()), (Boons(0), 50));
}

#[test]
fn no_move_left_over_from_the_floor_buys_a_boon() {
    let mut rig = Rig::floor(0, 3).without_enemies();
    rig.tower.world.gems = 50;
    rig.go_through_the_door();
    for _ in 0..120 {
        rig.hold(UP, 1);
        assert_eq!(rig.tower.offer.chosen(), None, "the Up that opened the door is still held");
    }
    tap(&mut rig, DOWN | X);
    assert_eq!((rig.tower.phase, rig.tower.purse()), (Phase::Cleared, 50));
}

#[test]
fn a_click_on_a_boon_buys_it() {
    let mut rig = at_the_offer(0, 50, Boons(0));
    let last = rig.tower.offer.boons()[2];
    for mouse_buttons in [0, 0, 1, 0] {
        rig.frame_of(&Ports { mouse_x: 80, mouse_y: 111, mouse_buttons, ..Ports::default() });
    }
    rig.until(0, |rig| rig.tower.phase == Phase::Playing);
    assert_eq!((rig.world().boons, rig.tower.purse()), (Boons(0).with(last), 45));
}

#[test]
fn a_boon_is_paid_for_saved_and_kept_over_a_death_and_the_next_is_dearer() {
    let mut rig = at_the_offer(0, 14, Boons(0));
    tap(&mut rig, DOWN);
    let bought = Boons(0).with(rig.tower.offer.chosen().unwrap());
    tap(&mut rig, X);
    let Request::Checkpoint(saved) = rig.events.request else { panic!("it was not saved") };
    assert_eq!((saved.boons, saved.gems, saved.spent), (bought.0, 14, 5));
    rig.until(0, |rig| rig.tower.phase == Phase::Playing);
    rig.player(0).hero.hearts = 0;
    rig.until(0, |rig| rig.tower.phase == Phase::Dying);
    rig.until(0, |rig| rig.tower.phase == Phase::Playing);
    assert_eq!((rig.world().boons, rig.tower.purse()), (bought, 9));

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
fn boots_walk_on_spikes() {
    let hearts = compare(Boon::Boots, Rig::drawn(&["@ ^^^^^^  "]), |rig| {
        rig.hold(RIGHT, 40);
        rig.hero().hearts
    });
    assert_eq!(hearts, [2, 3]);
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
fn a_hammer_doubles_a_stun() {
    let frames = compare(Boon::Hammer, Rig::floor(0, 1), |rig| {
        rig.go_to(0, Square { x: 5, y: 3 });
        rig.tower.world.warden.appear(Square { x: 5, y: 1 });
        rig.tower.world.warden.become_for(Mood::Hunting, 0);
        rig.cast(UP);
        rig.until(0, |rig| rig.world().warden.mood == Mood::Stunned);
        rig.until(0, |rig| rig.world().warden.mood != Mood::Stunned)
    });
    assert_eq!(frames, [299, 599], "besides the frame of the blow");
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
