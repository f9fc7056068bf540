use crate::rig::{after, count, main_function, repeated};
use shrink::{
    module::Op,
    passes::{branches, traps},
};

fn fails(limit: usize) -> String {
    format!("(i32.eq (local.get $x) (i32.const {limit}))")
}

#[test]
fn each_branch_to_a_trap_gets_its_own() {
    let checks = repeated(3, |limit| format!("(br_if 0 {})", fails(limit)));
    let main = main_function(&format!("(block {checks} (return (local.get $x))) unreachable"));
    let (module, _) = after(&main, |module| {
        traps::separate(module);
        branches::run(module);
    });
    assert_eq!(count(&module, |op| *op == Op::Unreachable), 3);
}

#[test]
fn checks_share_a_trap_if_there_are_enough() {
    let saved = |checks| {
        let checks = repeated(checks, |limit| format!("(if {} (then unreachable))", fails(limit)));
        after(&main_function(&format!("{checks} (local.get $x)")), traps::share).1
    };
    assert_eq!([2, 3, 4].map(saved), [0, 1, 3]);
}
