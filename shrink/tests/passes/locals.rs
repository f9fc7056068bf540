use crate::rig::after;
use shrink::{module::Type, passes::locals};

#[test]
fn locals_of_a_type_come_together_and_unused_ones_go() {
    let main = r#"(func (export "main") (param i32) (result i32) (local i32 i64 f32 i32)
        (local.set 2 (i64.extend_i32_u (local.tee 4 (local.get 0))))
        (i32.sub (i32.add (local.get 4) (i32.wrap_i64 (local.get 2))) (local.get 1)))"#;
    let (module, saved) = after(main, locals::run);
    assert_eq!(
        (&module.functions[0].locals[..], saved),
        (&[Type::I32, Type::I32, Type::I64][..], 4)
    );
}
