//! The door: the medal, the shop, and coming back to it.

use crate::rig::Rig;
use bytemuck::Zeroable;
use pillarfall::{
    audio::Effect,
    games::{
        Game,
        tower::{
            Phase, Tower,
            boons::{Boon, Boons},
            floor::FLOORS,
            medal::{Medal, Medals},
            tuning::*,
            warden::Mood,
        },
    },
    input::{
        REPEAT_FRAMES, REST_FRAMES,
        button::{DOWN, RIGHT, UP, X, Z},
    },
    save::{Disk, Progress, Save},
    shell::{GameId, Item, Screen},
};
use std::collections::HashSet;
use xtask::{
    bot::{self, Bot, search::Goal},
    console::screen,
    input::driver::{Driver, boot},
};

fn tower(driver: &Driver) -> &Tower {
    &driver.app.games().tower
}

fn disk_of(save: &Save) -> Vec<u8> {
    let mut disk = Disk::zeroed();
    disk.write(save);
    disk.bytes().to_vec()
}

/// Powers on, chooses *Continue*, and stops as soon as there is something to see.
fn continued(disk: &[u8]) -> Driver {
    let mut driver = Driver::with_disk(disk);
    driver.wait(30);
    driver.choose(Item::Game);
    driver.choose(Item::Continue);
    while tower(&driver).phase == Phase::Building {
        driver.wait(1);
    }
    driver
}

fn saved_with(seed: u32, cleared: u16, gems: u16) -> Vec<u8> {
    let (hearts, charges) = (FIRST_HEARTS, FIRST_CHARGES);
    let progress = Progress { seed, cleared, gems, hearts, charges, ..Progress::zeroed() };
    disk_of(&Save { progress, ..Save::zeroed() })
}

/// At the first door's shop, with the pads rested.
fn at_the_shop(seed: u32, gems: u16) -> Driver {
    let mut driver = continued(&saved_with(seed, 1, gems));
    driver.wait(REST_FRAMES.into());
    driver
}

fn medal(rig: &Rig) -> Medal {
    Medals(rig.tower.progress.medals).before_last(0)
}

fn picture(rig: &Rig) -> screen::Screen {
    screen::Screen::of_game(&*rig.tower, rig.tower.status().theme.unwrap())
}

#[test]
fn a_touch_costs_gold_and_its_gems_whatever_the_boons_and_the_result_says_so() {
    for boons in Boon::ALL.iter().map(|&boon| Boons(0).with(boon)).chain([Boons(0), Boons(0xff)]) {
        let mut clean = Rig::floor(0, 2).without_enemies();
        (clean.tower.world.boons, clean.tower.progress.boons) = (boons, boons.0);
        let (mut touched, start) = (clean.clone(), clean.world().floor.start);
        touched.tower.world.warden.appear(start);
        touched.tower.world.warden.become_for(Mood::Waking, WARDEN_WAKING_FRAMES);
        let frames = touched.until(0, |rig| rig.hero().hearts < FIRST_HEARTS);
        clean.hold(0, frames);
        touched.go_through_the_door();
        clean.go_through_the_door();
        assert_eq!((medal(&clean), clean.tower.progress.gems), (Medal::Gold, u16::from(GOLD_GEMS)));
        assert_eq!((medal(&touched), touched.tower.progress.gems), (Medal::Silver, 0));

        // The same page, but for the touch.
        (clean.tower.progress, clean.tower.world.gems) = (touched.tower.progress, 0);
        let (_, y) = picture(&clean).first_difference(&picture(&touched)).expect("a reason");
        assert!((37..46).contains(&y), "beside the medal's name, not at {y}");
    }
}

#[test]
fn gold_alone_buys_a_boon_at_the_first_door_and_four_in_a_climb() {
    let (mut rig, mut held) = (Rig::floor(0, 1), Vec::new());
    for _ in 0..FLOORS {
        let before = rig.world().gems;
        rig.go_through_the_door();
        assert_eq!(rig.world().gems - before, u16::from(GOLD_GEMS));
        let tower = &rig.tower;
        if let Some(row) = tower.offer.boons().iter().position(|&it| !tower.is_too_dear(it)) {
            for button in [DOWN].repeat(row + 1).into_iter().chain([X]) {
                rig.hold(button, 1);
                rig.hold(0, 1);
            }
        }
        held.push(rig.world().boons.0.count_ones());
        rig.climb_on();
    }
    assert_eq!((held[0], held[11]), (1, 4), "{held:?}");
}

