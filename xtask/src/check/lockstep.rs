//! The real cart and the library on the host, run side by side.
//!
//! The host's copy has overflow checks and debug assertions, and its state can be read. As long
//! as the two agree on every frame, what it says holds for the cart too.

pub use crate::input::driver::boot;

use crate::console::{Console, screen::Screen};
use anyhow::{Result, anyhow, ensure};
use pillarfall::{App, DISK_BYTES, Ports};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// One game on two machines.
pub struct Lockstep {
    /// The real cart.
    pub console: Console,
    /// The library on the host.
    pub app: Box<App>,
    /// The local player, under netplay.
    seat: Option<u8>,
}

impl Lockstep {
    /// Powers both on with `disk`.
    pub fn new(disk: &[u8]) -> Result<Self> {
        Ok(Self { console: Console::with_disk(disk)?, app: boot(disk), seat: None })
    }

    /// Turns netplay on, with the player in `seat` as the local one.
    pub fn set_netplay(&mut self, seat: u8) {
        self.console.set_netplay(seat);
        self.seat = Some(seat);
    }

    /// Runs a frame on both, and fails if either breaks or they differ. Returns its instructions.
    pub fn frame(&mut self, ports: &Ports) -> Result<u64> {
        let ports = Ports { netplay: self.seat.is_some(), ..*ports };
        let on_host = catch_unwind(AssertUnwindSafe(|| {
            self.app.update(&ports);
            Screen::of(&self.app, self.seat.unwrap_or(0).into())
        }));
        let screen = on_host.map_err(|_| anyhow!("the library panicked on the host"))?;

        let writes = self.console.disk_writes();
        let reported = self.app.report_to_write();
        let reported = reported.map(|report| [&self.console.disk()[..DISK_BYTES], report].concat());
        let instructions = self.console.frame_with_mouse(&ports)?;
        let written = (self.console.disk_writes() > writes).then(|| self.console.disk());
        let drawn = self.console.screen();
        ensure!(
            drawn == screen,
            "the cart and the host drew different frames{}",
            drawn
                .first_difference(&screen)
                .map_or(String::new(), |(x, y)| format!(", from x {x}, y {y}"))
        );
        ensure!(self.console.tones() == self.app.tones(), "the cart and the host sound different");
        let to_write = reported.as_deref().or(self.app.disk_to_write());
        let to_write = to_write.filter(|_| self.seat.unwrap_or(0) == 0);
        ensure!(written == to_write, "the cart and the host saved differently");
        Ok(instructions)
    }

    /// Runs a frame for each of `pads`, with the mouse at rest.
    pub fn play(&mut self, pads: impl IntoIterator<Item = [u8; 4]>) -> Result<()> {
        let mut frames = pads.into_iter().map(|pads| Ports { pads, ..Ports::default() });
        frames.try_for_each(|ports| self.frame(&ports).map(drop))
    }
}
