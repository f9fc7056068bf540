//! The closed list of effects, which [`Effect`] replaces so that it can grow.

use crate::{audio::Effect, events::Events};
use bytemuck::Zeroable;

macro_rules! sounds {
    ($($name:ident)+) => {
        /// A sound effect.
        #[deprecated = "use `Effect`"]
        #[allow(missing_docs)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
        #[repr(u8)]
        pub enum Sound { $($name),+ }

        impl Sound {
            /// Every one, in order.
            pub const ALL: [Self; 33] = [$(Self::$name),+];
        }

        impl From<Sound> for Effect {
            fn from(sound: Sound) -> Self {
                match sound { $(Sound::$name => Self::$name),+ }
            }
        }
    };
}

sounds! {
    Step Cursor Slide Rotate Land Bump Grab Jump Lock Crumble Back Confirm Refuse Stomp Spring Gem
    Low High Hint Rumble Cast Crash Clear Heart Hurt Key Roar BigClear Door LevelUp Pause Lose Win
}

/// Those of a frame's effects that are a [`Sound`].
#[derive(Clone, Zeroable)]
pub(crate) struct Sounds {
    heard: [Sound; Events::EFFECTS_A_FRAME],
    count: u8,
}

impl Sounds {
    /// Follows a change to the frame's effects.
    pub(crate) fn of(effects: &[Effect]) -> Self {
        let mut sounds = Self::zeroed();
        for &effect in effects {
            if let Some(&sound) = Sound::ALL.iter().find(|&&sound| effect == sound.into()) {
                sounds.heard[usize::from(sounds.count)] = sound;
                sounds.count += 1;
            }
        }
        sounds
    }
}

impl Events {
    /// Plays an effect.
    #[deprecated = "use `Events::play`"]
    pub fn sound(&mut self, sound: Sound) {
        self.play(sound.into());
    }

    /// The effects asked for this frame, but for any that [`Sound`] lacks.
    #[deprecated = "use `Events::effects`"]
    pub fn sounds(&self) -> &[Sound] {
        &self.sounds.heard[..self.sounds.count.into()]
    }
}
