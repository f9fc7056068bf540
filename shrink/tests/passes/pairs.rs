use crate::rig::{behaviour, count, main_function, module};
use shrink::{
    module::{Module, Op},
    passes::{frames, pairs},
};

const TOP: u32 = 1000;
const SHARED: Op = Op::i32((TOP - pairs::SLOT_BYTES) as i32);

/// Writes `$y + 1` and `3 * $y` to `$to`, and does `between` them what it is told.
fn giver(name: &str, between: &str) -> String {
    format!(
        "(func ${name} (param $to i32) (param $y i32)
            (i32.store offset=4 (local.get $to) (i32.mul (local.get $y) (i32.const 3)))
            {between}
            (i32.store (local.get $to) (i32.add (local.get $y) (i32.const 1))))"
    )
}

/// `inner` with a frame of 32 bytes at `$a`.
fn framed(inner: &str) -> String {
    format!(
        "(global.set $sp (local.tee $a (i32.sub (global.get $sp) (i32.const 32))))
         {inner}
         (global.set $sp (i32.add (local.get $a) (i32.const 32)))"
    )
}

/// Both pairs are made before either is read. `also` runs in between, and `more` is added.
fn two_calls(callee: &str, also: &str, more: &str) -> String {
    main_function(&framed(&format!(
        "(call ${callee} (local.get $a) (local.get $x))
         (call ${callee} (i32.add (local.get $a) (i32.const 8)) (i32.const 70000))
         {also}
         (i32.sub (i32.load (local.get $a)) (i32.load offset=12 (local.get $a)))
         (i32.xor (i32.mul (i32.load offset=4 (local.get $a)) (i32.load offset=8 (local.get $a))))
         (i32.add {more})"
    )))
}

/// The module after the pass, which must give the same results, with fixed frames too.
fn shared(fields: &str) -> Module {
    let mut module = module(&format!("(global $sp (mut i32) (i32.const {TOP})) {fields}"));
    let before = behaviour(&module.write(), 1).results;
    assert!(before.iter().all(Option::is_some));
    pairs::run(&mut module);
    let mut fixed = module.clone();
    frames::run(&mut fixed, 0).unwrap();
    assert_eq!(behaviour(&module.write(), 1).results, before);
    assert_eq!(behaviour(&fixed.write(), 1).results, before);
    module
}

fn loads(module: &Module) -> usize {
    count(module, |op| matches!(op, Op::Load(_)))
}

#[test]
fn pairs_share_a_slot_above_the_frames_and_the_first_value_is_the_result() {
    let module = shared(&(giver("pair", "") + &two_calls("pair", "", "(i32.const 0)")));
    assert_eq!((count(&module, |op| *op == SHARED), loads(&module)), (4, 2));
    assert!(module.functions[0].signature.first_result().is_some());
    assert_eq!(frames::stack(&module).unwrap().top, TOP - pairs::SLOT_BYTES);
}

#[test]
fn a_part_of_the_first_value_or_the_whole_pair_can_be_read() {
    for more in [
        "(i32.load8_u offset=9 (local.get $a))",
        "(i32.wrap_i64 (i64.shr_u (i64.load offset=8 (local.get $a)) (i64.const 16)))",
    ] {
        let module = shared(&(giver("pair", "") + &two_calls("pair", "", more)));
        assert!(module.functions[0].signature.first_result().is_some());
    }
}

#[test]
fn a_function_may_leave_early() {
    let early = |exit| {
        format!("(i32.store (local.get $to) (i32.const 5)) (if (local.get $y) (then {exit}))")
    };
    for (exit, has_result) in [("return", true), ("(br 1)", false)] {
        let main = two_calls("pair", "", "(i32.const 0)");
        let module = shared(&(giver("pair", &early(exit)) + &main));
        assert_eq!(module.functions[0].signature.first_result().is_some(), has_result);
    }
}

#[test]
fn a_slot_that_is_written_or_lent_stays_with_all_above_it() {
    let peek = "(func $peek (param i32) (result i32) (i32.load offset=4 (local.get 0)))";
    for (also, more, calls_shared) in [
        ("(i32.store offset=12 (local.get $a) (local.get $x))", "(i32.const 0)", 1),
        ("", "(call $peek (i32.add (local.get $a) (i32.const 8)))", 1),
        ("", "(call $peek (local.get $a))", 0),
    ] {
        let module = shared(&(giver("pair", "") + peek + &two_calls("pair", also, more)));
        // Each shared call names the slot once itself, and once for each value.
        assert_eq!(count(&module, |op| *op == SHARED), 3 * calls_shared);
        assert!(module.functions[0].signature.first_result().is_none());
    }
}

#[test]
fn a_pair_that_a_later_call_would_overwrite_keeps_its_slot() {
    let busy = format!(
        "(func $busy (local $a i32) {})",
        framed("(call $pair (local.get $a) (i32.const 9))")
    );
    let main = two_calls("slow", "", "(i32.const 0)");
    let module = shared(&(giver("pair", "") + &giver("slow", "(call $busy)") + &busy + &main));
    assert_eq!(count(&module, |op| *op == SHARED), 1);
}

#[test]
fn a_pair_that_two_functions_write_by_halves_keeps_its_slot() {
    let halves = "(func $low (param i32) (i32.store (local.get 0) (i32.const 7)))
        (func $high (param i32) (i32.store offset=4 (local.get 0) (i32.const 2)))";
    let main = main_function(&framed(
        "(call $low (local.get $a)) (call $high (local.get $a))
         (i32.sub (i32.load (local.get $a)) (i32.load offset=4 (local.get $a)))",
    ));
    assert_eq!(count(&shared(&format!("{halves} {main}")), |op| *op == SHARED), 0);
}
