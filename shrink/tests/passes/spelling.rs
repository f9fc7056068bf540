use crate::rig::{after, main_function};
use shrink::passes::spelling;

fn respelt(op: &str, value: i32) -> (shrink::module::Module, isize) {
    after(&main_function(&format!("(i32.{op} (local.get $x) (i32.const {value}))")), spelling::run)
}

#[test]
fn two_spellings_become_one() {
    for (one, other) in
        [(("gt_u", 2), ("ge_u", 3)), (("sub", 1), ("add", -1)), (("shl", 3), ("mul", 8))]
    {
        assert_eq!(respelt(one.0, one.1).0.write(), respelt(other.0, other.1).0.write());
    }
}

#[test]
fn no_constant_changes_a_result_or_grows() {
    for op in ["gt_s", "gt_u", "le_s", "le_u", "sub", "shl"] {
        for value in [0, 1, 2, 6, 31, 33, 63, 255, -1, -64, i32::MAX, i32::MIN] {
            assert!(respelt(op, value).1 >= 0, "{op} {value}");
        }
    }
}

#[test]
fn every_way_to_pick_the_lesser_becomes_one() {
    let (x, nine) = ("(local.get $x)", "(i32.const 9)");
    let respelt = |(a, b), op, (left, right)| {
        let select = format!("(select {a} {b} (i32.{op} {left} {right}))");
        after(&main_function(&select), spelling::run).0.write()
    };
    let lesser = respelt((x, nine), "lt_s", (x, nine));
    assert_eq!(respelt((x, nine), "le_s", (x, nine)), lesser);
    assert_eq!(respelt((x, nine), "ge_s", (nine, x)), lesser);
    assert_eq!(respelt((nine, x), "gt_s", (x, nine)), lesser);
    assert_ne!(respelt((nine, x), "lt_s", (x, nine)), lesser);
    // Here the second `$x` is another value.
    respelt((x, "(local.tee $x (i32.const 3))"), "le_u", (x, "(local.get $x)"));
}
