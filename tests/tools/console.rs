//! The console against carts small enough to know the right answer for.

use crate::message;
use xtask::console::{Console, FRAMEBUFFER};

fn console(start: &str, update: &str, disk: &[u8]) -> Console {
    let cart = format!(
        r#"(module
            (import "env" "memory" (memory 1 1))
            (import "env" "tone" (func $tone (param i32 i32 i32 i32)))
            (import "env" "diskr" (func $diskr (param i32 i32) (result i32)))
            (import "env" "diskw" (func $diskw (param i32 i32) (result i32)))
            (global $stack (mut i32) (i32.const 8192))
            (global $count (mut i32) (i32.const 0))
            (func (export "start") {start})
            (func (export "update") (local $left i32) {update}))"#
    );
    Console::load(&wat::parse_str(cart).unwrap(), disk).unwrap()
}

#[test]
fn registers_start_as_the_runtimes_leave_them() {
    let mut console = console("", "", &[]);
    assert_eq!(console.screen().palette, [0xe0f8cf, 0x86c06c, 0x306850, 0x071821]);
    assert_eq!(console.memory()[0x14..=0x20], [3, 0x12, 0, 0, 0, 0, 255, 127, 255, 127, 0, 0, 0]);
    console.set_mouse(-2, 3, 4);
    console.set_netplay(2);
    console.frame([1, 2, 16, 128]).unwrap();
    assert_eq!(console.memory()[0x16..=0x20], [1, 2, 16, 128, 254, 255, 3, 0, 4, 0, 6]);
}

#[test]
fn the_screen_is_cleared_unless_the_cart_asks_to_keep_it() {
    let brighten =
        "(i32.store8 (i32.const 0xa0) (i32.add (i32.load8_u (i32.const 0xa0)) (i32.const 4)))";
    for (start, colour) in [("", 1), ("(i32.store8 (i32.const 0x1f) (i32.const 1))", 3)] {
        let mut console = console(start, brighten, &[]);
        console.play(&"3 -".parse().unwrap()).unwrap();
        assert_eq!([0, 1, 2].map(|x| console.screen().pixel(x, 0)), [0, colour, 0]);
    }
}

#[test]
fn the_disk_gives_what_it_has_and_keeps_what_fits() {
    let read = "(i32.store (i32.const 9000) (call $diskr (i32.const 9004) (i32.const 100)))";
    let write = "(i32.store (i32.const 8996) (call $diskw (i32.const 9000) (i32.const 2000)))";
    let mut console = console(read, write, b"abc");
    assert_eq!(console.disk_writes(), 0);
    console.frame([0; 4]).unwrap();
    assert_eq!(&console.disk()[..8], b"\x03\0\0\0abc\0");
    assert_eq!((console.disk().len(), console.disk_writes()), (1024, 1));
    assert_eq!(console.memory()[8996..9000], 1024_u32.to_le_bytes());
    assert!(message(Console::with_disk(&[0; 1025])).contains("not 1025"));
}

#[test]
fn tones_are_those_of_the_last_frame() {
    let update =
        "(call $tone (i32.load8_u (i32.const 0x16)) (i32.const 2) (i32.const 3) (i32.const 4))";
    let mut console = console("", update, &[]);
    console.play(&"1 X\n1 L".parse().unwrap()).unwrap();
    let [tone] = console.tones() else { panic!("one tone") };
    assert_eq!([tone.frequency, tone.duration, tone.volume, tone.flags], [16, 2, 3, 4]);
}

#[test]
fn a_trap_names_its_frame() {
    for fault in ["unreachable", "(drop (call $diskw (i32.const 65535) (i32.const 2)))"] {
        let mut console =
            console("", &format!("(if (i32.load8_u (i32.const 0x16)) (then {fault}))"), &[]);
        assert!(message(console.play(&"7 -\n1 X".parse().unwrap())).contains("trapped in frame 7"));
    }
}

#[test]
fn each_instruction_counts_as_one() {
    let update = "(local.set $left (i32.load8_u (i32.const 0x16)))
        (loop local.get $left  i32.const 1  i32.sub  local.tee $left  br_if 0)";
    let mut console = console("", update, &[]);
    let [one, many] = [1, 101].map(|turns| console.frame([turns, 0, 0, 0]).unwrap());
    // Each turn runs the `loop` and the five instructions in it.
    assert_eq!(many - one, 100 * 6);
    assert_eq!((console.cost().mean(), console.cost().worst), (one + 300, many));
}

#[test]
fn a_snapshot_holds_memory_globals_and_disk_but_the_stack_mark_outlives_it() {
    let update = "(global.set $count (i32.add (global.get $count) (i32.const 100)))
        (i32.store (i32.sub (global.get $stack) (global.get $count)) (i32.const 0))
        (drop (call $diskw (i32.const 0) (global.get $count)))";
    let mut console = console("", update, &[]);
    assert_eq!((console.stack(), console.deepest_stack()), (FRAMEBUFFER.end..8192, 0));
    console.frame([0; 4]).unwrap();
    let saved = console.snapshot();
    console.play(&"2 X".parse().unwrap()).unwrap();
    console.restore(&saved);
    assert!(console.memory() == saved.memory);
    assert_eq!((console.snapshot().globals, console.disk().len()), (vec![8192, 100], 100));
    assert_eq!(console.deepest_stack(), 300);
}
