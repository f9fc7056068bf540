use crate::rig::{after, count, main_function, repeated};
use shrink::{
    module::Op,
    passes::{shuffle, split},
};

const TIMES: usize = 30;
const VALUE: &str = "(i32.clz (local.get $x))";

/// The writes of locals that are left where `statement` recurs, each time at another address.
fn writes_left(statement: &str, wrap: fn(String) -> String) -> usize {
    let body =
        repeated(TIMES, |time| statement.replace("$at", &format!("(i32.const {})", 4 * time)));
    let (module, _) = after(&main_function(&format!("{} (i32.const 0)", wrap(body))), |module| {
        split::run(module);
        shuffle::run(module);
    });
    count(&module, |op| matches!(op, Op::LocalSet(_) | Op::LocalTee(_)))
}

#[test]
fn a_value_that_is_needed_twice_is_copied_on_the_stack() {
    let square = format!("(i32.store $at (i32.mul (local.tee $a {VALUE}) (local.get $a)))");
    assert_eq!(writes_left(&square, |body| body), 0);
    assert_eq!(writes_left(&square, |body| format!("(loop (loop {body}))")), TIMES);
}

#[test]
fn a_value_that_is_made_too_early_changes_places() {
    let late = format!(
        "(local.set $a {VALUE}) (i32.store $at (i32.sub (i32.ctz (local.get $x)) (local.get $a)))"
    );
    assert_eq!(writes_left(&late, |body| body), 0);
}

#[test]
fn a_value_that_is_read_in_another_arm_keeps_its_local() {
    let inside = format!("(if (local.tee $a {VALUE}) (then (i32.store $at (local.get $a))))");
    assert_eq!(writes_left(&inside, |body| body), TIMES);
}
