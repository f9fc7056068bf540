use crate::rig::{after, main_function};
use shrink::{module::Type, passes::locals::run};

#[test]
fn locals_of_a_type_come_together_and_unused_ones_go() {
    let main = r#"(func (export "main") (param i32) (result i32) (local i32 i64 f32 i32)
        (local.set 2 (i64.extend_i32_u (local.tee 4 (i32.clz (local.get 0)))))
        (i32.add (local.get 0) (i32.add (local.get 4) (i32.wrap_i64 (local.get 2))))
        (i32.sub (local.get 1)))"#;
    assert_eq!(after(main, run).0.functions[0].locals, [Type::I32, Type::I32, Type::I64]);
}

#[test]
fn a_copy_goes_unless_the_two_come_to_differ() {
    let saved = |between: &str| {
        let body = format!(
            "(local.set $a (local.get $x)) nop {between} (i32.mul (local.get $a) (local.get $x))"
        );
        after(&main_function(&body), run).1
    };
    assert_eq!(saved(""), 4 + 2);
    assert_eq!(saved("(local.set $x (i32.const 5)) nop"), 0);
}
