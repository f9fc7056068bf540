//! The round that a host asks for at power-on, and the report of how it goes.

use super::{App, GameId, Screen, limits::may_be_asked_for, purpose::Purpose};
use crate::{
    lookup::lookup,
    save::{LAST_SEED, REPORT_BYTES, REQUEST_BYTES, RoundRequest, Standing},
};

impl App {
    /// Straight after [`App::boot`], starts the round that these bytes ask for. They follow the save
    /// on the disk. If they are no request, or an impossible one, nothing happens.
    pub fn take_request(&mut self, bytes: &[u8; REQUEST_BYTES]) {
        if let Some(request) = RoundRequest::read(bytes)
            && let Some(&game) = GameId::ALL.get(request.game as usize)
            && request.seed <= LAST_SEED
            && may_be_asked_for(game, &request.choices)
        {
            (self.game, self.setup.choices, self.setup.seed) =
                (game, request.choices, request.seed);
            (self.purpose, self.report.standing) = (Purpose::Requested, Standing::Playing);
            self.start_round();
        }
    }

    /// What to put after the save on the disk, on a frame in which a requested round has had a
    /// result or has ended. The save itself must stay as it is.
    pub fn report_to_write(&self) -> Option<&[u8; REPORT_BYTES]> {
        self.is_reporting.then_some(bytemuck::must_cast_ref(&self.report))
    }

    /// Ends a frame.
    pub(super) fn follow_request(&mut self) {
        self.is_reporting = false;
        if self.report.standing != Standing::Playing || self.purpose == Purpose::Shrine {
            return;
        }
        self.report.standing = lookup!(self.screen, {
            Screen::Title => Standing::Left,
            Screen::Page => Standing::Playing,
            Screen::Pause => Standing::Playing,
            Screen::Options => Standing::Playing,
            Screen::Records => Standing::Playing,
            Screen::Controls => Standing::Playing,
            Screen::Seed => Standing::Playing,
            Screen::Notice => Standing::Playing,
            Screen::Gate => Standing::Playing,
            Screen::Play => Standing::Playing,
            Screen::Won => Standing::Won,
            Screen::Lost => Standing::Lost,
            Screen::Question => Standing::Playing,
        });
        self.is_reporting = self.report.standing != Standing::Playing;
        if self.events.results.any {
            (self.report.records, self.is_reporting) = (self.events.results.records, true);
        }
    }
}