/// What a player in mid-run may press, about as far apart as it may be and still be play.
fn play_on(driver: &mut Driver, seat: usize) {
    for buttons in [X, DOWN | X, DOWN, X, UP, X, RIGHT | X, Z, X] {
        let mut pads = [0; 4];
        pads[seat] = buttons;
        (0..3).for_each(|_| driver.frame(pads));
        driver.wait(usize::from(REST_FRAMES) - 1);
    }
}

#[test]
fn no_pad_that_plays_on_through_the_door_buys_or_leaves_and_any_that_has_rested_does() {
    let mut arrived = at_the_shop(31, 50);
    arrived.tap(X);
    let is_through = |driver: &Driver| tower(driver).phase == Phase::Cleared;
    bot::play(&mut arrived, &mut [Bot::new(0, Goal::Door)], is_through).unwrap();
    arrived.wait(24);
    for seat in 0..4 {
        let mut driver = arrived.clone();
        play_on(&mut driver, seat);
        let (phase, progress) = (tower(&driver).phase, tower(&driver).progress);
        assert_eq!((phase, progress), (Phase::Cleared, tower(&arrived).progress), "pad {seat}");
        assert_eq!(tower(&driver).offer.chosen(), None);
        assert_eq!(driver.app.footer().is_empty(), seat == 0, "no offer to a pad that is unheard");

        driver.wait(1);
        driver.frame(std::array::from_fn(|pad| if pad == seat { X } else { 0 }));
        assert_eq!(tower(&driver).phase, Phase::Building, "pad {seat}");
    }
}

#[test]
fn a_partner_who_never_rested_at_the_door_is_heard_on_the_next_floor() {
    let mut driver = continued(&saved_with(31, 1, 50));
    (0..REST_FRAMES).for_each(|_| driver.frame([0, RIGHT, 0, 0]));
    driver.frame([X, RIGHT, 0, 0]);
    while tower(&driver).phase == Phase::Building {
        driver.frame([0, RIGHT, 0, 0]);
    }
    driver.frame([0, X, 0, 0]);
    assert_eq!(tower(&driver).world.party.playing(), 2);
}

#[test]
fn no_pad_that_plays_on_dismisses_a_result() {
    let mut won = continued(&saved_with(2026, FLOORS, 0));
    let is_over = |driver: &Driver| driver.app.screen() != Screen::Play;
    bot::play(&mut won, &mut [Bot::new(0, Goal::Door)], is_over).unwrap();
    let mut lost = Driver::start(GameId::Blocks, &[], 1);
    while !is_over(&lost) {
        lost.tap(UP);
    }
    for (over, result) in [(won, Screen::Won), (lost, Screen::Lost)] {
        for seat in 0..2 {
            let mut driver = over.clone();
            driver.wait(24);
            play_on(&mut driver, seat);
            assert_eq!(driver.app.screen(), result, "pad {seat}");
            driver.wait(1);
            driver.tap(X);
            assert_eq!(driver.app.screen(), Screen::Play);
        }
    }
}

#[test]
fn switching_off_at_a_door_loses_no_offer_and_gains_nothing() {
    let mut driver = Driver::start(GameId::Tower, &[], 31);
    let can_buy = |driver: &Driver| {
        let tower = tower(driver);
        tower.phase == Phase::Cleared && tower.purse() >= 2 * tower.world.boons.price()
    };
    bot::play(&mut driver, &mut [Bot::new(0, Goal::Door)], can_buy).unwrap();
    let state = |driver: &Driver| {
        let tower = tower(driver);
        (tower.phase, tower.floor_number(), tower.offer.boons().to_vec(), tower.progress)
    };
    let mut back = continued(&disk_of(driver.app.save()));
    assert_eq!(state(&back), state(&driver));
    back.tap(X);
    assert_eq!(state(&back), state(&driver), "the X of Continue, doubled");

    for driver in [&mut driver, &mut back] {
        driver.wait(REST_FRAMES.into());
        [DOWN, X].into_iter().for_each(|button| driver.tap(button));
        driver.wait(REPEAT_FRAMES.into());
        driver.tap(X);
        driver.wait(60);
    }
    assert_eq!((state(&back), tower(&back).world.boons.0.count_ones()), (state(&driver), 1));
    assert_eq!(tower(&back).phase, Phase::Playing);
}

