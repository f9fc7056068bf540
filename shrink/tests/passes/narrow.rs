use crate::rig::{after, main_function};
use shrink::passes::narrow;

fn saved(others: &str, body: &str) -> isize {
    after(&format!("{others} {}", main_function(body)), narrow::run).1
}

#[test]
fn a_mask_goes_if_every_caller_keeps_within_it() {
    let mask = "(func $mask (param i32) (result i32) (i32.and (local.get 0) (i32.const 255)))";
    let calls = |bits: u32| {
        format!(
            "(i32.add (call $mask (i32.const 9)) (call $mask (i32.shr_u (local.get $x) (i32.const {bits}))))"
        )
    };
    assert_eq!(saved(mask, &calls(24)), 4);
    assert_eq!(saved(mask, &calls(23)), 0);
    assert_eq!(saved(&format!("{mask} (table funcref (elem $mask))"), &calls(24)), 0);
}

#[test]
fn a_constant_moves_into_the_offset_only_where_the_rest_cannot_be_negative() {
    let store = |test: &str| {
        format!(
            "(if (i32.{test} (local.get $x) (i32.const 9)) (then (i32.store8 (i32.add (local.get $x) (i32.const 100)) (i32.const 1)))) (i32.const 0)"
        )
    };
    assert_eq!(saved("", &store("lt_u")), 4);
    assert_eq!(saved("", &store("lt_s")), 0);
}

#[test]
fn a_counter_that_steps_onto_its_limit_is_known_to_stay_below_it() {
    let count = |limit: u32| {
        format!(
        "(loop (drop (i32.load8_u (i32.add (local.get $a) (i32.const 100))))
            (br_if 0 (i32.ne (local.tee $a (i32.add (local.get $a) (i32.const 12))) (i32.const {limit}))))
         (local.get $a)")
    };
    assert_eq!(saved("", &count(48)), 4);
    assert_eq!(saved("", &count(50)), 0);
}
