use pillarfall::{
    games::escape::{MOST_TURNS, Outcome, Puzzle, STUN_TURNS, Turn, levels::Level},
    geometry::Side,
    maze::{Maze, Square},
    random::Random,
};
use xtask::{
    escape::{
        proof::stands_apart,
        solver::{every_turn, lay_out},
    },
    inspect::maze::text,
};

fn distance(maze: &Maze, from: Square, to: Square) -> u8 {
    maze.distances(from)[to.place()]
}

/// Plays seeded games that put off being caught, and shows `check` each turn with the puzzle
/// before and after it.
fn for_each_turn(mut check: impl FnMut(&Puzzle, Turn, &Puzzle)) {
    for seed in 0..600_u16 {
        let level =
            Level { size: 3 + (seed % 5) as u8, charges: 5, par: 0, seed: seed.to_le_bytes() };
        let (mut puzzle, mut random) = (lay_out(&level), Random::new(seed.into()));
        let mut tries = 0;
        while stands_apart(&level) && puzzle.now.outcome == Outcome::Chased {
            let (before, turn) =
                (puzzle.clone(), every_turn().nth(random.below(9) as usize).unwrap());
            if puzzle.play(turn) {
                check(&before, turn, &puzzle);
                tries += 1;
                if puzzle.now.outcome == Outcome::Caught && tries < 40 {
                    puzzle = before;
                }
            }
        }
    }
}

#[test]
fn the_warden_takes_two_steps_along_the_one_path() {
    let mut catches = 0;
    for_each_turn(|before, _, after| {
        let swept = after.now.swing().is_some_and(|topple| topple.sweeps(before.now.warden));
        if before.now.stunned == 0 && !swept && after.now.hero != after.door {
            let gap = |warden| distance(&after.maze, warden, after.now.hero);
            let start = gap(before.now.warden);
            assert_eq!(gap(after.now.halfway), start.saturating_sub(1));
            assert_eq!(gap(after.now.warden), start.saturating_sub(2));
            assert_eq!(after.now.outcome == Outcome::Caught, start <= 2);
            catches += usize::from(start <= 2);
        }
    });
    assert!(catches > 100);
}

#[test]
fn a_sweep_costs_the_warden_three_turns_in_which_it_can_be_walked_over() {
    let (mut sweeps, mut crossings) = (0, 0);
    for_each_turn(|before, _, after| {
        let swept = after.now.swing().is_some_and(|topple| topple.sweeps(before.now.warden));
        let stunned = if swept { STUN_TURNS } else { before.now.stunned };
        assert_eq!(after.now.stunned, stunned.saturating_sub(1));
        if stunned > 0 {
            assert_eq!(after.now.warden, before.now.warden);
            assert_ne!(after.now.outcome, Outcome::Caught);
            crossings += usize::from(after.now.hero == after.now.warden);
        }
        sweeps += usize::from(swept);
    });
    assert!(STUN_TURNS == 3 && sweeps > 20 && crossings > 5, "{sweeps} and {crossings}");
}

#[test]
fn the_door_is_safe_unless_the_warden_stands_in_it_awake() {
    let (mut escapes, mut blocked) = (0, 0);
    for_each_turn(|before, _, after| {
        let at_door = after.now.hero == after.door;
        let guarded = before.now.warden == after.door && before.now.stunned == 0;
        assert_eq!(after.now.outcome == Outcome::Escaped, at_door && !guarded);
        escapes += usize::from(at_door && !guarded);
        blocked += usize::from(at_door && guarded);
    });
    assert!(escapes > 20 && blocked > 0, "{escapes} and {blocked}");
}

#[test]
fn a_flip_is_the_spell_and_costs_a_charge() {
    for_each_turn(|before, turn, after| {
        let mut maze = before.maze.clone();
        if let Turn::Flip(side) = turn {
            maze.topple(&before.maze.plan_flip(before.now.hero, side).unwrap());
            let square = before.now.hero.towards(side, 1);
            assert_ne!(before.maze.is_wall(square), after.maze.is_wall(square));
        }
        assert_eq!(text(&after.maze), text(&maze));
        assert_eq!(after.now.swing().is_some(), matches!(turn, Turn::Flip(_)));
        assert_eq!(before.now.charges - after.now.charges, u8::from(matches!(turn, Turn::Flip(_))));
    });
}

#[test]
fn what_is_foreseen_happens_and_undo_takes_it_back() {
    for_each_turn(|before, turn, after| {
        let (mut foreseen, mut undone) = (before.clone(), after.clone());
        assert!(foreseen.foresee(turn));
        assert_eq!(foreseen.next, after.now);
        undone.undo();
        for same in [foreseen, undone] {
            assert_eq!((same.now, same.turns), (before.now, before.turns));
            assert_eq!(text(&same.maze), text(&before.maze));
        }
        assert!(after.turns < MOST_TURNS);
    });
}

#[test]
fn walls_the_border_no_charge_and_the_end_refuse_a_turn() {
    for_each_turn(|_, _, after| {
        let (mut puzzle, now) = (after.clone(), after.now);
        let goes_on = now.outcome == Outcome::Chased;
        assert_eq!(puzzle.foresee(Turn::Wait), goes_on);
        for side in Side::ALL {
            let is_open = !after.maze.is_wall(now.hero.towards(side, 1));
            assert_eq!(puzzle.foresee(Turn::Step(side)), goes_on && is_open);
            let can_swing = after.maze.plan_flip(now.hero, side).is_some();
            assert_eq!(puzzle.foresee(Turn::Flip(side)), goes_on && can_swing && now.charges > 0);
        }
    });
}
