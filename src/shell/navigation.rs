//! The ways from one screen to another.

use super::{App, Screen, purpose::Purpose, seed::SeedSource};
use crate::{
    audio::Effect,
    input::{QUIET_FRAMES, REST_FRAMES, Seats},
};

impl App {
    pub(super) fn show(&mut self, screen: Screen, effect: Effect) {
        (self.screen, self.cursor.row, self.age, self.z_frames) = (screen, 0, 0, 0);
        self.input.swallow();
        self.events.play(effect);
    }

    /// Opens a menu over a round. Only the lead is heard at once: the others may still be playing.
    pub(super) fn interrupt(&mut self, screen: Screen, effect: Effect) {
        self.show(screen, effect);
        self.input.mute(Seats::only(self.input.lead_seat()), QUIET_FRAMES);
    }

    /// Begins or ends ignoring each pad until it has rested, so that the last moves of a game do
    /// not answer what follows it.
    pub(super) fn await_rest(&mut self, awaits: bool) {
        self.input.mute(if awaits { Seats::NONE } else { Seats::ALL }, REST_FRAMES);
    }

    /// Opens a side screen, from which [`App::go_back`] returns.
    pub(super) fn visit(&mut self, screen: Screen) {
        self.parent = (self.screen, self.cursor.row);
        self.show(screen, Effect::Confirm);
    }

    pub(super) fn go_back(&mut self) {
        self.show(self.parent.0, Effect::Back);
        self.cursor.row = self.parent.1;
    }

    pub(super) fn show_title(&mut self) {
        self.show(Screen::Title, Effect::Back);
        self.cursor.row = self.game.index();
        self.set_purpose(Purpose::Chosen);
        self.seed_source = SeedSource::Chance;
        self.events.curtain();
    }
}
