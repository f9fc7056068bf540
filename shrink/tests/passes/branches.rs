use crate::rig::{after, main_function};
use shrink::passes::branches;

const WORK: &str = "(local.set $a (i32.add (local.get $a) (i32.const 5)))";
const ODD: &str = "(i32.and (local.get $x) (i32.const 1))";

fn saved(body: &str) -> isize {
    after(&main_function(body), branches::run).1
}

#[test]
fn a_block_at_the_foot_of_an_if_or_of_the_function_goes() {
    let block = format!("(block {WORK} (br_if 0 {ODD}) {WORK})");
    assert_eq!(saved(&format!("(if (local.get $x) (then {WORK} {block})) (local.get $a)")), 3);
    assert_eq!(
        saved(&format!("(block (result i32) (drop (br_if 0 (i32.const 1) {ODD})) (i32.const 2))")),
        3
    );
    assert_eq!(saved(&format!("{block} (local.get $a)")), 0);
}

#[test]
fn a_block_that_carries_less_than_its_parent_stays() {
    assert_eq!(saved(&format!("(local.get $x) (block (br_if 0 {ODD}) {WORK})")), 0);
}

#[test]
fn a_block_at_the_foot_of_a_loop_does_not_become_the_loop() {
    let again = "(br_if 1 (i32.lt_u (local.get $a) (i32.const 20)))";
    assert_eq!(saved(&format!("(loop (block {WORK} (br_if 0 {ODD}) {again})) (local.get $a)")), 0);
}

#[test]
fn an_else_after_a_trap_goes_and_the_trap_stays() {
    let test = "(i32.lt_u (local.get $x) (i32.const 7))";
    assert_eq!(
        saved(&format!("(if (result i32) {test} (then (i32.const 1)) (else unreachable))")),
        1
    );
}

#[test]
fn an_ordering_of_floats_is_not_turned_round() {
    let test = "(f32.lt (f32.reinterpret_i32 (local.get $x)) (f32.const 1))";
    assert_eq!(
        saved(&format!("(if (result i32) {test} (then (i32.const 1)) (else unreachable))")),
        0
    );
}

#[test]
fn a_loop_that_ends_in_a_return_loses_its_if_and_the_trap_after_it() {
    let leave = "(if (i32.gt_u (local.get $a) (i32.const 20)) (then (return (local.get $a))))";
    assert_eq!(saved(&format!("(loop {WORK} {leave} (br 0)) unreachable")), 5);
}
