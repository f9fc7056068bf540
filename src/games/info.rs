//! How a game describes itself to the shell.
//!
//! Tables are written with [`controls!`](crate::controls), [`choices!`](crate::choices) and
//! [`records!`](crate::records). Each packs into one text, with a line for each row and tabs
//! between its cells, which spares the cart a pointer and a length for every cell.

use super::{ChoiceList, Setup, table::cell};
use crate::{
    audio::Tune,
    gfx::{Backdrop, Palette, Sheet},
    save::{Measure, Progress},
};

/// What the shell needs to offer a game. Write its texts with [`text!`](crate::text).
pub struct Info {
    /// What it is called.
    pub name: &'static [u8],
    /// Two short lines on what it is.
    pub blurb: &'static [u8],
    /// The goal of its [`Round::Shrine`](super::Round::Shrine), if it has one.
    pub shrine: Option<&'static [u8]>,
    /// Whether it can play a [`Round::Demo`](super::Round::Demo).
    pub demo: bool,
    /// Whether anything in it is left to chance. If not, the shell offers no seed.
    pub seeded: bool,
    /// Its buttons.
    pub controls: &'static Controls,
    /// Its buttons in a given round, if they depend on the round or the choices.
    pub controls_in: Option<fn(&Setup) -> &'static Controls>,
    /// The choices on its page. Saves hold positions, so add rows and values only at the ends.
    pub choices: &'static ChoiceList,
    /// Its records. Add only at the end.
    pub records: Records,
    /// What else it has in the save.
    pub keeps: Keeps,
    /// Its 16×16 picture.
    pub emblem: Sheet,
    /// The look and sound of its pages.
    pub theme: Theme,
}

/// What a game has in the save besides its choices.
#[derive(Clone, Copy)]
pub enum Keeps {
    /// Its records alone.
    Records,
    /// The save's one [`Progress`] too.
    Climb {
        /// Whether a save's climb is one that the rules could have reached.
        could_happen: fn(&Progress) -> bool,
        /// Whether a new round would take the saved climb's place.
        is_replaced_by: fn(&Setup) -> bool,
    },
    /// [`Notes`](crate::save::Notes) too, which leave room for two records.
    Notes,
}

/// What the shell says of the saved run, in the words of the game that keeps it.
pub(crate) struct SavedRun {
    /// The `{number}` in both texts.
    pub stage: fn(&Progress) -> u32,
    /// The row that continues it.
    pub offer: &'static [u8],
    /// The question before a new run takes its place.
    pub warning: &'static [u8],
}

/// A look and a sound.
pub struct Theme {
    /// The four colours.
    pub palette: Palette,
    /// A 64-pixel-wide pattern in the two dark shades.
    pub backdrop: Backdrop,
    /// The music.
    pub tune: Tune,
}

/// Up to eight rows, each some buttons and what they do.
pub struct Controls<Text: ?Sized = [u8]>(#[doc(hidden)] pub Text);

impl Controls {
    /// How many rows there are.
    pub fn count(&self) -> usize {
        (0..).take_while(|&row| !self.buttons(row).is_empty()).count()
    }

    /// A row's buttons.
    #[inline(always)]
    pub fn buttons(&self, row: usize) -> &[u8] {
        cell(&self.0, row, 0)
    }

    /// What they do.
    pub fn action(&self, row: usize) -> &[u8] {
        cell(&self.0, row, 1)
    }
}

/// A game's records, in the order of their slots in the save.
pub struct Records {
    #[doc(hidden)]
    pub labels: &'static [u8],
    /// What each one counts.
    pub measures: &'static [Measure],
}

impl Records {
    /// What a record is called.
    pub fn label(&self, slot: usize) -> &'static [u8] {
        cell(self.labels, slot, 0)
    }
}

/// Packs rows of `"buttons" => "what they do"` into `&'static` [`Controls`].
#[macro_export]
macro_rules! controls {
    ($($buttons:literal => $action:literal),+ $(,)?) => {
        const { &$crate::games::Controls($crate::table!($([$buttons, $action])+)) }
            as &'static $crate::games::Controls
    };
}

/// Packs rows of `"label" => Measure` into [`Records`].
///
/// Given an enum of `Variant: "label" => Measure`, it declares the enum, whose variants are the
/// records' slots, and packs them into its constant `RECORDS`.
#[macro_export]
macro_rules! records {
    ($($label:literal => $measure:ident),+ $(,)?) => {
        $crate::games::Records {
            labels: const { &$crate::table!($([$label])+) },
            measures: &[$($crate::save::Measure::$measure),+],
        }
    };
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident { $($slot:ident: $label:literal => $measure:ident),+ $(,)? }
    ) => {
        $(#[$attribute])*
        $visibility enum $name { $(#[doc = $label] $slot),+ }

        impl $name {
            /// The table for the game's `Info`.
            $visibility const RECORDS: $crate::games::Records =
                $crate::records!($($label => $measure),+);
        }
    };
}

/// The bytes of rows of `[cell, ...]`.
#[doc(hidden)]
#[macro_export]
macro_rules! table {
    ($([$first:literal $(, $cell:literal)*])+) => {{
        use $crate::gfx::markup::{check_cell, length, pack};
        $(check_cell($first); $(check_cell($cell);)*)+
        const SOURCE: &str = concat!($($first, $("\t", $cell,)* "\n"),+);
        pack::<{ length(SOURCE) }>(SOURCE)
    }};
}
