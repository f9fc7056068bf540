use pillarfall::{Ports, games::tower::Phase, shell::GameId};
use xtask::{
    cart,
    check::lockstep::{Lockstep, boot},
    console::Console,
    input::replay::Replay,
    measure::budget::{
        CART_BYTES, Cost, FREE_MEMORY, MEAN_INSTRUCTIONS, MEAN_INSTRUCTIONS_SPLIT, STACK_CLEARANCE,
        WORST_INSTRUCTIONS,
    },
    measure::memory::Memory,
    players::RECORDINGS,
};

#[test]
fn the_cart_leaves_room_to_grow() {
    let (size, free) = (cart::optimised().unwrap().len(), Memory::measure().unwrap().free());
    assert!(size <= CART_BYTES, "{size} bytes is over {CART_BYTES}; see `cargo xtask size`");
    assert!(free >= FREE_MEMORY, "{free} bytes of memory are free, not {FREE_MEMORY}");
}

#[test]
fn every_game_has_its_replay() {
    let replays = Replay::committed().unwrap();
    for game in GameId::ALL {
        let name = format!("{game:?}").to_lowercase();
        let replay = replays.get(&name).unwrap_or_else(|| panic!("no tests/replays/{name}.txt"));
        let mut app = boot(&[]);
        replay.frames().for_each(|pads| app.update(&Ports { pads, ..Ports::default() }));
        let has_record = app.save().records[game.index()].iter().any(|record| record.value() > 0);
        assert!(has_record, "tests/replays/{name}.txt sets no record in {game:?}");
    }
    for (name, _) in RECORDINGS {
        assert!(replays.contains_key(*name), "run `cargo xtask record {name}`");
    }
}

#[test]
fn every_replay_stays_within_its_instructions_and_stack() {
    let mut over = Vec::new();
    for (name, replay) in Replay::committed().unwrap() {
        let mut console = Console::new().unwrap();
        console.play(&replay).unwrap();
        let (cost, clear) = (console.cost(), console.stack().len() - console.deepest_stack());
        let mean = if name == "coop" { MEAN_INSTRUCTIONS_SPLIT } else { MEAN_INSTRUCTIONS };
        if cost.mean() > mean || cost.worst > WORST_INSTRUCTIONS || clear < STACK_CLEARANCE {
            over.push(format!("{name}: {cost}; {clear} bytes of stack clear"));
        }
    }
    assert!(over.is_empty(), "over budget: {over:#?}");
}

#[test]
fn a_tower_frame_costs_no_more_on_a_large_floor_than_on_a_small_one() {
    let mut lockstep = Lockstep::new(&[]).unwrap();
    let mut floors = [Cost::default(); 13];
    for pads in Replay::committed().unwrap()["tower"].frames() {
        let instructions = lockstep.frame(&Ports { pads, ..Ports::default() }).unwrap();
        let tower = &lockstep.app.games().tower;
        if tower.phase == Phase::Playing && !tower.world.floor.is_arena() {
            floors[tower.floor_number() as usize].add(instructions);
        }
    }
    // Floor 12 has five times the chambers of floor 2; only its crowded screens may tell.
    let (small, large) = (floors[2].mean(), floors[12].mean());
    assert!(small > 0 && large < small * 110 / 100, "{small} on floor 2, {large} on floor 12");
}
