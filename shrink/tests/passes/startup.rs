use crate::rig::{after, main_function, refusal};
use shrink::passes::startup;

fn starting_with(body: &str) -> String {
    let main = main_function("(i32.load (i32.const 100))");
    format!(
        r#"(global (export "__heap_base") i32 (i32.const 900)) (data (i32.const 100) "data")
           (func $init {body}) (start $init) {main}"#
    )
}

#[test]
fn zeroing_empty_memory_and_exported_globals_go() {
    let fields = starting_with("(memory.fill (i32.const 104) (i32.const 0) (i32.const 500))");
    let (module, _) = after(&fields, |module| startup::run(module).unwrap());
    assert_eq!((module.start, module.globals.len()), (None, 0));
}

#[test]
fn a_start_function_with_an_effect_stops_the_build() {
    for body in [
        "(memory.fill (i32.const 103) (i32.const 0) (i32.const 500))",
        "(memory.fill (i32.const 104) (i32.const 1) (i32.const 500))",
        "(i32.store (i32.const 104) (i32.const 1))",
    ] {
        let fault = refusal(&starting_with(body), startup::run);
        assert_eq!(fault, "the start function `init` does more than zero empty memory");
    }
}
