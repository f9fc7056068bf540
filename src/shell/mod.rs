//! Everything around the games.

use crate::audio::{Audio, Tone, Tune};
use bytemuck::Zeroable;

/// How much of the disk the cart reads and writes.
pub const DISK_BYTES: usize = 768;

/// The console's input registers for one frame.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Ports {
    pub pads: [u8; 4],
    pub mouse_x: i16,
    pub mouse_y: i16,
    pub mouse_buttons: u8,
    pub netplay: bool,
}

/// The whole state of the cart.
#[derive(Clone, Zeroable)]
pub struct App {
    audio: Audio,
    x: usize,
}

impl App {
    /// Loads the save from the start of the disk, padded with zeroes.
    pub fn boot(&mut self, _disk: &[u8; DISK_BYTES]) {}
    /// Advances one frame.
    pub fn update(&mut self, ports: &Ports) {
        self.x = (self.x + usize::from(ports.pads[0] != 0)) % 800;
        self.audio.tick(Tune::Title);
    }
    /// The tones to start this frame.
    pub fn tones(&self) -> &[Tone] {
        self.audio.tones()
    }
    /// The new disk, on a frame that changed the save.
    pub fn disk_to_write(&self) -> Option<&[u8]> {
        None
    }
    /// Draws into a cleared framebuffer for the netplay player in `seat`; returns the palette.
    pub fn draw(&self, frame: &mut [u64; 800], _seat: usize) -> [u32; 4] {
        frame[self.x] = !0;
        [0, 0x555555, 0xaaaaaa, 0xffffff]
    }
}
