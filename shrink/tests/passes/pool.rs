use crate::rig::{after, main_function, repeated};
use shrink::{module::Value, passes::pool};

fn pooled(body: &str) -> (Vec<Value>, isize) {
    let (module, saved) = after(&main_function(&format!("{body} (local.get $x)")), pool::run);
    (module.globals.iter().map(|global| global.value).collect(), saved)
}

fn additions(times: usize) -> String {
    repeated(times, |_| "(local.set $x (i32.add (local.get $x) (i32.const 50000)))".into())
}

#[test]
fn a_long_constant_is_pooled_only_if_that_pays() {
    assert_eq!(pooled(&additions(3)), (vec![], 0));
    assert_eq!(pooled(&additions(20)), (vec![Value::I32(50_000)], 20 * 2 - 7 - 3));
}

#[test]
fn neighbouring_addresses_share_a_base() {
    let stores = repeated(20, |at| {
        let (address, source) = (30_000 + 4 * at, 30_040 - 2 * at);
        format!(
            "(i32.store (i32.const {address}) (i32.xor (i32.load offset=2 (i32.const {source})) (local.get $x)))"
        )
    });
    assert_eq!(pooled(&stores).0, [Value::I32(30_000)]);
}

#[test]
fn a_value_that_is_stored_is_not_taken_for_an_address() {
    let stores = repeated(20, |at| {
        format!("(i32.store offset={} (i32.const 0) (i32.const {}))", 4 * at, 30_000 + at)
    });
    assert_eq!(pooled(&stores).0, []);
}

#[test]
fn an_access_outside_memory_still_traps() {
    let load = "(if (local.get $x) (then (drop (i32.load offset=30004 (i32.const -4)))))";
    pooled(&repeated(20, |_| load.into()));
}
