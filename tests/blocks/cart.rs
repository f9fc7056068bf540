//! The committed replays on the real cart, and what the screens look like.

use crate::rig::{MARATHON, setup};
use bytemuck::Zeroable;
use pillarfall::{
    DISK_BYTES,
    games::{
        Game, Round, Scene,
        blocks::{Blocks, board::STONE, contest::Contest, score::Spin},
    },
    gfx::{Atlas, Canvas, art},
    particles::Particles,
    save::{Disk, LONGEST_TIME, Save},
    shell::{Screen, possible},
};
use xtask::{
    check::lockstep::Lockstep,
    console::{Console, screen},
    input::{peek::Peek, replay::Replay},
    players::blocks::{GAME, TWO_PLAYERS},
};

/// A reference screen's name, and how to know its frame.
type Moment = (&'static str, fn(&Contest) -> bool);

fn replay(name: &str) -> Replay {
    Replay::committed().unwrap().remove(name).unwrap()
}

/// Plays a replay on the cart and the host together. Each screen is compared on the first frame
/// that fits its description.
fn watch(name: &str, moments: &[Moment]) -> Lockstep {
    let (mut lockstep, mut moments) = (Lockstep::new(&[]).unwrap(), moments.iter().peekable());
    for pads in replay(name).frames() {
        lockstep.play([pads]).unwrap();
        if !matches!(lockstep.app.screen(), Screen::Play | Screen::Won) {
            continue;
        }
        let contest = &lockstep.app.games().blocks().contest;
        if let Some((screen, _)) = moments.next_if(|(_, is_now)| is_now(contest)) {
            screen::Screen::of(&lockstep.app, 0).assert_matches(screen);
        }
    }
    assert!(moments.next().is_none());
    lockstep
}

#[test]
fn the_sprint_replay_clears_forty_lines_and_saves_its_time() {
    let lockstep = watch(
        "blocks",
        &[
            ("blocks-clear", |contest| {
                let well = &contest.wells[0];
                well.stats.back_to_back() && well.landing.age == 7
            }),
            ("blocks-won", |contest| contest.afterwards == 60),
        ],
    );
    let contest = &lockstep.app.games().blocks().contest;
    assert_eq!(lockstep.app.screen(), Screen::Won);
    assert!((40..44).contains(&contest.wells[0].stats.lines));

    let mut console = Console::new().unwrap();
    console.play(&replay("blocks")).unwrap();
    let (bytes, mut save): (&[u8; DISK_BYTES], _) =
        (console.disk().try_into().unwrap(), Save::zeroed());
    Disk::zeroed().read(bytes, &mut save, possible);
    assert_eq!(save.records[GAME][1].value(), contest.clock as u32);
}

#[test]
fn the_versus_replay_buries_the_second_player() {
    let lockstep = watch(
        "versus",
        &[
            ("blocks-join", |contest| contest.clock == 20),
            ("blocks-versus", |contest| {
                let well = &contest.wells[1];
                well.incoming > 3 && well.board.0[0].stuff == [STONE; 10] && well.warning == 20
            }),
            ("blocks-versus-won", |contest| contest.afterwards == 60),
        ],
    );
    let contest = &lockstep.app.games().blocks().contest;
    assert_eq!((lockstep.app.screen(), contest.players), (Screen::Won, [0, 1]));
    assert_eq!(contest.wells.map(|well| well.topped_out), [false, true]);
    assert!(contest.wells.iter().all(|well| well.stats.lines > 0));
}

fn picture(game: &Blocks) -> screen::Screen {
    let (mut atlas, mut frame) = (Box::new(Atlas::zeroed()), [0; 800]);
    (0..20).for_each(|_| atlas.unpack_some(pillarfall::gfx::art::blocks::WALL));
    let particles = Particles::zeroed();
    let scene = Scene::new(None, 0, &particles);
    game.draw(&mut Canvas::new(&mut frame, &atlas), &scene);
    screen::Screen::new(&frame, art::blocks::LAGOON)
}

#[test]
fn the_largest_figures_and_the_longest_news_stay_clear_of_the_pillars() {
    for (mode, edges) in [(MARATHON, vec![0, 37, 45, 114]), (TWO_PLAYERS, vec![12, 71])] {
        let mut game = Blocks::zeroed();
        game.start(&setup(Round::Full, &[mode], 1));
        game.contest.clock = LONGEST_TIME as i32;
        game.contest.wells[0].landing.age = 20;
        let stats = &mut game.contest.wells[0].stats;
        (stats.score, stats.lines, stats.streak, stats.hard_streak) = (9_999_999, 99_999, 99, 2);
        (stats.cleared, stats.spin, stats.perfect) = (2, Spin::Mini, true);
        let screen = picture(&game);
        for x in edges {
            let rows = if x < 45 && mode == MARATHON { 58..134 } else { 32..100 };
            assert!(rows.into_iter().all(|y| screen.pixel(x, y) == 0), "mode {mode}, x {x}");
        }
    }
}
