//! Each zone's colours, backdrop and tunes.

use super::blueprint::Zone;
use crate::{
    audio::Tune,
    games::Theme,
    gfx::{Backdrop, Palette, art},
    lookup::lookup,
};

/// A zone's themes.
pub(super) struct Themes {
    /// While the Warden sleeps.
    pub(super) calm: Theme,
    /// Once it has woken.
    pub(super) hunted: Theme,
}

impl Themes {
    const fn new(palette: Palette, backdrop: Backdrop, tune: Tune) -> Self {
        Self {
            calm: Theme { palette, backdrop, tune },
            hunted: Theme { palette, backdrop, tune: Tune::Warden },
        }
    }

    pub(super) fn of(zone: Zone) -> &'static Self {
        lookup!(zone, &{
            Zone::Cellar => Self::new(art::tower::EMBER, art::tower::VAULTS, Tune::Cellar),
            Zone::Garden => Self::new(art::tower::MOSS, art::tower::TREES, Tune::Garden),
            Zone::Frost => Self::new(art::tower::RIME, art::tower::PEAKS, Tune::Frost),
            Zone::Summit => Self::new(art::tower::STORM, art::tower::CLOUDS, Tune::Summit),
        })
    }
}
