//! What state a round is in, as far as the shell needs to know.

use super::{Carry, Theme};
use crate::{input::Seats, text};
use core::ops::Range;

/// A game's answers to the shell's questions. Start from [`Status::new`], and change what differs.
#[derive(Clone)]
#[non_exhaustive]
pub struct Status {
    /// Whether the game stands still while a Z that may become a pause is held alone. It then
    /// misses the frame on which that Z went down.
    pub waits_for_z: bool,
    /// Whether play has given way to a menu of the game's own. As that happens, the shell ignores
    /// each pad until it has rested, as it does at every result.
    pub is_menu: bool,
    /// Tells the game's own screens apart. When it changes, the shell drops the presses that were
    /// meant for the last one, as it does between its own.
    pub page: u8,
    /// Whether X spends something, such as a try or gems. A second X then has to wait for a rest or
    /// an arrow, as it does after a result.
    pub x_spends: bool,
    /// Whether Z with an arrow aims. A Z that has paused the game then still does, until it is up.
    pub aims: bool,
    /// Whose Z is at work. It is then neither a tap nor a pause until it is let go.
    pub using_z: Seats,
    /// What the next round should be handed, in [`Setup::carry`](super::Setup::carry).
    pub carry: Carry,
    /// What a restart would lose, in up to three lines. If anything, the shell asks first.
    pub restart_loses: Option<&'static [u8]>,
    /// The same for quitting to the title.
    pub quit_loses: Option<&'static [u8]>,
    /// The slots of the records, two at most, that the round is up against. The shell shows them
    /// with the result, just above the footer.
    pub contested: Range<usize>,
    /// The footer, if any. The shell draws it, and makes its offers clickable.
    pub footer: &'static [u8],
    /// The colours and tune of the moment, if they are not those of the game's
    /// [`Info`](super::Info).
    pub theme: Option<&'static Theme>,
}

impl Status {
    /// That of a round for one player that is lost by leaving it, and that has this footer.
    #[inline(never)]
    pub fn new(footer: &'static [u8]) -> Self {
        Self {
            waits_for_z: true,
            is_menu: false,
            page: 0,
            x_spends: false,
            aims: false,
            using_z: Seats::NONE,
            carry: Carry::default(),
            restart_loses: Some(ROUND_IS_LOST),
            quit_loses: Some(ROUND_IS_LOST),
            contested: 0..0,
            footer,
            theme: None,
        }
    }
}

const ROUND_IS_LOST: &[u8] = text!("This round will be lost.");
