use crate::grid::any_size;
use pillarfall::{
    geometry::Side,
    maze::{Grain, Maze, Square},
    random::Random,
};
use std::collections::{HashMap, VecDeque};
use xtask::inspect::maze::generate;

fn breadth_first(maze: &Maze, from: Square) -> HashMap<Square, u8> {
    let (mut found, mut queue) = (HashMap::new(), VecDeque::from([(from, 0)]));
    while let Some((chamber, distance)) = queue.pop_front() {
        found.insert(chamber, distance);
        let open = Side::ALL.into_iter().filter(|&side| !maze.is_wall(chamber.towards(side, 1)));
        let next = open.map(|side| (chamber.towards(side, 2), distance + 1));
        queue.extend(next.filter(|(next, _)| !found.contains_key(next)));
    }
    found
}

#[test]
fn distances_and_first_steps_agree_with_a_breadth_first_search() {
    for seed in 0..300 {
        let random = &mut Random::new(seed);
        let maze = generate(any_size(random, 19), Grain::Uniform, seed);
        let goal = maze.chamber(random.below(maze.chamber_count() as u32) as i32);
        let (expected, distances) = (breadth_first(&maze, goal), maze.distances(goal));
        assert_eq!(expected.len(), maze.chamber_count() as usize);
        for (&chamber, &distance) in &expected {
            assert_eq!(distances[chamber.place()], distance, "seed {seed}");
            let step = maze.step_towards(chamber, goal);
            assert!(step.is_none_or(|side| !maze.is_wall(chamber.towards(side, 1))));
            let after = step.map(|side| expected[&chamber.towards(side, 2)]);
            assert_eq!(after, distance.checked_sub(1), "seed {seed}");
        }
    }
}
