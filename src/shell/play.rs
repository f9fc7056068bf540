//! A frame of a round: the pause gesture, the game, and what the game asks for.

use super::{App, Screen, catalog::on_game, purpose::Purpose};
use crate::{
    audio::Effect,
    events::{Edit, Request},
    games::{Game, Keeps, Status},
    input::{PAUSE_FRAMES, Seat, button},
    save::{Notebook, Progress},
};
use bytemuck::Zeroable;

impl App {
    pub(super) fn play(&mut self) {
        let Status { using_z, waits_for_z, .. } = self.status();
        for seat in Seat::all() {
            if using_z.has(seat) {
                self.input.pads[seat].claim_z();
            }
        }
        self.input.follow_lead();

        let (pauser, z_frames) = self.input.pauser();
        self.z_frames = z_frames;
        if z_frames >= PAUSE_FRAMES {
            self.input.lead = pauser.index();
            self.pause();
            self.z_frames = z_frames;
        } else if self.input.mouse.buttons == button::PAUSE {
            if self.setup.carry.seats().count() > 1 {
                // The pointer lies beside the first pad's keys.
                self.input.lead = Seat::First.index();
            }
            self.pause();
        } else if z_frames > 0 && waits_for_z {
            self.waited = self.waited.wrapping_add(1);
        } else {
            // Only a pause is free, or tapping Z would buy time to think.
            let waited = core::mem::take(&mut self.waited);
            if waited > 0 {
                on_game!(&mut self.games, self.game, |game| game.add_time(waited));
            }
            self.update_game();
        }
        self.follow_status();
        if self.purpose == Purpose::Chosen {
            self.save_results();
        }
        self.answer_request();
    }

    /// What state the round on show is in.
    #[inline(never)]
    pub(super) fn status(&self) -> Status {
        self.games.status(self.game)
    }

    /// The only call, so that the build sees one `Input` at one address.
    #[inline(never)]
    pub(super) fn update_game(&mut self) {
        on_game!(&mut self.games, self.game, |game| game.update(&self.input, &mut self.events));
    }

    fn pause(&mut self) {
        self.waited = 0;
        on_game!(&mut self.games, self.game, |game| game.pause(&mut self.events));
        self.interrupt(Screen::Pause, Effect::Pause);
    }

    /// A frame of the pause screen with Z down. If that is the Z that paused the game, an arrow
    /// shows that it was meant as an aim.
    pub(super) fn await_aim(&mut self) {
        if self.z_frames > 0 && self.input.pad.pressed(button::ARROWS) && self.status().aims {
            self.resume();
            self.input.lead_pad().restore_z();
            self.play();
        }
    }

    pub(super) fn resume(&mut self) {
        self.show(Screen::Play, Effect::Confirm);
        self.await_rest(false);
    }

    fn end_round(&mut self, result: Screen, effect: Effect) {
        self.show(result, effect);
        self.await_rest(true);
    }

    fn save_results(&mut self) {
        self.store.offer(self.game, &self.events.results.records);
        let game = self.game.index();
        match self.events.edit {
            Edit::None => {}
            Edit::FirstChoice(position) => self.store.edit().choices[game][0] = position,
            Edit::Note { index, value } => {
                Notebook::of(&mut self.store.edit().records[game]).notes[usize::from(index)] =
                    value;
                self.setup.notes[usize::from(index)] = value;
            }
        }
    }

    fn answer_request(&mut self) {
        let is_chosen = self.purpose == Purpose::Chosen;
        match self.events.request {
            Request::None => {}
            Request::Won => {
                if is_chosen && matches!(self.game.info().keeps, Keeps::Climb { .. }) {
                    self.store.edit().progress = Progress::zeroed();
                }
                self.end_round(Screen::Won, Effect::Win);
            }
            Request::Lost => self.end_round(Screen::Lost, Effect::Lose),
            Request::Again if is_chosen => self.start_next_round(),
            Request::Again => self.start_round(),
            Request::Checkpoint(ref progress) => {
                self.setup.progress = *progress;
                // A new run takes the place of a saved one only once it has got somewhere.
                if is_chosen && progress.has_begun() {
                    self.store.edit().progress = *progress;
                }
            }
            Request::Shrine { trial, seed } => self.offer_shrine(trial, seed),
        }
    }
}
