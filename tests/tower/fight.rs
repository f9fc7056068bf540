//! The last fight.

use crate::rig::Rig;
use pillarfall::{
    audio::Effect,
    events::Request,
    games::tower::{
        Phase,
        boons::{Boon, Boons},
        swing::Motion,
        tiles::{Tile, first_tile, middle_of},
        tuning::*,
        warden::Mood,
    },
    geometry::Side,
    input::{
        arrow,
        button::{DOWN, UP, X, Z},
    },
    maze::{Square, Topple},
    random::Random,
};
use xtask::bot::{
    Bot, Manner,
    search::Goal,
    survey::{arrive, finish},
};

const WOUNDS: u8 = STAGES * WOUNDS_A_STAGE;
const EVERY_BOON: u16 = (1 << Boon::ALL.len()) - 1;

fn arena(seed: u32) -> Rig {
    Rig::floor(seed, 13)
}

fn mood(rig: &Rig) -> Mood {
    rig.world().warden.mood
}

fn chambers(rig: &Rig) -> Vec<Square> {
    let maze = &rig.world().floor.maze;
    (0..maze.chamber_count()).map(|index| maze.chamber(index)).collect()
}

/// The chambers that hold a tile of some kind.
fn holding(rig: &Rig, tile: Tile) -> Vec<Square> {
    let holds = |chamber: &Square| {
        let (left, top) = (first_tile(chamber.x), first_tile(chamber.y));
        (0..25).any(|cell| rig.world().tiles.get(left + cell % 5, top + cell / 5) == tile)
    };
    chambers(rig).into_iter().filter(holds).collect()
}

/// Every cast that passes through the Warden's chamber.
fn sweeps(rig: &Rig) -> Vec<(Square, Side, Topple)> {
    let (maze, warden) = (&rig.world().floor.maze, rig.world().warden.chamber());
    let aims = chambers(rig).into_iter().flat_map(|chamber| Side::ALL.map(|side| (chamber, side)));
    let casts = aims.filter_map(|(from, side)| Some((from, side, maze.plan_flip(from, side)?)));
    casts.filter(|(from, _, topple)| topple.sweeps(warden) && *from != warden).collect()
}

/// Takes the charge without fetching it, casts from a chamber, and waits for the wall to land.
fn cast_from(rig: &mut Rig, chamber: Square, side: Side) {
    rig.go_to(0, chamber);
    let Square { x, y } = rig.world().floor.key;
    rig.tower.world.tiles.set(first_tile(x) + 2, first_tile(y) + 3, Tile::Empty);
    rig.tower.world.charges = 1;
    rig.cast(arrow(side));
    rig.until_unhurt(|rig| rig.world().swing.motion == Motion::Still);
}

/// Leads the Warden about until the aim offers a wound, and takes it.
fn wound(rig: &mut Rig) {
    let wounds = rig.world().warden.wounds;
    for frame in 0..5000 {
        let mut hits = sweeps(rig).into_iter().filter(|_| !rig.world().swing.is_airborne());
        if let Some((from, side, _)) = hits.find(|it| rig.world().worth(it.0, &it.2).stuns) {
            cast_from(rig, from, side);
            return assert_eq!(rig.world().warden.wounds, wounds + 1);
        }
        rig.go_to(0, chambers(rig)[frame / 150 % 9]);
        rig.player(0).hero.hearts = 5;
        rig.hold(0, 1);
    }
    panic!("no cast ever wounds it")
}

fn wounded(seed: u32, wounds: u8) -> Rig {
    let mut rig = arena(seed);
    (0..wounds).for_each(|_| wound(&mut rig));
    rig
}

/// Stands the hero in a chamber until the next rush is announced, and returns where that ends.
fn provoke(rig: &mut Rig, chamber: Square) -> Square {
    rig.until_unhurt(|rig| mood(rig) != Mood::Hunting && rig.world().warden.wait == TELL_FRAMES);
    rig.go_to(0, chamber);
    rig.hold(0, 1);
    rig.world().rush_target().expect("a rush is announced")
}

#[test]
fn the_twelfth_door_leads_to_it_and_takes_every_charge() {
    let mut rig = Rig::floor(0, 12);
    rig.go_through_the_door();
    assert_eq!((rig.tower.phase, rig.tower.floor_number()), (Phase::Cleared, 12), "its medal");
    rig.climb_on();
    assert!(rig.world().floor.is_arena() && rig.tower.floor_number() == 12);
    assert_eq!(rig.world().charges, 0);
}

#[test]
fn blind_motionless_casting_never_wins_or_even_wounds() {
    for seed in 0..50 {
        for boons in [0, EVERY_BOON] {
            let (mut rig, mut random) = (arena(seed), Random::new(seed));
            (rig.tower.progress.boons, rig.tower.world.boons) = (boons, Boons(boons));
            for _ in 0..200 {
                rig.hold(Z | arrow(Side::ALL[random.below(4) as usize]), 1);
                rig.hold(0, 20);
                assert_eq!(rig.world().warden.wounds, 0, "seed {seed}, boons {boons}");
            }
            assert!(rig.tower.progress.deaths > 0, "seed {seed}: it leaves a sitter in peace");
        }
    }
}