#[test]
fn a_purchase_restocks_the_shop_as_a_reload_would() {
    for seed in 0..8 {
        let mut driver = at_the_shop(seed, 100);
        let before = tower(&driver).offer.boons().to_vec();
        [DOWN, X].into_iter().for_each(|button| driver.tap(button));
        let (after, back) = (tower(&driver), continued(&disk_of(driver.app.save())));
        assert_eq!((after.phase, after.offer.chosen()), (Phase::Cleared, None));
        assert_eq!((after.offer.boons().len(), &after.offer.boons()[..2]), (3, &before[1..]));
        assert_eq!(tower(&back).offer.boons(), after.offer.boons());
        assert_eq!(tower(&back).purse(), after.purse());
    }
}

#[test]
fn a_purse_that_buys_nothing_continues_on_the_floor_as_do_a_restart_and_a_death() {
    assert_eq!(tower(&at_the_shop(31, FIRST_PRICE - 1)).phase, Phase::Playing);
    assert_eq!(tower(&at_the_shop(31, FIRST_PRICE)).phase, Phase::Cleared);

    let mut driver = at_the_shop(31, 50);
    let mut quitter = driver.clone();
    quitter.pause();
    quitter.press(Item::Quit);
    assert_eq!(quitter.app.screen(), Screen::Title, "there is nothing to lose, or to ask");
    driver.restart();
    driver.wait(60);
    assert_eq!((tower(&driver).phase, tower(&driver).purse()), (Phase::Playing, 50));

    let mut rig = Rig::of(Box::new(tower(&at_the_shop(31, 50)).clone()));
    rig.climb_on();
    rig.player(0).hero.hearts = 0;
    rig.until(0, |rig| rig.tower.phase == Phase::Dying);
    rig.until(0, |rig| rig.tower.phase == Phase::Playing);
}

#[test]
fn a_climb_from_either_release_continues_with_what_it_had() {
    for disk in [
        &include_bytes!("../fixtures/save-v1.disk")[..],
        include_bytes!("../fixtures/save-v2.disk"),
    ] {
        let saved = boot(disk).save().progress;
        let mut driver = continued(disk);
        if tower(&driver).phase == Phase::Cleared {
            driver.wait(REST_FRAMES.into());
            driver.tap(X);
        }
        driver.wait(60);
        let tower = tower(&driver);
        assert_eq!((tower.phase, tower.floor_number()), (Phase::Playing, saved.floor()));
        assert_eq!((tower.world.boons.0, tower.purse()), (saved.boons, saved.gems - saved.spent));
    }
}

#[test]
fn the_last_door_sells_only_what_helps_in_the_fight_and_endless_has_no_last_door() {
    let names = |rig: &Rig| rig.tower.offer.boons().iter().map(|&it| it as u8).collect::<Vec<_>>();
    let useful = HashSet::from([Boon::Wings, Boon::Feather, Boon::Vigour].map(|boon| boon as u8));
    for seed in 0..8 {
        let mut rig = Rig::floor(seed, FLOORS);
        rig.go_through_the_door();
        assert_eq!(HashSet::from_iter(names(&rig)), useful);
    }
    let mut endless = Rig::endless();
    endless.tower.progress.cleared = FLOORS - 1;
    endless.go_through_the_door();
    assert_ne!(HashSet::from_iter(names(&endless)), useful);
}

#[test]
fn every_row_can_be_clicked_and_one_that_is_too_dear_says_so() {
    let (mut bought, mut refused) = (0, 0);
    for (seed, row) in (0..18).map(|case| (case / 3, case as usize % 3)) {
        let mut driver = at_the_shop(seed, FIRST_PRICE);
        let boon = tower(&driver).offer.boons()[row];
        driver.click(80, 89 + 11 * row as i32);
        let says_so = String::from_utf8_lossy(driver.app.footer()).contains("Not enough");
        let outcome = (tower(&driver).world.boons.has(boon), tower(&driver).purse(), says_so);
        if matches!(boon, Boon::Wings | Boon::Feather) {
            assert_eq!(outcome, (false, FIRST_PRICE, true), "{boon:?} costs double");
            refused += 1;
        } else {
            assert_eq!(outcome, (true, 0, false), "{boon:?}");
            bought += 1;
        }
        screen::Screen::of(&driver.app, 0);
        driver.click(80, 78);
        assert_eq!(tower(&driver).phase, Phase::Building);
    }
    assert!(bought > 0 && refused > 0);
}

#[test]
fn a_purchase_and_a_refusal_are_heard() {
    let mut rig = Rig::of(Box::new(tower(&at_the_shop(31, 2 * FIRST_PRICE)).clone()));
    for sound in [Effect::LevelUp, Effect::Refuse] {
        [0, DOWN, 0, X].into_iter().for_each(|button| rig.hold(button, 1));
        assert_eq!(rig.events.effects(), [sound]);
    }
}
