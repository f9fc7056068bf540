//! Makes a script's presses as a hurried hand would: early or late, overlapped and bouncing.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::ops::Range;

/// A press comes up to this many frames early or late.
const JITTER: usize = 3;
/// A button stays down over the next press if that comes within this many frames.
const LONGEST_ROLL: usize = 6;
/// One press in this many bounces as it goes down, and one in this many as it comes up.
const BOUNCE_ODDS: usize = 3;

/// The same presses, badly made. The result is a few frames longer at each end.
pub fn clumsy(script: &[[u8; 4]], seed: u64) -> Vec<[u8; 4]> {
    let mut random = Pcg32::seed_from_u64(seed);
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let mut frames = vec![[0; 4]; script.len() + 2 * JITTER + LONGEST_ROLL + 8];
    for (pad, presses) in (0..4).map(|pad| presses(script, pad)).enumerate() {
        for (button, held) in &presses {
            let next = presses.iter().map(|(_, next)| next.start).find(|&next| next >= held.end);
            let end = match next {
                Some(next) if next - held.end <= LONGEST_ROLL => next + 1 + below(3),
                _ => held.end,
            };
            let delay = below(2 * JITTER + 1);
            let mut down: Vec<usize> = (held.start..end).collect();
            if below(BOUNCE_ODDS) == 0 && down.len() > 2 {
                down.remove(1);
            }
            if below(BOUNCE_ODDS) == 0 {
                down.push(end + 1 + below(3));
            }
            down.into_iter().for_each(|frame| frames[frame + delay][pad] |= button);
        }
    }
    frames
}

/// Each press on a pad, in order: its button, and the frames for which that is down.
fn presses(script: &[[u8; 4]], pad: usize) -> Vec<(u8, Range<usize>)> {
    let mut presses = Vec::new();
    for start in 0..script.len() {
        let before = start.checked_sub(1).map_or(0, |frame| script[frame][pad]);
        let pressed = script[start][pad] & !before;
        for button in (0..8).map(|bit| 1 << bit).filter(|button| pressed & button != 0) {
            let frames = script[start..].iter().take_while(|pads| pads[pad] & button != 0).count();
            presses.push((button, start..start + frames));
        }
    }
    presses
}
