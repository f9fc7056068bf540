//! Starting, playing and ending rounds, shrines and demos.

use super::{Answer, App, Screen, TOWER};
use crate::{
    audio::Sound,
    events::Request,
    games::{Round, Setup},
    input::{Input, PAUSE_FRAMES},
    save::Progress,
};
use bytemuck::Zeroable;

/// Maze, Slide and Blocks can play by themselves.
const DEMO_GAMES: [u8; 3] = [3, 1, 2];
const DEMO_FRAMES: u16 = 20 * 60;

impl App {
    /// Sets a round up from the page of the game on show.
    pub(super) fn prepare(&mut self, round: Round, seed: u32) {
        self.setup = Setup {
            round,
            player: self.input.lead as u8,
            choices: self.save().choices[self.game],
            seed,
            progress: Progress::zeroed(),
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
        self.games.get_mut(self.game).start(&self.setup);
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

    pub(super) fn play(&mut self) {
        let game = self.games.get_mut(self.game);
        if self.input.pads.iter().any(|pad| pad.z_alone() == PAUSE_FRAMES) {
            game.pause(&mut self.events);
            self.show(Screen::Pause, Sound::Pause);
        } else {
            game.update(&self.input, &mut self.events);
        }
        if self.setup.round == Round::Full {
            self.new_record |= self.store.offer(self.game, &self.events.records);
            if let Some(choice) = self.events.next_choice.checked_sub(1) {
                self.store.edit().choices[self.game][0] = choice;
            }
        }
        match self.events.request {
            Request::None => {}
            Request::Won => {
                if self.game == TOWER {
                    self.store.edit().progress = Progress::zeroed();
                }
                self.show(Screen::Won, Sound::Win);
            }
            Request::Lost => self.show(Screen::Lost, Sound::Lose),
            Request::Checkpoint(progress) => {
                self.setup.progress = progress;
                // A new climb takes the place of a saved one only once it has got somewhere.
                if progress.cleared > 0 {
                    self.store.edit().progress = progress;
                }
            }
            Request::Shrine { trial, seed } => {
                self.outer_setup = self.setup;
                self.game = TOWER + 1 + usize::from(trial);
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
        (self.game, self.setup, self.new_record) = (TOWER, self.outer_setup, false);
        self.enter_play();
        self.games.tower.leave_shrine(won, &mut self.events);
    }

    pub(super) fn start_demo(&mut self) {
        self.parent = (Screen::Title, self.cursor);
        self.game = DEMO_GAMES[self.chance.below(DEMO_GAMES.len() as u32) as usize].into();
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
        self.games.get_mut(self.game).update(&Input::zeroed(), &mut self.events);
    }
}
