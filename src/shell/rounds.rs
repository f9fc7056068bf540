//! Starting, playing and ending rounds, shrines and demos.

use super::{
    App, Item, Screen,
    catalog::on_game,
    purpose::{DEMOS, Purpose, SHRINES},
    seed::SeedSource,
};
use crate::{
    audio::Effect,
    games::{Game, Setup, Status},
    input::REPEAT_FRAMES,
    menu::Answer,
    save::Notebook,
};
use bytemuck::Zeroable;

const DEMO_FRAMES: u32 = 20 * 60;

impl App {
    /// Sets a round up from the page of the game on show.
    pub(super) fn prepare(&mut self, purpose: Purpose) {
        let (game, save) = (self.game.index(), self.store.edit());
        self.setup = Setup {
            player: self.input.lead as u8,
            choices: save.choices[game],
            notes: Notebook::of(&mut save.records[game]).notes,
            ..Setup::zeroed()
        };
        self.set_purpose(purpose);
    }

    pub(super) fn set_purpose(&mut self, purpose: Purpose) {
        (self.purpose, self.setup.round) = (purpose, purpose.round());
    }

    /// Plays what [`App::prepare`] has set up, with a new seed.
    pub(super) fn start_new_round(&mut self) {
        self.setup.seed = self.next_seed();
        self.setup.carry.helped = self.seed_source == SeedSource::Dial;
        if self.has_secret() {
            self.store.renew_salt();
        }
        self.start_round();
    }

    /// Again, or Play on: a new round for the same party.
    pub(super) fn start_next_round(&mut self) {
        let carry = self.setup.carry;
        self.prepare(Purpose::Chosen);
        (self.setup.carry, self.setup.again) = (carry, true);
        self.start_new_round();
    }

    pub(super) fn restart(&mut self) {
        (self.setup.again, self.setup.carry.helped) = (true, true);
        self.start_round();
    }

    pub(super) fn continue_run(&mut self) {
        self.setup.progress = self.save().progress;
        self.setup.seed = self.setup.progress.seed;
        self.start_round();
    }

    pub(super) fn start_round(&mut self) {
        if self.purpose == Purpose::Chosen {
            self.old_records = self.save().records[self.game.index()];
        }
        self.games.load(self.game);
        on_game!(&mut self.games, self.game, |game| game.start(&self.setup));
        self.enter_play();
        // A shrine tried again is a new puzzle, or a lost lock would give its number away.
        self.setup.seed += u32::from(self.purpose == Purpose::Shrine);
    }

    fn enter_play(&mut self) {
        self.events.particles = Zeroable::zeroed();
        self.events.curtain();
        self.resume();
        (self.games_page, self.is_at_games_menu) = (self.status().page, false);
    }

    /// Notes what the game would hand on to its next round, and follows it from screen to screen.
    pub(super) fn follow_status(&mut self) {
        let Status { carry, is_menu, page, x_spends, .. } = self.status();
        if core::mem::replace(&mut self.games_page, page) != page {
            self.input.swallow();
            self.input.insist(if x_spends { REPEAT_FRAMES } else { 0 });
        }
        if core::mem::replace(&mut self.is_at_games_menu, is_menu) != is_menu {
            self.await_rest(is_menu);
        }
        self.setup.carry = carry;
    }

    pub(super) fn offer_shrine(&mut self, trial: u8, seed: u32) {
        self.host = (self.game, self.setup, self.purpose);
        self.game = SHRINES[usize::from(trial) % SHRINES.len()];
        self.prepare(Purpose::Shrine);
        self.setup.seed = seed;
        if self.host.2 == Purpose::Requested {
            // Blocks' buttons can be chosen, and the same input must give the same result.
            self.setup.choices = Zeroable::zeroed();
        }
        self.events.curtain();
        self.interrupt(Screen::Gate, Effect::Hint);
    }

    pub(super) fn show_result(&mut self, answer: Answer) {
        self.update_unattended();
        match answer {
            Answer::None => {}
            _ if self.purpose == Purpose::Shrine => self.leave_shrine(),
            _ if self.purpose == Purpose::Requested => self.show_title(),
            Answer::Yes => {
                self.start_next_round();
                self.input.insist(REPEAT_FRAMES);
            }
            Answer::No if self.setup.carry.wins != [0, 0] => self.ask(Item::Quit),
            Answer::No => self.show(Screen::Page, Effect::Back),
        }
    }

    pub(super) fn leave_shrine(&mut self) {
        let won = self.screen == Screen::Won;
        (self.game, self.setup, self.purpose) = self.host;
        self.enter_play();
        on_game!(&mut self.games, self.game, |game| game.leave_shrine(won, &mut self.events));
    }

    pub(super) fn start_demo(&mut self) {
        self.parent = (Screen::Title, self.cursor.row);
        self.game = DEMOS[self.chance.below(DEMOS.len() as u32) as usize];
        self.prepare(Purpose::Demo);
        self.start_new_round();
    }

    pub(super) fn play_demo(&mut self, touched: bool) {
        self.update_unattended();
        if touched || self.age > DEMO_FRAMES {
            self.show_title();
            self.cursor.row = self.parent.1;
        }
    }

    fn update_unattended(&mut self) {
        let input = core::mem::replace(&mut self.input, Zeroable::zeroed());
        self.update_game();
        self.input = input;
    }
}
