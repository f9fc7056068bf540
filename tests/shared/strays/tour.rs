//! A clean run through a game's menus, a round and its result, as a list of steps.

use super::hands::{Act, Hands, Step};
use pillarfall::{
    App, Ports,
    games::escape::{Turn, levels::LEVELS},
    gfx::{FOOTER_TOP, SCREEN, offer_at},
    input::{
        arrow,
        button::{DOWN, UP, X, Z},
    },
    shell::{GameId, Item, Screen},
};
use xtask::{
    bot::{self, Bot, search::Goal},
    escape::solver,
    input::{driver::Driver, peek::Peek, replay::Replay},
    inspect::solve::solve,
    players,
};

/// More steps than any round here takes.
const MOST_STEPS: usize = 400;
const MIDDLE: i32 = SCREEN / 2;

pub struct Tour {
    app: Box<App>,
    hands: Hands,
    by_pointer: bool,
    pub steps: Vec<Step>,
}

/// What tells one screen from another: the shell's, and the game's own.
fn view(app: &App) -> (Screen, Option<(u8, bool)>) {
    let status = (app.screen() == Screen::Play).then(|| app.games().get(app.game_id()).status());
    (app.screen(), status.map(|status| (status.page, status.is_menu)))
}

fn is_playing(app: &App) -> bool {
    matches!(view(app), (Screen::Play, Some((_, false))))
}

impl Tour {
    pub fn of(game: GameId, by_pointer: bool) -> Self {
        let app = xtask::input::driver::boot(&[]);
        let mut tour = Self { app, hands: Hands::steady(), by_pointer, steps: Vec::new() };
        tour.choose_row(|cursor| cursor.0 == game.index());
        tour.visit(Item::Controls);
        if game.info().seeded {
            tour.visit(Item::Seed);
        }
        tour.choose(Item::Play);
        tour.pause();
        tour.visit(Item::Options);
        tour.choose(Item::Restart);
        tour.answer(Item::Yes);
        tour.play(game);
        tour.go_on();
        tour.pause();
        tour.choose(Item::Quit);
        if tour.answer(Item::No) {
            tour.choose(Item::Quit);
            tour.answer(Item::Yes);
        }
        tour.visit(Item::Records);
        assert_eq!(tour.app.screen(), Screen::Title);
        tour
    }

    fn take(&mut self, act: Act) {
        let before = view(&self.app);
        let mut step = Step { act, leaves: false, interrupts: None, from: before.0, plays: false };
        for (frame, ports) in self.hands.perform(&step).iter().enumerate() {
            let was_playing = is_playing(&self.app);
            self.app.update(ports);
            if was_playing && !is_playing(&self.app) {
                step.interrupts = Some(frame + 1);
            }
        }
        (step.leaves, step.plays) = (view(&self.app) != before, is_playing(&self.app));
        self.steps.push(step);
        assert!(self.steps.len() < MOST_STEPS, "stuck at {:?}", self.app.screen());
    }

    fn choose(&mut self, item: Item) {
        self.choose_row(|cursor| cursor.1 == item);
    }

    fn choose_row(&mut self, is_wanted: impl Fn((usize, Item)) -> bool) {
        if self.by_pointer {
            let is_over_it = |&y: &i32| {
                let mut app = self.app.clone();
                // From another row, so that a pointer beside the menu is not taken for one on it.
                while is_wanted(app.cursor()) {
                    [DOWN, 0, 0].into_iter().for_each(|pad| {
                        app.update(&Ports { pads: [pad, 0, 0, 0], ..Ports::default() })
                    });
                }
                for mouse_x in [MIDDLE as i16 - 1, MIDDLE as i16] {
                    app.update(&Ports { mouse_x, mouse_y: y as i16, ..Ports::default() });
                }
                is_wanted(app.cursor())
            };
            let top = (0..FOOTER_TOP).find(is_over_it).unwrap();
            return self.take(Act::Click(MIDDLE, top + 4));
        }
        while !is_wanted(self.app.cursor()) {
            self.take(Act::Key(DOWN));
        }
        self.take(Act::Key(X));
    }

    /// Presses a button, or the footer's offer of it.
    fn press(&mut self, button: u8) {
        let offer = (0..SCREEN).find(|&x| offer_at(self.app.footer(), x) == button);
        self.take(offer.filter(|_| self.by_pointer).map_or(Act::Key(button), Act::Offer));
    }

    fn visit(&mut self, item: Item) {
        self.choose(item);
        self.press(Z);
    }

    /// Answers the shell's question, and says whether there was one.
    fn answer(&mut self, item: Item) -> bool {
        let is_asked = self.app.screen() == Screen::Question;
        if is_asked {
            self.choose(item);
        }
        is_asked
    }

    fn pause(&mut self) {
        self.take(if self.by_pointer { Act::Offer(SCREEN - 5) } else { Act::Pause });
        assert_eq!(self.app.screen(), Screen::Pause);
    }

    /// Leaves the result, or Tower's door, for more play.
    fn go_on(&mut self) {
        self.take(Act::Run(Vec::new()));
        self.press(X);
        assert!(self.steps.last().unwrap().leaves && is_playing(&self.app));
    }

    /// Plays to a result, a door or a solved level.
    fn play(&mut self, game: GameId) {
        let mut driver = Driver { app: self.app.clone(), replay: Replay::default() };
        let keys: Vec<u8> = match game {
            GameId::Tower => {
                let is_saved = |driver: &Driver| driver.app.save().progress.cleared == 1;
                bot::play(&mut driver, &mut [Bot::new(0, Goal::Door)], is_saved).unwrap();
                return self.take(Act::Run(driver.replay.frames().map(|pads| pads[0]).collect()));
            }
            GameId::Maze => {
                players::maze::walk_to_goal(&mut driver);
                presses(&driver.replay)
            }
            GameId::Slide => {
                for from in solve(self.app.games().slide().board()).cells {
                    let key = players::slide::arrow_for(self.app.games().slide().board(), from);
                    self.take(Act::Key(key));
                }
                Vec::new()
            }
            GameId::Blocks => {
                while self.app.screen() == Screen::Play {
                    self.take(Act::Key(UP));
                }
                Vec::new()
            }
            GameId::Guess => {
                players::guess::halve_until_over(&mut driver);
                presses(&driver.replay)
            }
            GameId::Escape => {
                let key = |turn| match turn {
                    Turn::Wait => X,
                    Turn::Step(side) => arrow(side),
                    Turn::Flip(side) => Z | arrow(side),
                };
                solver::solve(&LEVELS[0]).unwrap().answer.into_iter().map(key).collect()
            }
        };
        keys.into_iter().for_each(|key| self.take(Act::Key(key)));
        let is_over = self.app.screen() != Screen::Play;
        assert!(is_over || self.app.games().escape().progress.solved == 1);
    }
}

/// The first pad's presses, in order.
fn presses(replay: &Replay) -> Vec<u8> {
    let mut presses: Vec<u8> = replay.frames().map(|pads| pads[0]).collect();
    presses.dedup();
    presses.retain(|&buttons| buttons != 0);
    presses
}
