//! Lets the bytes so far vote on the next one.
//!
//! The voters are those that followed the same byte as it does. Each votes for its own value, and
//! counts for more the nearer it is, and the further back the bits before the two agree.

/// A voter has this many votes, doubled for every two bits that agree, over its distance.
pub const VOICE: u32 = 4000;
/// It is added to every distance, so that the nearest voters do not drown the rest.
pub const ALOOFNESS: u32 = 318;
/// The votes that either bit has to start with.
pub const BENEFIT: u32 = 20;
/// A logarithm has 23 bits after the point, and is divided by this to give a lean.
pub const LEAN_UNIT: i32 = 300_000;
/// The runs of bits that begin a byte, each numbered by a one followed by its bits.
pub const PREFIXES: usize = 512;

/// The votes for all the bytes that begin with each prefix.
pub struct Votes([u32; PREFIXES]);

/// A byte, and the four before it with the nearest highest.
#[derive(Clone, Copy)]
pub struct Sample {
    pub before: u32,
    pub byte: u8,
}

impl Sample {
    pub fn previous(self) -> usize {
        (self.before >> 24) as usize
    }
}

impl Votes {
    /// The votes on what follows `before`. Each voter comes with its distance.
    pub fn count(before: u32, voters: impl Iterator<Item = (Sample, u32)>) -> Self {
        let mut votes = [0; PREFIXES];
        for (voter, distance) in voters {
            let agreeing = (voter.before ^ before).leading_zeros();
            votes[256 + usize::from(voter.byte)] +=
                (VOICE << (agreeing / 2)) / (distance + ALOOFNESS);
        }
        for prefix in (1..256).rev() {
            votes[prefix] = votes[2 * prefix] + votes[2 * prefix + 1];
        }
        Self(votes)
    }

    /// How far they favour a set bit after `prefix`: the logarithm of the ratio of the votes.
    pub fn lean(&self, prefix: usize) -> i32 {
        // A float's bits are close to its logarithm, plus a constant.
        let log = |bit: usize| ((self.0[2 * prefix + bit] + BENEFIT) as f32).to_bits() as i32;
        (log(1) - log(0)) / LEAN_UNIT
    }
}
