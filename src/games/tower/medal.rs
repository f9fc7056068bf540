//! What a floor earns, and how a climb's medals are kept in one word.

/// What a floor earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    /// For getting out at all.
    Bronze,
    /// Within twice par.
    Silver,
    /// Within par, and untouched by the Warden.
    Gold,
}

impl Medal {
    /// The medal for a floor done in some frames. It goes by the time as shown, in whole tenths.
    pub(super) fn earned(frames: u32, par: u32, is_touched: bool) -> Self {
        let frames = frames - frames % (60 / 10);
        if frames <= par && !is_touched {
            Self::Gold
        } else if frames <= 2 * par {
            Self::Silver
        } else {
            Self::Bronze
        }
    }
}

/// A climb's medals as the save has them: two bits a floor, the latest lowest, and 0 for none.
#[derive(Clone, Copy)]
pub struct Medals(pub u32);

impl Medals {
    pub(super) fn with(self, medal: Medal) -> Self {
        let bits = match medal {
            Medal::Gold => 3,
            Medal::Silver => 2,
            Medal::Bronze => 1,
        };
        Self(self.0 << 2 | bits)
    }

    /// The medal of the floor that lies this many below the last one cleared.
    pub fn before_last(self, floors: u16) -> Medal {
        match self.0 >> (2 * floors) & 3 {
            3 => Medal::Gold,
            2 => Medal::Silver,
            _ => Medal::Bronze,
        }
    }

    pub(super) fn golds(self) -> u32 {
        (self.0 & self.0 >> 1 & 0x5555_5555).count_ones()
    }
}
