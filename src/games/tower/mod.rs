//! Tower: a platformer in mazes whose walls can be toppled.

mod build;
pub mod chambers;
pub mod enemy;
pub mod floor;
mod frame;
pub mod hero;
pub mod medal;
pub mod party;
mod run;
mod scale;
mod spell;
pub mod swing;
mod tile;
pub mod tiles;
mod touch;
pub mod tuning;
mod view;
mod walls;
pub mod world;

pub use run::{Phase, Tower, possible};

use self::floor::Zone;
use super::{Game, Info, Keeps, Scene, Setup, Theme};
use crate::{
    audio::Tune,
    controls,
    events::Events,
    gfx::{Canvas, art},
    input::Input,
    text,
};

/// How the shell offers the game.
pub const INFO: Info = Info {
    name: text!("Tower"),
    blurb: text!("Topple walls, find the\nkey, climb. 1-4 players"),
    shrine: None,
    demo: false,
    seeded: true,
    controls: controls![
        "{left}{right}" => "Run",
        "{X}" => "Jump, off walls too",
        "{up}" => "Climb, enter, look up",
        "{down}" => "Crouch, look down",
        "{down} + {X}" => "Drop through a ledge",
        "{Z}+{left}{up}{down}{right}" => "Topple that wall: 1{charge}",
        "{X}" => "Join, on pads 2 to 4",
    ],
    controls_in: None,
    choices: run::Choices::LIST,
    records: run::Slot::RECORDS,
    keeps: Keeps::Climb {
        could_happen: possible,
        is_replaced_by: |setup| run::Choices::of(setup).mode == run::Mode::Climb,
    },
    emblem: art::tower::EMBLEM,
    theme: Theme { palette: art::shell::DUSK, backdrop: art::shell::NIGHT, tune: Tune::Title },
};

fn theme(zone: Zone) -> &'static Theme {
    match zone {
        Zone::Cellar => {
            &Theme { palette: art::tower::EMBER, backdrop: art::tower::VAULTS, tune: Tune::Cellar }
        }
        Zone::Garden => {
            &Theme { palette: art::tower::MOSS, backdrop: art::tower::TREES, tune: Tune::Garden }
        }
        Zone::Frost => {
            &Theme { palette: art::tower::RIME, backdrop: art::tower::PEAKS, tune: Tune::Frost }
        }
        Zone::Summit => {
            &Theme { palette: art::tower::STORM, backdrop: art::tower::CLOUDS, tune: Tune::Summit }
        }
    }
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

    fn leave_shrine(&mut self, won: bool, events: &mut Events) {
        Tower::leave_shrine(self, won, events);
    }

    fn theme(&self) -> Option<&'static Theme> {
        (self.phase != Phase::Ending).then(|| theme(self.world.floor.zone))
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        view::draw(self, canvas, scene);
    }

    fn draw_paused(&self, canvas: &mut Canvas, scene: &Scene) -> bool {
        view::draw_map(self, canvas, scene);
        true
    }
}
