//! What the screen says: which words give way to which, the twists, and gold.

use crate::{reader::read, rig::Rig};
use pillarfall::{
    games::tower::{
        warden::Mood,
        world::{News, Notice},
    },
    input::button::{DOWN, X},
    maze::Square,
};

/// In the lesson, with the key, and the Warden coming in from the left.
fn cornered() -> Rig {
    let mut rig = Rig::floor(0, 1).without_enemies();
    rig.go_to(0, rig.world().floor.key);
    rig.until(0, |rig| rig.caption().starts_with("Shut it out"));
    rig
}

/// Sets the Warden on the hero, and waits for its touch.
fn touch(rig: &mut Rig) {
    let chamber = rig.player(0).chamber();
    rig.tower.world.warden.appear(chamber);
    rig.tower.world.warden.become_for(Mood::Waking, 70);
    rig.until_unhurt(|rig| rig.world().warden.mood == Mood::Resting);
}

/// The clock, and whether the gold medal beside it is lit.
fn par_line(rig: &Rig) -> (String, bool) {
    let screen = rig.screen();
    let is_lit = (0..80).any(|at| screen.pixel(99 + at % 8, at / 8) == 3);
    (read(&screen, 108..160, 2).unwrap(), is_lit)
}

fn time(frames: u32) -> String {
    format!("{}:{:02}.{}", frames / 3600, frames / 60 % 60, frames / 6 % 10)
}

fn says(rig: &Rig, words: &str) -> bool {
    rig.captions().iter().any(|line| line.contains(words))
}

#[test]
fn advice_on_a_present_danger_outranks_all_news() {
    for news in [News::Crush, News::ShrineHeart, News::ShrineGems, News::Departure] {
        let mut rig = cornered();
        rig.tower.world.notice = Notice { news, number: 2, frames: 100 };
        let captions = rig.captions();
        assert_eq!(captions[0], "Shut it out: ] + <");
        assert!(captions[1].contains('2'), "the news is told above it: {captions:?}");
    }
}

#[test]
fn no_cast_is_advised_without_a_charge() {
    let mut below_the_key = Rig::floor(0, 1);
    below_the_key.go_to(0, Square { x: 5, y: 3 });
    for mut rig in [cornered(), below_the_key] {
        assert!(says(&rig, "] +"));
        rig.tower.world.charges = 0;
        assert!(!says(&rig, "] +") && says(&rig, "No & left"));
    }
}

#[test]
fn a_stun_is_explained_before_and_while_it_lasts() {
    let mut rig = cornered();
    assert!(says(&rig, "A swinging wall stuns it"));
    rig.tower.world.warden.become_for(Mood::Stunned, 30);
    assert_eq!(rig.captions()[0], "Stunned: safe to run through");
    rig.hold(0, 30);
    assert!(!says(&rig, "Stunned"));
}

#[test]
fn with_the_key_every_sign_of_the_lesson_sends_the_hero_to_the_door() {
    for index in 1..9 {
        let mut rig = Rig::floor(0, 1);
        rig.tower.world.has_key = true;
        rig.go_to(0, rig.world().floor.maze.chamber(index));
        assert_eq!(rig.captions()[0], "Take the ; to the door", "chamber {index}");
    }
}

#[test]
fn one_players_sign_hides_no_hint_of_another() {
    for (signed, hinted) in [(0, 1), (1, 0), (0, 3)] {
        let mut rig = Rig::floor(0, 1);
        rig.frame([0, X, X, X]);
        rig.go_to(hinted, Square { x: 5, y: 3 });
        rig.go_to(signed, Square { x: 3, y: 5 });
        assert_eq!(rig.captions()[0], "Topple the ceiling: ] + ^");
    }
    let mut rig = Rig::floor(0, 1);
    rig.frame([0, X, 0, 0]);
    rig.go_to(1, Square { x: 3, y: 5 });
    assert_eq!(rig.captions(), ["<> Run [ Jump", "Hold [ to jump higher"]);
}

#[test]
fn a_twist_is_announced_with_the_floors_name_for_three_seconds() {
    for (floor, twist, name) in [
        (3, "Awake: it hunts from the start", "3: Cellar"),
        (6, "Loose: pillars fall by themselves", "6: Garden"),
        (9, "Key bearer: stun it for the ;", "9: Frost"),
    ] {
        let mut rig = Rig::floor(1, floor).without_enemies();
        for _ in 0..18 {
            rig.hold(0, 10);
            assert_eq!(rig.captions(), [twist, name]);
        }
        rig.hold(0, 30);
        assert!(!says(&rig, name));
    }
}

#[test]
fn endless_says_on_its_first_floor_that_there_is_one_life() {
    let mut rig = Rig::endless();
    assert_eq!(rig.captions()[0], "Endless: one life");
    rig.go_through_the_door();
    rig.climb_on();
    assert!(says(&rig, "2: Cellar") && !says(&rig, "one life"));
}

#[test]
fn a_locked_door_says_how_the_key_is_to_be_had() {
    for (floor, charges, words) in [
        (8, 3, "Locked: find the ;"),
        (9, 3, "Key bearer: stun it for the ;"),
        (9, 0, "A touch frees the ; too"),
    ] {
        let mut rig = Rig::floor(1, floor).without_enemies();
        rig.hold(0, 240);
        rig.go_to(0, rig.world().floor.door);
        rig.tower.world.charges = charges;
        assert_eq!(rig.captions()[0], words);
    }
}

#[test]
fn the_clock_counts_down_to_par_and_the_medal_goes_out_as_it_passes() {
    let mut rig = Rig::floor(0, 1).without_enemies();
    let par = rig.world().floor.par();
    assert!(says(&rig, "1: Cellar"));
    rig.hold(DOWN, 60);
    assert_eq!(par_line(&rig), (format!("Par -{}", time(par - 60)), true));
    rig.hold(0, par as usize - 55);
    assert_eq!(par_line(&rig), ("Par -0:00.0".into(), true));
    rig.hold(0, 1);
    assert_eq!(par_line(&rig), ("Par +0:00.1".into(), false));
}

#[test]
fn the_touch_that_costs_gold_says_so_and_no_other_does() {
    const LOST: &str = "Touched: no gold on this floor";
    let mut rig = Rig::floor(0, 2).without_enemies();
    let mut late = rig.clone();
    assert!(par_line(&rig).1 && !says(&rig, LOST));
    touch(&mut rig);
    assert!(!par_line(&rig).1 && says(&rig, LOST));
    rig.hold(0, 150);
    touch(&mut rig);
    assert!(!says(&rig, LOST));

    late.hold(0, late.world().floor.par() as usize);
    touch(&mut late);
    assert!(late.world().is_touched() && !says(&late, LOST));
}
