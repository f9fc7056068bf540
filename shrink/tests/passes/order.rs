use crate::rig::{after, main_function, repeated};
use shrink::passes::order;

#[test]
fn the_most_called_function_gets_a_short_index_and_an_unused_one_goes() {
    let functions = repeated(140, |at| format!("(func $f{at} (result i32) (i32.const {at}))"));
    let calls = repeated(160, |at| format!("(call $f{}) i32.add", (at + 2).min(139)));
    let main = main_function(&format!("(call_indirect (result i32) (i32.const 0)) {calls}"));
    let (module, saved) =
        after(&format!("(table funcref (elem $f1)) {functions} {main}"), order::run);
    assert_eq!((module.functions[0].name.as_str(), module.functions.len()), ("f139", 140));
    assert!(saved > 20, "{saved}");
}
