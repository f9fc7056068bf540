use crate::rig::{after, main_function, refusal, repeated};
use shrink::{module::Module, passes::pack};

fn run(module: &mut Module) -> anyhow::Result<bool> {
    pack::run(module, "start", |text| Ok(wat::parse_str(text)?))
}

/// A module whose `start` already needs the data.
fn with_data(data: &str) -> String {
    let start = r#"(func $start (export "start") (local $zero i32)
        (i32.store (local.get $zero) (i32.load (i32.const 1100))))"#;
    format!("{data} {start} {}", main_function("(i32.load (i32.const 1200))"))
}

fn text() -> String {
    repeated(80, |floor| format!("Floor {floor} of the tower.")).replace('\n', " ")
}

fn noise(bytes: usize) -> String {
    let states =
        std::iter::successors(Some(1_u64), |it| Some(it.wrapping_mul(0x5851_f42d_4c95_7f2d) + 1));
    states.take(bytes).map(|state| format!("\\{:02x}", state >> 56)).collect()
}

#[test]
fn memory_is_the_same_after_start_whatever_lies_where() {
    let (text, noise) = (text(), noise(1500));
    for (data, kept) in [
        (format!(r#"(data (i32.const 1000) "{text}") (data (i32.const 4000) "\ff")"#), 0),
        (format!(r#"(data (i32.const 1000) "{text}{noise}{text}")"#), 1450),
        (format!(r#"(data (i32.const 1000) "{noise}{text}")"#), 1450),
        (format!(r#"(data (i32.const 1000) "{text}{noise}")"#), 1450),
    ] {
        let (module, saved) = after(&with_data(&data), |module| assert!(run(module).unwrap()));
        assert!(saved > 1000, "{saved}");
        assert!(kept == 0 || module.data[0].bytes.len() > kept, "the noise was packed");
    }
}

#[test]
fn data_that_would_not_shrink_or_has_no_room_round_it_stays() {
    for (address, bytes) in [(1000, noise(3000)), (1000, "a".into()), (62_000, text()), (3, text())]
    {
        let data = format!(r#"(data (i32.const {address}) "{bytes}")"#);
        assert_eq!(after(&with_data(&data), |module| assert!(!run(module).unwrap())).1, 0);
    }
}

#[test]
fn an_entry_that_may_run_twice_or_late_stops_the_build() {
    for (field, fault) in [
        (
            "(func $reset (call $start))",
            "`reset` calls `start`, which must unpack the data only once",
        ),
        (
            "(table funcref (elem $start))",
            "`start` can be entered in 2 ways, but must run only once",
        ),
        (
            "(func $early) (start $early)",
            "a start function would run before `start` unpacks the data",
        ),
    ] {
        assert_eq!(refusal(&with_data(field), run), fault);
    }
}
