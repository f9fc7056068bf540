use indicatif::ProgressBar;
use pillarfall::games::escape::{Outcome, Puzzle, levels::Level};
use xtask::escape::{
    notation::{letter, letters},
    proof::stands_apart,
    search::{Tier, find, search},
    solver::{every_turn, lay_out, solve},
    twins::{same_idea, same_layout},
};

fn level(size: u8, seed: u16, charges: u8) -> Level {
    Level { size, charges, par: 0, seed: seed.to_le_bytes() }
}

/// The length of every winning game, with nothing remembered and nothing left out.
fn every_win(puzzle: &mut Puzzle, lengths: &mut Vec<usize>) {
    if puzzle.now.outcome == Outcome::Escaped {
        lengths.push(puzzle.turns);
    }
    for turn in every_turn() {
        if puzzle.play(turn) {
            every_win(puzzle, lengths);
            puzzle.undo();
        }
    }
}

#[test]
fn the_solver_agrees_with_trying_every_game() {
    let (mut won, mut lost) = (0, 0);
    for level in (0..300).map(|seed| level(3, seed, (seed % 3) as u8)).filter(stands_apart) {
        let mut lengths = Vec::new();
        every_win(&mut lay_out(&level), &mut lengths);
        let fewest = lengths.iter().min();
        let expected =
            fewest.map(|&turns| (turns, lengths.iter().filter(|&&it| it == turns).count()));
        let found = solve(&level).map(|it| (it.answer.len(), it.best_answers as usize));
        assert_eq!(found, expected, "{level:?}");
        *(if found.is_some() { &mut won } else { &mut lost }) += 1;
    }
    assert!(won > 30 && lost > 30, "{won} and {lost}");
}

#[test]
fn the_short_cut_of_the_search_changes_nothing() {
    let finds: Vec<_> = (0..300).filter_map(|seed| find(4, seed, 2)).collect();
    assert!(finds.len() > 10);
    for find in finds {
        let full = solve(&find.level).unwrap();
        assert_eq!(full.answer, find.solution.answer);
        assert_eq!(full.best_answers, find.solution.best_answers);
        assert_eq!(full.difficulty, find.solution.difficulty);
    }
}

#[test]
fn a_search_repeats_from_its_seed_and_passes_over_the_dull() {
    let plan = [Tier { size: 4, charges: 2, tries: 300, count: 4, bits: 5.0..9.0, lesson: None }];
    let run = |seed, dull: &[(u8, u16)]| -> Vec<Level> {
        let finds = search(&plan, seed, dull, &ProgressBar::hidden()).unwrap();
        assert!(finds.is_sorted_by_key(|find| find.solution.difficulty));
        finds.iter().map(|find| find.level).collect()
    };
    let levels = run(5, &[]);
    assert_eq!((levels.len(), &levels), (4, &run(5, &[])));
    assert_ne!(levels, run(6, &[]));
    assert!(!run(5, &[(4, u16::from_le_bytes(levels[0].seed))]).contains(&levels[0]));

    let too_many = [Tier { count: 300, ..plan[0].clone() }];
    let fault = search(&too_many, 5, &[], &ProgressBar::hidden()).unwrap_err();
    assert!(fault.to_string().contains("too few seeds"));
}

#[test]
fn answers_are_twins_when_turned_mirrored_or_ended_otherwise() {
    let turns = |text: &str| -> Vec<_> {
        text.chars().map(|it| every_turn().find(|&turn| letter(turn) == it).unwrap()).collect()
    };
    assert_eq!(letters(&turns("RDLU.rdlu")), "RDLU.rdlu");
    for (other, same) in [("DL.uRR", true), ("LD.rUU", true), ("RD.lULL", true), ("RD.rUU", false)]
    {
        assert_eq!(same_idea(&turns("RD.lUU"), &turns(other)), same, "{other}");
    }
}

#[test]
fn a_mirror_image_is_a_twin_and_few_other_layouts_are() {
    use xtask::escape::notation::map;
    let flip_arrow = |it| match it {
        '<' => '>',
        '>' => '<',
        other => other,
    };
    let rows =
        |level: &Level| map(level).lines().map(|row| row.trim().to_owned()).collect::<Vec<_>>();
    let levels: Vec<_> = (0..1500).map(|seed| level(3, seed, 1)).filter(stands_apart).collect();
    let maps: std::collections::HashMap<_, _> = levels.iter().map(|it| (rows(it), it)).collect();
    let mut images = 0;
    for level in &levels {
        let mirrored: Vec<String> =
            rows(level).iter().map(|row| row.chars().rev().map(flip_arrow).collect()).collect();
        if let Some(image) = maps.get(&mirrored) {
            assert!(same_layout(level, image));
            images += 1;
        }
    }
    let twins = levels.iter().filter(|other| same_layout(&levels[0], other)).count();
    assert!(images > 0 && twins < levels.len() / 20, "{images} and {twins}");
}
