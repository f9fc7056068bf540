use pillarfall::{
    random::Random,
    save::Measure,
    shell::{CATALOG, GameId, OldFields, TOWER, choice_count, choice_text},
    text,
};
use xtask::input::driver::Driver;

const BLOCKS: usize = 3;

fn lines(text: &[u8]) -> Vec<&[u8]> {
    text.split(|&byte| byte == b'\n').collect()
}

#[test]
fn games_go_by_number() {
    assert_eq!(Driver::start(TOWER, &[], 0).app.game_id(), GameId::Tower);
    assert_eq!(Driver::start(BLOCKS, &[], 0).app.game(), BLOCKS);
}

#[test]
fn a_game_is_described_by_lines_of_text() {
    let info = &CATALOG[BLOCKS];
    let _: &OldFields = info;
    assert_eq!(info.about, [info.name, info.blurb, info.shrine.unwrap()].join(&b'\n'));
    assert_eq!(lines(info.record_labels), [text!("Marathon"), text!("Sprint"), text!("Ultra")]);
    assert!(matches!(info.measures, [Measure::Score, Measure::Time, Measure::Score]));
    assert!(lines(info.controls).iter().all(|line| line.contains(&b'\t')));

    let first_row: Vec<_> = lines(info.choices)[0].split(|&byte| byte == b'\t').collect();
    let pieces = (0..=choice_count(BLOCKS, 0)).map(|piece| choice_text(BLOCKS, 0, piece));
    assert_eq!(pieces.collect::<Vec<_>>(), first_row);
    assert_eq!(first_row[1], text!("Marathon"));
}

#[test]
fn a_tally_is_a_count() {
    assert!(matches!(Measure::Count, Measure::Tally));
}

#[test]
fn stirring_is_mixing() {
    let [mut stirred, mut mixed] = [Random::new(1), Random::new(1)];
    stirred.stir(7);
    mixed.mix(7);
    assert_eq!(stirred.below(1 << 20), mixed.below(1 << 20));
}
