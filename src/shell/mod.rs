//! Everything around the games, written once: title, pages, seeds, pause, records and saving.

mod catalog;
mod footer;
mod frame;
mod limits;
mod menu;
mod navigation;
mod options;
mod pages;
mod play;
mod practice;
mod purpose;
mod question;
mod records;
mod request;
mod rounds;
mod screen;
mod seed;
mod store;
mod title;
mod view;

pub use catalog::{CATALOG, GameId, Games, Small};
pub use limits::{choices_on, possible};
pub use menu::Item;
pub use options::OPTIONS_PAGE;
pub use screen::Screen;

use crate::{
    audio::{Audio, Tone},
    dial::Dial,
    events::Events,
    games::Setup,
    gfx::Atlas,
    input::Input,
    menu::Cursor,
    random::Random,
    save::{DISK_BYTES, Found, RECORDS_A_GAME, Record, Report, Save},
};
use bytemuck::Zeroable;
use purpose::Purpose;
use seed::SeedSource;
use store::Store;

/// The whole state of the cart. All zeroes is the state at power-on.
#[derive(Clone, Zeroable)]
pub struct App {
    screen: Screen,
    /// The menu that a side screen goes back to, and its cursor.
    parent: (Screen, usize),
    cursor: Cursor,
    purpose: Purpose,
    /// The row that [`Screen::Question`] asks about.
    in_question: Item,
    seed_source: SeedSource,
    netplay: bool,
    /// What the game last gave as [`Status::is_menu`](crate::games::Status::is_menu).
    is_at_games_menu: bool,
    /// And as [`Status::page`](crate::games::Status::page).
    games_page: u8,
    /// How far a pad has come towards a pause; on the pause screen, only if its Z brought that up.
    z_frames: u8,
    /// Frames for which the game has stood still, because Z may turn out to be a pause.
    waited: u32,
    /// Frames on this screen; on the title, frames since the last press.
    age: u32,
    clock: u16,
    /// The game on show.
    game: GameId,
    /// The source of seeds. The timing of every press is mixed into it.
    chance: Random,
    dial: Dial,
    setup: Setup,
    /// The game that asked for a shrine, and its round, put by while the shrine is played.
    host: (GameId, Setup, Purpose),
    /// The game's records as the round began.
    old_records: [Record; RECORDS_A_GAME],
    /// How the round that the host asked for stands.
    report: Report,
    /// The report goes to the console at the end of this frame.
    is_reporting: bool,
    input: Input,
    audio: Audio,
    events: Events,
    store: Store,
    games: Games,
    atlas: Atlas,
}

impl App {
    /// Loads the save from the start of the disk, padded with zeroes.
    pub fn boot(&mut self, disk: &[u8; DISK_BYTES]) {
        self.store.load(disk);
        self.chance.mix(self.save().salt);
        self.events.curtain();
        // `w4 run` gives every cart the same disk, so an unreadable one earns only a footer.
        if self.store.found == Found::Newer {
            self.screen = Screen::Notice;
        }
    }

    /// The tones to start this frame.
    pub fn tones(&self) -> &[Tone] {
        self.audio.tones()
    }

    /// The new disk, on a frame that changed the save.
    pub fn disk_to_write(&self) -> Option<&[u8]> {
        self.store.disk_to_write()
    }

    /// What the player is looking at.
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// The game on show.
    pub fn game_id(&self) -> GameId {
        self.game
    }

    /// How the current round began.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Every game's state.
    pub fn games(&self) -> &Games {
        &self.games
    }

    /// The seed dial.
    pub fn dial(&self) -> &Dial {
        &self.dial
    }

    /// The save as it stands in memory.
    pub fn save(&self) -> &Save {
        self.store.save()
    }
}

#[cfg(feature = "compat")]
#[doc(hidden)]
pub use crate::compat::shell::*;
