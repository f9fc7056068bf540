//! What the rules hand back each frame. They write here and never read it.

use crate::{
    audio::Effect,
    particles::{Burst, Particles},
    save::{Progress, RECORDS_A_GAME, Record},
};
use bytemuck::Zeroable;

/// How long the curtain takes to open.
pub const CURTAIN_FRAMES: u8 = 14;
const FLASH_FRAMES: u8 = 3;

/// Something that only the shell can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
// With padding after a narrower tag, a checkpoint would be built on the stack and then copied.
#[repr(u32)]
pub enum Request {
    /// Carry on.
    None,
    /// The round is over and won.
    Won,
    /// The round is over and lost.
    Lost,
    /// Play a short round of a small game, then come back.
    Shrine {
        /// Which game, counting round and round those that have a shrine.
        trial: u8,
        /// The round's seed.
        seed: u32,
    },
    /// Restart, and later continue, from here.
    Checkpoint(Progress),
    /// Begin a new round at once, as *Again* does.
    Again,
}

/// A change to the game's part of the save, other than a record.
#[derive(Clone, Copy, Zeroable)]
#[repr(u8)]
pub(crate) enum Edit {
    None,
    /// The position of the first choice's value for the next round.
    FirstChoice(u8),
    Note {
        index: u8,
        value: u8,
    },
}

/// What a frame has offered for the game's records.
#[derive(Clone, Zeroable)]
pub(crate) struct Results {
    pub records: [Record; RECORDS_A_GAME],
    pub any: bool,
}

/// One frame's sounds, records and request, and the effects that outlast it.
#[derive(Clone, Zeroable)]
pub struct Events {
    /// What the shell should do; the last request of a frame stands.
    pub request: Request,
    pub(crate) shake: u8,
    pub(crate) flash: u8,
    pub(crate) curtain: u8,
    /// The last of a frame stands.
    pub(crate) edit: Edit,
    effects: [Effect; Events::EFFECTS_A_FRAME],
    #[cfg(feature = "compat")]
    pub(crate) sounds: crate::compat::sound::Sounds,
    effect_count: usize,
    pub(crate) results: Results,
    pub(crate) particles: Particles,
}

impl Events {
    pub(crate) const EFFECTS_A_FRAME: usize = 4;

    /// Plays an effect.
    #[inline(never)]
    pub fn play(&mut self, effect: Effect) {
        if let Some(place) = self.effects.get_mut(self.effect_count) {
            *place = effect;
            self.effect_count += 1;
        }
        #[cfg(feature = "compat")]
        (self.sounds = crate::compat::sound::Sounds::of(self.effects()));
    }

    /// The effects asked for this frame.
    pub fn effects(&self) -> &[Effect] {
        &self.effects[..self.effect_count]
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

    /// Whether this frame has shut the curtain, as one does that plans a floor or makes a maze.
    pub(crate) fn is_curtain_held(&self) -> bool {
        self.curtain == CURTAIN_FRAMES
    }

    /// Offers a result for one of the game's records; the shell keeps it if it is the best.
    #[inline(never)]
    pub fn record(&mut self, slot: usize, record: Record) {
        (self.results.records[slot], self.results.any) = (record, true);
    }

    /// Moves the game's first choice on, so that the next round is the next level.
    pub fn choose_next(&mut self, position: u8) {
        self.edit = Edit::FirstChoice(position);
    }

    /// Saves one byte of the game's [`Notes`](crate::save::Notes); one a frame.
    pub fn note(&mut self, index: u8, value: u8) {
        self.edit = Edit::Note { index, value };
    }

    /// Forgets the last frame's events and ages its effects.
    pub fn next_frame(&mut self) {
        self.request = Request::None;
        (self.effect_count, self.edit) = (0, Edit::None);
        #[cfg(feature = "compat")]
        (self.sounds = crate::compat::sound::Sounds::of(self.effects()));
        self.results = Zeroable::zeroed();
        self.shake -= u8::from(self.shake > 0);
        self.flash -= u8::from(self.flash > 0);
        self.curtain -= u8::from(self.curtain > 0);
        self.particles.update();
    }
}
