//! Foretells each bit of the data from the bytes before it. `unpack.wat` does exactly the same.
//!
//! Several advisers each lean towards a set or a clear bit. One is the [`Votes`], which finds
//! repeats. The others are contexts: some bits of the last four bytes, with this byte's bits so
//! far, hash to a weight. The leans, each times the trust in its adviser, add up to the logarithm
//! of the odds. Weights and trusts are then moved against the error.

use super::{
    coder::{CERTAIN, Outcome},
    votes::{Sample, Votes},
};
use std::{iter, num::Wrapping};

/// The bits of the last four bytes that each context leaves out, the nearest byte's highest.
/// They and the constants below were found by hill climbing on the cart's data.
pub const IGNORED: [u32; 7] =
    [0xffff_ffff, 0x7ffc_7ffb, 0x9fff_0f1f, 0xffff_ff03, 0x0fff_ffff, 0x9f9f_1fff, 0xff0f_ff7f];
pub const CONTEXTS: usize = IGNORED.len();
/// It keeps the prefixes of a byte apart in the hash.
pub const SCATTER: u32 = 7919;
/// The trusts to start with.
pub const TRUST_IN_VOTES: i32 = 100_000;
pub const TRUST_IN_CONTEXTS: i32 = 76_923;
/// An error is counted in this many parts of `CERTAIN`.
pub const ERROR_UNIT: i32 = 58;
/// A weight moves by `error * (PULL - weight * error) / INERTIA`, so a surprise also fades it.
pub const PULL: i32 = 7692;
pub const INERTIA: i32 = 27_000;
/// Neither bit is ever ruled out: the odds are from 1 to one more than this.
pub const ODDS_SPAN: u32 = CERTAIN - 2;
/// The bits of the float 1, and so what stands for a logarithm of 0.
pub const EVEN: i32 = 1_f32.to_bits() as i32;

#[derive(Clone, Copy, Default)]
struct Context {
    /// The place of the weight that it chose for the last bit.
    chosen: usize,
    /// What has been added to its trust.
    earned: Wrapping<i32>,
}

/// What has been learnt so far. A bit's lesson is drawn as the next is foretold, which takes the
/// decoder one loop rather than two.
struct Model {
    weights: Vec<i8>,
    contexts: [Context; CONTEXTS],
    earned_by_votes: Wrapping<i32>,
    lean_of_votes: i32,
    error: i32,
}

/// The bits of each sample's byte, the highest first, with the odds that they had.
pub fn outcomes(samples: &[Sample], weight_count: u32) -> Vec<[Outcome; 8]> {
    let mut model = Model {
        weights: vec![0; weight_count as usize],
        contexts: [Context::default(); CONTEXTS],
        earned_by_votes: Wrapping(0),
        lean_of_votes: 0,
        error: 0,
    };
    // Each sample links to the last that followed the same byte. Every chain ends at the first.
    let (mut latest, mut links) = ([0; 256], Vec::new());
    let learn = |(at, &sample): (usize, &Sample)| {
        links.push(std::mem::replace(&mut latest[sample.previous()], at));
        let chain = iter::successors(Some(links[at]), |&it| (it != 0).then(|| links[it]));
        // The first votes on itself too, as the 0 that lies there until it is unpacked.
        let voter = |it: usize| if it == at { Sample { byte: 0, ..sample } } else { samples[it] };
        let votes = Votes::count(sample.before, chain.map(|it| (voter(it), (at - it) as u32)));
        model.learn(sample, &votes)
    };
    samples.iter().enumerate().map(learn).collect()
}

impl Model {
    fn learn(&mut self, Sample { before, byte }: Sample, votes: &Votes) -> [Outcome; 8] {
        let mut prefix = 1;
        [7, 6, 5, 4, 3, 2, 1, 0].map(|place| {
            let bit = byte >> place & 1;
            let sum = self.ask_votes(votes.lean(prefix)) + self.ask_contexts(before, prefix as u32);
            // A logarithm, read as a float's bits, is close to its power of two.
            let against = f32::from_bits(EVEN.wrapping_sub(sum.0) as u32).abs();
            let odds = (ODDS_SPAN as f32 / (against + 1.0)) as u32 + 1;
            self.error = (i32::from(bit) * CERTAIN as i32 - odds as i32) / ERROR_UNIT;
            prefix = prefix * 2 + usize::from(bit);
            Outcome { bit: bit == 1, odds }
        })
    }

    fn ask_votes(&mut self, lean: i32) -> Wrapping<i32> {
        self.earned_by_votes += self.lean_of_votes * self.error;
        self.lean_of_votes = lean;
        Wrapping(lean) * (self.earned_by_votes + Wrapping(TRUST_IN_VOTES))
    }

    fn ask_contexts(&mut self, before: u32, prefix: u32) -> Wrapping<i32> {
        let mut sum = Wrapping(0);
        for (context, ignored) in iter::zip(&mut self.contexts, IGNORED).rev() {
            let weight = &mut self.weights[context.chosen];
            let credit = i32::from(*weight) * self.error;
            *weight = weight.wrapping_add((self.error * (PULL - credit) / INERTIA) as i8);
            context.earned += credit;
            let hash = (before | ignored).wrapping_add(prefix * SCATTER);
            context.chosen = hash as usize % self.weights.len();
            let lean = i32::from(self.weights[context.chosen]);
            sum += Wrapping(lean) * (context.earned + Wrapping(TRUST_IN_CONTEXTS));
        }
        sum
    }
}
