use bytemuck::Zeroable;
use pillarfall::{
    Ports,
    games::{
        Setup,
        blocks::{
            contest::{Contest, Mode},
            score::{ContestFields, Tally, WellFields},
            well::Well,
        },
    },
    input::{Input, button},
};

#[test]
fn a_wells_tally_is_its_stats() {
    let mut well = Well::zeroed();
    well.tally = Tally { score: 700, lines: 3, ..Tally::zeroed() };
    let fields: &WellFields = &well;
    assert_eq!((well.stats.score, fields.tally.lines), (700, 3));
}

#[test]
fn a_contest_tells_its_goal_and_time_limit() {
    let limits = |mode| {
        let mut contest = Contest::zeroed();
        contest.mode = mode;
        let _: &ContestFields = &contest;
        (contest.goal, contest.time_limit)
    };
    let modes = [Mode::Marathon, Mode::Sprint, Mode::Ultra, Mode::Shrine];
    assert_eq!(modes.map(limits), [(0, 0), (40, 0), (0, 7200), (3, 2400)]);
}

#[test]
fn a_waiting_contest_admits_a_second_pad() {
    const VERSUS: u8 = 3;
    let (mut contest, mut setup, mut input) = (Contest::zeroed(), Setup::zeroed(), Input::zeroed());
    setup.choices[0] = VERSUS;
    contest.start(&setup);
    contest.admit(&setup, &input);
    assert_eq!(contest.mode, Mode::Waiting);
    input.update(&Ports { pads: [0, button::X, 0, 0], ..Ports::default() });
    contest.admit(&setup, &input);
    assert_eq!(contest.mode, Mode::Duel);
}
