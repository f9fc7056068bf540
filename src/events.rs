//! What the rules hand back each frame. They write here and never read it.

use crate::{
    audio::Sound,
    particles::{Burst, Particles},
    save::{Progress, RECORDS_A_GAME, Record},
};
use bytemuck::Zeroable;

/// How long the curtain takes to open.
pub const CURTAIN_FRAMES: u8 = 14;
const FLASH_FRAMES: u8 = 3;
const SOUNDS_A_FRAME: usize = 4;

/// Something that only the shell can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Request {
    /// Carry on.
    None,
    /// The round is over and won.
    Won,
    /// The round is over and lost.
    Lost,
    /// Play a short round of one of the four small games, then come back.
    Shrine {
        /// Which of the four, from 0.
        trial: u8,
        /// The round's seed.
        seed: u32,
    },
    /// Restart, and later continue, from here.
    Checkpoint(Progress),
}

/// One frame's sounds, records and request, and the effects that outlast it.
#[derive(Clone, Zeroable)]
pub struct Events {
    /// What the shell should do; the last request of a frame stands.
    pub request: Request,
    pub(crate) shake: u8,
    pub(crate) flash: u8,
    pub(crate) curtain: u8,
    /// The game's first choice as it should stand for the next round, plus one.
    pub(crate) next_choice: u8,
    sounds: [Sound; SOUNDS_A_FRAME],
    sound_count: usize,
    pub(crate) records: [Record; RECORDS_A_GAME],
    pub(crate) particles: Particles,
}

impl Events {
    /// Plays an effect.
    #[inline(never)]
    pub fn sound(&mut self, sound: Sound) {
        if let Some(place) = self.sounds.get_mut(self.sound_count) {
            *place = sound;
            self.sound_count += 1;
        }
    }

    /// The effects asked for this frame.
    pub fn sounds(&self) -> &[Sound] {
        &self.sounds[..self.sound_count]
    }

    /// Throws particles from a point.
    pub fn burst(&mut self, burst: Burst, x: i32, y: i32) {
        self.particles.burst(burst, x, y);
    }

    /// Shakes the screen for some frames.
    pub fn shake(&mut self, frames: u8) {
        self.shake = frames;
    }

    /// Brightens the screen for a moment.
    pub fn flash(&mut self) {
        self.flash = FLASH_FRAMES;
    }

    /// Covers the screen and opens it again, to change the scene.
    pub fn curtain(&mut self) {
        self.curtain = CURTAIN_FRAMES;
    }

    /// Offers a result for one of the game's records; the shell keeps it if it is the best.
    pub fn record(&mut self, slot: usize, record: Record) {
        self.records[slot] = record;
    }

    /// Moves the game's first choice on, so that the next round is the next level.
    pub fn choose_next(&mut self, value: u8) {
        self.next_choice = value + 1;
    }

    /// Forgets the last frame's events and ages its effects.
    pub fn next_frame(&mut self) {
        self.request = Request::None;
        (self.sound_count, self.next_choice) = (0, 0);
        self.records = Zeroable::zeroed();
        for timer in [&mut self.shake, &mut self.flash, &mut self.curtain] {
            *timer = timer.saturating_sub(1);
        }
        self.particles.update();
    }
}
