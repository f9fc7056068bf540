//! Everything around the games, written once: title, pages, seeds, pause, records and saving.

mod catalog;
mod menu;
mod rounds;
mod store;
mod title;
mod view;

pub use catalog::{CATALOG, Games, Small, TOWER};
pub use menu::Item;
pub use store::{OPTIONS_PAGE, choice_count, choice_text, possible};

use crate::{
    audio::{Audio, Sound, Tone, Tune},
    dial::Dial,
    events::Events,
    games::{Round, Setup, Theme},
    gfx::{Atlas, FOOTER_TOP, SCREEN},
    input::{Gesture, Input, Ports, button},
    random::Random,
    save::{DISK_BYTES, Found, LAST_SEED, Save},
};
use bytemuck::Zeroable;
use store::{Store, Switch};

/// The title is left alone this long before a demo plays.
const FRAMES_BEFORE_DEMO: u16 = 15 * 60;
/// A finished round ignores buttons this long, so that the last moves do not dismiss it.
const RESULT_FRAMES: u16 = 40;
const JINGLE_FRAMES: u16 = 150;

/// What the player is looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Screen {
    /// The logo and the list of games.
    Title,
    /// One game's choices.
    Page,
    /// The menu over a stopped game.
    Pause,
    /// Music, effects, shake and flashes.
    Options,
    /// One game's best results.
    Records,
    /// One game's buttons.
    Controls,
    /// The dial for a seed.
    Seed,
    /// Says why the disk was not loaded.
    Notice,
    /// Offers a shrine's round.
    Gate,
    /// A round in progress.
    Play,
    /// A round that was won.
    Won,
    /// A round that was lost.
    Lost,
}

/// Where the next round's seed comes from.
#[derive(Clone, Copy, PartialEq, Eq, Zeroable)]
#[repr(u8)]
enum SeedSource {
    Chance,
    Dial,
}

/// Yes or no, from a button or from a click on that half of the footer.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    None,
    Yes,
    No,
}

