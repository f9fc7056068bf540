//! Starting, playing and ending rounds, shrines and demos.

use super::{
    App, Screen,
    catalog::{DEMOS, SHRINES, on_game},
    navigation::{Answer, wrapped},
};
use crate::{
    audio::Sound,
    events::{Edit, Request},
    games::{Keeps, Round, Setup},
    input::{Input, PAUSE_FRAMES},
    save::{Progress, notes},
};
use bytemuck::Zeroable;

/// A finished round ignores buttons this long, so that the last moves do not dismiss it.
pub(super) const RESULT_FRAMES: u16 = 40;
const DEMO_FRAMES: u16 = 20 * 60;

impl App {
    /// Sets a round up from the page of the game on show.
    pub(super) fn prepare(&mut self, round: Round, seed: u32) {
        let (game, save) = (self.game.index(), self.store.edit());
        self.setup = Setup {
            round,
            player: self.input.lead as u8,
            choices: save.choices[game],
            seed,
            notes: *notes(&mut save.records[game]),
            ..Setup::zeroed()
        };
    }

    pub(super) fn start_new_round(&mut self) {
        let seed = self.next_seed();
        self.prepare(Round::Full, seed);
        self.start_round();
    }

    pub(super) fn continue_climb(&mut self) {
        let progress = self.save().progress;
        self.prepare(Round::Full, progress.seed);
        self.setup.progress = progress;
        self.start_round();
    }

    pub(super) fn start_round(&mut self) {
        self.games.load(self.game);
        on_game!(&mut self.games, self.game, |game| game.start(&self.setup));
        self.new_record = false;
        self.enter_play();
        // A shrine tried again is a new puzzle, or a lost lock would give its number away.
        self.setup.seed += u32::from(self.setup.round == Round::Shrine);
    }

    fn enter_play(&mut self) {
        self.events.particles = Zeroable::zeroed();
        self.events.curtain();
        self.show(Screen::Play, Sound::Confirm);
    }

    pub(super) fn resume(&mut self) {
        self.show(Screen::Play, Sound::Confirm);
    }

    pub(super) fn play(&mut self) {
        if self.input.pads.iter().any(|pad| pad.z_alone() == PAUSE_FRAMES) {
            on_game!(&mut self.games, self.game, |game| game.pause(&mut self.events));
            self.show(Screen::Pause, Sound::Pause);
        } else {
            on_game!(&mut self.games, self.game, |game| game.update(&self.input, &mut self.events));
        }
        if self.setup.round == Round::Full {
            self.new_record |= self.store.offer(self.game, &self.events.records);
            let game = self.game.index();
            match self.events.edit {
                Edit::None => {}
                Edit::FirstChoice(position) => self.store.edit().choices[game][0] = position,
                Edit::Note { index, value } => {
                    notes(&mut self.store.edit().records[game])[usize::from(index)] = value;
                    self.setup.notes[usize::from(index)] = value;
                }
            }
        }
        match self.events.request {
            Request::None => {}
            Request::Won => {
                if matches!(self.game.info().keeps, Keeps::Climb(_)) {
                    self.store.edit().progress = Progress::zeroed();
                }
                self.show(Screen::Won, Sound::Win);
            }
            Request::Again => self.start_new_round(),
            Request::Lost => self.show(Screen::Lost, Sound::Lose),
            Request::Checkpoint(progress) => {
                self.setup.progress = progress;
                // A new climb takes the place of a saved one only once it has got somewhere.
                if progress.cleared > 0 {
                    self.store.edit().progress = progress;
                }
            }
            Request::Shrine { trial, seed } => {
                self.host = (self.game, self.setup);
                self.game = SHRINES[usize::from(trial) % SHRINES.len()];
                self.prepare(Round::Shrine, seed);
                self.events.curtain();
                self.show(Screen::Gate, Sound::Hint);
            }
        }
    }

    pub(super) fn show_result(&mut self, answer: Answer) {
        self.update_unattended();
        match answer {
            Answer::None => {}
            _ if self.setup.round == Round::Shrine => self.leave_shrine(),
            Answer::Yes => self.start_new_round(),
            Answer::No => self.show(Screen::Page, Sound::Back),
        }
    }

    pub(super) fn leave_shrine(&mut self) {
        let won = self.screen == Screen::Won;
        ((self.game, self.setup), self.new_record) = (self.host, false);
        self.enter_play();
        on_game!(&mut self.games, self.game, |game| game.leave_shrine(won, &mut self.events));
    }

    pub(super) fn start_demo(&mut self) {
        self.parent = (Screen::Title, self.cursor);
        let drawn = self.chance.below(DEMOS.len() as u32) as usize;
        self.game = DEMOS[wrapped(drawn, -1, DEMOS.len())];
        let seed = self.next_seed();
        self.prepare(Round::Demo, seed);
        self.start_round();
    }

    pub(super) fn play_demo(&mut self, touched: bool) {
        self.update_unattended();
        if touched || self.age > DEMO_FRAMES {
            self.show_title();
            self.cursor = self.parent.1;
        }
    }

    fn update_unattended(&mut self) {
        on_game!(&mut self.games, self.game, |game| game
            .update(&Input::zeroed(), &mut self.events));
    }
}
