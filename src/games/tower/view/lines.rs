//! Everything that a floor's caption can say.

use crate::gfx::markup::{length, pack};

/// Packs the texts end to end, with a byte for each one's length.
macro_rules! lines {
    ($($line:ident: $text:literal,)+) => {
        #[derive(Clone, Copy)]
        pub(super) enum Line { $($line,)+ }

        impl Line {
            pub(super) fn text(self) -> &'static [u8] {
                const LENGTHS: &[u8] = &[$(length($text) as u8),+];
                const TEXTS: &str = concat!($($text),+);
                let start: usize = LENGTHS[..self as usize].iter().map(|&it| usize::from(it)).sum();
                let texts = const { &pack::<{ length(TEXTS) }>(TEXTS) };
                &texts[start..start + usize::from(LENGTHS[self as usize])]
            }
        }
    };
}

lines! {
    Wakes: "The Warden wakes!",
    Cellar: "{number}: Cellar     Par {time}",
    Garden: "{number}: Garden     Par {time}",
    Frost: "{number}: Frost     Par {time}",
    Summit: "{number}: Summit     Par {time}",
    Aiming: "Let go: cast     {X} Cancel",
    FirstStage: "Drop walls on the Warden!",
    SecondStage: "The tower shakes!",
    ThirdStage: "It calls for help!",
    Crush: "Crushed! +{number} {gem}",
    ShutRight: "Shut it out: {Z} + {right}",
    ShutDown: "Shut it out: {Z} + {down}",
    ShutLeft: "Shut it out: {Z} + {left}",
    ShutUp: "Shut it out: {Z} + {up}",
    Locked: "Locked: find the {key}",
    GoUp: "{up} Go up",
    TryShrine: "{up} Try the shrine",
    ShrineHeart: "The shrine gives {number} {heart}",
    ShrineCharges: "The shrine gives {number} {charge}",
    ShrineGems: "The shrine gives {number} {gem}",
    Border: "The outer wall cannot move",
    NoCharge: "No {charge} left",
    WouldSplit: "That would split the maze",
    Wait: "Wait..",
    Join: "{X} Join in",
    Departure: "Player {number} left: {X} rejoins",
    Run: "{left}{right} Run     {X} Jump",
    JumpHigher: "Hold {X} to jump higher",
    Ladder: "{up} and {down} climb ladders",
    ToppleCeiling: "Topple the ceiling: {Z} + {up}",
    DropThrough: "{down} + {X} drops through",
    Stomp: "Jump on crawlers",
    Ledges: "Grab ledges, jump off walls",
    Look: "{up} and {down} look around",
    Pause: "Hold {Z} alone: pause and map",
    KeyToDoor: "Take the {key} to the door",
}
