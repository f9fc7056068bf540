use crate::rig::{after, behaviour, main_function, module, refusal};
use shrink::passes::frames;

const POINTER: &str = "(global $sp (mut i32) (i32.const 1000))";

/// A function that keeps its argument in a frame while `inner` runs, and returns their sum.
fn framed(name: &str, size: u32, inner: &str) -> String {
    format!(
        "(func ${name} (param $x i32) (result i32) (local $frame i32)
            (global.set $sp (local.tee $frame (i32.sub (global.get $sp) (i32.const {size}))))
            (i32.store (local.get $frame) (local.get $x))
            (i32.add {inner} (i32.load (local.get $frame)))
            (global.set $sp (i32.add (local.get $frame) (i32.const {size}))))"
    )
}

/// `inner` is called from `main`, and, through the table, from within `outer`.
fn two_depths() -> String {
    let outer = "(call_indirect (param i32) (result i32) (i32.const 5) (i32.const 0))";
    let main = "(i32.mul (call $outer (local.get $x)) (call $inner (i32.const 3)))";
    let (outer, inner) = (framed("outer", 32, outer), framed("inner", 16, "(i32.const 1)"));
    format!("{POINTER} (table funcref (elem $inner)) {outer} {inner} {}", main_function(main))
}

#[test]
fn a_frame_lies_below_its_deepest_callers() {
    let mut module = module(&two_depths());
    let stack = frames::stack(&module).unwrap();
    assert_eq!((stack.top, stack.depth), (1000, 48));
    assert_eq!(stack.chain, [("outer".into(), 32), ("inner".into(), 16)]);

    let before = behaviour(&module.write(), 1);
    frames::run(&mut module, 952).unwrap();
    let after = behaviour(&module.write(), 1);
    assert_eq!((&after.results, module.globals.len()), (&before.results, 0));
    assert_eq!([before.memory[984], after.memory[984], after.memory[952]], [3, 0, 3]);
}

#[test]
fn a_stack_too_small_stops_the_build_with_the_chain() {
    assert_eq!(
        refusal(&two_depths(), |module| frames::run(module, 953)),
        "the stack has 47 bytes, but 48 are needed by `outer` (32), which calls `inner` (16)"
    );
}

#[test]
fn recursion_through_a_frame_stops_the_build() {
    let by_table = "(call_indirect (param i32) (result i32) (i32.const 0) (i32.const 0))";
    for inner in ["(call $again (i32.const 0))", "(call $helper)", by_table] {
        let fields = format!(
            "{POINTER} (table funcref (elem $again)) {}
             (func $helper (result i32) (call $again (i32.const 0)))",
            framed("again", 16, inner)
        );
        let fault = refusal(&fields, |module| frames::run(module, 0));
        assert_eq!(fault, "`again` has a stack frame and may call itself");
    }
}

#[test]
fn recursion_without_a_frame_is_allowed() {
    let main = main_function(
        "(if (result i32) (local.get $x)
            (then (call $main (i32.shr_u (local.get $x) (i32.const 8))))
            (else (call $leaf (i32.const 9))))",
    );
    let fields = format!("{POINTER} {} {main}", framed("leaf", 16, "(i32.const 1)"));
    after(&fields, |module| frames::run(module, 0).unwrap());
}

#[test]
fn a_frame_of_no_fixed_size_stops_the_build() {
    for inner in [
        "(block (result i32) (global.set $sp (i32.sub (local.get $frame) (local.get $x))) (i32.const 0))",
        "(global.get $sp)",
    ] {
        let fields = format!("{POINTER} {}", framed("odd", 16, inner));
        let fault = refusal(&fields, |module| frames::run(module, 0));
        assert_eq!(fault, "`odd` moves the stack pointer by other than one fixed frame");
    }
}
