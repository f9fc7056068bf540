//! The questions that [`Status`](crate::games::Status) now answers together, and
//! drawing over the frame before.

use crate::{
    games::Scene,
    gfx::{Canvas, SCREEN},
};

impl Scene<'_> {
    /// Says whether the parts that seldom move must be drawn, because they have `changed` or
    /// were not kept. If so, it has cleared the screen.
    #[deprecated = "every frame is drawn whole, on a black screen"]
    pub fn redraws(&self, changed: bool, canvas: &mut Canvas) -> bool {
        let redraws = changed || !self.kept;
        if redraws {
            canvas.clear(0, SCREEN);
        }
        redraws
    }
}

/// A way out of a round, from the pause menu.
#[deprecated = "use `Status::restart_loses` and `Status::quit_loses`"]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    /// To the last checkpoint, or else to the round's start.
    Restart,
    /// To the title.
    Quit,
}

/// The methods, for the body of `Game`. Nothing calls them through a vtable, so they cost no byte.
macro_rules! questions {
    () => {
        #[doc(hidden)]
        #[deprecated = "use `Status::waits_for_z`"]
        fn waits_for_z(&self) -> bool {
            self.status().waits_for_z
        }

        #[doc(hidden)]
        #[deprecated = "use `Status::using_z`"]
        fn uses_z(&self, player: usize) -> bool {
            self.status().using_z.has($crate::input::Seat::at(player))
        }

        #[doc(hidden)]
        #[deprecated = "use `Status::carry`"]
        fn carry(&self) -> Carry {
            self.status().carry
        }

        #[doc(hidden)]
        #[deprecated = "use `Status::restart_loses` and `Status::quit_loses`"]
        #[allow(deprecated)]
        fn loss(&self, leaving: Leaving) -> Option<&'static [u8]> {
            match leaving {
                Leaving::Restart => self.status().restart_loses,
                Leaving::Quit => self.status().quit_loses,
            }
        }

        #[doc(hidden)]
        #[deprecated = "use `Status::contested`"]
        fn contested(&self) -> core::ops::Range<usize> {
            self.status().contested
        }

        #[doc(hidden)]
        #[deprecated = "use `Status::footer`"]
        fn footer(&self) -> &'static [u8] {
            self.status().footer
        }

        #[doc(hidden)]
        #[deprecated = "use `Status::theme`"]
        fn theme(&self) -> Option<&'static Theme> {
            self.status().theme
        }
    };
}

pub(crate) use questions;
