use crate::rig::{after, count, main_function, repeated};
use shrink::{
    analysis::nesting::BUSY,
    module::{Module, Op},
    passes::{outline, pool},
};

const TIMES: usize = 12;

/// Outlines a `main` of one piece for each number. Blocks keep the pieces from forming longer runs.
fn outlined(piece: impl Fn(usize) -> String) -> (Module, isize) {
    let pieces = repeated(TIMES, |at| format!("(loop {})", piece(at)));
    let main = main_function(&format!(
        "(local.set $b (i32.const 9)) {pieces} (i32.add (local.get $a) (local.get $b))"
    ));
    after(&main, |module| {
        outline::run(module);
        pool::run(module);
    })
}

fn scramble(local: &str) -> String {
    format!(
        "(i32.xor (i32.mul (local.get {local}) (i32.const 100003)) (i32.shr_u (local.get {local}) (i32.const 3)))"
    )
}

#[test]
fn runs_that_differ_in_locals_and_constants_share_a_function() {
    let piece = |at: usize| {
        format!("(i32.store (i32.const {}) {})", 4 * at, scramble(["$x", "$b"][at % 2]))
    };
    let (module, saved) = outlined(piece);
    assert_eq!(module.functions.len(), 2);
    assert_eq!(module.functions[1].signature.params.len(), 2, "the address and the local, once");
    assert!(saved > 100, "{saved}");
}

#[test]
fn a_bounds_check_still_traps() {
    let (module, _) = outlined(|at| {
        format!(
            "(if (i32.ge_u (local.get $x) (i32.const {})) (then unreachable)) (i32.store8 (local.get $x) (i32.const {at}))",
            260 - at
        )
    });
    assert_eq!(count(&module, |op| *op == Op::Unreachable), 1);
}

#[test]
fn a_local_that_is_read_later_comes_back() {
    let (module, _) = outlined(|at| {
        format!(
            "(i32.store (i32.const {}) (local.tee $a (i32.add (local.get $a) {})))",
            4 * at,
            scramble("$x")
        )
    });
    assert_eq!(count(&module, |op| matches!(op, Op::Store(_))), 1);
}

#[test]
fn a_local_that_is_written_only_sometimes_keeps_its_old_value() {
    outlined(|at| {
        let write = format!(
            "(if (i32.gt_u (local.get $x) (i32.const {at})) (then (local.set $b {})))",
            scramble("$x")
        );
        format!(
            "{write} (i32.store (i32.const {}) (local.get $b)) (local.set $b (i32.const {at}))",
            4 * at
        )
    });
}

#[test]
fn two_locals_that_are_read_later_both_survive() {
    outlined(|_| {
        format!("(local.set $a (i32.add (local.tee $b {}) (local.get $a)))", scramble("$b"))
    });
}

#[test]
fn a_run_that_leaves_two_values_gives_both_back() {
    // A loop cannot be part of a run, so what takes the values stays outside.
    let (module, _) = outlined(|_| {
        let values = scramble("$x") + "(i32.rotl (local.get $x) (i32.const 100003))";
        format!("{values} (loop) (local.set $x (i32.sub))")
    });
    assert_eq!(module.functions[1].signature.results.len(), 2);
}

#[test]
fn branches_out_of_a_run_and_dead_code_stay_where_they_are() {
    outlined(|at| {
        let leave = format!("(br_if 0 (i32.lt_u {} (i32.const {})))", scramble("$x"), at << 20);
        format!(
            "(block {leave} (local.set $a (i32.const {at})) (br 0) i32.add i32.const 123456 i32.mul drop)"
        )
    });
}

#[test]
fn a_constant_deeper_in_the_stack_moves_into_the_function() {
    let operators =
        ["add", "sub", "mul", "and", "or", "xor", "shl", "shr_u", "shr_s", "rotl", "rotr", "ne"];
    let (module, _) = outlined(|at| {
        format!(
            "(i32.store (i32.const 40000) (i32.{} (local.get $x) (local.get $b)))",
            operators[at]
        )
    });
    assert_eq!(count(&module, |op| matches!(op, Op::Store(_))), 1);
    assert_eq!(module.functions[1].signature.params.len(), 1, "only the value is passed");
}

#[test]
fn a_local_that_repeats_a_value_on_the_stack_is_not_passed_again() {
    // A loop cannot be part of a run, so the first value stays outside.
    let lesser = |first: &str, second: &str| {
        let second = format!("(local.tee $b (loop (result i32) {second}))");
        let test = "(i32.lt_s (local.get $a) (local.get $b))";
        format!("(local.set $x (i32.mul (select {first} {second} {test}) (i32.const 100003)))")
    };
    let (module, _) = outlined(|_| lesser("(local.tee $a (local.get $x))", "(i32.const 5)"));
    assert!(module.functions[1].body.contains(&Op::Select));
    assert_eq!(module.functions[1].signature.params.len(), 2);
    let (module, _) = outlined(|_| lesser("(local.get $a)", "(local.tee $a (local.get $x))"));
    assert_eq!(module.functions[1].signature.params.len(), 3, "the local has changed since");
}

#[test]
fn a_run_that_is_a_function_already_calls_it() {
    let function =
        format!("(func $f (export \"f\") (param $x i32) (result i32) {})", scramble("$x"));
    let (module, saved) =
        after(&format!("{function} {}", main_function(&scramble("$x"))), outline::run);
    assert_eq!(module.functions.len(), 2);
    assert!(saved > 5, "{saved}");
}

#[test]
fn deep_in_loops_a_call_must_save_more() {
    let calls = |loops: usize| {
        let step = "(local.set $x (i32.add (loop (result i32) (local.get $x)) (i32.const 1)))";
        let steps = step.repeat(40);
        let nest =
            format!("{} {steps} {} (local.get $x)", "(loop ".repeat(loops), ")".repeat(loops));
        count(&after(&main_function(&nest), outline::run).0, |op| matches!(op, Op::Call(_)))
    };
    assert_eq!((calls(BUSY as usize - 1), calls(BUSY as usize)), (40, 0));
}
