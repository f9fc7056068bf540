use crate::rig::{after, main_function, refusal};
use shrink::passes::stack;

const WORK: &str =
    "(if (local.get $x) (then (i32.store (i32.const 0) (local.tee $b (i32.const 9)))))";

/// The bytes saved where `$a` is set, and `rest` follows.
fn saved(rest: &str) -> isize {
    after(&main_function(&format!("(local.set $a (i32.clz (local.get $x))) {rest}")), stack::run).1
}

#[test]
fn a_value_waits_under_other_statements() {
    assert_eq!(saved(&format!("{WORK} (local.get $a)")), 2);
    assert_eq!(saved(&format!("{WORK} (i32.sub (local.get $x) (local.get $a))")), 2);
    assert_eq!(saved(&format!("{WORK} (i32.lt_u (i32.clz (local.get $b)) (local.get $a))")), 2);
}

#[test]
fn it_does_not_wait_past_a_write_or_into_another_arm() {
    assert_eq!(saved("(if (local.get $x) (then (local.set $a (i32.const 1)))) (local.get $a)"), 0);
    assert_eq!(saved(&format!("{WORK} (i32.sub (local.get $b) (local.get $a))")), 0);
    assert_eq!(
        saved("(if (result i32) (local.get $x) (then (local.get $a)) (else (i32.const 0)))"),
        0
    );
}

#[test]
fn nothing_waits_under_a_branch_that_carries_a_value() {
    assert_eq!(saved("(drop (br_if 0 (i32.const 1) (local.get $x))) (local.get $a)"), 0);
    let floats =
        "(func $lossy (result f32) (f32.const 1) (drop (br_if 0 (f32.const 2) (i32.const 0))))";
    assert_eq!(
        refusal(floats, |module| stack::check(module)),
        "`lossy` keeps a float under a `br_if` that carries another"
    );
}