/// The whole state of the cart. All zeroes is the state at power-on.
#[derive(Clone, Zeroable)]
pub struct App {
    screen: Screen,
    /// The menu that a side screen goes back to, and its cursor.
    parent: (Screen, u8),
    cursor: u8,
    seed_source: SeedSource,
    new_record: bool,
    netplay: bool,
    /// Frames in a row that were not disturbed.
    undisturbed: u8,
    /// Frames on this screen; on the title, frames since the last press.
    age: u16,
    clock: u16,
    /// The place in the catalog of the game on show.
    game: usize,
    /// How far the menu's highlight lags behind its cursor, in pixels.
    glide: i32,
    /// Stirred by the timing of every press.
    chance: Random,
    dial: Dial,
    setup: Setup,
    /// The tower's setup, put by while a shrine is played.
    outer_setup: Setup,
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
        self.chance.stir(self.save().salt);
        self.events.curtain();
        // `w4 run` gives every cart the same disk, so an unreadable one earns only a footer.
        if self.store.found == Found::Newer {
            self.screen = Screen::Notice;
        }
    }

    /// Advances one frame.
    pub fn update(&mut self, ports: &Ports) {
        self.input.update(ports);
        self.events.next_frame();
        self.netplay = ports.netplay;
        self.clock = self.clock.wrapping_add(1);
        self.age = self.age.saturating_add(1);
        self.glide /= 2;
        let touched =
            self.input.pad.pressed(button::ANY) || self.input.mouse.gesture != Gesture::None;
        if touched {
            self.chance.stir(self.clock.into());
        }
        self.update_screen(touched);
        self.atlas.unpack_some(self.theme().backdrop);
        self.undisturbed = if self.is_disturbed() { 0 } else { self.undisturbed.saturating_add(1) };

        if self.store.is_on(Switch::Effects) && self.setup.round != Round::Demo {
            for &sound in self.events.sounds() {
                self.audio.play(sound);
            }
        }
        let music = self.store.is_on(Switch::Music) && !self.jingle_is_playing();
        let theme = if self.setup.round == Round::Demo { &title::THEME } else { self.theme() };
        self.audio.tick(if music { theme.tune } else { Tune::Silence });
        self.store.flush(ports.netplay, self.chance.clone().below(u32::MAX));
    }

    fn update_screen(&mut self, touched: bool) {
        let answer = self.answer();
        match self.screen {
            Screen::Title if touched || self.age < FRAMES_BEFORE_DEMO => {
                if touched {
                    self.age = 0;
                }
                self.update_menu(answer);
            }
            Screen::Title => self.start_demo(),
            // An arrow that comes while Z is still down was meant as a spell.
            Screen::Pause if self.input.pad.is_swallowing(button::Z) => {}
            Screen::Page | Screen::Pause | Screen::Options => self.update_menu(answer),
            Screen::Records | Screen::Controls | Screen::Notice if answer != Answer::None => {
                self.go_back();
            }
            Screen::Records => self.turn_records(),
            Screen::Controls | Screen::Notice => {}
            Screen::Seed => self.enter_seed(answer),
            Screen::Gate => match answer {
                Answer::Yes => self.start_round(),
                Answer::No => self.leave_shrine(),
                Answer::None => {}
            },
            Screen::Play if self.setup.round == Round::Demo => self.play_demo(touched),
            Screen::Play => self.play(),
            Screen::Won | Screen::Lost => {
                self.show_result(if self.age < RESULT_FRAMES { Answer::None } else { answer });
            }
        }
    }

    fn answer(&self) -> Answer {
        let Input { pad, mouse, .. } = &self.input;
        let on_footer = mouse.gesture == Gesture::Click && mouse.y >= FOOTER_TOP;
        if pad.pressed(button::X) || on_footer && mouse.x < SCREEN / 2 {
            Answer::Yes
        } else if pad.pressed(button::Z) || on_footer {
            Answer::No
        } else {
            Answer::None
        }
    }

    fn show(&mut self, screen: Screen, sound: Sound) {
        (self.screen, self.cursor, self.age) = (screen, 0, 0);
        self.input.swallow();
        self.events.sound(sound);
    }

    /// Opens a side screen, from which [`App::go_back`] returns.
    fn visit(&mut self, screen: Screen) {
        self.parent = (self.screen, self.cursor);
        self.show(screen, Sound::Confirm);
    }

    fn go_back(&mut self) {
        self.show(self.parent.0, Sound::Back);
        self.cursor = self.parent.1;
    }

    fn show_title(&mut self) {
        self.show(Screen::Title, Sound::Back);
        self.cursor = self.game as u8;
        self.setup.round = Round::Full;
        self.seed_source = SeedSource::Chance;
        self.events.curtain();
    }

    fn turn_records(&mut self) {
        let Input { pad, mouse, .. } = &self.input;
        let turn = match mouse.gesture {
            Gesture::Click if mouse.x < SCREEN / 2 => -1,
            Gesture::Click => 1,
            _ => pad.repeated_side().map_or(0, |side| side.dx()),
        };
        if turn != 0 {
            self.game = wrapped(self.game, turn, CATALOG.len());
            self.events.sound(Sound::Cursor);
        }
    }

    fn enter_seed(&mut self, answer: Answer) {
        let turn = self.dial.update(&self.input, &mut self.events);
        if turn != 0 {
            // A wheel turns over by itself, with no carry into the next.
            let (value, worth) = (self.dial.value, turn.unsigned_abs());
            let digit = value / worth % 10;
            let turned = wrapped(digit as usize, turn.signum(), 10) as u32;
            self.dial.value = value - digit * worth + turned * worth;
        }
        if answer != Answer::None {
            self.seed_source =
                if answer == Answer::Yes { SeedSource::Dial } else { SeedSource::Chance };
            self.go_back();
            self.cursor = 0;
        }
    }

    fn jingle_is_playing(&self) -> bool {
        matches!(self.screen, Screen::Won | Screen::Lost) && self.age < JINGLE_FRAMES
    }

    fn next_seed(&mut self) -> u32 {
        match self.seed_source {
            SeedSource::Dial => self.dial.value,
            SeedSource::Chance => self.chance.below(LAST_SEED + 1),
        }
    }

    fn theme(&self) -> &'static Theme {
        let game = &CATALOG[self.game].theme;
        let is_side_screen = matches!(self.screen, Screen::Options | Screen::Controls);
        match if is_side_screen { self.parent.0 } else { self.screen } {
            Screen::Title | Screen::Notice => &title::THEME,
            Screen::Page | Screen::Seed | Screen::Records | Screen::Gate => game,
            _ => self.games.get(self.game).theme().unwrap_or(game),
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

    /// The place in the [`CATALOG`] of the game on show.
    pub fn game(&self) -> usize {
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

/// `index` moved by one `step` either way, around a ring of `count`.
fn wrapped(index: usize, step: i32, count: usize) -> usize {
    (index + count).wrapping_add_signed(step as isize) % count
}
