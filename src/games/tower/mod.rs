//! Tower: a platformer in mazes whose walls can be toppled.

pub mod boons;
mod build;
pub mod chambers;
mod demo;
mod door;
pub mod enemy;
pub mod floor;
mod frame;
pub mod hero;
mod hunt;
pub mod medal;
pub mod party;
mod presence;
mod run;
mod scale;
mod shrine;
mod spell;
pub mod swing;
mod tile;
pub mod tiles;
mod touch;
pub mod tuning;
mod view;
mod walls;
pub mod warden;
pub mod world;

pub use run::{Phase, Tower, possible};
pub use view::caption;

use self::{
    floor::Zone,
    run::{Mode, Slot},
    warden::Mood,
};
use super::{Carry, Game, Info, Keeps, Leaving, Scene, Setup, Theme};
use crate::{
    audio::Tune,
    controls,
    events::Events,
    gfx::{Backdrop, Canvas, Palette, art},
    input::Input,
    lookup::lookup,
    text,
};
use core::ops::Range;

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

/// A zone's theme while the Warden sleeps, and once it has woken.
fn themes(zone: Zone) -> &'static [Theme; 2] {
    const fn pair(palette: Palette, backdrop: Backdrop, tune: Tune) -> [Theme; 2] {
        [Theme { palette, backdrop, tune }, Theme { palette, backdrop, tune: Tune::Warden }]
    }
    lookup!(zone, {
        Zone::Cellar => &pair(art::tower::EMBER, art::tower::VAULTS, Tune::Cellar),
        Zone::Garden => &pair(art::tower::MOSS, art::tower::TREES, Tune::Garden),
        Zone::Frost => &pair(art::tower::RIME, art::tower::PEAKS, Tune::Frost),
        Zone::Summit => &pair(art::tower::STORM, art::tower::CLOUDS, Tune::Summit),
    })
}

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

    fn waits_for_z(&self) -> bool {
        self.world.party.playing() <= 1
    }

    fn add_time(&mut self, frames: u32) {
        self.pass_time(frames);
    }

    fn uses_z(&self, player: usize) -> bool {
        self.phase == Phase::Playing && self.world.party.0[player].aim.uses_z()
    }

    fn carry(&self) -> Carry {
        Carry { party: self.world.party.present(), ..Carry::default() }
    }

    fn loss(&self, _: Leaving) -> Option<&'static [u8]> {
        match self.mode {
            Mode::Climb if self.phase == Phase::Cleared => Some(text!("This offer will be lost.")),
            Mode::Climb => Some(text!("This floor will start over.")),
            Mode::Endless => Some(text!("This whole run will be lost.")),
        }
    }

    fn contested(&self) -> Range<usize> {
        let slot = if self.mode == Mode::Climb { Slot::FastestClimb } else { Slot::EndlessFloor };
        let slot = slot as usize;
        slot..slot + 1
    }

    fn footer(&self) -> &'static [u8] {
        if self.phase == Phase::Cleared { view::OFFER_FOOTER } else { b"" }
    }

    fn leave_shrine(&mut self, won: bool, events: &mut Events) {
        Tower::leave_shrine(self, won, events);
    }

    fn theme(&self) -> Option<&'static Theme> {
        let hunted = self.phase == Phase::Playing && self.world.warden.mood != Mood::Asleep;
        (self.phase != Phase::Ending).then(|| &themes(self.world.floor.zone)[usize::from(hunted)])
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        view::draw(self, canvas, scene);
    }

    fn draw_paused(&self, canvas: &mut Canvas, scene: &Scene) -> bool {
        view::draw_map(self, canvas, scene);
        true
    }
}
