use crate::rig::{after, main_function, repeated};
use shrink::passes::inline;

/// Whether the function `$f` goes from a module whose `main` calls it.
fn is_inlined(function: &str, main: &str) -> bool {
    let fields =
        format!("(func $f (param i32 i32) (result i32) {function}) {}", main_function(main));
    after(&fields, inline::run).0.functions.len() == 1
}

const DIFFERENCE: &str = "(i32.sub (local.get 1) (i32.mul (local.get 0) (local.get 0)))";
const CALL: &str = "(call $f (local.get $x) (i32.const 7))";

#[test]
fn a_function_goes_only_if_its_calls_are_too_few_to_pay_for_it() {
    assert!(is_inlined(DIFFERENCE, CALL));
    let many = repeated(20, |_| format!("(local.set $x {CALL})")) + "(local.get $x)";
    assert!(!is_inlined(DIFFERENCE, &many));
}

#[test]
fn an_argument_keeps_the_value_that_it_was_pushed_with() {
    assert!(is_inlined(DIFFERENCE, "(call $f (local.get $x) (local.tee $x (i32.const 7)))"));
    let writes = "(local.set 0 (i32.clz (local.get 0))) (i32.add (local.get 0) (local.get 1))";
    assert!(is_inlined(writes, &format!("(i32.add {CALL} (local.get $x))")));
    let sum = "(i32.add (local.get 0) (local.get 1))";
    assert!(is_inlined(sum, &format!("(call $f {CALL} (i32.const 1))")));
}

#[test]
fn a_function_that_leaves_early_or_counts_on_a_zero_stays() {
    assert!(!is_inlined("(if (local.get 0) (then (return (i32.const 1)))) (local.get 1)", CALL));
    assert!(!is_inlined("(br_if 0 (local.get 1) (local.get 0)) (drop) (i32.const 1)", CALL));
    assert!(!is_inlined("(local i32) (local.tee 2 (i32.add (local.get 2) (local.get 0)))", CALL));
}
