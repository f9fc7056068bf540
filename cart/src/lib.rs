//! The cartridge: the one static, and the only code that touches the console.

#![cfg(target_arch = "wasm32")]
#![no_std]

use pillarfall::{
    App, DISK_BYTES, Ports,
    save::{REPORT_BYTES, REQUEST_BYTES},
};
use wasm4::sys;

/// The netplay register, which the `wasm4` crate does not name.
const NETPLAY: *const u8 = 0x20 as *const u8;
const NETPLAY_ACTIVE: u8 = 0b100;
const NETPLAY_SEAT: u8 = 0b011;
/// Not zero at power-on, and cleared once this memory has been a guest's. The seat alone will not
/// do: when the host has left, a newcomer is given seat 0 with another guest's memory.
/// It differs between consoles, so it lies in a register that the cart has no other use for.
const OWNS_SAVE: *mut u16 = sys::DRAW_COLORS;

/// All zeroes, so it takes no room in the cart.
static mut APP: App = bytemuck::zeroed();

/// # Safety
/// At most one reference may be alive: call it once in each export.
unsafe fn app() -> &'static mut App {
    let app = &raw mut APP;
    // SAFETY: the console has one thread and never re-enters the cart.
    unsafe { &mut *app }
}

/// The save, and what follows it on the disk.
#[repr(C)]
struct Disk<const AFTER: usize>([u8; DISK_BYTES], [u8; AFTER]);

/// Reads the disk into the framebuffer: the stack has no room for it, and every frame is drawn whole.
///
/// # Safety
/// Nothing else may refer to the framebuffer while the result is alive.
unsafe fn read_disk<const AFTER: usize>() -> &'static mut Disk<AFTER> {
    let disk = sys::FRAMEBUFFER.cast::<Disk<AFTER>>();
    // SAFETY: the framebuffer is larger than any disk, and any bytes are a `Disk`.
    unsafe {
        sys::diskr(disk.cast(), size_of::<Disk<AFTER>>());
        &mut *disk
    }
}

#[unsafe(no_mangle)]
extern "C" fn start() {
    // SAFETY: the framebuffer is a fixed address below the stack, and nothing is drawn yet. So a
    // short disk is padded with zeroes.
    unsafe {
        let (app, Disk(save, request)) = (app(), read_disk::<REQUEST_BYTES>());
        app.boot(save);
        app.take_request(request);
    }
}

#[unsafe(no_mangle)]
extern "C" fn update() {
    // SAFETY: the registers and the framebuffer are fixed addresses below the stack, and
    // nothing else refers to them while `update` runs.
    unsafe {
        let app = app();
        let netplay = NETPLAY.read();
        app.update(&Ports {
            pads: sys::GAMEPAD1.cast::<[u8; 4]>().read(),
            mouse_x: sys::MOUSE_X.read(),
            mouse_y: sys::MOUSE_Y.read(),
            mouse_buttons: sys::MOUSE_BUTTONS.read(),
            netplay: netplay & NETPLAY_ACTIVE != 0,
        });
        for tone in app.tones() {
            sys::tone(tone.frequency, tone.duration, tone.volume, tone.flags);
        }
        let seat = netplay & NETPLAY_SEAT;
        if seat != 0 {
            OWNS_SAVE.write(0);
        }
        if OWNS_SAVE.read() != 0 {
            if let Some(disk) = app.disk_to_write() {
                sys::diskw(disk.as_ptr(), disk.len());
            }
            if let Some(report) = app.report_to_write() {
                let disk = read_disk::<REPORT_BYTES>();
                disk.1 = *report;
                sys::diskw((&raw const *disk).cast(), size_of_val(disk));
            }
        }
        let frame = &mut *sys::FRAMEBUFFER.cast();
        sys::PALETTE.write(app.draw(frame, seat.into()));
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
