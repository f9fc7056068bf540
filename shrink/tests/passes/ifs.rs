use crate::rig::{after, main_function};
use shrink::passes::ifs;

const WORK: &str = "(local.set $a (i32.add (local.get $a) (i32.const 5)))";
const SMALL: &str = "(i32.lt_u (local.get $x) (i32.const 3))";

fn saved(body: &str) -> isize {
    after(&main_function(&format!("{body} (local.get $a)")), ifs::run).1
}

#[test]
fn a_block_that_begins_by_being_skipped_becomes_an_if() {
    assert_eq!(
        saved(&format!("(block {WORK} (br_if 0 {SMALL}) {WORK} (br_if 0 (local.get $x)) {WORK})")),
        2
    );
}

#[test]
fn what_a_branch_skips_becomes_an_else() {
    assert_eq!(saved(&format!("(block (if {SMALL} (then {WORK} (br 1))) {WORK} {WORK})")), 1);
}

#[test]
fn code_that_needs_a_value_from_before_the_branch_stays() {
    assert_eq!(saved(&format!("(block (local.get $x) (br_if 0 {SMALL}) (local.set $a))")), 0);
}
