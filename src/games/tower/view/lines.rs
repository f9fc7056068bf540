//! Everything that a floor's captions can say, from the most pressing to the least.

use crate::lookup::texts;

texts! {
    pub(super) enum Line {
        // The spell. The words for a cast's worth are in `worth.rs`.
        Worth: "",
        Border: "The outer wall cannot move",
        NoCharge: "No {charge} left",
        WouldSplit: "That would split the maze",
        Wait: "Wait..",
        Join: "{X} Join in",
        Leaving: "Keep holding to leave",
        // A present danger
        GoUp: "{up} Go up",
        ShutRight: "Shut it out: {Z} + {right}",
        ShutDown: "Shut it out: {Z} + {down}",
        ShutLeft: "Shut it out: {Z} + {left}",
        ShutUp: "Shut it out: {Z} + {up}",
        Stunned: "Stunned: safe to run through",
        Touched: "Touched: no gold on this floor",
        Aiming: "Let go: cast     {X} Cancel",
        // The last fight
        FetchCharge: "Dodge it, and fetch the {charge}",
        DropAWall: "Drop a wall on the Warden!",
        KnownPillar: "Again, by another pillar!",
        Flees: "It flees: corner it!",
        StrikeTheRush: "Strike as it rushes!",
        RunForTheDoor: "Run for the door!",
        // News
        Awake: "Awake: it hunts from the start",
        Loose: "Loose: pillars fall by themselves",
        KeyBearer: "Key bearer: stun it for the {key}",
        TouchForKey: "A touch frees the {key} too",
        Wakes: "The Warden wakes!",
        OneLife: "Endless: one life",
        Crush: "Crushed! +{number} {gem}",
        ShrineHeart: "The shrine gives {number} {heart}",
        ShrineCharges: "The shrine gives {number} {charge}",
        ShrineGems: "The shrine gives {number} {gem}",
        Departure: "Player {number} left: {X} rejoins",
        // Hints
        Locked: "Locked: find the {key}",
        TryShrine: "{up} Try the shrine",
        ToppleCeiling: "Topple the ceiling: {Z} + {up}",
        DropThrough: "{down} + {X} drops through",
        // The lesson's signs
        KeyToDoor: "Take the {key} to the door",
        Run: "{left}{right} Run     {X} Jump",
        JumpHigher: "Hold {X} to jump higher",
        Ladder: "{up} and {down} climb ladders",
        Stomp: "Jump on crawlers",
        Ledges: "Grab ledges, jump off walls",
        Look: "{up} and {down} look around",
        Pause: "Hold {Z} alone: pause and map",
        // Whatever there is room for
        HowToStun: "A swinging wall stuns it",
        Cellar: "{number}: Cellar",
        Garden: "{number}: Garden",
        Frost: "{number}: Frost",
        Summit: "{number}: Summit",
        HowToLeave: "Hold {Z} + {X} to leave",
        Silence: "",
    }
}
