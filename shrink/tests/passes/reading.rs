use crate::rig::{after, assemble, main_function, module};
use shrink::module::{Module, Op, Value};

#[test]
fn a_module_does_the_same_when_written_back() {
    let main = main_function(
        "(memory.fill (i32.const 100) (local.get $x) (i32.const 9))
         (memory.copy (i32.const 200) (i32.const 98) (i32.const 8))
         (i64.store offset=300 (i32.const 0) (i64.trunc_sat_f64_s (f64.const -1e30)))
         (f32.store (i32.const 400) (f32.sqrt (f32.convert_i32_u (local.get $x))))
         (block (block (br_table 0 1 0 (local.get $x))) (global.set $g (i32.const 5)))
         (i32.add (global.get $g) (call_indirect (result i32) (i32.and (local.get $x) (i32.const 3))))",
    );
    let fields = format!(
        r#"(table 4 funcref) (elem (i32.const 1) $one) (elem (i32.const 3) $one)
           (global $g (mut i32) (i32.const 1)) (data (i32.const 96) "abcd")
           (func $one (result i32) (i32.extend8_s (i32.const 129))) {main}"#
    );
    after(&fields, |_| {});
}

#[test]
fn a_constants_size_is_what_is_written() {
    let mut module = module("(func (drop (i32.const 0)))");
    let others = module.write().len() - 2;
    for value in [63, 64, -64, -65, 8191, 8192, -8192, -8193, i32::MAX, i32::MIN] {
        module.functions[0].body[0] = Op::i32(value);
        assert_eq!(module.write().len() - others, Value::I32(value).bytes(), "{value}");
    }
}

#[test]
fn an_extension_is_refused_with_its_functions_name() {
    let wasm =
        assemble("(func $_ZN4game4grow17h0123456789abcdefE (drop (memory.grow (i32.const 1))))");
    let fault = format!("{:#}", Module::read(&wasm).unwrap_err());
    assert!(fault.starts_with("cannot read `game::grow`: MemoryGrow"), "{fault}");
}
