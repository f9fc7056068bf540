//! Tower: a platformer in mazes whose walls can be toppled.

pub(crate) mod blueprint;
pub mod boons;
mod build;
pub mod chambers;
mod demo;
mod door;
pub mod enemy;
mod fight;
pub mod floor;
mod frame;
pub mod hero;
mod hunt;
pub mod medal;
pub mod party;
mod presence;
mod run;
mod saved;
mod scale;
mod set_piece;
mod shrine;
mod spell;
pub mod swing;
mod themes;
mod tile;
pub mod tiles;
mod touch;
pub mod tuning;
pub mod twist;
mod view;
mod walls;
pub mod warden;
pub mod world;
pub mod worth;

pub use run::{Phase, Tower, possible};
pub(crate) use saved::SAVED_RUN;
pub use view::caption_for;

#[cfg(feature = "compat")]
#[allow(deprecated)]
pub use crate::compat::tower::caption;

use self::{blueprint::Mode, run::Slot, themes::Themes, warden::Mood};
use super::{Game, Info, Keeps, Scene, Setup, Status, Theme};
use crate::{
    audio::Tune,
    controls,
    events::Events,
    gfx::{Canvas, art},
    input::{Input, Seats},
    text,
};

/// How the shell offers the game.
pub const INFO: Info = Info {
    name: text!("Tower"),
    blurb: text!("Topple walls, find the\nkey, climb. 1-4 players"),
    shrine: None,
    demo: true,
    seeded: true,
    controls: controls![
        "{left}{right}" => "Run",
        "{X}" => "Jump, off walls too",
        "{up}" => "Climb, enter, look up",
        "{down}" => "Crouch, look down",
        "{down} + {X}" => "Drop through a ledge",
        "{Z}+{left}{up}{down}{right}" => "Flip that side: 1{charge}",
        "{X}" => "Join, on pads 2 to 4",
        "{Z} + {X}" => "Hold to leave",
    ],
    controls_in: None,
    choices: run::Choices::LIST,
    records: Slot::RECORDS,
    keeps: Keeps::Climb {
        could_happen: possible,
        is_replaced_by: |setup| run::Choices::of(setup).mode == Mode::Climb,
    },
    emblem: art::tower::EMBLEM,
    theme: Theme { palette: art::shell::DUSK, backdrop: art::shell::NIGHT, tune: Tune::Title },
};

impl Game for Tower {
    fn start(&mut self, setup: &Setup) {
        self.begin(setup);
    }

    fn update(&mut self, input: &Input, events: &mut Events) {
        self.play(input, events);
    }

    fn pause(&mut self, events: &mut Events) {
        // So that neither a restart nor a quit takes time off the clock.
        self.checkpoint(events);
    }

    fn add_time(&mut self, frames: u32) {
        self.pass_time(frames);
    }

    fn leave_shrine(&mut self, won: bool, events: &mut Events) {
        Tower::leave_shrine(self, won, events);
    }

    fn status(&self) -> Status {
        let (world, is_playing) = (&self.world, self.phase == Phase::Playing);
        let is_at_door = self.phase == Phase::Cleared;
        let (loses, slot) = match self.mode {
            Mode::Climb if is_at_door => (text!("This offer will be lost."), Slot::FastestClimb),
            Mode::Climb => (text!("This floor will start over."), Slot::FastestClimb),
            Mode::Endless => (text!("This whole run will be lost."), Slot::EndlessFloor),
        };
        let slot = slot as usize;
        let Themes { calm, hunted } = Themes::of(world.floor.zone);
        let theme = if is_playing && world.warden.mood != Mood::Asleep { hunted } else { calm };
        let mut status = Status::new(if is_at_door { view::offer_footer(self) } else { b"" });
        (status.is_menu, status.x_spends) = (is_at_door, is_at_door);
        // Each purchase brings a new offer.
        status.page = if is_at_door { world.boons.0.count_ones() as u8 } else { 0 };
        status.aims = is_playing;
        status.waits_for_z = world.party.playing() <= 1;
        status.using_z = Seats::such_that(|seat| is_playing && world.party[seat].aim.uses_z());
        status.carry.party = world.party.seats().bits();
        status.restart_loses = Some(loses);
        // A climb continues at its door.
        status.quit_loses = (!is_at_door || self.mode == Mode::Endless).then_some(loses);
        status.contested = slot..slot + 1;
        status.theme = (self.phase != Phase::Ending).then_some(theme);
        status
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        view::draw(self, canvas, scene);
    }

    fn draw_paused(&self, canvas: &mut Canvas, scene: &Scene) -> bool {
        view::draw_map(self, canvas, scene);
        true
    }
}
