use crate::rig::{after, main_function};
use shrink::{
    module::Module,
    passes::{split, zeroes},
};

const COUNT: &str = "(local.set $a (i32.add (local.get $a) (i32.const 3)))";
const ZERO: &str = "(local.set $a (i32.const 0))";

fn saved(body: &str) -> isize {
    let pass = |module: &mut Module| {
        split::run(module);
        zeroes::run(module);
    };
    after(&main_function(&format!("{body} (i32.add (local.get $a) (local.get $x))")), pass).1
}

#[test]
fn a_second_variable_in_a_local_starts_in_a_fresh_one() {
    assert_eq!(
        saved(&format!("{COUNT} (i32.store (i32.const 0) (local.get $a)) {ZERO} {COUNT}")),
        4
    );
    assert_eq!(saved(&format!("(if (local.get $x) (then {ZERO}) (else {COUNT}))")), 4);
}

#[test]
fn zeroing_that_may_undo_a_write_or_an_argument_stays() {
    assert_eq!(saved(&format!("{COUNT} (if (local.get $x) (then {ZERO}))")), 0);
    let again =
        "(br_if 0 (i32.ne (local.tee $b (i32.add (local.get $b) (i32.const 1))) (i32.const 3)))";
    assert_eq!(saved(&format!("(loop {ZERO} (if (local.get $x) (then {COUNT})) {again})")), 0);
    assert_eq!(
        saved("(if (i32.eq (local.get $x) (i32.const 7)) (then (local.set $x (i32.const 0))))"),
        0
    );
}
