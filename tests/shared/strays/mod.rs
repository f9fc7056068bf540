//! A press belongs to the screen that the player saw, on every screen of every game.

mod hands;
mod tour;

use hands::{Hands, Step};
use pillarfall::{
    App,
    save::Save,
    shell::{GameId, Screen},
};
use rayon::prelude::*;
use std::collections::HashSet;
use tour::Tour;
use xtask::{console::screen, input::driver::boot};

const SEEDS: u64 = 12;

/// Takes a step, and returns all that the player then has.
fn outcome(app: &mut App, hands: &mut Hands, step: &Step) -> (Screen, u32, Save, screen::Screen) {
    hands.perform(step).iter().for_each(|ports| app.update(ports));
    (app.screen(), app.setup().seed, *app.save(), screen::Screen::of(app, 0))
}

#[test]
fn slips_change_neither_the_state_nor_the_save_on_any_screen() {
    let tours = GameId::ALL.map(|game| [(game, false), (game, true)]);
    let check = |&(game, by_pointer): &(GameId, bool)| {
        let steps = Tour::of(game, by_pointer).steps;
        let (mut app, mut hands, mut made) = (boot(&[]), Hands::steady(), HashSet::new());
        let meant: Vec<_> = steps.iter().map(|step| outcome(&mut app, &mut hands, step)).collect();
        for seed in 0..SEEDS {
            let (mut app, mut hands) = (boot(&[]), Hands::shaky(seed));
            for (index, (step, meant)) in steps.iter().zip(&meant).enumerate() {
                let is_as_meant = outcome(&mut app, &mut hands, step) == *meant;
                let slips = &hands.slips;
                assert!(
                    is_as_meant,
                    "{game:?}, seed {seed}, step {index}: {step:?} with {slips:?}"
                );
                made.extend(slips.iter().copied());
            }
        }
        made
    };
    let made: HashSet<_> = tours.as_flattened().par_iter().flat_map_iter(check).collect();
    assert_eq!(made.len(), 6, "only {made:?}");
}
