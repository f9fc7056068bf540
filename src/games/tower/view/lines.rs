//! Everything that a floor's caption can say.

use crate::lookup::texts;

texts! {
    pub(super) enum Line {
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
}
