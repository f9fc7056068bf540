//! What the aim says, read from the screen and held against what the cast then does.

use crate::rig::Rig;
use pillarfall::{
    games::tower::{Phase, warden::Mood},
    geometry::Side,
    input::{
        arrow,
        button::{DOWN, UP, X, Z},
    },
    maze::{Maze, Square},
    random::Random,
};
use std::collections::{BTreeMap, VecDeque};

/// By a breadth-first search that asks the maze only where its walls are.
fn distance(maze: &Maze, from: Square, to: Square) -> i32 {
    let (mut seen, mut queue) = (vec![from], VecDeque::from([(from, 0)]));
    loop {
        let (at, steps) = queue.pop_front().expect("the maze is connected");
        if at == to {
            return steps;
        }
        for side in Side::ALL {
            let next = at.towards(side, 2);
            if !maze.is_wall(at.towards(side, 1)) && !seen.contains(&next) {
                seen.push(next);
                queue.push_back((next, steps + 1));
            }
        }
    }
}

fn in_words(thing: &str, change: i32) -> String {
    match change {
        ..0 => format!("{thing} {} nearer", -change),
        0 => format!("{thing}: same"),
        1.. => format!("{thing} {change} further"),
    }
}

#[test]
fn the_aim_says_what_it_is_worth_and_how_to_cast_or_cancel() {
    let mut rig = Rig::floor(0, 1);
    rig.go_to(0, Square { x: 5, y: 3 });
    rig.hold(Z | UP, 1);
    assert_eq!(rig.captions(), ["Key 4 nearer", "Let go: cast [ Cancel"]);
    rig.tower.world.charges = 0;
    assert_eq!(rig.captions()[0], "No & left");
    assert!(!rig.captions().concat().contains("cast"));
}

#[test]
fn two_who_aim_at_once_are_both_told() {
    let mut rig = Rig::floor(0, 1);
    rig.frame([0, X, 0, 0]);
    rig.go_to(0, Square { x: 5, y: 3 });
    rig.go_to(1, Square { x: 1, y: 1 });
    rig.frame([Z | UP, Z | DOWN, 0, 0]);
    let both = rig.captions();
    rig.frame([Z | X, Z | DOWN, 0, 0]);
    assert_eq!(both, ["Key 4 nearer", &rig.captions()[0]]);
    assert_ne!(both[0], both[1]);
}

/// Aims, reads, casts, and returns the words once they have proved true.
fn check_a_cast(rig: &mut Rig, seat: usize, side: Side) -> Option<String> {
    let mut pads = [0; 4];
    pads[seat] = Z | arrow(side);
    rig.frame(pads);
    let (before, words) = (rig.world().clone(), rig.captions().remove(0));
    let (hero, warden) = (before.party.0[seat].chamber(), before.warden.chamber());
    rig.frame([0; 4]);
    if rig.world().refusal.frames > 0 {
        assert_eq!(rig.caption(), words);
        return None;
    }
    let (maze, mut landed) = (&rig.world().floor.maze, rig.clone());
    landed.until_unhurt(|rig| !rig.world().swing.is_airborne());
    let now = landed.world().warden;
    // A cast brings down a wall that is still in the air, and need not claim that one's stun.
    let is_anothers = rig.world().warden.mood == Mood::Stunned && !words.contains("Stuns");
    let stuns = before.warden.mood != Mood::Stunned && now.mood == Mood::Stunned && !is_anothers;
    let change = |to| distance(maze, hero, to) - distance(&before.floor.maze, hero, to);
    let goal = match () {
        () if before.has_key => in_words("Door", change(before.floor.door)),
        () if before.warden_has_key() => in_words("Key", change(warden)),
        () => in_words("Key", change(before.floor.key)),
    };
    let is_arena = before.floor.is_arena();
    let truth = match () {
        () if stuns && (is_arena || before.warden_has_key()) => "Stuns the Warden".into(),
        () if is_arena => "Misses the Warden".into(),
        () if stuns => format!("{goal} Stuns the Warden"),
        () if before.warden.mood == Mood::Asleep => goal,
        () => format!("{goal} {}", in_words("Warden", change(warden))),
    };
    assert_eq!(words, truth, "{hero:?} {side:?}, {:?}, {:?}", before.warden, before.swing);
    Some(words)
}

#[test]
fn the_words_are_always_true() {
    let mut tried = BTreeMap::<String, usize>::new();
    for seed in 0..156 {
        let (mut start, mut random) = (Rig::floor(seed, seed as u16 % 13 + 1), Random::new(seed));
        let seat = usize::from(seed % 3 == 0);
        start.frame([0, X * seat as u8, 0, 0]);
        start.hold(0, 1);
        for _ in 0..24 {
            let mut rig = start.clone();
            let world = &mut rig.tower.world;
            let maze = world.floor.maze.clone();
            let hero = maze.chamber(random.below(maze.chamber_count() as u32) as i32);
            let mut any_side = || Side::ALL[random.below(4) as usize];
            let sides = [(); 4].map(|()| any_side());
            let near = hero.towards(sides[0], 2).towards(sides[1], 2 * random.below(2) as i32);
            let mood = [Mood::Asleep, Mood::Hunting, Mood::Hunting, Mood::Waking, Mood::Stunned]
                [random.below(5) as usize];
            if mood != Mood::Asleep
                && [near.x, near.y].iter().all(|at| (1..maze.width()).contains(at))
            {
                world.has_key |= random.below(2) == 0;
                world.warden.appear(near);
                world.warden.become_for(mood, if mood == Mood::Hunting { 0 } else { 60 });
            }
            world.charges = 9;
            rig.go_to(seat, hero);
            rig.hold(0, 1 + random.below(20) as usize);
            if random.below(3) == 0 {
                let mut pads = [0; 4];
                pads[seat] = Z | arrow(sides[2]);
                rig.frame(pads);
                rig.hold(0, 1 + random.below(14) as usize);
                rig.tower.world.refusal.frames = 0;
            }
            if rig.tower.phase != Phase::Playing {
                continue;
            }
            let (world, twist) = (rig.world(), format!("{:?}", rig.world().floor.twist()));
            let kinds = [
                (true, twist.as_str()),
                (world.floor.is_arena(), "arena"),
                (world.swing.is_airborne(), "a wall in the air"),
                (seat > 0, "company"),
            ];
            let Some(words) = check_a_cast(&mut rig, seat, sides[3]) else { continue };
            let words = words.replace(|sign: char| sign.is_ascii_digit(), "");
            let phrases = ["Key", "Door", "Warden"].into_iter().flat_map(|thing| {
                ["  nearer", ": same", "  further"].map(|change| format!("{thing}{change}"))
            });
            let said = phrases.chain(["Stuns".into(), "Misses".into()]);
            let kinds = kinds.into_iter().filter(|kind| kind.0).map(|kind| kind.1.into());
            for case in said.filter(|phrase| words.contains(phrase)).chain(kinds) {
                *tried.entry(case).or_default() += 1;
            }
        }
    }
    assert!(tried.len() == 18 && tried.values().all(|&count| count >= 10), "{tried:#?}");
}
