use crate::rig::{after, main_function};
use shrink::{analysis::nesting::BUSY, passes::sink};

/// The bytes saved on `value`, which is kept in `$a` while `between` runs.
fn saved(value: &str, between: &str) -> isize {
    let body = format!("(local.set $a {value}) {between} (i32.sub (local.get $x) (local.get $a))");
    after(&format!("{} (func $spoil {STORE})", main_function(&body)), sink::run).1
}

const TRIPLE: &str = "(i32.mul (local.get $x) (i32.const 3))";
const LOAD: &str = "(i32.load (i32.const 100))";
const STORE: &str = "(i32.store8 (i32.const 103) (i32.const 7))";

#[test]
fn a_value_moves_to_its_one_read() {
    assert_eq!(saved(TRIPLE, STORE), 4);
    assert_eq!(saved(LOAD, "(i32.store (i32.const 200) (local.get $x))"), 4);
}

#[test]
fn a_value_does_not_move_past_a_change_to_what_it_is_made_of() {
    assert_eq!(saved(TRIPLE, "(if (local.get $x) (then (local.set $x (i32.const 1))))"), 0);
    assert_eq!(saved(LOAD, STORE), 0);
    assert_eq!(saved(LOAD, "(call $spoil)"), 0);
    assert_eq!(
        saved(LOAD, "(i32.store8 (i32.add (local.get $x) (i32.const 100)) (i32.const 7))"),
        0
    );
}

#[test]
fn what_may_trap_does_not_move() {
    assert_eq!(saved("(i32.div_u (i32.const 9) (local.get $x))", STORE), 0);
    assert_eq!(saved("(i32.load (local.get $x))", "nop"), 0);
}

#[test]
fn a_value_does_not_move_into_a_busy_loop() {
    let saved = |loops: u32| {
        let (open, close) = ("(loop ".repeat(loops as usize), ")".repeat(loops as usize));
        let read = "(i32.store (i32.const 0) (local.get $a))";
        let body = format!("(local.set $a {TRIPLE}) {open} {read} {close} (local.get $x)");
        after(&main_function(&body), sink::run).1
    };
    assert_eq!((saved(BUSY - 1), saved(BUSY)), (4, 0));
}
