use crate::rig::PROOFS;
use pillarfall::games::escape::levels::LEVELS;
use xtask::escape::{
    demo_path,
    notation::{letters, line},
    proof::prove_demo,
    search::appraise,
    solver::{Trick, solve_without},
};

/// The proof fails for a level that cannot be won, can be with a charge fewer, or has another par.
#[test]
fn the_cart_holds_sixty_proved_levels_of_every_size() {
    assert!(LEVELS.len() >= 60);
    assert!(PROOFS.iter().map(|(level, _)| level).eq(LEVELS));
    assert!((3..=7).all(|size| LEVELS.iter().any(|level| level.size == size)));
}

#[test]
fn the_demo_is_proved_and_gives_no_level_away() {
    assert!(!LEVELS.contains(&prove_demo(&demo_path(), &PROOFS).unwrap()));

    let (file, (level, solution)) = (tempfile::NamedTempFile::new().unwrap(), &PROOFS[29]);
    std::fs::write(&file, format!("{} demo {}", line(level), letters(&solution.answer))).unwrap();
    let fault = prove_demo(file.path(), &PROOFS).unwrap_err().to_string();
    assert!(fault.ends_with(":1: the demo gives level 30 away"), "{fault}");
}

#[test]
fn each_lesson_needs_its_trick() {
    for ((level, solution), trick) in PROOFS.iter().zip(Trick::ALL) {
        assert!(solve_without(level, trick).is_none(), "{trick:?}");
        assert!(appraise(*level, solution.clone()).tricks.contains(&trick));
        assert!(level.size <= 4, "the lesson's line needs room");
    }
}

#[test]
fn levels_get_steadily_harder_and_the_last_ten_need_three_topples() {
    let bits: Vec<_> = PROOFS.iter().map(|(_, solution)| solution.difficulty).collect();
    assert!(bits.windows(2).all(|pair| (0.0..2.5).contains(&(pair[1] - pair[0]))), "{bits:?}");
    assert!(LEVELS.iter().rev().take(10).all(|level| level.charges >= 3));
}

#[test]
fn no_two_levels_are_twins() {
    let finds: Vec<_> = PROOFS.iter().map(|(level, it)| appraise(*level, it.clone())).collect();
    for (at, find) in finds.iter().enumerate() {
        let twin = finds[..at].iter().position(|earlier| find.is_twin_of(earlier));
        assert_eq!(twin, None, "level {}", at + 1);
    }
}

#[test]
fn nearly_every_level_has_one_best_answer_and_a_trap() {
    let single = PROOFS.iter().filter(|(_, it)| it.best_answers == 1).count();
    let trapped = PROOFS.iter().filter(|(_, it)| it.obvious_step_loses).count();
    println!("{single} have a single best answer, and in {trapped} the obvious step loses");
    assert!(10 * single.min(trapped) >= 9 * LEVELS.len(), "{single} and {trapped}");
}
