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
