use crate::rig::{after, count, main_function, repeated};
use shrink::{module::Op, passes::windows};

/// Writes and then reads back so many fields, each `apart` from the last.
fn fields(times: usize, apart: usize) -> String {
    let address = |field| format!("(i32.const {})", 30_000 + field * apart);
    let write = |field| {
        format!("(i32.store {} (i32.add (local.get $x) (i32.const {field})))", address(field))
    };
    let read = |field| {
        format!(
            "(local.set $a (i32.xor (i32.rotl (local.get $a) (i32.const 1)) (i32.load {})))",
            address(field)
        )
    };
    format!("{} {}", repeated(times, write), repeated(times, read))
}

fn accesses_left(body: &str) -> usize {
    let (module, _) = after(&main_function(&format!("{body} (local.get $a)")), windows::run);
    count(&module, |op| matches!(op, Op::Load(_) | Op::Store(_)))
}

#[test]
fn neighbours_share_one_load_and_one_store_as_far_as_a_byte_reaches() {
    assert_eq!(accesses_left(&fields(128, 4)), 2);
    assert_eq!(accesses_left(&fields(129, 4)), 4);
}

#[test]
fn fields_that_are_few_or_far_apart_stay() {
    assert_eq!(accesses_left(&fields(8, 4)), 16);
    assert_eq!(accesses_left(&fields(50, 512)), 100);
}

#[test]
fn a_loop_keeps_its_accesses() {
    assert_eq!(accesses_left(&format!("(block {})", fields(60, 4))), 2);
    assert_eq!(accesses_left(&format!("(loop {})", fields(60, 4))), 120);
}
