//! The cart that ships against the one that plain cargo leaves.

use builder::optimise::CONSOLE;
use rayon::prelude::*;
use shrink::{
    module::{Module, Numeric, Op, Value},
    passes::frames,
};
use xtask::{
    cart,
    check::comparison::{DETOUR_FRAMES, compare},
    console::Console,
    input::replay::Replay,
};

const DETOURS: usize = 12;

#[test]
fn both_give_the_same_pictures_tones_and_disks_on_every_replay_and_under_the_monkey() {
    let carts = [cart::plain().unwrap(), cart::optimised().unwrap()];
    Replay::committed().unwrap().par_iter().for_each(|(name, replay)| {
        let frames = compare(carts, replay, DETOURS).unwrap_or_else(|it| panic!("{name}: {it:#}"));
        assert_eq!(frames as usize, replay.len() + DETOURS * DETOUR_FRAMES, "{name}");
    });
}

/// What the comparison says of the shipped cart after one more pass.
fn verdict(pass: impl FnOnce(&mut Module)) -> Result<(), String> {
    let mut module = Module::read(cart::optimised().unwrap()).unwrap();
    pass(&mut module);
    let replay = &Replay::committed().unwrap()["guess"];
    let outcome = compare([cart::plain().unwrap(), &module.write()], replay, 0);
    outcome.map(drop).map_err(|cause| cause.root_cause().to_string())
}

/// A pass that adds `error` to the last argument of every call of an import.
fn spoil_calls(module: &mut Module, import: &str, error: i32) {
    let index = module.imports.iter().position(|it| it.path.1 == import).unwrap() as u32;
    let spoil = |op: &Op| match *op == Op::Call(index) {
        true => vec![Op::i32(error), Op::Numeric(Numeric::I32_ADD), op.clone()],
        false => vec![op.clone()],
    };
    for function in &mut module.functions {
        function.body = function.body.iter().flat_map(spoil).collect();
    }
}

#[test]
fn a_broken_pass_fails_the_comparison() {
    assert_eq!(verdict(|module| spoil_calls(module, "tone", 0)), Ok(()));
    assert_eq!(verdict(|module| spoil_calls(module, "tone", 1)), Err("the tones differ".into()));
    assert_eq!(verdict(|module| spoil_calls(module, "diskw", -1)), Err("the disks differ".into()));
    // A pass that takes the screen's middle for a constant that is nearly the same.
    let blur = |module: &mut Module| {
        let values = module.globals.iter_mut().map(|global| &mut global.value);
        values.filter(|value| **value == Value::I32(80)).for_each(|it| *it = Value::I32(81));
        module.ops_mut().filter(|op| **op == Op::i32(80)).for_each(|op| *op = Op::i32(81));
    };
    assert_eq!(verdict(blur), Err("the pictures differ".into()));
}

#[test]
fn plain_cargos_stack_is_proved_to_stay_clear_of_the_framebuffer() {
    let plain = cart::plain().unwrap();
    let proved = frames::stack(&Module::read(plain).unwrap()).unwrap();
    assert!(proved.top - proved.depth >= CONSOLE.stack_floor, "{proved:?}");

    let mut console = Console::load(plain, &[]).unwrap();
    console.play(&Replay::committed().unwrap()["coop"]).unwrap();
    assert!((1..=proved.depth as usize).contains(&console.deepest_stack()), "{proved:?}");
}

#[test]
fn the_shrunk_cart_keeps_all_its_state_in_memory_and_unpacks_without_a_trace() {
    let shrunk = cart::optimised().unwrap();
    assert!(Module::read(shrunk).unwrap().globals.iter().all(|global| !global.mutable));
    let [linked, shrunk] = [cart::compiled().unwrap(), shrunk].map(|it| Console::load(it, &[]));
    let (linked, shrunk) = (linked.unwrap(), shrunk.unwrap());
    let statics = linked.stack().end..;
    assert!(linked.memory()[statics.clone()] == shrunk.memory()[statics]);
}