#[test]
fn no_boon_gives_a_charge_back() {
    let mut rig = arena(0);
    rig.tower.world.boons = Boons(EVERY_BOON);
    wound(&mut rig);
    for _ in 0..2 * WELL_FRAMES {
        assert_eq!(rig.world().charges, 0);
        rig.go_to(0, rig.world().floor.start);
        rig.player(0).hero.hearts = 5;
        rig.hold(0, 1);
    }
}

#[test]
fn without_a_charge_there_is_always_one_to_jump_for_far_away() {
    for seed in 0..9 {
        let mut rig = arena(seed);
        for _ in 0..3 {
            let [place] = holding(&rig, Tile::Charge)[..] else { panic!("not just one charge") };
            let here = rig.player(0).chamber();
            assert!(place.x != here.x && place.y != here.y, "{place:?} is near {here:?}");
            assert!(rig.caption().contains("fetch"));
            rig.go_to(0, place);
            rig.hold(0, 5);
            assert_eq!(rig.world().charges, 0, "it fell into a standing hero's hands");
            rig.hold(X, 8);
            assert_eq!((rig.world().charges, holding(&rig, Tile::Charge)), (1, vec![]));
            // Whether it hits or misses.
            let from = chambers(&rig)[seed as usize];
            let side =
                Side::ALL.into_iter().find(|&side| rig.world().plan_cast(from, side).is_ok());
            cast_from(&mut rig, from, side.expect("some side can be flipped"));
            rig.tower.world.notice.frames = 0;
        }
    }
}

#[test]
fn a_rush_is_announced_and_ends_where_its_shadow_was_whatever_the_hero_does() {
    for seed in 0..27 {
        let mut rig = wounded(seed, seed as u8 % 3);
        let bait = chambers(&rig)[seed as usize / 3];
        let end = provoke(&mut rig, bait);
        assert!(rig.events.effects().contains(&Effect::Roar));
        let (from, steps) = (rig.world().warden, rig.world().floor.maze.distances(bait));
        let before = steps[from.chamber().place()];
        assert_eq!(steps[end.place()], before.saturating_sub(RUSH_CHAMBERS));

        let way = rig.world().floor.maze.distances(from.chamber());
        let safe = chambers(&rig).into_iter().max_by_key(|it| (*it != end, way[it.place()]));
        rig.go_to(0, safe.unwrap());
        let tell = 1 + rig.until_unhurt(|rig| mood(rig) == Mood::Hunting);
        assert_eq!(tell, usize::from(TELL_FRAMES));
        let rush = rig.until_unhurt(|rig| mood(rig) == Mood::Resting);
        let warden = rig.world().warden;
        assert_eq!((rush, warden.chamber()), (RUSH_FRAMES.into(), end), "seed {seed}");
        assert!(warden.gap(middle_of(end.x), middle_of(end.y)) <= 4, "seed {seed}: {warden:?}");
    }
}

#[test]
fn a_rush_hurts_whoever_is_in_its_way_but_only_throws_back_a_newcomer() {
    let mut rig = arena(0);
    let start = rig.world().floor.start;
    rig.tower.world.warden.appear(start);
    provoke(&mut rig, start);
    rig.until(0, |rig| rig.world().warden.wait == 2);
    assert_eq!(rig.hero().hearts, 5, "it is harmless until it rushes");
    rig.frame([0, X, 0, 0]);
    rig.player(1).hero.timers.shield = 0;
    rig.hold(0, 10);
    assert_eq!([0, 1].map(|seat| rig.player(seat).hero.hearts), [4, FIRST_HEARTS]);
}

#[test]
fn it_dodges_the_last_pillar_and_in_the_last_stage_all_but_in_a_rush_just_as_the_aim_says() {
    let (mut known, mut at_rest, mut hits) = (0, 0, 0);
    for seed in 0..20 {
        let mut rig = wounded(seed, 1 + seed as u8 % (WOUNDS - 1));
        let (wounds, pillar) = (rig.world().warden.wounds, rig.world().swing.topple.pillar);
        rig.until_unhurt(|rig| mood(rig) != Mood::Stunned);
        for _ in 0..220 {
            rig.player(0).hero.hearts = 5;
            rig.go_to(0, chambers(&rig)[seed as usize % 9]);
            rig.hold(0, 1);
            let is_flinching = rig.world().warden.wait == WARDEN_REST_FRAMES;
            if rig.world().swing.is_airborne() || is_flinching {
                continue;
            }
            let is_guarded =
                rig.world().warden.stage() == LAST_STAGE && mood(&rig) != Mood::Hunting;
            for (from, side, topple) in sweeps(&rig) {
                let (mut trial, says) = (rig.clone(), rig.world().worth(from, &topple).stuns);
                cast_from(&mut trial, from, side);
                assert_eq!(trial.world().warden.wounds, wounds + u8::from(says), "seed {seed}");
                assert_eq!(says, topple.pillar != pillar && !is_guarded, "seed {seed}");
                known += u32::from(topple.pillar == pillar);
                at_rest += u32::from(is_guarded);
                hits += u32::from(says);
            }
        }
    }
    assert!(known > 100 && at_rest > 100 && hits > 100, "{known}, {at_rest}, {hits}");
}

