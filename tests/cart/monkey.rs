use crate::SITUATIONS;
use indicatif::ProgressBar;
use xtask::check::monkey::{EPISODE_FRAMES, play};

/// `play` fails on a trap, a panic on the host, a frame over budget, a stack too near the
/// framebuffer, or a state with no way back to the title.
#[test]
fn a_million_random_frames_break_nothing() {
    let findings =
        play(&SITUATIONS, 0..1_000_000 / EPISODE_FRAMES, &ProgressBar::hidden()).unwrap();
    assert_eq!(findings.frames, 1_000_000);
    assert!(
        findings.in_play.iter().all(|&frames| frames > 40_000),
        "a game was hardly played: {findings:?}"
    );
}
