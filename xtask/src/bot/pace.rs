//! Holds the bot back to the pace of a person.

use pillarfall::maze::Square;

/// How fast the bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Pace {
    /// As fast as it can
    #[default]
    Full,
    /// It dawdles until it averages two seconds a chamber
    Par,
}

impl Pace {
    /// The frames that it reckons on for a chamber.
    pub fn frames_a_chamber(self) -> i32 {
        match self {
            Self::Full => 50,
            Self::Par => 120,
        }
    }
}

/// Counts a floor's frames and the chambers that brought the bot nearer to where it was going.
#[derive(Clone, Copy, Default)]
pub struct Pedometer {
    /// Frames so far.
    pub frames: i32,
    /// Chambers so far. Jumping in and out of one counts once.
    pub chambers: i32,
    /// The last chamber, its distance from the target, and the least that distance has been.
    last: Option<(Square, u8, u8)>,
}

impl Pedometer {
    /// Counts a frame spent in a chamber that is `distance` from the target.
    pub fn count(&mut self, chamber: Square, distance: u8) {
        self.frames += 1;
        let least = match self.last {
            // If the distance changes by itself, a wall or the target has moved.
            Some((last, before, least)) if last != chamber || before == distance => least,
            _ => distance,
        };
        self.chambers += i32::from(distance < least);
        self.last = Some((chamber, distance, least.min(distance)));
    }

    /// Frames by which the bot is ahead of its pace; less than none if it is behind.
    pub fn lead(&self, pace: Pace) -> i32 {
        match pace {
            Pace::Full => 0,
            Pace::Par => self.chambers * pace.frames_a_chamber() - self.frames,
        }
    }
}