#[test]
fn each_stage_asks_for_something_else_and_says_what() {
    let mut stages = Vec::new();
    for stage in 0..STAGES {
        let mut rig = wounded(1, stage * WOUNDS_A_STAGE);
        let has_heart = !holding(&rig, Tile::Heart).is_empty();
        let has_help = !rig.world().enemies().is_empty();
        rig.tower.world.charges = 1;
        let lair = rig.world().warden.chamber();
        let flees = provoke(&mut rig, lair) != lair;
        rig.tower.world.notice.frames = 0;
        let (caption, mut pillars_fall) = (rig.caption(), false);
        for _ in 0..600 {
            rig.player(0).hero.hearts = 5;
            rig.hold(0, 1);
            pillars_fall |= rig.world().swing.motion == Motion::Collapsing;
        }
        assert_eq!(rig.world().warden.wounds, stage * WOUNDS_A_STAGE, "only casts wound");
        assert_eq!(has_heart, stage > 0);
        assert!(stage == LAST_STAGE || has_help == flees);
        stages.push((caption, flees, pillars_fall));
    }
    let wanted = [
        ("Drop a wall on the Warden!", false, false),
        ("It flees: corner it!", true, false),
        ("Strike as it rushes!", false, true),
    ];
    assert_eq!(stages, wanted.map(|(caption, flees, fall)| (caption.to_owned(), flees, fall)));
}

#[test]
fn a_bout_starts_within_a_second_of_the_last() {
    let mut rig = arena(2);
    for _ in 1..WOUNDS {
        wound(&mut rig);
        assert_eq!(holding(&rig, Tile::Charge).len() + usize::from(rig.world().charges), 1);
        assert!(rig.until_unhurt(|rig| rig.world().rush_target().is_some()) <= 60);
    }
}

#[test]
fn it_ends_with_a_run_for_a_door_that_was_not_there() {
    for seed in 0..8 {
        let mut rig = wounded(seed, WOUNDS - 1);
        for chamber in chambers(&rig) {
            rig.go_to(0, chamber);
            assert_eq!(rig.world().fixture(&rig.world().party.0[0]), None);
        }
        wound(&mut rig);
        let (door, here) = (rig.world().floor.door, rig.player(0).chamber());
        assert!(door.x != here.x && door.y != here.y);
        rig.tower.world.notice.frames = 0;
        assert_eq!(rig.caption(), "Run for the door!");
        for _ in 0..600 {
            rig.player(0).hero.hearts = 5;
            rig.hold(0, 1);
            assert_eq!((rig.tower.phase, mood(&rig)), (Phase::Playing, Mood::Stunned));
        }
        rig.go_to(0, door);
        rig.hold(UP, 1);
        assert_eq!((rig.tower.phase, rig.events.request), (Phase::Ending, Request::Won));
    }
}

#[test]
fn no_par_and_no_legend_are_shown_in_it() {
    // Par is the only use of the route, and the floor's number stands in the legend.
    for (mut rig, shows) in [(arena(0), false), (Rig::floor(0, 12), true)] {
        let before = (rig.draw(), rig.caption());
        rig.tower.world.floor.route += 7;
        rig.tower.progress.cleared -= 1;
        assert_eq!((rig.draw(), rig.caption()) != before, shows);
    }
}

#[test]
fn a_death_starts_the_fight_again_and_not_the_floor() {
    let mut rig = wounded(0, 1);
    rig.player(0).hero.hearts = 0;
    rig.until(DOWN, |rig| rig.tower.phase == Phase::Dying);
    rig.until(0, |rig| rig.tower.phase == Phase::Playing);
    let world = rig.world();
    assert!(world.floor.is_arena() && world.warden.wounds == 0 && world.charges == 0);
}

#[test]
fn the_bot_wins_it_from_three_hearts_with_no_boon() {
    // On the last two it hides in the corner of the pillar that it knows.
    for seed in [0, 1, 2, 3, 19, 21] {
        let visit = finish(&mut arena(seed).tower, Default::default());
        assert_eq!(visit.failure, None, "seed {seed}");
        assert!(visit.casts >= WOUNDS.into());
    }
}

#[test]
fn two_bots_win_it_together() {
    let mut rig = arena(3);
    rig.frame([0, X, 0, 0]);
    assert_eq!(rig.world().party.playing(), 2);
    let mut bots = [0, 1].map(|seat| Bot::new(seat, Goal::Door));
    while rig.tower.phase == Phase::Playing && rig.tower.progress.frames < 5 * 3600 {
        let [first, second] = bots.each_mut().map(|bot| bot.buttons(&rig.tower).unwrap());
        rig.frame([first, second, 0, 0]);
    }
    assert_eq!(rig.tower.phase, Phase::Ending);
}

#[test]
fn the_bot_wins_where_the_warden_flees_out_of_reach_or_rushes_across_its_way() {
    for seed in [50, 95] {
        assert_eq!(finish(&mut arrive(seed, 11), Manner::default()).failure, None, "seed {seed}");
    }
}
