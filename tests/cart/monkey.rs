use crate::SITUATIONS;
use indicatif::ProgressBar;
use pillarfall::{games::tower::twist::Twist, shell::GameId};
use xtask::check::{
    monkey::{EPISODE_FRAMES, play},
    situation::Highlight::{self, Aiming, Boon, Fight, Hunted, Offer},
};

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

/// The netplay checks start from every situation, and the monkey from each of a game's in turn.
#[test]
fn the_situations_reach_aiming_the_warden_the_boons_each_twist_and_each_stage_of_the_last_fight() {
    let tower = SITUATIONS.iter().filter(|it| it.app.game_id() == GameId::Tower);
    let episodes = 1_000_000 / EPISODE_FRAMES as usize / GameId::ALL.len();
    let tower: Vec<_> = tower.take(episodes).collect();
    for &twist in Twist::ALL {
        assert!(
            tower.iter().any(|it| it.app.games().tower.world.floor.twist() == twist),
            "{twist:?}"
        );
    }
    let reached: Vec<_> = tower.iter().filter_map(|it| Highlight::of(&it.app)).collect();
    for highlight in [Aiming, Hunted, Offer, Boon, Fight(0), Fight(1), Fight(2)] {
        assert!(reached.contains(&highlight), "{highlight:?}");
    }
}
