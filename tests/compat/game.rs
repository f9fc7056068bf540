use bytemuck::Zeroable;
use pillarfall::{
    events::Events,
    games::{Carry, Game, Leaving, Scene, Setup, Theme},
    gfx::{Atlas, Canvas},
    input::Input,
    shell::GameId,
};
use std::ops::Range;
use xtask::input::driver::Driver;

struct OldGame;

impl Game for OldGame {
    fn start(&mut self, _: &Setup) {}
    fn update(&mut self, _: &Input, _: &mut Events) {}
    fn waits_for_z(&self) -> bool {
        false
    }
    fn uses_z(&self, player: usize) -> bool {
        player == 2
    }
    fn carry(&self) -> Carry {
        Carry { party: 3, wins: [1, 2], helped: true }
    }
    fn loss(&self, leaving: Leaving) -> Option<&'static [u8]> {
        match leaving {
            Leaving::Restart => None,
            Leaving::Quit => Some(b"All"),
        }
    }
    fn contested(&self) -> Range<usize> {
        1..2
    }
    fn footer(&self) -> &'static [u8] {
        b"Old"
    }
    fn theme(&self) -> Option<&'static Theme> {
        None
    }
    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        scene.redraws(false, canvas);
    }
}

#[test]
fn a_game_may_still_answer_each_question_by_itself() {
    let game: &dyn Game = &OldGame;
    assert!(game.uses_z(2) && !game.waits_for_z() && game.carry().helped);
    assert_eq!((game.footer(), game.loss(Leaving::Restart)), (&b"Old"[..], None));
}

#[test]
fn a_scene_still_clears_the_screen_unless_it_was_kept() {
    let atlas: Box<Atlas> = Box::new(Zeroable::zeroed());
    for kept in [false, true] {
        let mut frame = [1; 800];
        let scene = Scene { seat: None, clock: 0, particles: &Zeroable::zeroed(), kept };
        OldGame.draw(&mut Canvas::new(&mut frame, &atlas), &scene);
        assert_eq!(frame, [u64::from(kept); 800]);
    }
}

#[test]
fn each_question_gets_the_answer_of_the_status() {
    for id in GameId::ALL {
        let driver = Driver::start(id, &[], 7);
        let game = driver.app.games().get(id);
        let status = game.status();
        assert_eq!((game.waits_for_z(), game.uses_z(0)), (status.waits_for_z, false));
        assert_eq!((game.carry(), game.contested()), (status.carry, status.contested));
        assert_eq!(game.loss(Leaving::Restart), status.restart_loses);
        assert_eq!(game.loss(Leaving::Quit), status.quit_loses);
        assert_eq!(game.footer(), status.footer);
        assert_eq!(game.theme().map(|it| it.palette), status.theme.map(|it| it.palette));
    }
}

#[test]
fn redrawing_is_drawing() {
    let app = Driver::start(GameId::Slide, &[], 7).app;
    let (mut drawn, mut redrawn) = ([0; 800], [u64::MAX; 800]);
    assert_eq!(app.draw(&mut drawn, 0), app.redraw(&mut redrawn, 0));
    assert_eq!(drawn, redrawn);
}
