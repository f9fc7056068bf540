use crate::rig::{after, main_function};
use shrink::passes::loops;

/// The bytes saved on a loop that counts `$a` from `first` up to 5.
fn saved(first: &str, extra: &str) -> isize {
    let body = format!(
        "{first}
         (loop $again (if $out (i32.lt_u (local.get $a) (i32.const 5)) (then
            (local.set $b (i32.add (local.get $b) (local.get $x)))
            {extra}
            (local.set $a (i32.add (local.get $a) (i32.const 1)))
            (br $again))))
         (i32.add (local.get $a) (local.get $b))"
    );
    after(&main_function(&body), loops::run).1
}

const FROM_ONE: &str = "(local.set $a (i32.const 1))";

#[test]
fn a_test_that_passes_at_first_moves_to_the_foot() {
    assert_eq!(saved(FROM_ONE, ""), 5);
    assert_eq!(saved(FROM_ONE, "(br_if $out (local.get $x))"), 2);
}

#[test]
fn a_test_that_may_fail_at_first_or_is_branched_to_stays() {
    assert_eq!(saved("(local.set $a (i32.const 5))", ""), 0);
    assert_eq!(saved("(local.set $a (i32.const -1))", ""), 0);
    assert_eq!(saved("(local.set $a (local.get $x))", ""), 0);
    assert_eq!(
        saved(&format!("{FROM_ONE} (if (local.get $x) (then (local.set $a (i32.const 9))))"), ""),
        0
    );
    let skip = "(br_if $again (i32.eq (local.tee $a (i32.add (local.get $a) (i32.const 1))) (i32.const 5)))";
    assert_eq!(saved(FROM_ONE, skip), 0);
}
