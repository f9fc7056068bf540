use crate::rig::{after, main_function};
use shrink::{
    module::{Module, Op},
    passes::{branches, ifs, locals, loops},
};

const FROM_ONE: &str = "(local.set $a (i32.const 1))";
const WORK: &str = "(local.set $x (i32.add (i32.mul (local.get $x) (i32.const 3)) (local.get $b)))";
const STEP: &str = "(local.set $a (i32.add (local.get $a) (i32.const 1)))";
/// As Rust's ranges count: the step comes first, and the body reads a copy.
const COPYING_TEST: &str = "(i32.ne (local.tee $b (local.get $a)) (i32.const 5))";
const EARLY_STEP: &str = "(local.set $a (i32.add (local.get $b) (i32.const 1)))";

fn tidy(module: &mut Module) {
    [branches::run, ifs::run, branches::run, locals::run].iter().for_each(|pass| pass(module));
}

/// The bytes that turning saves on a `main`, beyond what tidying does.
fn saved(body: &str) -> isize {
    let main = main_function(body);
    let turn = |module: &mut Module| [loops::run, tidy].iter().for_each(|pass| pass(module));
    after(&main, turn).1 - after(&main, tidy).1
}

fn guarded(test: &str, body: &str) -> String {
    format!("(loop $again (if $out {test} (then {body} (br $again))))")
}

/// A loop that counts `$a` from `first` up to 5, and is followed by a read of it.
fn counting(first: &str, extra: &str) -> String {
    let test = "(i32.lt_u (local.get $a) (i32.const 5))";
    let cycle = guarded(test, &format!("{WORK} {extra} {STEP}"));
    format!("{first} {cycle} (i32.add (local.get $a) (local.get $x))")
}

#[test]
fn a_test_that_passes_at_first_moves_to_the_foot() {
    assert_eq!(saved(&counting(FROM_ONE, "")), 5);
    assert_eq!(saved(&counting("", "")), 5, "a local starts as 0");
    assert!(saved(&counting(FROM_ONE, "(br_if $out (local.get $x))")) > 0);
    let leaves = "(br_if $out (i32.eq (local.get $a) (i32.const 5)))";
    assert!(
        saved(&format!("(block $out (loop {leaves} {WORK} {STEP} (br 0))) (local.get $x)")) > 0
    );
}

#[test]
fn a_test_that_may_fail_at_first_stays() {
    for first in [
        "(local.set $a (i32.const 5))",
        "(local.set $a (i32.const -1))",
        "(local.set $a (local.get $x))",
        "(if (local.get $x) (then (local.set $a (i32.const 9))))",
    ] {
        assert_eq!(saved(&counting(first, "")), 0, "{first}");
    }
}

#[test]
fn a_counter_is_not_taken_for_zero_when_an_outer_loop_comes_round() {
    let inner = guarded("(i32.lt_u (local.get $a) (i32.const 5))", &format!("{WORK} {STEP}"));
    let again = "(i32.lt_u (local.tee $b (i32.add (local.get $b) (i32.const 1))) (i32.const 3))";
    assert_eq!(saved(&format!("(loop {inner} (br_if 0 {again})) (local.get $x)")), 0);
}

#[test]
fn an_early_step_moves_to_the_foot_and_its_copy_goes() {
    for skip in ["", "(br_if $again (i32.and (local.get $x) (i32.const 1)))"] {
        let cycle = guarded(COPYING_TEST, &format!("{EARLY_STEP} {skip} {WORK}"));
        let main = format!("{cycle} (local.get $x)");
        assert!(saved(&main) >= 4, "{skip}");
        let turn = |module: &mut Module| [loops::run, tidy].iter().for_each(|pass| pass(module));
        let function = after(&main_function(&main), turn).0.functions.remove(0);
        assert_eq!(function.locals.len(), 1);
        assert!(!function.body.iter().any(|op| matches!(op, Op::Br(_))));
    }
}

#[test]
fn a_step_or_a_copy_that_is_seen_stays() {
    let leave = "(br_if $out (i32.and (local.get $x) (i32.const 2)))";
    let read = "(local.set $x (i32.xor (local.get $x) (local.get $a)))";
    for (middle, result) in [(leave, "$a"), (leave, "$b"), ("", "$b"), (read, "$x")] {
        let cycle = guarded(COPYING_TEST, &format!("{EARLY_STEP} {middle} {WORK}"));
        saved(&format!("{cycle} (local.get {result})"));
    }
}
