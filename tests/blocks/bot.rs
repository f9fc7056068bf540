//! The cart's player, through a pad.

use crate::rig::{HARD_CART, Rig};
use bytemuck::Zeroable;
use pillarfall::games::blocks::{
    bot::{Bot, Strength},
    well::Step,
};

/// Plays a versus well alone until `done` says so, given lines and frames. Returns garbage sent.
fn play_alone(strength: Strength, seed: u32, done: impl Fn(u32, u32) -> bool) -> u32 {
    let (mut rig, mut bot) = (Rig::start(&[HARD_CART], seed), Bot::zeroed());
    let (mut frames, mut sent) = (0, 0);
    while !done(rig.well.stats.lines, frames) {
        if rig.frame(bot.buttons(&rig.well, strength)) == Step::Locked {
            sent += rig.well.landing.sent;
        }
        frames += 1;
        assert!(!rig.well.topped_out, "seed {seed} fell at {} lines", rig.well.stats.lines);
        assert_eq!(rig.well.stats.level(), 1);
    }
    sent
}

#[test]
fn the_strongest_survives_a_thousand_lines_on_each_of_twenty_seeds() {
    for seed in 0..20 {
        play_alone(Strength::Hard, seed, |lines, _| lines >= 1000);
    }
}

#[test]
fn each_strength_attacks_far_harder_than_the_one_below() {
    let [easy, fair, hard] = [Strength::Easy, Strength::Fair, Strength::Hard]
        .map(|strength| play_alone(strength, 7, |_, frames| frames == 20 * 3600));
    println!("garbage a minute: {:.1?}", [easy, fair, hard].map(|rows| f64::from(rows) / 20.0));
    assert!(easy > 0 && fair > 2 * easy && hard > 2 * fair);
}
